import { narrow, optionOf, regexPattern, textPattern } from "../keywords.ts";
import type { Check, ZodNode } from "../nodes.ts";
import { PATTERNS_3 } from "../patterns.ts";
import { dict, hole, leaf, list, primitiveOf, put, type Dict, type Sketch } from "../sketch.ts";

const FORMATS = new Map(
  Object.entries({
    email: "email",
    url: "uri",
    uuid: "uuid",
    datetime: "date-time",
    date: "date",
    time: "time",
    duration: "duration",
  }),
);

/** The converter's list of plain characters lacks both `w`s, so it escapes them too. */
const escape = (text: string): string => text.replace(/[^a-vx-zA-VX-Z0-9]/g, "\\$&");

function ipVersions(check: Check): readonly ("v4" | "v6")[] | undefined {
  const option = optionOf(check, "version");
  const version = primitiveOf(option);
  return option?.kind === "hole" ? undefined : version === "v4" || version === "v6" ? [version] : ["v4", "v6"];
}

function formatsOf(check: Check): Sketch[] {
  const { name, at } = check;
  if (name === "ip") return ipVersions(check)?.map((version) => leaf(`ip${version}`, at)) ?? [hole("is not known", at)];
  return FORMATS.has(name) ? [leaf(FORMATS.get(name), at)] : [];
}

function patternsOf(check: Check): Sketch[] {
  const { name, at } = check;
  const known = (format: string): Sketch =>
    PATTERNS_3.has(format) ? leaf(PATTERNS_3.get(format), at) : hole("is Zod's pattern for IPv6", at);
  if (name === "regex") return [regexPattern(check)];
  if (name === "startsWith") return [textPattern(check, (text) => `^${escape(text)}`)];
  if (name === "endsWith") return [textPattern(check, (text) => `${escape(text)}$`)];
  if (name === "includes") return [textPattern(check, escape)];
  if (name === "cidr") return (ipVersions(check) ?? ["v6"]).map((version) => known(`cidr${version}`));
  return PATTERNS_3.has(name) ? [known(name)] : [];
}

/** One value goes under its keyword, and several under a combinator. */
function putAll(schema: Dict, keyword: string, combinator: string, values: readonly Sketch[]): void {
  const each = values.map((value) => dict({ [keyword]: value }, value.at));
  put(schema, values.length > 1 ? { [combinator]: list(each, schema.at) } : { [keyword]: values[0] });
}

export function stringSchema({ checks, at }: ZodNode): Dict {
  const schema = dict({ type: "string" }, at);
  for (const { name, amount, at: site } of checks) {
    if (name === "base64") put(schema, { contentEncoding: "base64" }, site);
    for (const side of ["min", "max"] as const) {
      const keyword = `${side}Length`;
      if (!amount || (name !== side && name !== "length")) continue;
      schema.entries.set(keyword, narrow(side, schema.entries.get(keyword), amount));
    }
  }
  putAll(schema, "format", "anyOf", checks.flatMap(formatsOf));
  putAll(schema, "pattern", "allOf", checks.flatMap(patternsOf));
  return schema;
}

/** The last bound wins. Outside draft-7, an exclusive bound is a flag beside the plain one. */
export function putNumberChecks(schema: Dict, checks: readonly Check[], isDraft7: boolean): Dict {
  for (const { name, amount, at } of checks) {
    if (name === "int") put(schema, { type: "integer" }, at);
    if (name === "safe") put(schema, { minimum: Number.MIN_SAFE_INTEGER, maximum: Number.MAX_SAFE_INTEGER }, at);
    if (name === "min") put(schema, { minimum: amount });
    if (name === "max") put(schema, { maximum: amount });
    if (name === "multipleOf") put(schema, { multipleOf: amount });
    if (name === "gt")
      put(schema, isDraft7 ? { exclusiveMinimum: amount } : { exclusiveMinimum: true, minimum: amount }, at);
    if (name === "lt")
      put(schema, isDraft7 ? { exclusiveMaximum: amount } : { exclusiveMaximum: true, maximum: amount }, at);
  }
  return schema;
}

export function sizeKeywords({ checks, def }: ZodNode): Record<string, Sketch | undefined> {
  const last = (...names: string[]): Sketch | undefined => checks.findLast(({ name }) => names.includes(name))?.amount;
  // An array keeps its exact length apart, and that one wins; a set's size only sets both bounds.
  const exact = def.type === "array" ? last("length") : undefined;
  return { minItems: exact ?? last("min", "length"), maxItems: exact ?? last("max", "length") };
}

import type { Site } from "../../evaluator/data.ts";
import type { Answer } from "../frameworks/versions.ts";
import type { Check, DefOf, Field, Shape } from "./nodes.ts";
import { hole, leaf, list, primitiveOf, reasonOf, type Dict, type Sketch } from "./sketch.ts";

export const DRAFT_7 = "http://json-schema.org/draft-07/schema#";

/** The stricter of two bounds; not known if either is not. */
export function narrow(side: "min" | "max", current: Sketch | undefined, added: Sketch): Sketch {
  if (current?.kind !== "leaf" || added.kind !== "leaf") return current?.kind === "hole" ? current : added;
  const [was, now] = [Number(current.value), Number(added.value)];
  return (side === "min" ? now > was : now < was) ? added : current;
}

/** The `properties` and `required` of an object. A field that converts to nothing is left out of both. */
export function objectKeywords(
  shape: Shape,
  at: Site,
  convert: (field: Field, key: string) => Dict | undefined,
  isOptional: (field: Field) => Answer,
): { properties: Dict; required: Sketch | undefined } {
  const entries = new Map<string, Sketch>();
  const sites = new Map<string, Site>();
  const required: Sketch[] = [];
  let { gap } = shape;
  for (const [key, field] of shape.fields) {
    const schema = convert(field, key);
    if (!schema) continue;
    entries.set(key, schema);
    sites.set(key, field.at);
    const optional = isOptional(field);
    if (optional === false) required.push(leaf(key, field.at));
    if (optional === undefined) gap ??= `may hold \`${key}\`, which is not known to be required or optional`;
  }
  return {
    properties: { kind: "dict", entries, sites, at, gap: shape.gap },
    required: required.length > 0 ? list(required, at, gap) : gap === undefined ? undefined : hole(gap, at),
  };
}

/** The `enum` keyword, and the one type of its values: `undefined` where they are mixed. */
export function enumKeywords(def: DefOf<"enum">, at: Site): { type: Sketch | undefined; enum: Sketch } {
  const values = def.members.map(({ value }) => value);
  const reason = def.gap ?? values.find((value) => value.kind === "hole")?.reason;
  const type = !def.native ? leaf("string", at) : reason === undefined ? commonType(values, at) : hole(reason, at);
  return { type, enum: values.length === 0 && def.gap ? hole(def.gap, at) : list(values, at, def.gap) };
}

export function typeOfValue(value: Sketch): string {
  const primitive = primitiveOf(value);
  return primitive === null ? "null" : typeof primitive;
}

export function commonType(values: readonly Sketch[], at: Site): Sketch | undefined {
  const [type, ...others] = new Set(values.map(typeOfValue));
  return others.length === 0 ? leaf(type ?? "string", at) : undefined;
}

/** The pattern that a check builds around its text argument, as a `RegExp` prints it. */
export function textPattern({ args: [text], at }: Check, build: (text: string) => string): Sketch {
  if (text?.string === undefined) return hole(text ? reasonOf(text) : "is missing", at);
  try {
    return leaf(new RegExp(build(text.string)).source, at);
  } catch {
    return hole("is not a valid pattern", at);
  }
}

export function regexPattern({ args: [regex], at }: Check): Sketch {
  return regex?.regexp ? leaf(regex.regexp.pattern, at) : hole(regex ? reasonOf(regex) : "is missing", at);
}

/** An option of a check, such as `offset` in `datetime({ offset: true })`. A lone string is only a message. */
export function optionOf({ args, at }: Check, key: string, index = 0): Sketch | undefined {
  const options = args[index];
  if (!options || ["absent", "primitive", "text"].includes(options.kind)) return undefined;
  const option = options.get(key);
  if (option.kind === "absent") return undefined;
  return option.kind === "primitive" ? leaf(option.primitive, at) : hole(reasonOf(option), at);
}

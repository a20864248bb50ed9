import type { Site } from "../../../evaluator/data.ts";
import { typeOfValue } from "../keywords.ts";
import type { DefOf, ZodNode } from "../nodes.ts";
import { dict, list, primitiveOf, type Dict, type Sketch } from "../sketch.ts";

/** The JSON type of a primitive that has no checks. */
export function bareType({ def: { type }, checks }: ZodNode): string | undefined {
  if (checks.length > 0) return undefined;
  return type === "bigint" ? "integer" : ["string", "number", "boolean", "null"].includes(type) ? type : undefined;
}

function typeKeyword(types: readonly string[], at: Site): Sketch | string | undefined {
  const distinct = [...new Set(types)];
  return distinct.length > 1 ? list(distinct, at) : distinct[0];
}

function distinctValues(values: readonly Sketch[]): Sketch[] {
  return [...new Map(values.map((value) => [value.kind === "leaf" ? value.value : value, value])).values()];
}

/** A union of bare primitives, of literals or of enums is written without `anyOf`. */
export function compactUnion(def: DefOf<"union">, at: Site): Dict | undefined {
  const known = def.options.filter((option) => option.def.type !== "opaque");
  const compact = compactOptions(known, at);
  const unread = def.options.map((option) => option.def).find((option) => option.type === "opaque");
  const reason = def.gap ?? unread?.reason;
  return compact && reason !== undefined ? dict({}, at, reason) : compact;
}

function compactOptions(options: readonly ZodNode[], at: Site): Dict | undefined {
  const types = options.flatMap((option) => bareType(option) ?? []);
  if (types.length === options.length) return dict({ type: typeKeyword(types, at) }, at);

  const literals = options.flatMap(({ def, meta }) => {
    const description = meta?.entries.get("description");
    return def.type === "literal" && (!description || primitiveOf(description) === "") ? def.values : [];
  });
  if (literals.length === options.length) {
    const unread = literals.find((value) => value.kind === "hole");
    if (unread) return dict({}, at, unread.reason);
    if (literals.some((value) => primitiveOf(value) === undefined)) return undefined;
    return dict({ type: typeKeyword(literals.map(typeOfValue), at), enum: list(distinctValues(literals), at) }, at);
  }

  const enums = options.flatMap(({ def }) => (def.type === "enum" && !def.native ? [def] : []));
  if (enums.length < options.length) return undefined;
  const values = distinctValues(enums.flatMap(({ members }) => members.map(({ value }) => value)));
  return dict({ type: "string", enum: list(values, at, enums.find(({ gap }) => gap)?.gap) }, at);
}

import { assign, copy, leaf, list, listAt, primitiveOf, put, type Dict, type List, type Sketch } from "../sketch.ts";
import type { Conversion, Entry } from "./convert.ts";
import { foldIntersection } from "./fold.ts";

/** The rewrites that Zod makes on the finished output, from 4.5. */
export function simplify(conversion: Conversion): void {
  const { entries, release, target, keyNames, intersections, reader } = conversion;
  const schemas = [...entries.values()].map((entry) => entry.definition ?? entry.schema);
  const unions = target === "openapi-3.0" ? [] : schemas.filter((schema) => schema.entries.has("anyOf"));
  const rewrites = unions.length + keyNames.length + intersections.length > 0 && release.since("4.5.0");

  const compact = (schema: Dict): void => reader.budget.nest(() => compactTypes(schema, compact));
  if (rewrites) unions.forEach(compact);
  for (const { names, key } of keyNames) assign(names, rewrites ? asKeyNames(key) : key.schema);
  if (!rewrites) return;

  const carriers = new Map(intersections.map((allOf): [List | undefined, Dict[]] => [allOf, []]));
  for (const schema of schemas) carriers.get(listAt(schema, "allOf"))?.push(schema);
  for (const schema of [...carriers.values()].flat()) foldIntersection(schema, reader.budget);
}

function typesOf(schema: Dict): Sketch[] {
  const type = schema.entries.get("type");
  return type?.kind === "list" ? type.items : type ? [type] : [];
}

/** An `anyOf` of bare types becomes a list of types. */
function compactTypes(schema: Dict, compact: (option: Dict) => void): void {
  const anyOf = listAt(schema, "anyOf");
  if (!anyOf || schema.entries.has("type")) return;
  let { gap } = anyOf;
  const types: Sketch[] = [];
  for (const option of anyOf.items) {
    if (option.kind !== "dict" || option.broken) return;
    compact(option);
    const keys = [...option.entries].filter(([, value]) => value.kind !== "hole" || value.own).map(([key]) => key);
    if (keys.some((key) => key !== "type") || (option.entries.size === 0 && !option.gap)) return;
    // A keyword that is not known may be absent, and then the option is bare.
    gap ??= option.gap ?? (keys.length < option.entries.size ? "has an option that is not fully known" : undefined);
    types.push(...typesOf(option));
  }
  if (types.length === 0 && gap === undefined) return;
  schema.entries.delete("anyOf");
  schema.gap ??= gap;
  const distinct = [...new Map(types.map((type) => [primitiveOf(type), type])).values()];
  if (gap === undefined) put(schema, { type: distinct.length > 1 ? list(distinct, anyOf.at) : distinct[0] });
}

function holdsNumbers(schema: Dict): boolean {
  const values = listAt(schema, "enum")?.items ?? [schema.entries.get("const")];
  return isNumeric(schema) || values.some((value) => typeof primitiveOf(value) === "number");
}

function isNumeric(schema: Dict): boolean {
  const types = typesOf(schema).map(primitiveOf);
  return !types.includes("string") && (types.includes("number") || types.includes("integer"));
}

/** JSON's keys are strings, so a numeric key's schema is rewritten to match their text. */
function asKeyNames({ schema, definition }: Entry): Dict {
  const content = definition ?? schema;
  const rewritten = stringified(content);
  return rewritten === content ? schema : rewritten;
}

function stringified(schema: Dict): Dict {
  const anyOf = listAt(schema, "anyOf");
  if (anyOf) {
    const options = anyOf.items.map((option) => (option.kind === "dict" ? stringified(option) : option));
    const isSame = options.every((option, index) => option === anyOf.items[index]);
    return isSame ? schema : put(copy(schema), { anyOf: list(options, anyOf.at, anyOf.gap) });
  }
  if (!holdsNumbers(schema)) return schema;

  const asText = (value: Sketch): Sketch =>
    typeof primitiveOf(value) === "number" ? leaf(String(primitiveOf(value)), value.at) : value;
  const [values, only] = [listAt(schema, "enum"), schema.entries.get("const")];
  const names = copy(
    schema,
    "minimum",
    "maximum",
    "exclusiveMinimum",
    "exclusiveMaximum",
    "multipleOf",
    "format",
    "id",
  );
  put(names, { enum: values && list(values.items.map(asText), values.at, values.gap), const: only && asText(only) });
  if (!isNumeric(schema)) return names;
  const fraction = typesOf(schema).some((type) => primitiveOf(type) === "number") ? "(?:\\.\\d+)?" : "";
  return put(names, { type: "string", pattern: (values ?? only) ? undefined : `^-?\\d+${fraction}$` });
}

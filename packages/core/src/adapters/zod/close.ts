import type { Budget } from "./budget.ts";
import { copy, dictAt, list, listAt, primitiveOf, put, type Dict, type Sketch } from "./sketch.ts";

function mapEntries(source: Dict | undefined, change: (entry: Sketch) => Sketch): Dict | undefined {
  return source && { ...source, entries: new Map([...source.entries].map(([key, entry]) => [key, change(entry)])) };
}

/** Closes every object whose `additionalProperties` is not a schema, as the AI SDK does. */
export function closeEverywhere(schema: Sketch, budget: Budget): Sketch {
  const within = (part: Sketch): Sketch => budget.nest(() => closeEverywhere(part, budget));
  if (schema.kind === "list") return list(schema.items.map(within), schema.at, schema.gap);
  if (schema.kind !== "dict") return schema;

  const closed = copy(schema);
  const types = listAt(schema, "type")?.items ?? [schema.entries.get("type")];
  if (types.some((type) => primitiveOf(type) === "object")) {
    const extra = schema.entries.get("additionalProperties");
    put(closed, {
      additionalProperties: extra && extra.kind !== "leaf" ? within(extra) : false,
      properties: mapEntries(dictAt(schema, "properties"), within),
    });
  }
  for (const key of ["items", "anyOf", "allOf", "oneOf"]) {
    const part = schema.entries.get(key);
    if (part) closed.entries.set(key, within(part));
  }
  return put(closed, { definitions: mapEntries(dictAt(schema, "definitions"), within) });
}

/** Closes the root, and the objects and records that are reached through properties alone, as FastMCP does. */
export function closeProperties(schema: Dict, budget: Budget): Dict {
  const properties = mapEntries(dictAt(schema, "properties"), (property) =>
    property.kind === "dict" && primitiveOf(property.entries.get("type")) === "object"
      ? budget.nest(() => closeProperties(property, budget))
      : property,
  );
  return put(copy(schema), { additionalProperties: false, properties });
}

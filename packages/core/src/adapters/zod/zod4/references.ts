import type { ZodNode } from "../nodes.ts";
import { assign, copy, leaf, list, listAt, primitiveOf, put, same, type Dict } from "../sketch.ts";
import type { Conversion, Entry } from "./convert.ts";

/** Turns schemas with an id, cycles and, on request, reused schemas into `$ref`s. `false` when the ids are unusable. */
export function extractDefinitions(root: Entry, conversion: Conversion): boolean {
  const { release, options, entries } = conversion;
  const ids = [...entries.values()].flatMap(({ schema }) => schema.entries.get("id") ?? []).map(primitiveOf);
  if (new Set(ids).size < ids.length || ids.some((id) => typeof id !== "string")) return false;

  let unnamed = 0;
  for (const entry of entries.values()) {
    const { schema } = entry;
    const id = primitiveOf(schema.entries.get("id")) as string | undefined;
    const isShared = entry.cyclic || (entry.uses > 1 && options.reused === "ref");
    if (schema.entries.has("$ref") || !(entry === root || id || isShared)) continue;

    if (entry !== root || (id && release.since("4.5.0"))) entry.name = id ?? `__schema${unnamed++}`;
    const segment = entry.name?.replace(/[~/]/g, (mark) =>
      release.since("4.5.0") ? (mark === "~" ? "~0" : "~1") : mark,
    );
    entry.definition = copy(schema);
    const $ref = segment === undefined ? "#" : `#/${conversion.definitionsKey}/${segment}`;
    Object.assign(schema, { entries: new Map([["$ref", leaf($ref, schema.at)]]), gap: undefined, broken: undefined });
  }
  return true;
}

/** Gives each wrapper and each copy the keywords of its base. */
export function inheritAll(conversion: Conversion): void {
  const { entries, release, target, reader } = conversion;
  const done = new Set<ZodNode>();

  function finished(node: ZodNode | undefined): Entry | undefined {
    const entry = node && entries.get(node);
    if (entry && !done.has(node)) {
      done.add(node);
      reader.budget.nest(() => inherit(node, entry));
    }
    return entry;
  }

  /** Drops what a `$ref` to the definition already says. */
  function dropRepeats(schema: Dict, { definition }: Entry): void {
    for (const [key, value] of schema.entries) {
      const repeated = key !== "$ref" && key !== "allOf" && definition?.entries.get(key);
      if (repeated && same(value, repeated, reader.budget)) schema.entries.delete(key);
    }
  }

  function inherit(node: ZodNode, entry: Entry): void {
    const schema = entry.definition ?? entry.schema;
    const base = finished(entry.base);
    if (!base) return;
    const own = copy(schema);
    const isReference = base.schema.entries.has("$ref");
    if (isReference && target !== "draft-2020-12") {
      put(schema, { allOf: list([...(listAt(own, "allOf")?.items ?? []), base.schema], schema.at) });
    } else {
      assign(assign(schema, base.schema), own);
      if (node.def.type === "nullable" && entry.base !== node.parent && release.since("4.7.0")) allowNull(schema);
    }
    if (!node.parent && !isReference) return;
    if (!release.since("4.3.0")) return;

    if (entry.base === node.parent) {
      for (const key of schema.entries.keys()) {
        if (key !== "$ref" && key !== "allOf" && !own.entries.has(key)) schema.entries.delete(key);
      }
    }
    if (isReference) dropRepeats(schema, base);
    const parent = entry.base === node.parent ? undefined : finished(node.parent);
    if (parent?.schema.entries.has("$ref"))
      dropRepeats(put(schema, { $ref: parent.schema.entries.get("$ref") }), parent);
  }

  for (const node of [...entries.keys()].reverse()) finished(node);
}

/** OpenAPI's `nullable` does not reach into an enum. */
function allowNull(schema: Dict): void {
  const values = listAt(schema, "enum");
  if (!values || values.items.some((value) => primitiveOf(value) === null)) return;
  put(schema, { enum: list([...values.items, null], values.at, values.gap) });
}

import type { Site } from "../../../evaluator/data.ts";
import type { Budget } from "../budget.ts";
import { assign, dict, dictAt, list, listAt, primitiveOf, put, same, type Dict, type Sketch } from "../sketch.ts";

const OBJECT_KEYS = ["type", "properties", "required", "additionalProperties"];

/** Merges an intersection of plain objects into one object, or of objects with one union into a union. */
export function foldIntersection(schema: Dict, budget: Budget): void {
  const allOf = listAt(schema, "allOf");
  if (!allOf || OBJECT_KEYS.some((key) => schema.entries.has(key))) return;
  const folded = foldMembers(allOf.items, allOf.at, budget);
  if (!folded) return;
  schema.entries.delete("allOf");
  assign(schema, folded);
}

function foldMembers(members: readonly Sketch[], at: Site, budget: Budget): Dict | undefined {
  const keywordOf = (member: Sketch): string | undefined =>
    ["oneOf", "anyOf"].find((keyword) => member.kind === "dict" && listAt(member, keyword));
  const union = members.find(keywordOf);
  const keyword = union && keywordOf(union);
  if (union?.kind !== "dict" || !keyword) return foldObjects(members, at, budget);

  const options = listAt(union, keyword);
  if (!options || union.entries.size > 1) return undefined;
  const others = members.filter((member) => member !== union);
  const branches = options.items.flatMap((option) => foldObjects([...others, option], at, budget) ?? []);
  if (branches.length < options.items.length) return undefined;
  const gap = options.gap ?? branches.find((branch) => branch.gap)?.gap;
  return gap === undefined ? dict({ [keyword]: list(branches, at) }, at) : dict({}, at, gap);
}

function isPlainObject(schema: Sketch): schema is Dict {
  if (schema.kind !== "dict" || schema.broken) return false;
  const mayBeObject =
    primitiveOf(schema.entries.get("type")) === "object" || (!!schema.gap && !schema.entries.has("type"));
  return mayBeObject && [...schema.entries.keys()].every((key) => OBJECT_KEYS.includes(key));
}

/** What an object demands of the keys that it does not declare. */
function catchallOf(object: Dict): Dict | undefined {
  const extra = dictAt(object, "additionalProperties");
  return extra && (extra.entries.size > 0 || extra.gap || extra.broken) ? extra : undefined;
}

function foldObjects(objects: readonly Sketch[], at: Site, budget: Budget): Dict | undefined {
  if (!objects.every(isPlainObject)) return undefined;
  const gap = objects.map((object) => object.gap ?? dictAt(object, "properties")?.gap).find((reason) => reason);
  if (gap !== undefined) return dict({}, at, gap);

  const distinct = (parts: readonly (Sketch | undefined)[]): Sketch[] =>
    parts.filter(
      (part, index): part is Sketch => !!part && parts.findIndex((other) => same(other, part, budget)) === index,
    );
  const allOf = (parts: readonly Sketch[]): Sketch | undefined =>
    parts.length > 1 ? dict({ allOf: list(parts, at) }, at) : parts[0];

  const declared = objects.map((object) => dictAt(object, "properties"));
  const properties = { ...dict({}, at), sites: new Map(declared.flatMap((own) => [...(own?.sites ?? [])])) };
  for (const key of new Set(declared.flatMap((own) => [...(own?.entries.keys() ?? [])]))) {
    const parts = distinct(objects.map((object, index) => declared[index]?.entries.get(key) ?? catchallOf(object)));
    const merged = budget.nest(() => (parts.length > 1 && foldObjects(parts, at, budget)) || allOf(parts));
    if (merged) properties.entries.set(key, merged);
  }
  const isClosed = objects.every((object) => primitiveOf(object.entries.get("additionalProperties")) === false);
  return put(dict({ type: "object", properties, required: requiredOf(objects, at) }, at), {
    additionalProperties: isClosed ? false : allOf(distinct(objects.map(catchallOf))),
  });
}

function requiredOf(objects: readonly Dict[], at: Site): Sketch | undefined {
  const lists = objects.flatMap((object) => object.entries.get("required") ?? []);
  const keys = lists.flatMap((required) => (required.kind === "list" ? required.items : []));
  const unread = lists.find((required) => required.kind !== "list" || required.gap);
  if (keys.length === 0) return unread;
  const distinct = [...new Map(keys.map((key) => [primitiveOf(key), key])).values()];
  return list(distinct, at, unread && "may hold keys that are not known to be required or optional");
}

import { entryOf, jsonOf, stringOf, type Data, type Json, type Site } from "../../evaluator/data.ts";
import { partsOf } from "../../records/parts.ts";
import { nearest } from "../../text/nearest.ts";
import { refChainOf } from "../shared/schema-refs.ts";
import { entriesOf, itemsOf } from "../shared/schema-walk.ts";
import type { Judge, Mismatch } from "./mismatches.ts";

/** An example with its verdict. Each repair is tried on a copy of it, and offered only if it works. */
export interface Judged {
  readonly root: Data;
  readonly example: Data;
  readonly mismatches: readonly Mismatch[];
  readonly judge: Judge;
}

/** The values that a subschema names: its `enum` or `const`, or those of its branches. */
export function allowedValues(root: Data, schema: Data | undefined): Data[] {
  const branches = ["anyOf", "oneOf"].flatMap((keyword) => itemsOf(entryOf(schema, keyword)));
  return [...(schema ? [schema] : []), ...branches]
    .flatMap((each) => refChainOf(root, each))
    .flatMap((each) => [...itemsOf(entryOf(each, "enum")), entryOf(each, "const") ?? []].flat());
}

/** The allowed value that a string is a slip for, or the same value in the type that the schema asks. */
export function replacementOf({ value, schema }: Mismatch, judged: Judged): Json | undefined {
  if (value.kind !== "primitive" || value.value === null) return undefined;
  const written = String(value.value);
  const allowed = allowedValues(judged.root, schema).flatMap((each) => stringOf(each) ?? []);
  const candidates = [
    nearest(written, allowed),
    allowed.length === 1 ? allowed[0] : undefined,
    /^-?\d+(?:\.\d+)?$/.test(written) ? Number(written) : undefined,
    /^(?:true|false)$/.test(written) ? written === "true" : undefined,
    written,
    [value.value],
  ];
  return candidates.find((json) => json !== undefined && mends(judged, value, dataOf(json, value.at)));
}

/** A value for a missing key: one that the schema names, or else the plainest of its type. */
export function fillerOf({ value, schema, key = "" }: Mismatch, judged: Judged): Json | undefined {
  if (value.kind !== "object") return undefined;
  const property = entryOf(entryOf(schema, "properties"), key);
  const named = [
    entryOf(property, "default"),
    itemsOf(entryOf(property, "examples"))[0],
    allowedValues(judged.root, property)[0],
  ];
  const candidates = [...named.map(jsonOf), "", 0, 1, jsonOf(entryOf(property, "minimum")), false, [], {}];
  return candidates.find((json) => {
    if (json === undefined) return false;
    return mends(judged, value, { ...value, entries: new Map([...value.entries, [key, dataOf(json, value.at)]]) });
  });
}

/** The undeclared key of an object that is a slip for the missing one. */
export function misspellingOf({ value, schema, key = "" }: Mismatch): string | undefined {
  const declared = entriesOf(entryOf(schema, "properties"));
  const undeclared = [...entriesOf(value)].filter(([name, entry]) => !declared.has(name) && entry.kind !== "unknown");
  return nearest(key, new Map(undeclared).keys());
}

export function renameMends(entry: Data, key: string, judged: Judged): boolean {
  const holder = holderOf(entry, judged.example);
  if (holder?.kind !== "object" || holder.entries.has(key)) return false;
  const entries = new Map([...holder.entries].map(([name, each]) => [each === entry ? key : name, each]));
  return mends(judged, holder, { ...holder, entries });
}

function holderOf(part: Data, whole: Data): Data | undefined {
  const parts = partsOf(whole);
  return parts.includes(part) ? whole : parts.map((each) => holderOf(part, each)).find(Boolean);
}

/** Whether swapping one part leaves fewer mismatches, and none that is new. */
function mends({ example, mismatches, judge }: Judged, part: Data, replacement: Data): boolean {
  const idOf = ({ kind, path, key }: Mismatch): string => JSON.stringify([kind, path, key]);
  const before = new Set(mismatches.map(idOf));
  const after = judge(swapped(example, part, replacement));
  return after !== undefined && after.length < mismatches.length && after.every((each) => before.has(idOf(each)));
}

function swapped(whole: Data, part: Data, replacement: Data): Data {
  if (whole === part) return replacement;
  if (whole.kind === "array") return { ...whole, items: whole.items.map((item) => swapped(item, part, replacement)) };
  if (whole.kind !== "object") return whole;
  return {
    ...whole,
    entries: new Map([...whole.entries].map(([key, each]) => [key, swapped(each, part, replacement)])),
  };
}

function dataOf(json: Json, at: Site): Data {
  if (json === null || typeof json !== "object") return { kind: "primitive", value: json, at };
  if (Array.isArray(json)) return { kind: "array", items: json.map((item: Json) => dataOf(item, at)), at };
  return { kind: "object", entries: new Map(Object.entries(json).map(([key, each]) => [key, dataOf(each, at)])), at };
}

import type { Data, Site } from "../../packages/core/src/evaluator/data.ts";

/** Stands for a value that is not known. */
export const UNKNOWN = Symbol("unknown");
/** As a key of an object or an item of a list, marks it as holding more. */
export const MORE = "…";

/** `Data` for a plain value, for tests of code that never looks at places. */
export function dataFrom(value: unknown): Data {
  const at = {} as Site;
  const gap = { reason: "hidden", place: at.trail };
  if (value === UNKNOWN) return { kind: "unknown", gap, at };
  if (value === null || typeof value !== "object") return { kind: "primitive", value: value as null, at };
  if (Array.isArray(value)) {
    const items = value.filter((item) => item !== MORE).map(dataFrom);
    return { kind: "array", items, gap: value.includes(MORE) ? gap : undefined, at };
  }
  const entries = Object.entries(value).filter(([key]) => key !== MORE);
  const known = new Map(entries.map(([key, entry]) => [key, dataFrom(entry)]));
  return { kind: "object", entries: known, gap: MORE in value ? gap : undefined, at };
}

/** The value with some parts made unknown or left out. `choices` are used up in order; 0 and 1 hide a part. */
export function hideParts(value: unknown, choices: number[]): unknown {
  if (value === null || typeof value !== "object") return value;
  const parts = Object.entries(value).map(([key, part]) => {
    const choice = choices.pop();
    return choice === 0 ? [MORE, MORE] : [key, choice === 1 ? UNKNOWN : hideParts(part, choices)];
  });
  return Array.isArray(value) ? parts.map(([, part]) => part) : Object.fromEntries(parts);
}

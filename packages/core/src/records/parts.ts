import type { Data, UnknownData } from "../evaluator/data.ts";

/** The values of an object, or the items of a list. */
export function partsOf(data: Data): readonly Data[] {
  return data.kind === "object" ? [...data.entries.values()] : data.kind === "array" ? data.items : [];
}

/** The parts, at any depth, in place of which a converter fails. */
export function failuresIn(data: Data): UnknownData[] {
  if (data.kind === "unknown") return data.failure ? [data] : [];
  return partsOf(data).flatMap(failuresIn);
}

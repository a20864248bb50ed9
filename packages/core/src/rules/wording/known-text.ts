import { type Data, stringOf } from "../../evaluator/data.ts";

/** Stands for the part of a text that is not known. It is in no cue. */
export const HOLE = "\ufffc";

/** A string, or a string with holes with `HOLE` in each. */
export function knownText(data: Data | undefined): string | undefined {
  return data?.kind === "text" ? data.parts.join(HOLE) : stringOf(data);
}

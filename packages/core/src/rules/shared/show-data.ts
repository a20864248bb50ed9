import { jsonOf, type Data } from "../../evaluator/data.ts";

const LONGEST = 60;
const LISTED = 8;

/** Text of the user's, short enough for a message and on one line. */
export function clip(text: string): string {
  const line = JSON.stringify(text)
    .slice(1, -1)
    .replace(/\\(["\\])/g, "$1");
  return line.length > LONGEST ? `${line.slice(0, LONGEST - 1)}…` : line;
}

/** A value as a message names it: `"three"`, `4`, a list. */
export function show(data: Data): string {
  if (data.kind === "primitive") return `\`${clip(JSON.stringify(jsonOf(data)))}\``;
  if (data.kind === "array") return data.items.length > 0 || data.gap ? "a list" : "an empty list";
  return { object: "an object", text: "a string", unknown: "a value" }[data.kind];
}

/** "a, b and c", or with "or". A long list is cut. */
export function series(parts: readonly string[], joint: "and" | "or"): string {
  const shown = parts.length > LISTED ? [...parts.slice(0, LISTED - 1), `${parts.length - LISTED + 1} more`] : parts;
  return shown.length < 2 ? shown.join("") : `${shown.slice(0, -1).join(", ")} ${joint} ${shown.at(-1) ?? ""}`;
}

export function code(text: string): string {
  return `\`${clip(text)}\``;
}

/** `U+200B`. */
export function codePointOf(character: string): string {
  return `U+${(character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, "0")}`;
}

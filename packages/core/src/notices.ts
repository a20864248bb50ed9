import type { LintResult } from "./linter.ts";
import { type Range, rangeOf } from "./modules/source.ts";

/** What was not linted, each cause once. */
export function noticesOf({ path, failure, analysis }: LintResult): Map<string, Range> {
  const notices = new Map<string, Range>();
  // The host has parsed the file, so its syntax is the host's to judge.
  if (failure && failure.failure !== "syntax")
    notices.set(`Not checked by tool-use: ${failure.message}`, failure.range);
  for (const { reason, place } of analysis?.skipped ?? []) {
    const isHere = place.source.path === path;
    const message = `Not checked by tool-use: ${isHere ? "this value" : `a value in ${place.source.path}`} ${reason}.`;
    if (!notices.has(message)) notices.set(message, isHere ? rangeOf(place.node) : [0, 0]);
  }
  return notices;
}

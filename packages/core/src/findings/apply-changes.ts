import type { Change, TextEdit } from "./finding.ts";

/** As in ESLint. A pass makes every fix that touches no other. */
export const MAX_FIX_PASSES = 10;

/**
 * The edits of as many changes as can be made together, in order. Like ESLint, it leaves out a change that overlaps
 * or touches an earlier one: lint the result again to get it.
 */
export function disjointEdits(changes: readonly Change[]): TextEdit[] {
  const spans = changes.flatMap(({ edits }) => {
    const [first, last] = [edits[0], edits.at(-1)];
    return first && last ? [{ start: first.range[0], end: last.range[1], edits }] : [];
  });
  let reached = -1;
  return spans
    .sort((a, b) => a.start - b.start || a.end - b.end)
    .flatMap(({ start, end, edits }) => {
      if (start <= reached) return [];
      reached = end;
      return edits;
    });
}

/** `text` has no byte order mark, as offsets don't count it. */
export function applyChanges(text: string, changes: readonly Change[]): string {
  let result = "";
  let copied = 0;
  for (const edit of disjointEdits(changes)) {
    result += text.slice(copied, edit.range[0]) + edit.text;
    copied = edit.range[1];
  }
  return result + text.slice(copied);
}

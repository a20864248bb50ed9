import { RULE_PREFIX } from "../config/presets.ts";
import { applyChanges, disjointEdits, MAX_FIX_PASSES } from "../findings/apply-changes.ts";
import type { Change, Finding, TextEdit } from "../findings/finding.ts";
import type { Linter, LintResult } from "../linter.ts";
import type { Range } from "../modules/source.ts";
import { disableEdits } from "./disable-comment.ts";

export interface QuickFix extends Change {
  /** Only a `fix` keeps the author's meaning. */
  readonly kind: "fix" | "suggestion" | "disable";
  readonly finding: Finding;
}

export const FIX_ALL_TITLE = "Fix all auto-fixable tool-use problems";

/** The fixes of the findings that touch a range: first those that repair, then those that only silence. */
export function quickFixesAt({ findings, analysis }: LintResult, [start, end]: Range): QuickFix[] {
  // An editor asks about one finding by its range, and otherwise sends the cursor or the selection.
  const exact = findings.filter(({ range }) => range[0] === start && range[1] === end);
  const touched = exact.length > 0 ? exact : findings.filter(({ range }) => range[0] <= end && start <= range[1]);
  const repairs = touched.flatMap((finding): QuickFix[] => [
    ...(finding.fix ? [{ ...finding.fix, kind: "fix" as const, finding }] : []),
    ...finding.suggestions.map((change) => ({ ...change, kind: "suggestion" as const, finding })),
  ]);
  const silencers = touched.flatMap((finding): QuickFix[] => {
    const edits = analysis && disableEdits(analysis.source, finding);
    const title = `Disable ${RULE_PREFIX}${finding.ruleId} for this line`;
    return edits ? [{ title, edits, kind: "disable", finding }] : [];
  });
  return [...repairs, ...silencers];
}

function fixesOf({ findings }: LintResult): Change[] {
  return findings.flatMap(({ fix }) => fix ?? []);
}

/** The edits of every fix, and of those that they uncover. */
export function fixAllEdits(linter: Linter, result: LintResult): TextEdit[] {
  let fixed = result;
  let passes = 0;
  for (; passes < MAX_FIX_PASSES && fixesOf(fixed).length > 0; passes++) {
    const next = linter.lint(result.path, { text: applyChanges(fixed.text, fixesOf(fixed)) });
    if (next.failure) break;
    fixed = next;
  }
  if (passes === 0) return [];
  return passes === 1 ? disjointEdits(fixesOf(result)) : [editBetween(result.text, fixed.text)];
}

/** Whole lines, so that no end of the edit falls inside a CRLF or a surrogate pair. */
function editBetween(before: string, after: string): TextEdit {
  const [oldLines, newLines] = [before.split(/(?<=\n)/), after.split(/(?<=\n)/)];
  const shortest = Math.min(oldLines.length, newLines.length);
  let head = 0;
  while (head < shortest && oldLines[head] === newLines[head]) head++;
  let tail = 0;
  while (head + tail < shortest && oldLines.at(-1 - tail) === newLines.at(-1 - tail)) tail++;
  const start = oldLines.slice(0, head).join("").length;
  const kept = oldLines.slice(oldLines.length - tail).join("").length;
  return { range: [start, before.length - kept], text: after.slice(start, after.length - kept) };
}

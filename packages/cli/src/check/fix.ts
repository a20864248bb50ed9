import { isUtf8 } from "node:buffer";
import { accessSync, constants, readFileSync } from "node:fs";
import { applyChanges, MAX_FIX_PASSES, withoutBom, type Change, type Linter } from "@tool-use/core";
import { checkFile, lintOptionsOf } from "./check-file.ts";
import { fileProblem, type CheckOptions, type FileReport, type Problem } from "./report.ts";

interface Fixed {
  readonly text: string;
  readonly count: number;
}

/** Fixes the files that have fixes, and gives the reports as they are afterwards. */
export function fixFiles(
  linter: Linter,
  reports: readonly FileReport[],
  options: CheckOptions,
  errorsOnly: boolean,
): FileReport[] {
  const fixesOf = (problems: readonly Pick<Problem, "fix" | "severity">[]): Change[] =>
    problems.flatMap(({ fix, severity }) => (fix && (severity === "error" || !errorsOnly) ? [fix] : []));

  function fixText(path: string, original: string, first: readonly Change[]): Fixed {
    let fixed: Fixed = { text: original, count: 0 };
    for (let pass = 0, fixes = first; pass < MAX_FIX_PASSES && fixes.length > 0; pass++) {
      const text = applyChanges(fixed.text, fixes);
      const result = linter.lint(path, { ...lintOptionsOf(options), text, alwaysParse: true, ignores: false });
      // The last guard against a fix that would break the file.
      if (result.failure || text === fixed.text) break;
      const left = fixesOf(result.findings);
      fixed = { text, count: fixed.count + Math.max(1, fixes.length - left.length) };
      fixes = left;
    }
    return fixed;
  }

  // Every fix is worked out before any file changes, so none depends on the order of the files.
  const planned = reports.flatMap(({ path, text = "", problems }) => {
    const fixed = fixText(path, text, fixesOf(problems));
    return fixed.count > 0 ? [{ path, original: text, fixed }] : [];
  });
  if (planned.length === 0) return [...reports];

  const outcomes = new Map(
    planned.map(({ path, original, fixed }) => [path, { fixed, refusal: save(path, original, fixed.text) }]),
  );
  linter.invalidate();

  // A fix in one file can clear a finding in another that imports it.
  return reports.map((before) => {
    const { path } = before;
    const outcome = outcomes.get(path);
    const isStale = outcome !== undefined || before.problems.some(({ ruleId }) => ruleId);
    const after = (isStale && checkFile(linter, { path, named: true }, options)) || before;
    if (!outcome) return after;
    if (!outcome.refusal) return { ...after, text: outcome.fixed.text, fixed: outcome.fixed.count };
    return { ...after, problems: [fileProblem("warn", `Not fixed: ${outcome.refusal}.`), ...after.problems] };
  });
}

/** Gives the reason if the file is left as it is. */
function save(path: string, original: string, text: string): string | undefined {
  try {
    // The new file takes the old one's place by a rename, which a read-only file would not stop.
    accessSync(path, constants.W_OK);
    const bytes = readFileSync(path);
    if (!isUtf8(bytes)) return "the file is not valid UTF-8, and writing it would change its other characters";
    const current = bytes.toString();
    if (withoutBom(current) !== original) return "the file changed while it was being checked";
    const bom = current.slice(0, current.length - original.length);
    const { sync: writeAtomically } = require("write-file-atomic") as typeof import("write-file-atomic");
    writeAtomically(path, bom + text);
    return undefined;
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    return `the file can't be written (${code ?? message})`;
  }
}

import { type Change, RULE_PREFIX, type TextEdit } from "@tool-use/core";
import { countOf, type FileReport, type Problem } from "../check/report.ts";

/** ESLint's result array. */
export function format(reports: readonly FileReport[]): string {
  return toJson(reports.map(resultOf));
}

/** JSON that is also safe on a terminal and in a CI log: `JSON.stringify` lets these characters through. */
export function toJson(value: unknown, indent?: number): string {
  const escape = (character: string): string => `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(value, null, indent).replace(/[\x7f-\x9f\u2028-\u202e\u2066-\u2069]|#(?=#(?:vso)?\[)/g, escape)}\n`;
}

function resultOf({ path, text, problems, fixed }: FileReport): object {
  const fixable = problems.filter(({ fix }) => fix);
  return {
    filePath: path,
    messages: problems.map((problem) => messageOf(problem, text ?? "")),
    suppressedMessages: [],
    errorCount: countOf(problems, "error"),
    fatalErrorCount: problems.filter(isFatal).length,
    warningCount: countOf(problems, "warn"),
    fixableErrorCount: countOf(fixable, "error"),
    fixableWarningCount: countOf(fixable, "warn"),
    ...(fixed ? { output: text } : problems.length > 0 && { source: text }),
    usedDeprecatedRules: [],
  };
}

function messageOf(problem: Problem, text: string): object {
  const { ruleId, severity, message, line, column, endLine, endColumn, messageId, fix, suggestions } = problem;
  return {
    ruleId: ruleId ? RULE_PREFIX + ruleId : null,
    severity: severity === "error" ? 2 : 1,
    message,
    line,
    column,
    endLine,
    endColumn,
    messageId,
    ...(isFatal(problem) && { fatal: true }),
    ...(fix && { fix: asOneEdit(fix, text) }),
    ...(suggestions.length > 0 && {
      suggestions: suggestions.map((change) => ({ desc: change.title, fix: asOneEdit(change, text) })),
    }),
  };
}

function isFatal({ ruleId, severity }: Problem): boolean {
  return !ruleId && severity === "error";
}

/** ESLint's fix is one replacement, which repeats the text between the edits. */
function asOneEdit({ edits }: Change, text: string): TextEdit {
  const pieces = edits.map(
    ({ range, text: put }, index) => text.slice(edits[index - 1]?.range[1] ?? range[0], range[0]) + put,
  );
  return { range: [edits[0]?.range[0] ?? 0, edits.at(-1)?.range[1] ?? 0], text: pieces.join("") };
}

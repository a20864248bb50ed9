import { RULE_PREFIX } from "@tool-use/core";
import { countOf, problemsOf, type FileReport, type Problem } from "../check/report.ts";
import { codeFrame } from "./code-frame.ts";
import { checkedLine } from "./coverage.ts";
import { joinLines, paint, placeName, plural, printable } from "./text.ts";

export function format(reports: readonly FileReport[]): string {
  const blocks = reports.flatMap((report) => report.problems.flatMap((problem) => block(report, problem)));
  return joinLines([...blocks, ...totals(reports), paint("dim", checkedLine(reports))]);
}

function block({ path, text }: FileReport, problem: Problem): string[] {
  const { ruleId, severity, line, column, range, related, fix, suggestions } = problem;
  const level = severity === "error" ? paint("red", "error") : paint("yellow", "warning");
  const rule = ruleId ? `  ${paint("dim", RULE_PREFIX + ruleId)}` : "";
  const isOfWholeFile = !ruleId && range[1] === 0;
  const details = [
    printable(problem.message),
    ...(text === undefined || isOfWholeFile ? [] : codeFrame(text, problem)),
    ...related.map(
      (step) => `${paint("cyan", placeName(step.path, step.line, step.column))}  ${printable(step.message)}`,
    ),
    ...(fix ? [paint("green", "Fixable with --fix.")] : []),
    ...suggestions.map(({ title }) => `${paint("green", "Suggestion:")} ${printable(title)}`),
  ];
  return [
    `${paint("bold", placeName(path, line, column))}  ${level}${rule}`,
    ...details.map((detail) => `  ${detail}`),
    "",
  ];
}

function totals(reports: readonly FileReport[]): string[] {
  const problems = problemsOf(reports);
  const errors = countOf(problems, "error");
  const fixable = problems.filter(({ fix }) => fix).length;
  const fixedFiles = reports.filter(({ fixed }) => fixed);
  const fixed = fixedFiles.reduce((sum, report) => sum + (report.fixed ?? 0), 0);

  const counts = `${plural(errors, "error")} and ${plural(problems.length - errors, "warning")}`;
  const found = `${counts}${fixable > 0 ? `, ${fixable} fixable with --fix` : ""}.`;
  return [
    ...(fixed > 0
      ? [paint("green", `Applied ${fixed} ${fixed === 1 ? "fix" : "fixes"} to ${plural(fixedFiles.length, "file")}.`)]
      : []),
    problems.length === 0 ? paint("green", "No problems.") : paint("bold", paint(errors > 0 ? "red" : "yellow", found)),
  ];
}

import { RULE_PREFIX } from "@tool-use/core";
import type { FileReport, Problem } from "../check/report.ts";
import { placeName, printable, shortPath } from "./text.ts";

/** Workflow commands, which GitHub Actions shows as annotations. */
export function format(reports: readonly FileReport[]): string {
  return reports.flatMap(({ path, problems }) => problems.map((problem) => annotation(path, problem))).join("");
}

function annotation(path: string, problem: Problem): string {
  const { ruleId, severity, line, column, endLine, endColumn, related, suggestions } = problem;
  const properties = {
    file: printable(shortPath(path)),
    line,
    endLine,
    // GitHub takes columns only within one line.
    ...(line === endLine && { col: column, endColumn }),
    title: ruleId ? RULE_PREFIX + ruleId : "tool-use",
  };
  const body = [
    printable(problem.message),
    ...related.map((step) => `${placeName(step.path, step.line, step.column)} ${printable(step.message)}`),
    ...suggestions.map(({ title }) => `Suggestion: ${printable(title)}`),
  ];
  const head = Object.entries(properties).map(
    ([key, value]) => `${key}=${String(value).replace(/[%:,]/g, encodeURIComponent)}`,
  );
  return `::${severity === "error" ? "error" : "warning"} ${head.join(",")}::${body.join("\n").replace(/[%\n]/g, encodeURIComponent)}\n`;
}

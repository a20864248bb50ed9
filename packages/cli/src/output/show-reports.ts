import type { LintFormat, ReportArguments } from "../arguments.ts";
import { countOf, problemsOf, type FileReport } from "../check/report.ts";
import { breakageLines } from "./breakage.ts";
import { print, printAside } from "./streams.ts";
import { joinLines, paint, plain, plural } from "./text.ts";

const FORMATTERS: Record<LintFormat, () => Promise<{ format(reports: readonly FileReport[]): string }>> = {
  stylish: () => import("./stylish.ts"),
  json: () => import("./json.ts"),
  sarif: () => import("./sarif.ts"),
  github: () => import("./github.ts"),
};

/** Prints the reports, and gives the exit status. */
export async function showReports(reports: readonly FileReport[], args: ReportArguments): Promise<number> {
  const shown = args.quiet ? reports.map(errorsOnly) : reports;
  await print((await FORMATTERS[args.format]()).format(shown));

  if (args.format === "stylish") await print(joinLines(breakageLines(reports, paint, args.targetModel)));
  else await printAside(breakageLines(reports, plain, args.targetModel));

  const problems = problemsOf(reports);
  const warnings = countOf(problems, "warn");
  const tooMany = warnings > (args.maxWarnings ?? Infinity);
  if (tooMany)
    await printAside([`Found ${plural(warnings, "warning")}, and --max-warnings allows ${args.maxWarnings}.`]);
  return tooMany || countOf(problems, "error") > 0 ? 1 : 0;
}

function errorsOnly(report: FileReport): FileReport {
  return { ...report, problems: report.problems.filter(({ severity }) => severity === "error") };
}

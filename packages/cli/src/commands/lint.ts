import { createLinter } from "@tool-use/core";
import type { LintArguments } from "../arguments.ts";
import { checkPaths } from "../check/check-paths.ts";
import { fixFiles } from "../check/fix.ts";
import { showReports } from "../output/show-reports.ts";

export async function lint(args: LintArguments): Promise<number> {
  const linter = createLinter();
  const options = { preset: args.preset, targetModel: args.targetModel };
  const reports = await checkPaths(linter, args, options);
  return showReports(args.fix ? fixFiles(linter, reports, options, args.quiet) : reports, args);
}

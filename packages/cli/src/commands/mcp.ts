import { resolve } from "node:path";
import { createLinter } from "@tool-use/core";
import type { McpArguments } from "../arguments.ts";
import { checkFile } from "../check/check-file.ts";
import { checkSettings } from "../check/check-settings.ts";
import type { FileReport } from "../check/report.ts";
import { listTools } from "../mcp/list-tools.ts";
import { showReports } from "../output/show-reports.ts";

export async function mcp(args: McpArguments): Promise<number> {
  const linter = createLinter();
  const path = resolve("<mcp>.json");
  checkSettings(linter, [path]);

  const tools = await listTools(args.server, args.serverArguments, args.timeout);
  const text = `${JSON.stringify({ tools }, null, 2)}\n`;
  const report = checkFile(linter, { path, named: true, text }, { preset: args.preset });
  return showReports(report ? [byToolName(report, tools)] : [], args);
}

/** The reply is in no file that the user could open or fix, so each problem names the tool that it is in. */
function byToolName(report: FileReport, tools: readonly unknown[]): FileReport {
  // As the reply is laid out above, a list's entry begins on each line that is indented by four and closes nothing.
  let index = -1;
  const toolOfLine = (report.text ?? "").split("\n").map((line) => tools[/^ {4}[^ }\]]/.test(line) ? ++index : index]);
  const problems = report.problems.map((problem) => {
    const { name } = (toolOfLine[problem.line - 1] ?? {}) as { name?: unknown };
    const isNamed = typeof name !== "string" || problem.message.includes(`\`${name}\``);
    return { ...problem, fix: undefined, message: isNamed ? problem.message : `In \`${name}\`: ${problem.message}` };
  });
  return { ...report, problems };
}

import { coverageOf, mergeInventories, MODEL_TABLE_DATE, type Inventory } from "@tool-use/core";
import type { FileReport } from "../check/report.ts";
import { clip, placeName, plural, printable, type Paint, section } from "./text.ts";

export function inventoryOfRun(reports: readonly FileReport[]): Inventory {
  return mergeInventories(reports.flatMap(({ inventory }) => inventory ?? []));
}

/** The last line of a lint run, which tells "clean" from "not seen". */
export function checkedLine(reports: readonly FileReport[]): string {
  const { tools, requests } = coverageOf(inventoryOfRun(reports));
  const partly = tools.total - tools.read + requests.total - requests.read;
  const checked = `${plural(tools.total, "tool")} and ${plural(requests.total, "request")} in ${plural(reports.length, "file")}`;
  const caveat = partly > 0 ? ` (${partly} only in part: see \`tool-use-lint list\`)` : "";
  return `Checked ${checked}${caveat}. Model table of ${MODEL_TABLE_DATE}.`;
}

/** The share that was fully read, from 0 to 100. A file that was not checked may hold anything, and counts as one miss. */
export function percentRead(inventory: Inventory, reports: readonly FileReport[]): number {
  const { tools, requests } = coverageOf(inventory);
  const total = tools.total + requests.total + reports.filter(({ problems }) => problems.length > 0).length;
  return total === 0 ? 100 : (100 * (tools.read + requests.read)) / total;
}

/** Rounded down, so that 100% means all. */
export function showPercent(percent: number): string {
  return `${Math.floor(percent * 10) / 10}%`;
}

/** What was not read, why and where, and then the totals. The reports hold no findings, only failures. */
export function coverageLines(inventory: Inventory, reports: readonly FileReport[], paint: Paint): string[] {
  const { tools, requests } = coverageOf(inventory);
  const entries = [
    ...inventory.tools.map((tool) => ({ ...tool, label: `tool ${clip(printable(tool.name ?? "?"), 80)}` })),
    ...inventory.requests.map((request) => ({ ...request, label: "request" })),
  ];
  const partial = entries
    .filter(({ unresolved }) => unresolved.length > 0)
    .flatMap(({ label, file, line, unresolved }) => [
      `  ${label}  ${paint("dim", placeName(file, line))}`,
      ...unresolved.map(
        (gap) => `    ${printable(`${gap.path}: ${gap.reason}`)}  ${paint("cyan", placeName(gap.file, gap.line))}`,
      ),
    ]);
  const skipped = reports.flatMap(({ path, problems }) =>
    problems.map(({ line, message }) => `  ${paint("cyan", placeName(path, line))}  ${printable(message)}`),
  );
  const files = plural(reports.length, "file");
  const totals =
    tools.total + requests.total === 0
      ? `No tool and no request was found in ${files}.`
      : `Fully read ${tools.read} of ${plural(tools.total, "tool")} and ${requests.read} of ${plural(requests.total, "request")}` +
        ` in ${files}. Coverage: ${showPercent(percentRead(inventory, reports))}.`;
  return [...section("Read in part", partial, paint), ...section("Not read", skipped, paint), paint("bold", totals)];
}

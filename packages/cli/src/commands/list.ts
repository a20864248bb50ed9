import { createLinter } from "@tool-use/core";
import type { ListArguments } from "../arguments.ts";
import { checkPaths } from "../check/check-paths.ts";
import { coverageLines, inventoryOfRun, percentRead, showPercent } from "../output/coverage.ts";
import { inventoryLines } from "../output/inventory-table.ts";
import { toJson } from "../output/json.ts";
import { print, printAside } from "../output/streams.ts";
import { joinLines, paint, plain } from "../output/text.ts";

export async function list(args: ListArguments): Promise<number> {
  const reports = await checkPaths(createLinter(), args, { listOnly: true });
  const inventory = inventoryOfRun(reports);

  if (args.format === "json") {
    await print(toJson(inventory));
    // Each entry holds its own gaps, so only the totals and the files that were not read remain to be said.
    await printAside(coverageLines(inventory, reports, plain));
  } else {
    await print(joinLines([...inventoryLines(inventory), ...coverageLines(inventory, reports, paint)]));
  }

  const percent = percentRead(inventory, reports);
  if (percent >= (args.minCoverage ?? 0)) return 0;
  await printAside([`Coverage is ${showPercent(percent)}, below the ${args.minCoverage}% of --min-coverage.`]);
  return 1;
}

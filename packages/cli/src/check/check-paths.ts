import type { Linter } from "@tool-use/core";
import type { InputArguments } from "../arguments.ts";
import { findTargets } from "../files/targets.ts";
import { anyFileIn } from "../files/walk.ts";
import { checkSettings, checkTargetModel } from "./check-settings.ts";
import { checkAll } from "./pool.ts";
import type { CheckOptions, FileReport } from "./report.ts";

/** A report for each file that the arguments stand for, in order of path. */
export async function checkPaths(linter: Linter, input: InputArguments, options: CheckOptions): Promise<FileReport[]> {
  const { targets, unreadable, folders } = await findTargets(linter, input);

  // A bad configuration further down shows when a file below it is checked.
  checkSettings(linter, folders.map(anyFileIn));
  if (options.targetModel !== undefined) {
    checkTargetModel(linter, options.targetModel, [...folders.map(anyFileIn), ...targets.map(({ path }) => path)]);
  }
  return [...(await checkAll(linter, targets, options, input.threads)), ...unreadable];
}

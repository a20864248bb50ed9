import { createModelTable, unknownModelMessage, type Linter } from "@tool-use/core";
import { UsageError } from "../usage-error.ts";

/** Stops the run if the configuration of one of these files is bad. */
export function checkSettings(linter: Linter, paths: readonly string[]): void {
  for (const path of paths) {
    const { configError } = linter.settingsFor(path);
    if (configError) throw new UsageError(configError.message);
  }
}

/** Stops the run unless the shipped table, or the configuration of one of these files, knows the model. */
export function checkTargetModel(linter: Linter, id: string, paths: readonly string[]): void {
  const message = unknownModelMessage(id);
  if (message === undefined) return;
  const described = new Set(paths.map((path) => linter.settingsFor(path).settings.models));
  if ([...described].some((models) => unknownModelMessage(id, models) === undefined)) return;

  const known = new Set([...described].flatMap((models) => createModelTable(models).ids));
  throw new UsageError(`--target-model: ${message}`, [`Known models: ${[...known].join(", ")}`]);
}

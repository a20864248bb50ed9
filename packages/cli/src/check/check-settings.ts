import { unknownModelMessage, type Linter } from "@tool-use/core";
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
  if (unknownModelMessage(id) === undefined) return;
  const described = new Set(paths.map((path) => linter.settingsFor(path).settings.models));
  const messages = [...described].map((models) => unknownModelMessage(id, models));
  if (!messages.includes(undefined)) throw new UsageError(`--target-model: ${messages[0]}`);
}

import { mkdtempSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { CLI, measure, probe, type Measured } from "../measure.ts";

export interface EslintRuns {
  readonly files: number;
  readonly alone: () => Measured;
  readonly withPlugin: () => Measured;
}

/** The scripts that the command lints in the folder. */
export function scriptsIn(folder: string): string[] {
  const results = JSON.parse(measure(folder, [CLI, "--format", "json"]).stdout) as { filePath: string }[];
  return results.map(({ filePath }) => filePath).filter((path) => /\.[cm]?[jt]sx?$/.test(path));
}

/** ESLint reads no `.gitignore`, so it is handed the command's own list of scripts. */
export function eslintRuns(folder: string, scratch: string): EslintRuns {
  const scripts = scriptsIn(folder);
  const list = join(mkdtempSync(join(scratch, "list-")), "files.json");
  writeFileSync(list, JSON.stringify(scripts));
  return {
    files: scripts.length,
    alone: () => measure(folder, [probe("eslint.mjs"), list]),
    withPlugin: () => measure(folder, [probe("eslint.mjs"), list, "plugin"]),
  };
}

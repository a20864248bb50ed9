import { dirname, join } from "node:path";
import type { SourceFailure } from "../modules/source.ts";
import { CONFIG_FILE_NAME } from "./config.ts";
import { createIgnoreTest } from "./ignores.ts";
import { parseConfig, type ParsedConfig } from "./parse.ts";

export interface FoundConfig extends ParsedConfig {
  /** Absent where there is no file. */
  readonly path?: string;
  readonly ignores: (path: string) => boolean;
}

export interface ConfigFinder {
  /** The nearest configuration at or above a folder: the same object for as long as its content stays the same. */
  find(folder: string): FoundConfig;
  /** Looks for every file again at the next use. */
  invalidate(): void;
}

const NO_CONFIG: FoundConfig = { config: {}, ignores: () => false };

/** `read` gives `undefined` where there is no file. */
export function createConfigFinder(read: (path: string) => string | SourceFailure | undefined): ConfigFinder {
  const byFolder = new Map<string, FoundConfig>();
  const byFile = new Map<string, { text: string; found: FoundConfig }>();

  function load(folder: string): FoundConfig | undefined {
    const path = join(folder, CONFIG_FILE_NAME);
    const text = read(path);
    if (text === undefined) return undefined;
    if (typeof text !== "string") return { ...NO_CONFIG, path, error: { path, message: `${path}: ${text.message}` } };
    const known = byFile.get(path);
    if (known?.text === text) return known.found;
    const parsed = parseConfig(path, text);
    const found = { ...parsed, path, ignores: createIgnoreTest(folder, parsed.config.ignores ?? []) };
    byFile.set(path, { text, found });
    return found;
  }

  function find(folder: string): FoundConfig {
    let found = byFolder.get(folder);
    if (!found) {
      const parent = dirname(folder);
      found = load(folder) ?? (parent === folder ? NO_CONFIG : find(parent));
      byFolder.set(folder, found);
    }
    return found;
  }

  return { find, invalidate: () => byFolder.clear() };
}

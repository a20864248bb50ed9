import { basename } from "node:path";
import { CONFIG_FILE_NAME } from "../config/config.ts";
import { createLinter, type Linter, type LintResult } from "../linter.ts";
import { kindOf } from "../modules/file-kinds.ts";
import type { Stamp } from "../modules/host.ts";
import { createNodeHost } from "../modules/node-host.ts";
import { readableText } from "../modules/source.ts";
import type { Buffers } from "./buffers.ts";

/** The user's files as they are now, each open one analysed once for as long as nothing that it rests on changes. */
export interface Workspace {
  readonly linter: Linter;
  resultOf(path: string): LintResult;
  /** Reads a file without keeping or watching it. */
  peek(path: string): string | undefined;
  /** Takes in the changes to the open files. */
  syncBuffers(): void;
  /** Takes in the changes on disk, and says whether there were any. Costs one `stat` for each watched file. */
  syncDisk(): boolean;
  watchedCount(): number;
}

export function createWorkspace(buffers: Buffers): Workspace {
  const host = createNodeHost(buffers.textOf);
  const results = new Map<string, LintResult>();
  const stamps = new Map<string, Stamp>();
  const importers = new Map<string, Set<string>>();

  /** Keeps the oldest stamp, since that is the one that a result may still rest on. */
  function watch(path: string, stamp: Stamp): Stamp {
    if (!stamps.has(path) && buffers.textOf(path) === undefined) stamps.set(path, stamp);
    return stamp;
  }

  const linter = createLinter({
    ...host,
    stamp: (path) => watch(path, host.stamp(path)),
    read(path, maxSize) {
      const reading = host.read(path, maxSize);
      // A missing file is read with no stamp, yet its arrival matters.
      watch(path, reading.stamp || host.stamp(path));
      return reading;
    },
    resolve(specifier, importer) {
      const resolution = host.resolve(specifier, importer);
      if (resolution.kind === "file") {
        importers.set(resolution.path, (importers.get(resolution.path) ?? new Set<string>()).add(importer));
      }
      return resolution;
    },
    refresh(path) {
      const hasChanged = host.refresh(path);
      if (hasChanged) results.clear();
      return hasChanged;
    },
  });

  function forget(path: string): void {
    stamps.delete(path);
    linter.invalidate(path);
    if (basename(path) === CONFIG_FILE_NAME) results.clear();
    const affected = new Set([path]);
    for (const file of affected) for (const importer of importers.get(file) ?? []) affected.add(importer);
    for (const [file, { analysis }] of results) {
      if (affected.has(file) || analysis?.dependencies.has(path)) results.delete(file);
    }
  }

  return {
    linter,
    resultOf(path) {
      const text = buffers.textOf(path);
      const result =
        results.get(path) ?? (isOurs(path) ? linter.lint(path, { text }) : { path, text: "", findings: [] });
      if (text !== undefined) results.set(path, result);
      return result;
    },
    peek: (path) => readableText(host.read(path).content),
    syncBuffers() {
      for (const path of buffers.sync()) forget(path);
    },
    syncDisk() {
      const changed = [...stamps].filter(([path, stamp]) => host.stamp(path) !== stamp);
      for (const [path] of changed) forget(path);
      if (!host.refresh()) return changed.length > 0;
      linter.invalidate();
      results.clear();
      return true;
    },
    watchedCount: () => stamps.size,
  };
}

export function isOurs(path: string): boolean {
  const kind = kindOf(path);
  return kind !== undefined && kind !== "component" && !/[\\/]node_modules[\\/]/.test(path);
}

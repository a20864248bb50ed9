import { createReadStream, realpathSync, statSync, type Stats } from "node:fs";
import { basename, dirname, resolve } from "node:path";
import type { Readable } from "node:stream";
import { decodeText, kindOf, type Linter } from "@tool-use/core";
import type { InputArguments } from "../arguments.ts";
import { fileProblem, type FileReport, type Target } from "../check/report.ts";
import { UsageError } from "../usage-error.ts";
import { extensionFor } from "./file-kinds.ts";
import { anyFileIn, walk } from "./walk.ts";

/** Well past the largest file that is parsed, so that the usual message is shown and an endless pipe still ends. */
const MAX_PIPED_BYTES = 32_000_000;

export interface Found {
  /** Each file once, in order of path. */
  readonly targets: Target[];
  /** The folders that were asked for. */
  readonly folders: string[];
  /** Folders that could not be listed. */
  readonly unreadable: FileReport[];
}

/** Paths are made real, as those of imports are, so that a file has one name. */
export async function findTargets(linter: Linter, input: InputArguments): Promise<Found> {
  const targets = new Map<string, Target>();
  const folders: string[] = [];
  const unreadable: FileReport[] = [];

  // Every path is looked at before any is read, so a missing one is told at once.
  const given = [...new Set(input.paths)].map((path) => ({ path, stats: path === "-" ? undefined : statsOf(path) }));
  for (const { path, stats } of given) {
    if (stats?.isDirectory()) {
      folders.push(realpathSync.native(path));
      continue;
    }
    const target = stats?.isFile()
      ? { path: realpathSync.native(path), named: true }
      : await piped(stats ? createReadStream(path) : process.stdin, stats ? path : input.stdinFilename);
    targets.set(target.path, target);
  }

  for (const folder of folders) {
    // A folder that the configuration ignores as a whole is read when it is asked for.
    const { ignored, configPath = "" } = linter.settingsFor(anyFileIn(folder));
    const unignored = ignored && dirname(configPath) !== folder;
    walk(folder, {
      read: (path) => linter.project.read(path),
      file(path) {
        const known = targets.get(path);
        if (!known || (unignored && !known.named)) targets.set(path, { path, named: false, unignored });
      },
      unreadable(path, { code, message }) {
        unreadable.push({ path, problems: [fileProblem("warn", `The folder can't be read (${code ?? message}).`)] });
      },
    });
  }
  return { targets: [...targets.values()].sort((a, b) => (a.path < b.path ? -1 : 1)), folders, unreadable };
}

function statsOf(path: string): Stats {
  try {
    return statSync(path);
  } catch (error) {
    const { code, message } = error as NodeJS.ErrnoException;
    if (code !== "ENOENT" && code !== "ENOTDIR") throw new UsageError(`"${path}" can't be read: ${message}`);
    const hint = /[*?{]/.test(path) ? " Patterns are not expanded here: name a folder, or let the shell do it." : "";
    throw new UsageError(`No such file or folder: "${path}".${hint}`);
  }
}

/** Standard input, or a pipe with a name such as `/dev/fd/63`. */
async function piped(stream: Readable, name?: string): Promise<Target> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of stream as AsyncIterable<Buffer>) {
    chunks.push(chunk);
    if ((size += chunk.length) > MAX_PIPED_BYTES) break;
  }
  const text = decodeText(Buffer.concat(chunks));
  const path = name !== undefined && kindOf(name) ? name : `<${basename(name ?? "stdin")}>${extensionFor(text)}`;
  return { path: resolve(path), named: true, text };
}

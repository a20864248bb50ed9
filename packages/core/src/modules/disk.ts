import { closeSync, constants, fstatSync, openSync, readFileSync, statSync, type Stats } from "node:fs";
import { withoutBom } from "./file-kinds.ts";
import type { FileReader, Reading, Stamp } from "./host.ts";
import { MAX_FILE_SIZE, tooLarge } from "./limits.ts";
import type { SourceFailure } from "./source.ts";

/** The text of a file that is open in an editor. */
export type Overlay = (path: string) => string | undefined;

export const ABSENT: Stamp = -1;

const CAUSES = new Map([
  ["ENOENT", "it does not exist"],
  ["EACCES", "permission is denied"],
  ["ELOOP", "its symbolic links form a loop"],
]);

export function createFileReader(overlay?: Overlay): FileReader {
  return {
    read(path, maxSize = MAX_FILE_SIZE) {
      const text = overlay?.(path);
      return text === undefined ? readDisk(path, maxSize) : { content: withoutBom(text), stamp: text };
    },
    stamp: (path) => overlay?.(path) ?? stampOnDisk(path),
  };
}

function readDisk(path: string, maxSize: number): Reading {
  let file: number | undefined;
  try {
    // Opening a named pipe would otherwise wait for a writer.
    file = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    const stats = fstatSync(file);
    const stamp = stampOf(stats);
    if (!stats.isFile()) return { content: unreadable(path, "it is not a regular file"), stamp };
    if (stats.size > maxSize) return { content: tooLarge(path), stamp };
    return { content: withoutBom(readFileSync(file, "utf8")), stamp };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { content: unreadable(path, CAUSES.get(code) ?? message), stamp: NaN };
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

export function unreadable(path: string, cause: string): SourceFailure {
  return { path, failure: "unreadable", message: `The file can't be read: ${cause}.`, range: [0, 0] };
}

export function stampOnDisk(path: string): Stamp {
  try {
    const stats = statSync(path, { throwIfNoEntry: false });
    return stats ? stampOf(stats) : ABSENT;
  } catch {
    return ABSENT;
  }
}

function stampOf({ ctimeMs, ino, size }: Stats): Stamp {
  // A second write within one tick of the file system's clock would leave the time as it is.
  const tick = ctimeMs % 1000 === 0 ? 2000 : 20;
  return Math.abs(Date.now() - ctimeMs) < tick ? NaN : ctimeMs + ino + size;
}

import { closeSync, constants, fstatSync, openSync, readSync, statSync, type Stats } from "node:fs";
import { withoutBom } from "./file-kinds.ts";
import type { FileReader, Reading, Stamp } from "./host.ts";
import { MAX_FILE_SIZE, tooLarge } from "./limits.ts";
import type { SourceFailure } from "./source.ts";

/** The text of a file that is open in an editor. */
export type Overlay = (path: string) => string | undefined;

export const ABSENT: Stamp = -1;

/** Holds each file until it is decoded. */
const SCRATCH = Buffer.allocUnsafe(256 * 1024);

const MARKS = new Map([
  [0xfffe, "utf-16le"],
  [0xfeff, "utf-16be"],
]);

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
    const bytes = stats.size <= SCRATCH.length ? SCRATCH : Buffer.allocUnsafe(stats.size);
    let length = 0;
    for (let read = 1; read > 0 && length < stats.size; length += read)
      read = readSync(file, bytes, length, stats.size - length, null);
    return { content: decodeText(bytes.subarray(0, length)), stamp };
  } catch (error) {
    const { code = "", message } = error as NodeJS.ErrnoException;
    return { content: unreadable(path, CAUSES.get(code) ?? message), stamp: NaN };
  } finally {
    if (file !== undefined) closeSync(file);
  }
}

/** UTF-8, or UTF-16 if a byte order mark says so, as in what Windows PowerShell writes. The mark is dropped. */
export function decodeText(bytes: Buffer): string {
  const encoding = MARKS.get(bytes.length < 2 ? 0 : bytes.readUInt16BE());
  return encoding ? new TextDecoder(encoding).decode(bytes) : withoutBom(bytes.toString());
}

export function unreadable(path: string, cause: string): SourceFailure {
  return { path, failure: "unreadable", message: `The file can't be read: ${cause}.`, range: [0, 0] };
}

function stampOnDisk(path: string): Stamp {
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
  return Math.abs(Date.now() - ctimeMs) < tick ? NaN : ctimeMs + (ino % 1e6) + size;
}

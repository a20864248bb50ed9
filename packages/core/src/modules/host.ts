import type { Resolution, Versions } from "./project-types.ts";
import type { Source, SourceFailure } from "./source.ts";

/** Stays equal while a file or folder stays the same. `NaN`, which equals nothing, where that can't be promised. */
export type Stamp = string | number;

export interface Reading {
  /** The text without a byte order mark, or why there is none. */
  readonly content: string | SourceFailure;
  readonly stamp: Stamp;
}

export interface FileReader {
  read(path: string, maxSize?: number): Reading;
  /** Much cheaper than `read`. */
  stamp(path: string): Stamp;
}

/** All that core asks of the outside world. Paths are absolute. */
export interface Host extends FileReader {
  parse(path: string, text: string): Source | SourceFailure;
  resolve(specifier: string, importer: string): Resolution;
  /** `specifiers` are the importer's own, since Deno's hold versions. */
  versionsOf(packageName: string, importer: string, specifiers: readonly string[]): Versions;
  /** Looks again at one path, or at all, and says whether a specifier may now resolve differently. */
  refresh(path?: string): boolean;
}

import type { Program } from "oxc-parser";
import type { Comment, Source, SourceFailure } from "./source.ts";
import type { Imported } from "./text-test/signs.ts";

export type Resolution =
  /** `ofPackage` marks a file of the workspace package that the specifier names. */
  | { readonly kind: "file"; readonly path: string; readonly ofPackage?: boolean }
  /** A library, known by its specifier without `npm:`, a CDN, a version or a file extension. */
  | { readonly kind: "package"; readonly specifier: string }
  | { readonly kind: "missing" };

/** The versions of a package that a file may run against. */
export interface Versions {
  /** Whether all of them are at least `version`, none is, or `undefined` where they disagree or nothing is known. */
  atLeast(version: string): boolean | undefined;
}

/** A tree that the host has already parsed. */
export interface HostTree {
  readonly program: Program;
  readonly comments: readonly Comment[];
}

/** The user's files: read, parsed, resolved and cached. */
export interface Project {
  /** The file's text without a byte order mark, or `undefined` if it can't be read; `load` then says why. */
  read(path: string): string | undefined;
  /** The same object for as long as the content stays the same and the file is among the recently used. */
  load(path: string): Source | SourceFailure;
  /** A source for text that the host holds, parsed here unless the host brings its tree. */
  adopt(path: string, text: string, tree?: HostTree): Source | SourceFailure;
  resolve(specifier: string, importer: string): Resolution;
  versionsOf(packageName: string, importer: string): Versions;
  /** The text test on a piece of text alone: whether it holds a telling word of a script, or of a file such as `path`. */
  tells(text: string, path?: string): boolean;
  /** The text test on a file and on all that it imports. `false` means that it holds no tool and no request. */
  reaches(path: string, text?: string): boolean;
  /** Whether the text of a file, or of those that it passes on, shows an export of this name. */
  surelyExports(path: string, name: string): boolean;
  /** Whether an import may bring a tool, a client or a request with it. */
  importLeads(importer: string, imported: Imported): boolean;
  /**
   * Whether the top-level statement, or the member of a class, at an offset may lead to a tool or a request, by its
   * own words or by what it mentions. With no offset, whether any in the file may. `hops` bounds how far from it
   * the request may be.
   */
  codeLeads(source: Source, offset?: number, hops?: number): boolean;
  /**
   * Forgets what is cached of one file that changed, appeared or vanished. With no path, each file and folder is
   * checked again at its next use, by one `stat`: cheap enough for a keystroke, but not for each file of a long run.
   */
  invalidate(path?: string): void;
}

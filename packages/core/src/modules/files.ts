import { LRUCache } from "lru-cache";
import type { FileReader, Stamp } from "./host.ts";
import type { SourceFailure } from "./source.ts";

/** One state of a file: a new object whenever the file may have changed, so facts about it fit a `WeakMap`. */
export interface Revision {
  readonly stamp: Stamp;
  checkedIn: number;
}

export interface Version {
  readonly revision: Revision;
  readonly content: string | SourceFailure;
}

export interface Files {
  /** `undefined` until the file is read, and again once it may have changed. */
  revisionOf(path: string): Revision | undefined;
  contentOf(path: string): string | SourceFailure;
  /** Reads without keeping the content. Most files are needed only once, and keeping them slows the collector. */
  skim(path: string): Version;
  /** The content, if it is at hand without reading. */
  cachedContentOf(path: string): string | SourceFailure | undefined;
  invalidate(path?: string): void;
}

const CACHED_CHARACTERS = 8_000_000;

/** Reads each file once. After `invalidate()`, a file costs one `stamp` at its next use. */
export function createFiles(reader: FileReader): Files {
  const revisions = new Map<string, Revision>();
  const contents = new LRUCache<string, string | SourceFailure>({
    maxSize: CACHED_CHARACTERS,
    sizeCalculation: (content) => 200 + (typeof content === "string" ? content.length : 0),
  });
  let round = 0;

  function current(path: string): Revision | undefined {
    const revision = revisions.get(path);
    if (!revision || (revision.checkedIn !== round && revision.stamp !== reader.stamp(path))) return undefined;
    revision.checkedIn = round;
    return revision;
  }

  function cachedContentOf(path: string): string | SourceFailure | undefined {
    return current(path) && contents.get(path);
  }

  function read(path: string): Version {
    const { content, stamp } = reader.read(path);
    const known = revisions.get(path);
    const revision = known?.stamp === stamp ? known : { stamp, checkedIn: round };
    revisions.set(path, revision);
    if (revision !== known) contents.delete(path);
    return { revision, content };
  }

  function readAndKeep(path: string): string | SourceFailure {
    const { content } = read(path);
    contents.set(path, content);
    return content;
  }

  return {
    revisionOf: current,
    contentOf: (path) => cachedContentOf(path) ?? readAndKeep(path),
    skim(path) {
      const content = cachedContentOf(path);
      return content === undefined ? read(path) : { revision: revisions.get(path)!, content };
    },
    cachedContentOf,
    invalidate(path) {
      if (path === undefined) round++;
      else revisions.delete(path);
    },
  };
}

import { LRUCache } from "lru-cache";
import type { FileReader, Stamp } from "./host.ts";
import type { SourceFailure } from "./source.ts";

/** One state of a file: a new object whenever the file may have changed, so facts about it fit a `WeakMap`. */
export interface Revision {
  readonly stamp: Stamp;
  checkedIn: number;
}

export interface Files {
  revisionOf(path: string): Revision;
  contentOf(path: string): string | SourceFailure;
  /** The content, if it is at hand without reading. */
  cachedContentOf(path: string): string | SourceFailure | undefined;
  invalidate(path?: string): void;
}

const CACHED_CHARACTERS = 16_000_000;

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

  function read(path: string): { revision: Revision; content: string | SourceFailure } {
    const { content, stamp } = reader.read(path);
    const known = revisions.get(path);
    const revision = known?.stamp === stamp ? known : { stamp, checkedIn: round };
    revisions.set(path, revision);
    contents.set(path, content);
    return { revision, content };
  }

  return {
    revisionOf: (path) => current(path) ?? read(path).revision,
    contentOf: (path) => cachedContentOf(path) ?? read(path).content,
    cachedContentOf,
    invalidate(path) {
      if (path === undefined) round++;
      else revisions.delete(path);
    },
  };
}

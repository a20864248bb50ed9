import type { SourceFailure } from "./source.ts";

/** The largest file that is parsed, in bytes on disk or characters in an editor. */
export const MAX_FILE_SIZE = 4_000_000;
/** Data is refused past this many levels. Code is parsed at least this far, with or without brackets. */
export const MAX_NESTING = 500;
/** The most values that the aliases of one YAML file may stand for. */
export const MAX_ALIASED_VALUES = 200_000;

export function pastLimit(path: string, message: string): SourceFailure {
  return { path, failure: "limit", message, range: [0, 0] };
}

export function tooLarge(path: string): SourceFailure {
  return pastLimit(path, `The file is larger than the limit of ${MAX_FILE_SIZE / 1e6} MB.`);
}

export function tooDeep(path: string): SourceFailure {
  return pastLimit(path, `The file is nested deeper than the limit of ${MAX_NESTING} levels.`);
}

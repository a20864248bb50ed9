import type { Node, Program } from "oxc-parser";

/** A half-open range of UTF-16 offsets into a source's `text`. */
export type Range = readonly [start: number, end: number];

/** A parsed file. One object per content, so work on it can be cached in a `WeakMap`. */
export interface Source {
  readonly path: string;
  /** Without a byte order mark. Every offset in the engine counts from the start of this text. */
  readonly text: string;
  /** A data file is a program with one expression statement per document. */
  readonly language: "script" | "json" | "yaml";
  readonly program: Program;
  readonly comments: readonly Comment[];
}

export interface Comment {
  /** The text between the comment's delimiters. */
  readonly value: string;
  readonly range: Range;
}

/** Why a file has no tree. */
export interface SourceFailure {
  readonly path: string;
  readonly failure: "unreadable" | "syntax" | "limit";
  readonly message: string;
  readonly range: Range;
}

/** What was read, for a caller that does not ask why a file has no text. */
export function readableText(content: string | SourceFailure): string | undefined {
  return typeof content === "string" ? content : undefined;
}

/** A node, with the file that holds it. */
export interface Place {
  readonly source: Source;
  readonly node: Node;
}

/** ESLint's parsers set `range`, and only that one is right inside a Vue or Svelte file. */
export function rangeOf(node: Node): Range {
  return node.range ?? [node.start, node.end];
}

export const textOf = ({ source, node }: Place): string => source.text.slice(...rangeOf(node));

export const isWithin = (inner: Range, outer: Range): boolean => outer[0] <= inner[0] && inner[1] <= outer[1];

/** Names a place in the same way for every parse of its file. */
export function placeId({ source, node }: Place): string {
  return `${source.path}:${rangeOf(node).join("-")}`;
}

/** Of items in order of place, the last that starts at or before the offset. */
export function findAt<T>(items: readonly T[], offset: number, startOf: (item: T) => number): T | undefined {
  let low = 0;
  for (let high = items.length; low < high;) {
    const middle = (low + high) >> 1;
    if (startOf(items[middle]!) <= offset) low = middle + 1;
    else high = middle;
  }
  return items[low - 1];
}

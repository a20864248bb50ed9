import type { Word } from "./signs.ts";

function sourceOf(piece: string | RegExp): string {
  return typeof piece === "string" ? piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&") : piece.source;
}

/**
 * Gives the number of the first group that has a word in the text, or `Infinity`. One pass over the text rejects
 * nearly every file; only a hit costs a pass for each word.
 */
export function createWordTest(...groups: [words: readonly Word[], result: number][]): (text: string) => number {
  const lists = groups.flatMap(([words, result]) =>
    words.map((word) => ({ sources: [word].flat().map(sourceOf), result })),
  );
  const anyStart = new RegExp([...new Set(lists.map(({ sources }) => sources[0]))].join("|") || "[]");
  const tests = lists.map(({ sources, result }) => ({ patterns: sources.map((source) => new RegExp(source)), result }));
  return (text) => {
    const found = anyStart.test(text) && tests.find(({ patterns }) => patterns.every((pattern) => pattern.test(text)));
    return found ? found.result : Infinity;
  };
}

/** Any way to give an object this key: plain, quoted, shorthand, as a field or by assignment. */
export function keyWord(key: string): RegExp {
  // The key comes first in the pattern, so that the search can skip ahead to it.
  const after = (start: string): string => String.raw`(?<=(?:${start})${key})`;
  const member = after(String.raw`(?:[{},;\n]|\*/|readonly|public|protected|private|static|override)\s{0,99}`);
  const forms = [
    String.raw`${member}\s*(?:[:,}]|/[/*]|=[^=>])`,
    String.raw`${after("[\"'`]")}["'\x60]\]?\s*[:=]`,
    String.raw`${after(String.raw`\.`)}\s*=[^=]`,
  ];
  return new RegExp(`${key}(?:${forms.join("|")})`);
}

/** Both count from 1, as ESLint's do; a column counts UTF-16 units. */
export interface Position {
  readonly line: number;
  readonly column: number;
}

export interface LineIndex {
  readonly lineCount: number;
  positionAt(offset: number): Position;
  /** A position past the end of its line, or of the text, gives that end. */
  offsetAt(position: Position): number;
  /** Without its line end. */
  lineText(line: number): string;
}

const SCRIPT_LINE_ENDS = /\r\n?|[\n\u2028\u2029]/g;
/** JSON, YAML and the Language Server Protocol don't end a line at U+2028 or U+2029. */
export const PLAIN_LINE_ENDS = /\r\n?|\n/g;

export function createLineIndex(text: string, lineEnds: RegExp = SCRIPT_LINE_ENDS): LineIndex {
  const starts = [0];
  const ends: number[] = [];
  for (const match of text.matchAll(lineEnds)) {
    ends.push(match.index);
    starts.push(match.index + match[0].length);
  }
  const startOf = (line: number): number => starts[Math.max(line, 1) - 1] ?? text.length;
  const endOf = (line: number): number => ends[Math.max(line, 1) - 1] ?? text.length;

  return {
    lineCount: starts.length,
    positionAt(offset) {
      const within = Math.max(0, Math.min(offset, text.length));
      let line = 1;
      for (let last = starts.length; line < last;) {
        const middle = (line + last + 1) >> 1;
        if (startOf(middle) <= within) line = middle;
        else last = middle - 1;
      }
      return { line, column: within - startOf(line) + 1 };
    },
    offsetAt: ({ line, column }) => Math.min(startOf(line) + Math.max(column, 1) - 1, endOf(line)),
    lineText: (line) => text.slice(startOf(line), endOf(line)),
  };
}

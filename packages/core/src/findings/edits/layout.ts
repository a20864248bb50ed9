import type { Node } from "oxc-parser";
import { type Range, type Source, rangeOf } from "../../modules/source.ts";
import { ancestorsOf } from "./syntax.ts";

export const lineStart = (text: string, offset: number): number =>
  offset > 0 ? text.lastIndexOf("\n", offset - 1) + 1 : 0;

export function lineEnd(text: string, offset: number): number {
  const end = text.indexOf("\n", offset);
  return end < 0 ? text.length : text[end - 1] === "\r" ? end - 1 : end;
}

export const lineEndOf = ({ text }: Source): string => (text[text.indexOf("\n") - 1] === "\r" ? "\r\n" : "\n");

/** The indentation of the line that holds the offset. */
export function indentAt(text: string, offset: number): string {
  return /^[ \t]*/.exec(text.slice(lineStart(text, offset), offset))?.[0] ?? "";
}

export const columnAt = (text: string, offset: number): string => " ".repeat(offset - lineStart(text, offset));

/** The indentation for more lines of what starts at the offset. In YAML, less than its column may end its block. */
export const indentFor = ({ text, language }: Source, offset: number): string =>
  language === "yaml" ? columnAt(text, offset) : indentAt(text, offset);

export const startsLine = (text: string, offset: number): boolean =>
  lineStart(text, offset) + indentAt(text, offset).length === offset;

export const isMultiline = (text: string, [start, end]: Range): boolean => lineEnd(text, start) < end;

export function membersOf(node: Node): readonly Node[] {
  if (node.type === "ObjectExpression") return node.properties;
  return node.type === "ArrayExpression" ? node.elements.filter((item) => item !== null) : [];
}

/** One level of indentation, and whether lists end in a comma, as the nearest list on several lines has them. */
export function habitsAround(source: Source, node: Node): { readonly unit: string; readonly trailingComma: boolean } {
  const { text } = source;
  for (const list of [node, ...ancestorsOf(source, node)]) {
    const last = membersOf(list).at(-1);
    if (!last || !startsLine(text, rangeOf(last)[0])) continue;
    const unit = indentAt(text, rangeOf(last)[0]).slice(indentAt(text, rangeOf(list)[0]).length);
    if (unit) return { unit, trailingComma: commaAfter(source, rangeOf(last)[1]) !== undefined };
  }
  return { unit: "  ", trailingComma: source.language === "script" };
}

/** The index of the first comment that starts at or after the offset. */
function commentIndex({ comments }: Source, offset: number): number {
  let [low, high] = [0, comments.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if ((comments[middle]?.range[0] ?? Infinity) < offset) low = middle + 1;
    else high = middle;
  }
  return low;
}

export function commentsIn(source: Source, [start, end]: Range): Range[] {
  return source.comments.slice(commentIndex(source, start), commentIndex(source, end)).map(({ range }) => range);
}

/** The offset of the next token. */
export function skipTrivia(source: Source, from: number): number {
  let offset = from;
  for (let index = commentIndex(source, from); ; index++) {
    while (/\s/.test(source.text[offset] ?? "")) offset++;
    const range = source.comments[index]?.range;
    if (range?.[0] !== offset) return offset;
    offset = range[1];
  }
}

export function commaAfter(source: Source, from: number): number | undefined {
  const offset = skipTrivia(source, from);
  return source.text[offset] === "," ? offset : undefined;
}

/** A YAML mapping or sequence that is laid out by indentation. */
export function isBlock(source: Source, node: Node | undefined): boolean {
  if (source.language !== "yaml" || !node || membersOf(node).length === 0) return false;
  return !/[[{]/.test(source.text[rangeOf(node)[0]] ?? "");
}

/** A node's range without the line end that YAML counts as a part of a block. */
export function tightRange({ text }: Source, node: Node): Range {
  let end = rangeOf(node)[1];
  while (end > rangeOf(node)[0] && /\s/.test(text[end - 1] ?? "")) end--;
  return [rangeOf(node)[0], end];
}

/** Moves every line but the first from one indentation to another. */
export function reindent(text: string, from: string, to: string): string {
  return text.replace(/\n([ \t]*)(?=[^\s])/g, (line, indent: string) =>
    indent.startsWith(from) ? `\n${to}${indent.slice(from.length)}` : line,
  );
}

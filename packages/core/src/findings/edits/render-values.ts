import type { Node } from "oxc-parser";
import { type Range, rangeOf, type Source, textOf } from "../../modules/source.ts";
import { KeptValue, type NewValue } from "../../records/edits.ts";
import type { TextEdit } from "../finding.ts";
import { columnAt, indentAt, indentFor, isBlock, membersOf, skipTrivia, startsLine, tightRange } from "./layout.ts";
import { type Printer, isCollection } from "./printer.ts";
import { refuse } from "./steps.ts";
import { IDENTIFIER, printKey, printString } from "./strings.ts";
import { outermost, parentOf } from "./syntax.ts";

/** Marks a place in new text. Printed strings escape it. */
const HOLE = "\0";

/** Writes an expression in the place of another, in whatever form that place needs. */
function inPlaceOf(source: Source, node: Node, text: string): TextEdit {
  const range = tightRange(source, node);
  const parent = parentOf(source, node);
  if (parent?.type === "Property" && parent.shorthand) return { range, text: `${textOf({ source, node })}: ${text}` };
  const outer = outermost(source, node);
  const owner = parentOf(source, outer);
  const needsParentheses =
    text.startsWith("{") &&
    owner?.type === "ArrowFunctionExpression" &&
    !/\(\s*$/.test(source.text.slice(rangeOf(owner)[0], range[0]));
  return { range, text: needsParentheses ? `(${text})` : text };
}

function replaceInBlock(printer: Printer, node: Node, value: NewValue): TextEdit {
  const { source } = printer;
  const { text } = source;
  const [start, end] = tightRange(source, node);
  const parent = parentOf(source, node);
  if (parent?.type !== "Property") {
    const comments = printer.commentLines(printer.commentsLostIn([start, end]), columnAt(text, start));
    return { range: [start, end], text: comments + printer.block(value, node, columnAt(text, start)) };
  }
  const colon = skipTrivia(source, rangeOf(parent.key)[1]);
  // An anchor or a tag stands between the colon and the value.
  if (text[colon] !== ":" || (start < end && skipTrivia(source, colon + 1) !== start)) refuse();
  const range: Range = [colon + 1, Math.max(end, colon + 1)];
  const indent = columnAt(text, rangeOf(parent)[0]);
  const written = printer.afterColon(value, node, indent);
  const comments = printer.commentsLostIn(range);
  const newLine = /^\r?\n */.exec(written)?.[0] ?? `${printer.eol}${indent}  `;
  const lines = [...comments, written.trimStart()];
  return { range, text: comments.length > 0 ? lines.map((line) => newLine + line).join("") : written };
}

export function renderReplacement(printer: Printer, node: Node, value: NewValue): TextEdit {
  const { source } = printer;
  const { text } = source;
  const range = tightRange(source, node);
  const parent = parentOf(source, node);
  const isInBlock = isBlock(source, parent?.type === "Property" ? parentOf(source, parent) : parent);
  const wasFlow = /[[{]/.test(text[range[0]] ?? "");
  const isBlockWanted = printer.needsBlock(value) || range[0] === range[1] || (isCollection(value) && !wasFlow);
  if (isBlock(source, node) || (isInBlock && isBlockWanted)) return replaceInBlock(printer, node, value);

  const indent = indentFor(source, range[0]);
  const comments = printer.commentsLostIn(range);
  if (isCollection(value)) {
    const first = membersOf(node)[0];
    const multiline = first !== undefined && startsLine(text, rangeOf(first)[0]);
    return inPlaceOf(source, node, printer.flow(value, node, indent, { multiline, comments }));
  }
  const written = printer.flow(value, node, indent, { like: text[range[0]] });
  if (value instanceof KeptValue && comments.length > 0) refuse();
  const trailing = comments.length > 0 ? ` ${printer.commentLines(comments, indent).replace(/\*\/ $/, "*/")}` : "";
  return inPlaceOf(source, node, written + trailing);
}

/** Writes only before and after the node, so that other edits can be made inside it. */
export function renderExtension(printer: Printer, node: Node, key: string, value: NewValue): TextEdit[] {
  const { source } = printer;
  const added = `${printKey(key, source)}: ${printer.flow(value, node, indentAt(source.text, rangeOf(node)[0]))}`;
  const { range, text } = inPlaceOf(source, node, `{ ...${HOLE}, ${added} }`);
  const parts = text.split(HOLE);
  return range.map((offset, side) => ({ range: [offset, offset], text: parts[side] ?? "" }));
}

export function renderKey(source: Source, node: Node, key: string): TextEdit {
  if (node.type === "Property") {
    const range = rangeOf(node.key);
    const like = source.text[range[0]];
    // Quotes that the old key needed say nothing of the file's habits.
    const wasNeeded =
      source.language === "script" && node.key.type === "Literal" && !IDENTIFIER.test(String(node.key.value));
    const text = node.computed
      ? printString(key, source, like)
      : printKey(key, source, wasNeeded && IDENTIFIER.test(key) ? undefined : like);
    return node.shorthand ? { range: [range[0], range[0]], text: `${text}: ` } : { range, text };
  }
  if (node.type !== "MemberExpression") refuse();
  const range = rangeOf(node.property);
  if (node.computed) return { range, text: printString(key, source, source.text[range[0]]) };
  if (IDENTIFIER.test(key)) return { range, text: key };
  if (source.text[range[0] - 1] !== ".") refuse();
  return { range: [node.optional ? range[0] : range[0] - 1, range[1]], text: `[${printString(key, source)}]` };
}

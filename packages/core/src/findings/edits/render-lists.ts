import type { Node } from "oxc-parser";
import { rangeOf } from "../../modules/source.ts";
import { insertAt, type TextEdit } from "../finding.ts";
import {
  commaAfter,
  columnAt,
  indentFor,
  isMultiline,
  lineEnd,
  lineStart,
  membersOf,
  skipTrivia,
  startsLine,
  tightRange,
} from "./layout.ts";
import type { Printer } from "./printer.ts";
import { renderReplacement } from "./render-values.ts";
import { type Insertion, refuse } from "./steps.ts";
import { printKey } from "./strings.ts";

/** All that one change does to the members of one object or list. */
export interface ListChange {
  readonly list: Node;
  readonly deleted: Set<Node>;
  readonly inserted: Insertion[];
}

/** The offset where the line before this one ends. */
const previousLineEnd = (text: string, offset: number): number => lineEnd(text, lineStart(text, offset) - 1);

function deleteMember(printer: Printer, member: Node, isFirst: boolean): TextEdit {
  const { source } = printer;
  const { text } = source;
  const [start, memberEnd] = tightRange(source, member);
  const comma = commaAfter(source, memberEnd);
  const end = comma === undefined ? memberEnd : comma + 1;
  const comments = printer.commentLines(printer.commentsLostIn([start, end]), indentFor(source, start));
  const rest = text.slice(end, lineEnd(text, end));
  if (comments)
    return { range: [start, end], text: rest.trim() && !comments.endsWith("*/ ") ? comments : comments.trimEnd() };
  if (startsLine(text, start) && !rest.trim())
    return { range: [previousLineEnd(text, start), end + rest.length], text: "" };
  if (isFirst || startsLine(text, start))
    return { range: [start, end + rest.length - rest.trimStart().length], text: "" };
  return { range: [text[start - 1] === " " ? start - 1 : start, end], text: "" };
}

/** A list that keeps none of its members is written anew. */
function rewriteList(printer: Printer, list: Node, inserted: readonly Insertion[]): TextEdit {
  const entries = inserted.map(({ key = "", value }) => [key, value] as const);
  const isArray = list.type === "ArrayExpression";
  return renderReplacement(printer, list, isArray ? entries.map(([, item]) => item) : Object.fromEntries(entries));
}

/** Adds and removes members between brackets, and keeps the commas right. */
export function renderFlowList(printer: Printer, { list, deleted, inserted }: ListChange): TextEdit[] {
  const { source, eol } = printer;
  const { text } = source;
  const members = membersOf(list);
  const survivors = members.filter((member) => !deleted.has(member));
  const [last, lastSurvivor] = [members.at(-1), survivors.at(-1)];
  if (!last || !lastSurvivor) return [rewriteList(printer, list, inserted)];
  // A member's range leaves out the parentheses around it.
  if (members.some((member) => text[skipTrivia(source, rangeOf(member)[1])] === ")")) refuse();

  const firstSurvivor = rangeOf(survivors[0] ?? last)[0];
  const edits = [...deleted].map((member) => deleteMember(printer, member, rangeOf(member)[0] < firstSurvivor));
  const hasTrailingComma = commaAfter(source, rangeOf(last)[1]) !== undefined;
  const quotedKey = members.every((member) => /["']/.test(text[rangeOf(member)[0]] ?? ""))
    ? text[rangeOf(last)[0]]
    : undefined;

  for (const anchor of survivors) {
    const added = inserted.filter(({ after }) => (after ?? lastSurvivor) === anchor);
    if (added.length === 0 && anchor !== lastSurvivor) continue;
    const [start, end] = rangeOf(anchor);
    const comma = commaAfter(source, end);
    const endsInComma = anchor !== lastSurvivor || hasTrailingComma;
    if (added.length === 0) {
      if (comma !== undefined && !endsInComma) edits.push({ range: [comma, comma + 1], text: "" });
      continue;
    }
    const after = comma === undefined ? end : comma + 1;
    const restOfLine = text.slice(after, lineEnd(text, after));
    const endsLine = /^\s*(?:\/\*(?:(?!\*\/).)*\*\/\s*)*(?:$|\/\/|#)/.test(restOfLine);
    const isOwnLine = endsLine && isMultiline(text, [rangeOf(list)[0], start]);
    const indent = indentFor(source, start);
    const texts = added.map(({ key, value }) => {
      const member =
        (key === undefined ? "" : `${printKey(key, source, quotedKey)}: `) + printer.flow(value, list, indent);
      return (isOwnLine ? eol + indent : " ") + member;
    });
    if (comma === undefined) edits.push(insertAt(end, ","));
    edits.push(insertAt(isOwnLine ? after + restOfLine.length : after, texts.join(",") + (endsInComma ? "," : "")));
  }
  return edits;
}

/** Adds and removes the members of a YAML block. */
export function renderBlockList(printer: Printer, { list, deleted, inserted }: ListChange): TextEdit[] {
  const { source, eol } = printer;
  const { text } = source;
  const members = membersOf(list);
  const isSequence = list.type === "ArrayExpression";
  if (deleted.size === members.length) return [rewriteList(printer, list, inserted)];

  const startOf = (member: Node): number =>
    isSequence ? text.lastIndexOf("-", rangeOf(member)[0] - 1) : rangeOf(member)[0];
  const first = startOf(members[0] ?? refuse());
  const indent = columnAt(text, first);
  const edits: TextEdit[] = [];
  // A first member may share its line with a dash, so it gives way to the first one that stays.
  const firstKept = members.find((member) => !deleted.has(member)) ?? refuse();
  if (firstKept !== members[0]) {
    const range = [first, startOf(firstKept)] as const;
    edits.push({ range, text: printer.commentLines(printer.commentsLostIn(range), indent) });
  }
  for (const member of members.slice(members.indexOf(firstKept)).filter((each) => deleted.has(each))) {
    const range = [previousLineEnd(text, startOf(member)), lineEnd(text, tightRange(source, member)[1])] as const;
    edits.push({
      range,
      text: printer
        .commentsLostIn(range)
        .map((comment) => eol + indent + comment)
        .join(""),
    });
  }
  const end = lineEnd(text, tightRange(source, members.at(-1) ?? list)[1]);
  for (const { key, value } of inserted) {
    edits.push(
      insertAt(end, eol + indent + printer.block(key === undefined ? [value] : { [key]: value }, list, indent)),
    );
  }
  return edits;
}

import type { Problem } from "../check/report.ts";
import { paint, printable, widthOf } from "./text.ts";

/** How much of a line is shown on each side of the mark, and of the mark itself. A minified file is one long line. */
const BEFORE = 100;
const MARKED = 100;
const AFTER = 100;

/** The problem's first line, with its range underlined. */
export function codeFrame(text: string, { range: [start, end], line, column, severity }: Problem): string[] {
  const lineStart = start - (column - 1);
  const from = Math.max(lineStart, start - BEFORE);
  const [rest = ""] = text.slice(start, start + MARKED + AFTER + 1).split(/[\r\n\u2028\u2029]/, 1);
  const markLength = Math.min(end - start, MARKED);

  const before = shown(`${from > lineStart ? "…" : ""}${text.slice(from, start)}`);
  const marked = shown(rest.slice(0, markLength));
  const tail = rest.slice(markLength);
  const after = shown(tail.length > AFTER ? `${tail.slice(0, AFTER)}…` : tail);

  const mark = paint(severity === "error" ? "red" : "yellow", "^".repeat(Math.max(1, widthOf(marked))));
  const number = String(line);
  return [
    `${paint("dim", `${number} |`)} ${before}${marked}${after}`,
    `${paint("dim", `${" ".repeat(number.length)} |`)} ${" ".repeat(widthOf(before))}${mark}`,
  ];
}

function shown(code: string): string {
  return printable(code.replaceAll("\t", "  "));
}

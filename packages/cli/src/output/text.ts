import { relative, sep } from "node:path";
import { styleText } from "node:util";
import { isWithin } from "../files/paths.ts";

export type Paint = (style: "red" | "yellow" | "green" | "cyan" | "bold" | "dim", text: string) => string;

/** Node leaves the text plain in a pipe and under `NO_COLOR`. On Node 20 that holds for one style at a time only. */
export const paint: Paint = (style, text) => styleText(style, text);
export const plain: Paint = (_style, text) => text;

/** Controls, line breaks, lone surrogates, and what is invisible or turns the text around. Joiners are let be. */
const UNPRINTABLE = /(?![\u200c\u200d])[\p{Cc}\p{Cf}\p{Cs}\p{Zl}\p{Zp}]/gu;
const SHORT_ESCAPES: Readonly<Record<string, string>> = { "\n": "\\n", "\r": "\\r", "\t": "\\t" };

/** Users' text as one line that a terminal shows and doesn't obey. */
export function printable(text: string): string {
  return text.replace(UNPRINTABLE, (character) => {
    return SHORT_ESCAPES[character] ?? `\\u{${(character.codePointAt(0) ?? 0).toString(16)}}`;
  });
}

/** Joins lines for a log. CI runners take `::` at the start of a line, and `##[` anywhere in it, as a command. */
export function joinLines(lines: readonly string[]): string {
  return lines
    .map((line) => `${line.replace(/^(\s*):(?=:)/, "$1\\:").replace(/##(?=(?:vso)?\[)/g, "#\\#")}\n`)
    .join("");
}

/** Relative to the current folder, with `/`, when it is inside it. */
export function shortPath(path: string): string {
  return isWithin(process.cwd(), path) ? relative(process.cwd(), path).replaceAll(sep, "/") || "." : path;
}

/** `src/a.ts:3:9`, which terminals turn into a link. */
export function placeName(path: string, ...position: number[]): string {
  return [printable(shortPath(path)), ...position].join(":");
}

export function plural(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

export function clip(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}

/** The number of a terminal's columns that printable text takes. */
export function widthOf(text: string): number {
  if (/^[ -~…]*$/.test(text)) return text.length;
  return (require("string-width") as typeof import("string-width")).default(text);
}

export function section(title: string, lines: readonly string[], paint: Paint): string[] {
  return lines.length === 0 ? [] : [paint("bold", title), ...lines, ""];
}

import type { Data } from "../evaluator/data.ts";

/** The most characters of a description or a schema that a hover shows. */
const MAX_LENGTH = 20_000;
const LINE_WIDTH = 60;

function fenceFor(text: string, shortest: number): string {
  const runs = text.match(/`+/g) ?? [];
  return "`".repeat(runs.reduce((length, run) => Math.max(length, run.length + 1), shortest));
}

/** Users' text goes into Markdown only as code, in which no link, image or HTML has any effect. */
export function codeSpan(text: string): string {
  const fence = fenceFor(text, 1);
  const padding = fence.length > 1 || text === "" ? " " : "";
  return fence + padding + text.replace(/[\r\n]+/g, " ") + padding + fence;
}

export function codeBlock(language: string, text: string): string {
  const shown = text.length > MAX_LENGTH ? `${text.slice(0, MAX_LENGTH)}\n… (cut short here)` : text;
  const fence = fenceFor(shown, 3);
  return `${fence}${language}\n${shown}\n${fence}`;
}

/** A string's text, with `…` for what is not known. */
export function textOf(data: Data): string {
  if (data.kind === "primitive") return String(data.value);
  return data.kind === "text" ? data.parts.join("…") : "…";
}

/** JSON, with `…` for what is not known. */
export function printJson(root: Data): string {
  // Parts are shared, so the text can be exponentially longer than the data.
  let budget = MAX_LENGTH;

  function print(data: Data, indent: string): string {
    if (--budget < 0 || data.kind === "unknown") return "…";
    if (data.kind === "primitive" || data.kind === "text") {
      const text = JSON.stringify(data.kind === "text" ? textOf(data) : data.value);
      budget -= text.length;
      return text;
    }
    const inner = `${indent}  `;
    const parts =
      data.kind === "array"
        ? data.items.map((item) => print(item, inner))
        : [...data.entries].map(([key, entry]) => `${JSON.stringify(key)}: ${print(entry, inner)}`);
    if (data.gap) parts.push("…");
    const [open, close, space] = data.kind === "array" ? ["[", "]", ""] : ["{", "}", parts.length > 0 ? " " : ""];
    const line = parts.join(", ");
    return indent.length + line.length <= LINE_WIDTH && !line.includes("\n")
      ? open + space + line + space + close
      : `${open}\n${inner}${parts.join(`,\n${inner}`)}\n${indent}${close}`;
  }

  return print(root, "");
}

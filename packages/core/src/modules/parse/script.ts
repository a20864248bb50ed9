import type { ParserOptions } from "oxc-parser";
import type { Source, SourceFailure } from "../source.ts";
import { parseNatively } from "./native.ts";
import { isSurelyShallow } from "./nesting.ts";
import { probe } from "./probe.ts";

type Lang = NonNullable<ParserOptions["lang"]>;

/** Only CommonJS may return at the top level, and a `.js` file doesn't say what it is. */
const SOURCE_TYPES = ["unambiguous", "commonjs"] as const;
const SCRIPT_BLOCK =
  /<!--[^]*?(?:-->|$)|<script(?=[\s>])((?:"[^"]*"|'[^']*'|[^<>"'])*)(?<!\/)>([^]*?)(?:<\/script\s*>|$)/dg;
const FRONT_MATTER = /^\s*---([^]*?)^---/dmy;

export function parseScript(path: string, text: string): Source | SourceFailure {
  return parseCode(path, text, text, langOf(path));
}

/** Parses the scripts of a Vue, Svelte or Astro file, with all else blanked out so that offsets hold. */
export function parseComponent(path: string, text: string): Source | SourceFailure {
  FRONT_MATTER.lastIndex = 0;
  const ranges = [path.endsWith(".astro") ? FRONT_MATTER.exec(text)?.indices?.[1] : undefined];
  let lang: Lang = "ts";
  for (const block of text.matchAll(SCRIPT_BLOCK)) {
    const attributes = block[1] ?? "";
    const isCode = !/\btype=(?!["']?(?:module|\w+\/(?:java|type)script))/.test(attributes);
    if (isCode && block.index >= (ranges[0]?.[1] ?? 0)) ranges.push(block.indices?.[2]);
    if (/\blang=["']?[jt]sx/.test(attributes)) lang = "tsx";
  }
  let code = "";
  for (const range of ranges) if (range) code = `${code.padEnd(range[0] - 1)};${text.slice(...range)}\n`;
  return parseCode(path, text, code.slice(0, text.length), lang);
}

function langOf(path: string): Lang {
  if (/\.d\.[cm]?ts$/i.test(path)) return "dts";
  if (/\.[cm]?ts$/i.test(path)) return "ts";
  return /\.tsx$/i.test(path) ? "tsx" : "jsx";
}

function parseCode(path: string, text: string, code: string, lang: Lang): Source | SourceFailure {
  const attempts = SOURCE_TYPES.map((sourceType) => ({ lang, sourceType, preserveParens: false }));
  const refusal = isSurelyShallow(code, lang.endsWith("x")) ? undefined : probe(path, code, attempts);
  if (refusal) return refusal;

  let failure: SourceFailure | undefined;
  for (const options of attempts) {
    const result = parseNatively(path, code, options);
    const [error] = result.errors;
    if (!error) {
      const comments = result.comments.map(({ value, start, end }) => ({ value, range: [start, end] as const }));
      return { path, text, language: "script", program: result.program, comments };
    }
    const { start = 0, end = start } = error.labels[0] ?? {};
    failure ??= { path, failure: "syntax", message: error.message, range: [start, end] };
    if (result.module.hasModuleSyntax) break;
  }
  return failure as SourceFailure;
}

import { stringOf } from "../evaluator/data.ts";
import { literalText } from "../findings/edits/syntax.ts";
import type { Analysis } from "../findings/engine-types.ts";
import type { Linter, LintResult } from "../linter.ts";
import type { Range } from "../modules/source.ts";
import type { Tool } from "../records/tool.ts";
import { cursorAt, isAt, unquoted } from "./cursor.ts";
import { describeTool } from "./tool-hover.ts";
import { declaresName, requestsOf } from "./tool-names.ts";

export interface CompletionItem {
  readonly name: string;
  /** What replaces the range: the name, with any quotes that are still missing. */
  readonly text: string;
  /** Markdown. */
  describe(): string;
}

export interface Completion {
  readonly range: Range;
  readonly items: readonly CompletionItem[];
}

/** The text before a cursor at which a forced name is due or begun. */
const CHOICE_SO_FAR = /tool_?choice["']?\s*[:=](?:[^;]*name["']?\s*:)?\s*(?:(["'`])([\w.-]*))?$/i;
const LOOK_BACK = 200;
const STAND_IN = "name";

export function completionAt(linter: Linter, result: LintResult, offset: number): Completion | undefined {
  const { analysis, text } = result;
  const found = analysis && choicesAt(analysis, offset);
  if (found) return completionOf(found.tools, found.range, "", "");

  // The name is still empty or its string still open, so ask what the code would be with a name in its place.
  const [match, typedQuote, typed = ""] = CHOICE_SO_FAR.exec(text.slice(Math.max(0, offset - LOOK_BACK), offset)) ?? [];
  if (match === undefined || (analysis && (typedQuote === undefined || typed !== ""))) return undefined;
  const quote = typedQuote ?? /["']/.exec(match)?.[0] ?? '"';
  const opening = typedQuote ? "" : quote;
  const closing = typedQuote && text[offset] === quote ? "" : quote;
  const start = offset - typed.length;
  const finished = text.slice(0, start) + opening + STAND_IN + closing + text.slice(offset);
  const trial = linter.lint(result.path, { text: finished }).analysis;
  const tools = trial && choicesAt(trial, start + 1)?.tools;
  return tools && completionOf(tools, [start, offset], opening, closing);
}

/** The tools of the requests whose forced name is the string around the offset. */
function choicesAt(analysis: Analysis, offset: number): { tools: Tool[]; range: Range } | undefined {
  const cursor = cursorAt(analysis.source, offset);
  if (!cursor || literalText(cursor.node) === undefined) return undefined;
  const range = unquoted(analysis.source.text, cursor.range);
  if (offset < range[0] || offset > range[1]) return undefined;
  const tools = requestsOf(analysis).flatMap(({ choice, tools }) =>
    isAt(cursor, choice?.name?.at) ? tools.tools : [],
  );
  return tools.length === 0 || tools.some((tool) => declaresName(cursor, tool)) ? undefined : { tools, range };
}

function completionOf(tools: readonly Tool[], range: Range, opening: string, closing: string): Completion {
  const items = new Map<string, CompletionItem>();
  for (const tool of tools) {
    const name = stringOf(tool.name);
    // A name that needs escapes is one that no API accepts.
    if (!name || items.has(name) || /["'`\\$\p{C}]/u.test(name)) continue;
    items.set(name, { name, text: opening + name + closing, describe: () => describeTool(tool) });
  }
  return { range, items: [...items.values()] };
}

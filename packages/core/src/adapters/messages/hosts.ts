import type { Ref } from "../../evaluator/ref-types.ts";
import { termOf } from "../../evaluator/ref.ts";
import { textOf } from "../../modules/source.ts";

const ANTHROPIC_URL = /^https:\/\/api\.anthropic\.com(\/|$)/;

/** The known start and end of a URL. They are the same string when all of it is known. */
export function endsOf(url: Ref): readonly [start: string, end: string] | undefined {
  const data = url.kind === "text" ? url.data() : undefined;
  if (data?.kind === "text") return [data.parts[0]!, data.parts.at(-1)!];
  return url.string === undefined ? undefined : [url.string, url.string];
}

/** Whether a client's `fetch` option may change the request, or answer it itself. */
export function mayDivert(fetch: Ref): boolean {
  const term = termOf(fetch);
  if (term.kind !== "function") return false;
  const text = textOf(term.scope.at(term.node));
  return /\bbody\b/.test(text) || !/fetch\w*\(/i.test(text);
}

export function isAnthropicUrl(url: Ref): boolean {
  const [start = ""] = endsOf(url) ?? [];
  return ANTHROPIC_URL.test(url.kind === "text" ? `${start}?` : start);
}

import type { Ref } from "../../evaluator/ref-types.ts";

const ANTHROPIC_URL = /^https:\/\/api\.anthropic\.com(\/|$)/;

/** The known start and end of a URL. They are the same string when all of it is known. */
export function endsOf(url: Ref): readonly [start: string, end: string] | undefined {
  const data = url.kind === "text" ? url.data() : undefined;
  if (data?.kind === "text") return [data.parts[0]!, data.parts.at(-1)!];
  return url.string === undefined ? undefined : [url.string, url.string];
}

export function isAnthropicUrl(url: Ref): boolean {
  const [start = ""] = endsOf(url) ?? [];
  return ANTHROPIC_URL.test(url.kind === "text" ? `${start}?` : start);
}

import { stringOf, type Data } from "../../evaluator/data.ts";
import { renameTool } from "../../records/edits.ts";
import type { Tool, ToolSet } from "../../records/tool.ts";
import type { Suggestion, ToolUse } from "../rule.ts";
import { clip, code, codePointOf, series } from "./show-data.ts";

export const LONGEST_NAME = 128;
export const LONGEST_CONVERSE_NAME = 64;

const NOT_ALLOWED = /[^\w-]/gu;

const CHARACTER_NAMES: ReadonlyMap<string, string> = new Map([
  [".", "a dot"],
  ["/", "a slash"],
  [" ", "a space"],
  [":", "a colon"],
  ["`", "a backtick"],
]);

/** Why Claude rejects a name. A partly known name is judged by its known parts. */
export type NameFault =
  | { readonly kind: "empty" }
  | { readonly kind: "characters"; readonly characters: string }
  | { readonly kind: "length"; readonly length: string };

function knownParts(name: Data | undefined): readonly string[] | undefined {
  const whole = stringOf(name);
  return name?.kind === "text" ? name.parts : whole === undefined ? undefined : [whole];
}

export function nameFaultOf(
  { name, namePrefix = "", nameCleaned }: Pick<Tool, "name" | "namePrefix" | "nameCleaned">,
  limit: number,
): NameFault | undefined {
  const known = knownParts(name)?.join("");
  if (known === undefined) return undefined;
  const isWhole = name?.kind === "primitive";
  const length = namePrefix.length + known.length;
  if (isWhole && length === 0) return { kind: "empty" };
  const rejected = new Set(nameCleaned ? [] : known.match(NOT_ALLOWED));
  if (rejected.size > 0) return { kind: "characters", characters: series([...rejected].map(describe), "and") };
  return length > limit ? { kind: "length", length: isWhole ? String(length) : `at least ${length}` } : undefined;
}

function describe(character: string): string {
  return (
    CHARACTER_NAMES.get(character) ?? (/[\p{C}\p{Z}\p{M}]/u.test(character) ? codePointOf(character) : code(character))
  );
}

/** The name as Claude gets it, for a message. A part that isn't known is an ellipsis. */
export function shownName({ name, namePrefix = "" }: Tool): string {
  return clip(namePrefix + (knownParts(name)?.join("…") ?? "…"));
}

/** The name as Claude gets it, if it is known. */
export function wireName({ name, namePrefix = "" }: Tool): string | undefined {
  const own = stringOf(name);
  return own === undefined ? undefined : namePrefix + own;
}

export const renameMessages = { rename: "Rename the tool to `{{cleaned}}`." } as const;

/** Suggests the nearest valid name, unless nothing is left of it or another tool has it. */
export function suggestCleanName(tool: Tool, limit: number, use: ToolUse): Suggestion<"rename">[] {
  const { name, namePrefix = "" } = tool;
  const from = stringOf(name);
  if (!name || from === undefined) return [];
  const words = from.normalize("NFKD").replace(/\p{M}/gu, "").split(NOT_ALLOWED).filter(Boolean);
  const cleaned = words.join("_").slice(0, Math.max(0, limit - namePrefix.length));
  const isTaken = use.requests.some(({ tools }) => namesIn(tools).has(namePrefix + cleaned));
  if (!/[a-z]/i.test(cleaned) || isTaken) return [];
  return [{ messageId: "rename", data: { cleaned }, edits: [renameTool(name.at, from, cleaned)] }];
}

const names = new WeakMap<ToolSet, ReadonlySet<string | undefined>>();

function namesIn(set: ToolSet): ReadonlySet<string | undefined> {
  let found = names.get(set);
  if (!found) names.set(set, (found = new Set(set.tools.map(wireName))));
  return found;
}

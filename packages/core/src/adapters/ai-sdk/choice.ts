import type { Ref } from "../../evaluator/ref-types.ts";
import { type Edit, keep, renameKey, setValue } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Choice } from "../../records/request.ts";
import type { CanForce } from "../frameworks/models.ts";
import { isNullish, valueAt } from "../frameworks/values.ts";

const KINDS = new Map<string, Choice["kind"]>([
  ["auto", "auto"],
  ["none", "none"],
  ["required", "any"],
]);

export interface WrittenChoice {
  readonly choice?: Choice;
  readonly mishap?: Mishap;
}

function wrongString(ref: Ref, word: string, canForce: CanForce): Mishap {
  const isAny = word === "any";
  const meant = isAny ? "required" : { type: "tool", toolName: keep(ref.at) };
  return {
    topic: "choice",
    problem: `\`toolChoice\` can't be the string \`${word}\` in the AI SDK.`,
    outcome: "The request will fail.",
    remedy: isAny ? 'Write `"required"`.' : 'Write `"auto"`, `"none"`, `"required"` or `{ type: "tool", toolName }`.',
    at: ref.at,
    fix: canForce(isAny ? undefined : word) ? [setValue(ref.at, meant)] : undefined,
  };
}

function nameless(ref: Ref, canForce: CanForce): Mishap {
  const type = ref.get("type").string;
  const word = type === "any" ? "required" : KINDS.has(type ?? "") ? type : undefined;
  const direct = ref.get("name");
  const name = isNullish(direct) ? valueAt(ref, "function", "name") : direct;
  let fix: Edit | undefined;
  if (word) {
    if (ref.keys().length === 1 && (word !== "required" || canForce())) fix = setValue(ref.at, word);
  } else if (name.string !== undefined && canForce(name.string)) {
    fix =
      type === "tool" && name === direct
        ? renameKey(name.at, "toolName")
        : setValue(ref.at, { type: "tool", toolName: keep(name.at) });
  }
  return {
    topic: "choice",
    problem: "The AI SDK reads any object in `toolChoice` as a forced tool, and this one has no `toolName`.",
    outcome: "The request will fail.",
    remedy: word ? `Write \`"${word}"\`.` : 'Write `{ type: "tool", toolName }`.',
    at: ref.at,
    fix: fix && [fix],
  };
}

/** Reads `toolChoice` as it is written. */
export function readToolChoice(ref: Ref, canForce: CanForce): WrittenChoice {
  if (isNullish(ref)) return {};
  const { at, string } = ref;
  const unknown: Choice = { kind: "unknown", at };
  if (string !== undefined) {
    const kind = KINDS.get(string);
    return kind ? { choice: { kind, at } } : { choice: unknown, mishap: wrongString(ref, string, canForce) };
  }
  if (ref.kind !== "object") return { choice: unknown };
  const name = ref.get("toolName");
  if (name.kind === "absent") return { choice: unknown, mishap: nameless(ref, canForce) };
  return { choice: { kind: "tool", at, name: name.data() } };
}

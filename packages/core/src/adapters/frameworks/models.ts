import { stringOf } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Platform } from "../../models/types.ts";
import type { ModelUse, Thinking } from "../../records/request.ts";
import type { ToolSet } from "../../records/tool.ts";
import type { Context } from "../adapter.ts";
import { isAnthropicUrl, mayDivert } from "../messages/index.ts";
import { isNullish, stringData, unknownData } from "./values.ts";

/** Where an Anthropic client with this base URL and `fetch` sends its requests, and whether it may serve other makers' models. */
export function anthropicAt(
  url: Ref,
  fetch: Ref,
): { readonly platforms: readonly Platform[]; readonly servesOthers: boolean } {
  const isOwn = isNullish(url) || isAnthropicUrl(url);
  return {
    platforms: isOwn && !mayDivert(fetch) ? ["anthropic"] : [],
    servesOthers: !isOwn && url.string !== undefined,
  };
}

/** A model of which not even the maker is known. */
export function unknownModel(ref: Ref): ModelUse {
  const id = ref.string === undefined ? undefined : ref.data();
  return {
    id: id ?? unknownData(ref.gap?.reason ?? "is a model that is not followed", ref.at),
    platforms: [],
    facts: undefined,
  };
}

/** The model of an id that is only a part of what is written at `ref`, or is not written at all. */
export function derivedModel(id: string, ref: Ref, platforms: readonly Platform[], context: Context): ModelUse {
  const model = context.model(context.ref(context.make.primitive(id, ref.at), ref.at), platforms);
  // A successor's bare id can't be put in its place.
  return {
    ...model,
    id: stringData(id, ref.at),
    facts: model.facts && { ...model.facts, replacement: undefined },
  };
}

/** What a package's own model tests are run on: the target model's id where one is set. */
export function idOf({ facts, id }: ModelUse): string | undefined {
  return facts?.id ?? stringOf(id);
}

/** Whether an id on a platform of many makers is Claude's, or `undefined` where it doesn't say. */
export function namesClaude(id: Ref, context: Context): boolean | undefined {
  const data = id.kind === "text" ? id.data() : undefined;
  if (data?.kind === "text") return data.parts.some((part) => /anthropic[./]|claude-/.test(part)) || undefined;
  if (id.string === undefined) return undefined;
  if (context.models.isClaude(id.string)) return true;
  return /^arn:.*:(application-inference-profile|provisioned-model|prompt(-router)?)\//.test(id.string)
    ? undefined
    : false;
}

/** Whether a fix may force a call: of the tool with this name, or of any. */
export type CanForce = (name?: string) => boolean;

/** A fix may force only what nothing known would reject. */
export function canForceIn({ facts }: ModelUse, thinking: Thinking | undefined, { tools }: ToolSet): CanForce {
  const isAccepted = facts?.forcing !== false && thinking?.mode !== "enabled";
  return (name) => isAccepted && tools.some((tool) => name === undefined || stringOf(tool.name) === name);
}

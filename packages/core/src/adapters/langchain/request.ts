import type { Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import { setValue } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Choice } from "../../records/request.ts";
import type { Context, RequestDraft } from "../adapter.ts";
import { readConverseChoice } from "../bedrock/converse.ts";
import { type CanForce, canForceIn } from "../frameworks/models.ts";
import { isEmpty, isNullish, NO_TOOLS, optionalData } from "../frameworks/values.ts";
import { readChoice } from "../messages/index.ts";
import type { Binding, ChatModel } from "./chat-model.ts";
import { readEntry } from "./tool.ts";

function requiredAsName({ at }: Ref, chat: ChatModel, canForce: CanForce): Mishap {
  return {
    topic: "choice",
    at,
    problem: `${chat.protocol === "converse" ? "`ChatBedrockConverse`" : "Before 1.3.26, `@langchain/anthropic`"} takes \`"required"\` for a tool's name.`,
    outcome: "The request will fail.",
    remedy: 'Write `"any"`.',
    fix: canForce() ? [setValue(at, "any")] : undefined,
  };
}

function readToolChoice(ref: Ref, chat: ChatModel, canForce: CanForce): Pick<RequestDraft, "choice" | "mishaps"> {
  const { at, string: word } = ref;
  const isConverse = chat.protocol === "converse";
  const as = (kind: Choice["kind"]): { choice: Choice } => ({ choice: { kind, at } });
  if (word === "") return {};
  if (word === "auto" || word === "any" || (word === "none" && !isConverse)) return as(word);
  if (word === "required") {
    // `@langchain/aws` has no such word up to 1.4.5, its newest version.
    const isName = isConverse ? chat.versions.atLeast("1.4.6") === false : chat.versions.atLeast("1.3.26") === false;
    return isName ? { ...as("unknown"), mishaps: [requiredAsName(ref, chat, canForce)] } : as("any");
  }
  if (word !== undefined) return { choice: { kind: "tool", at, name: ref.data() } };
  if (ref.kind !== "object") return as("unknown");
  return isConverse ? readConverseChoice(ref, canForce) : { choice: readChoice(ref) };
}

/** A request to the model with nothing bound. */
export function plainRequest({ model, protocol, thinking }: ChatModel, at: Site): RequestDraft {
  return {
    sdk: "langchain",
    dialect: "langchain",
    at,
    reachesClaude: protocol !== undefined,
    model,
    thinking,
    tools: NO_TOOLS,
  };
}

/** A request to the model with what is bound to it. */
export function boundRequest(
  chat: ChatModel,
  binding: Omit<Binding, "base">,
  at: Site,
  context: Context,
): RequestDraft {
  const option = (key: string): Ref | undefined =>
    binding.options.map((options) => options.get(key)).find((value) => !isNullish(value));
  const strictOption = option("strict");
  const strict = strictOption && optionalData(strictOption);
  const tools = binding.tools
    ? context.tools(binding.tools, (entry) => readEntry(entry, chat, strict, context))
    : NO_TOOLS;
  const written = chat.protocol === "converse" && isEmpty(tools) ? undefined : option("tool_choice");
  return {
    ...plainRequest(chat, at),
    tools,
    ...(written && readToolChoice(written, chat, canForceIn(chat.model, chat.thinking, tools))),
    // A choice may be bound before its tools are.
    gainsTools: !binding.tools || option("mcp_servers") !== undefined,
  };
}

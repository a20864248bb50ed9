import type { Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Choice } from "../../records/request.ts";
import type { ToolSet } from "../../records/tool.ts";
import type { Context, RequestDraft } from "../adapter.ts";
import { impliedTool } from "../frameworks/implied.ts";
import { idOf } from "../frameworks/models.ts";
import { isNullish, stringData, unknownData, valueAt, writtenIn } from "../frameworks/values.ts";
import { type Answer, changedFor, type ModelChanges } from "../frameworks/versions.ts";
import { isZod } from "../zod/index.ts";
import type { ChatModel } from "./chat-model.ts";
import { plainRequest } from "./request.ts";
import { schemaOf } from "./tool.ts";

const ALWAYS_THINKING: ModelChanges = [
  [/^claude-(fable-5|mythos-5-2)/, ["1.6.2"]],
  [/^claude-(opus|sonnet)-5-5/, ["1.6.7"]],
  [/^claude-(opus|sonnet)-5-6/, ["1.6.11"]],
];

/** The tool by which LangChain asks for an object of this schema. */
export function extractionTool(chat: ChatModel, schema: Ref, name: Ref | undefined, context: Context): ToolSet {
  const isSchema = isZod(schema) || schema.get("type").string === "object";
  return impliedTool(schema, context, () => ({
    sdk: "langchain",
    receiver: chat.protocol ?? "unknown",
    at: schema.at,
    name: name?.data() ?? stringData("extract", schema.at),
    schema: isSchema ? schemaOf(schema, context) : unknownData(schema.gap?.reason ?? "is made by the SDK", schema.at),
  }));
}

function thinkingStopsForcing({ thinking, versions, fields }: ChatModel): Answer {
  // It does not see a mode that is set through `invocationKwargs`.
  if (!thinking || thinking.mode === "disabled" || (fields && isNullish(fields.get("thinking")))) return false;
  if (thinking.mode === "enabled") return versions.atLeast("0.3.15") || undefined;
  return (thinking.mode === "adaptive" && versions.atLeast("1.3.20")) || undefined;
}

/** `undefined` where it is not known whether the call is forced. */
function forcingOf(chat: ChatModel, forced: Choice): Choice | undefined {
  const { protocol, model, versions, fields } = chat;
  const id = idOf(model);
  if (protocol === "converse") {
    const isListed = /claude-(3|(haiku|opus|sonnet)-[45])/.test(id ?? "") && versions.atLeast("1.4.5");
    return isListed && !(fields && writtenIn(fields, "supportsToolChoiceValues")) ? forced : undefined;
  }
  const byThinking = thinkingStopsForcing(chat);
  const byModel = changedFor(id, versions, ALWAYS_THINKING);
  if (byThinking || byModel) {
    const droppedBy = { packageName: "@langchain/anthropic", because: byModel ? "model" : "thinking" } as const;
    return { ...forced, kind: "auto", name: undefined, droppedBy };
  }
  return byThinking === false && (byModel === false || model.facts?.forcing !== false) ? forced : undefined;
}

export interface Extraction {
  readonly by: string;
  readonly at: Site;
  readonly schema: Ref;
  readonly config?: Ref;
}

/** What `withStructuredOutput` sends. */
export function structuredRequest(
  chat: ChatModel,
  { by, at, schema, config }: Extraction,
  context: Context,
): RequestDraft {
  const request = plainRequest(chat, at);
  const unknown: Choice = { kind: "unknown", at, impliedBy: by };
  const method = config && valueAt(config, "method");
  if (method && !isNullish(method) && method.string !== "functionCalling") {
    const isNative = method.string !== undefined && chat.protocol === "messages" && chat.versions.atLeast("1.1.0");
    return isNative ? request : { ...request, choice: unknown };
  }
  const tools = extractionTool(chat, schema, config && writtenIn(config, "name"), context);
  const forced: Choice = { kind: "tool", at, impliedBy: by, name: tools.tools[0]?.name };
  return { ...request, tools, choice: (chat.protocol && forcingOf(chat, forced)) ?? unknown };
}

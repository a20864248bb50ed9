import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Context, RequestDraft } from "../adapter.ts";
import { idOf } from "../frameworks/models.ts";
import { firstOf, isNullish, isText, writtenIn } from "../frameworks/values.ts";
import type { Answer } from "../frameworks/versions.ts";
import { isZod } from "../zod/index.ts";
import { bindingOf, type ChatModel, chatModelOf, namedChat } from "./chat-model.ts";
import { boundRequest } from "./request.ts";
import { extractionTool, structuredRequest } from "./structured.ts";

/** The models whose profile says that they have structured output. */
const NATIVE = /fable-5-[12]|mythos-5-2|(opus|sonnet)-5-6/;

function chatOf(ref: Ref, symbol: SymbolRef, context: Context): ChatModel | undefined {
  return isText(ref) ? namedChat({ id: ref, fields: undefined, symbol }, context) : chatModelOf(ref, context);
}

/** Whether middleware of the author's may change the model, the tools or the choice. */
function isIntercepted(settings: Ref): boolean {
  const list = writtenIn(settings, "middleware");
  if (!list) return false;
  const intercepts = (layer: Ref): boolean => {
    const { symbol } = layer;
    if (symbol?.module === "langchain" && symbol.path !== "createMiddleware()") return false;
    return (symbol?.args?.[0] ?? layer).get("wrapModelCall").kind !== "absent";
  };
  return list.gap !== undefined || list.items().some(intercepts);
}

function usesTool(format: Ref, chat: ChatModel, langchain: SymbolRef, context: Context): Answer {
  const strategy = format.symbol?.module === "langchain" ? format.symbol.path : undefined;
  if (strategy === "providerStrategy()") return false;
  if (strategy === "toolStrategy()" || format.kind === "array") return strategy !== undefined || undefined;
  const id = idOf(chat.model);
  const isSchema = isZod(format) || format.keys().includes("properties");
  if (!isSchema || id === undefined || chat.protocol !== "messages") return undefined;
  const isChecked = context.versions("langchain", langchain).atLeast("1.3.0") && chat.versions.atLeast("1.3.20");
  if (NATIVE.test(id)) return chat.versions.atLeast("1.6.11") ? false : undefined;
  return isChecked || undefined;
}

/** The request of an agent's loop. */
export function agentRequest(settings: Ref, symbol: SymbolRef, context: Context): RequestDraft | undefined {
  const { base, options } = bindingOf(firstOf(settings, "model", "llm"));
  const found = chatOf(base, symbol, context);
  if (!found) return undefined;
  const chat = isIntercepted(settings) ? { ...found, protocol: undefined } : found;
  const given = settings.get("tools");
  const tools = given.symbol?.path === "ToolNode()" ? given.symbol.args?.[0] : given;
  const isCurrent = symbol.path === "createAgent()";
  // `createAgent` binds its own choice, and its middleware may add tools.
  const bound = boundRequest(chat, { tools, options: isCurrent ? [] : options }, settings.at, context);
  const request = { ...bound, gainsTools: bound.gainsTools || writtenIn(settings, "middleware") !== undefined };

  const format = isCurrent ? writtenIn(settings, "responseFormat") : undefined;
  const byTool = format && usesTool(format, chat, symbol, context);
  if (!format || byTool === false) return request;
  const choice = { at: format.at, impliedBy: "responseFormat" };
  if (!byTool) return { ...request, choice: { ...choice, kind: "unknown" } };
  const schema = isZod(format) ? format : (format.symbol?.args?.[0] ?? format);
  const extraction = extractionTool(chat, schema, undefined, context).tools;
  return {
    ...request,
    tools: { ...request.tools, tools: [...request.tools.tools, ...extraction] },
    choice: { ...choice, kind: "any" },
  };
}

/** The last request of `createReactAgent`, which asks for `responseFormat` through `withStructuredOutput`. */
export function finalRequest(settings: Ref, symbol: SymbolRef, context: Context): RequestDraft | undefined {
  const format = writtenIn(settings, "responseFormat");
  const chat = format && chatOf(bindingOf(firstOf(settings, "llm", "model")).base, symbol, context);
  if (!chat) return undefined;
  const inner = isZod(format) ? undefined : format.get("schema");
  const isWrapped = inner !== undefined && !isNullish(inner);
  const extraction = { by: "responseFormat", at: format.at, schema: isWrapped ? inner : format };
  return structuredRequest(chat, { ...extraction, config: isWrapped ? format : undefined }, context);
}

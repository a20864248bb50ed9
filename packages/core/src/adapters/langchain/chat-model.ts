import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Versions } from "../../modules/project-types.ts";
import type { ModelUse, Thinking } from "../../records/request.ts";
import type { Context } from "../adapter.ts";
import { anthropicAt, derivedModel, namesClaude, unknownModel } from "../frameworks/models.ts";
import { firstOf, isNullish, valueAt, writtenIn } from "../frameworks/values.ts";
import { ANY_VERSION, within } from "../frameworks/versions.ts";
import { readThinking } from "../messages/index.ts";

/** A chat model, apart from what is bound to it. */
export interface ChatModel {
  readonly model: ModelUse;
  /** What it sends; left out unless it is known to reach Claude. */
  readonly protocol?: "messages" | "converse";
  /** Of `@langchain/anthropic` or `@langchain/aws`. */
  readonly versions: Versions;
  /** Its constructor's options. */
  readonly fields?: Ref;
  readonly thinking?: Thinking;
}

/** What `bindTools`, `bind` and `withConfig` have put on a model. */
export interface Binding {
  readonly base: Ref;
  readonly tools?: Ref;
  /** Newest first. */
  readonly options: readonly Ref[];
}

const BINDERS = new Set(["bindTools", "bind", "withConfig", "withRetry"]);
const CLAUDE_CLASS = /^(ChatAnthropic(Messages)?|ChatBedrockConverse|initChatModel)\(\)$/;
const OTHER_CLASS = /^(Azure)?Chat[A-Z]\w*\(\)$/;

const unknownChat = (ref: Ref): ChatModel => ({ model: unknownModel(ref), versions: ANY_VERSION });

export function bindingOf(runnable: Ref): Binding {
  const options: Ref[] = [];
  let tools: Ref | undefined;
  for (let base = runnable; ;) {
    const { args, parent } = base.symbol ?? {};
    const method = parent?.symbol;
    if (!args || !method?.parent || !BINDERS.has(method.step)) return { base, tools, options };
    const given = method.step === "bindTools" ? args[1] : args[0];
    if (given && !isNullish(given) && method.step !== "withRetry") options.push(given);
    tools ??= (given && writtenIn(given, "tools")) ?? (method.step === "bindTools" ? args[0] : undefined);
    base = method.parent;
  }
}

/** The model that `ChatAnthropic` takes when it is given none. */
function defaultModelOf(versions: Versions): string | undefined {
  if (versions.atLeast("1.6.7")) return "claude-sonnet-4-6";
  return within(versions, ["1.3.20", "1.6.7"]) ? "claude-sonnet-4-5-20250929" : undefined;
}

interface Construction {
  readonly id: Ref;
  /** The id, where it is only a part of what is written. */
  readonly part?: string;
  readonly fields: Ref | undefined;
  /** Whose import decides the versions. */
  readonly symbol: SymbolRef;
}

function anthropicChat({ id, part, fields, symbol }: Construction, context: Context): ChatModel | undefined {
  const versions = context.versions("@langchain/anthropic", symbol);
  const extra = fields && writtenIn(fields, "invocationKwargs");
  const own = fields && valueAt(fields, "anthropicApiUrl");
  const url = own && isNullish(own) ? valueAt(fields, "clientOptions", "baseURL") : own;
  const endpoint =
    fields && url
      ? anthropicAt(url, valueAt(fields, "clientOptions", "fetch"))
      : { platforms: ["anthropic"] as const, servesOthers: false };
  const platforms = fields && writtenIn(fields, "createClient") ? [] : endpoint.platforms;

  const name = part ?? (isNullish(id) ? defaultModelOf(versions) : undefined);
  const isClaude = name === undefined ? namesClaude(id, context) : context.models.isClaude(name);
  if (isClaude === false) return undefined;
  const model = name === undefined ? context.model(id, platforms) : derivedModel(name, id, platforms, context);
  const isRewritten = extra && ["model", "tools", "tool_choice"].some((key) => writtenIn(extra, key));
  if (isRewritten || (!isClaude && endpoint.servesOthers)) return { model, versions };
  const thinking = fields && readThinking((extra && writtenIn(extra, "thinking")) ?? valueAt(fields, "thinking"));
  return { model, protocol: "messages", versions, fields, thinking };
}

function converseChat({ id, part, fields, symbol }: Construction, context: Context): ChatModel | undefined {
  const isClaude = part === undefined ? namesClaude(id, context) : context.models.isClaude(part);
  if (isClaude === false) return undefined;
  return {
    model: part === undefined ? context.model(id, ["bedrock"]) : derivedModel(part, id, ["bedrock"], context),
    protocol: isClaude && "converse",
    versions: context.versions("@langchain/aws", symbol),
    fields,
    thinking: fields && readThinking(valueAt(fields, "additionalModelRequestFields", "thinking")),
  };
}

/** A model as `initChatModel` finds it: by `modelProvider`, by a prefix such as `anthropic:`, or by its id. */
export function namedChat(construction: Construction, context: Context): ChatModel | undefined {
  const { id, fields } = construction;
  const named = fields && valueAt(fields, "modelProvider");
  if (fields && writtenIn(fields, "configurableFields")) return unknownChat(id);
  const isNamed = named !== undefined && !isNullish(named);
  const [, prefix, part] = (!isNamed && /^([a-z_-]+):(.*)$/.exec(id.string ?? "")) || [];
  const provider = isNamed ? named.string : (prefix ?? (id.string?.startsWith("claude") ? "anthropic" : undefined));
  if (provider === "anthropic" && !isNullish(id)) return anthropicChat({ ...construction, part }, context);
  if (provider === "bedrock") return converseChat({ ...construction, part }, context);
  return namesClaude(id, context) === false ? undefined : unknownChat(id);
}

/** `undefined` for a model that is known to be another maker's. */
export function chatModelOf(ref: Ref, context: Context): ChatModel | undefined {
  const { symbol } = ref;
  if (!symbol?.module.includes("langchain")) return unknownChat(ref);
  const [first, second] = symbol.args ?? [];
  const takesId = first !== undefined && (symbol.path === "initChatModel()" || first.string !== undefined || second);
  const fields = takesId ? second : first;
  const id = takesId ? first : fields && firstOf(fields, "model", "modelName");
  if (!CLAUDE_CLASS.test(symbol.path)) {
    return OTHER_CLASS.test(symbol.path.replace(/\(\).*/, "()")) &&
      !symbol.path.startsWith("ChatAnthropic") &&
      !(id && namesClaude(id, context))
      ? undefined
      : unknownChat(ref);
  }
  const { make } = context;
  const missing = symbol.args ? make.primitive(undefined, ref.at) : make.unknown("is known only by its type", ref.at);
  const construction = { id: id ?? context.ref(missing, ref.at), fields, symbol };
  if (symbol.path === "initChatModel()") return namedChat(construction, context);
  return (symbol.path.startsWith("ChatAnthropic") ? anthropicChat : converseChat)(construction, context);
}

import type { Ref } from "../../evaluator/ref-types.ts";
import type { Adapter, Call, Context } from "../adapter.ts";
import { writtenIn } from "../frameworks/values.ts";
import { agentRequest, finalRequest } from "./agent.ts";
import { bindingOf, chatModelOf } from "./chat-model.ts";
import { boundRequest } from "./request.ts";
import { structuredRequest } from "./structured.ts";
import { fieldsOf, readMadeTool } from "./tool.ts";

const CHAT_MODEL =
  /^(ChatAnthropic(Messages)?|ChatBedrockConverse|initChatModel)\(\)(\.(bindTools|bind|withConfig|withRetry)\(\))*$/;
/** Methods that only a LangChain model has. */
const UNMISTAKABLE = [".bindTools", ".withStructuredOutput"];
const TOOL_MEMBERS = new Set(["name", "description", "schema"]);
const RUNS = new Set(["invoke", "stream", "batch", "streamEvents", "generate"]);

const setsChoice = (options: Ref): boolean => writtenIn(options, "tool_choice") !== undefined;
const setsTools = (options: Ref): boolean => setsChoice(options) || writtenIn(options, "tools") !== undefined;

/** Whether a request is recorded where its tools or its choice are bound, so that running it adds nothing. */
const isBound = (runnable: Ref): boolean => {
  const { tools, options } = bindingOf(runnable);
  return tools !== undefined || options.some(setsTools);
};

function recordRun(call: Call, runnable: Ref, context: Context, options?: Ref): void {
  context.request(() => {
    const binding = bindingOf(runnable);
    const chat = chatModelOf(binding.base, context);
    const all = options ? [options, ...binding.options] : binding.options;
    const tools = (options && writtenIn(options, "tools")) ?? binding.tools;
    return chat && boundRequest(chat, { tools, options: all }, all[0]?.at ?? call.at, context);
  });
}

function recordExtraction(call: Call, runnable: Ref, context: Context): void {
  context.request(() => {
    const chat = chatModelOf(bindingOf(runnable).base, context);
    const extraction = { by: "withStructuredOutput", at: call.at, schema: call.arg(0), config: call.arg(1) };
    return chat && structuredRequest(chat, extraction, context);
  });
}

/** Bound models on which a later call sets another choice. That call's request stands in place of theirs. */
const rebound = new WeakSet<object>();

function recordBinding(call: Call, context: Context): void {
  const { result } = call;
  if (!bindingOf(result).options.some(setsChoice)) return recordRun(call, result, context);
  context.later(() => {
    if (!rebound.has(result.identity)) recordRun(call, result, context);
  });
}

function callOnModel(call: Call, method: string, runnable: Ref, context: Context): void {
  if (method === "withStructuredOutput") return recordExtraction(call, runnable, context);
  const isBinder = /^(bindTools|bind|withConfig)$/.test(method);
  if (!isBinder && !RUNS.has(method) && method !== "pipe") return;
  const options = call.arg(isBinder && method !== "bindTools" ? 0 : 1);
  if (setsChoice(options)) rebound.add(runnable.identity);
  if (isBinder) {
    if (method === "bindTools" || setsTools(options)) recordBinding(call, context);
  } else if (setsTools(options)) recordRun(call, runnable, context, options);
  else if (!isBound(runnable)) recordRun(call, runnable, context);
}

export const langChainAdapter: Adapter = {
  modules:
    /^(langchain(\/(tools|agents|chat_models\/universal))?|@langchain\/(anthropic|aws|core\/(tools|prompts)|langgraph\/prebuilt|classic\/(tools|agents)))$/,
  sinks: /Agent/,
  makers: /./,
  words: UNMISTAKABLE,

  call(call, context) {
    const { path, result } = call;
    const { step = "", parent } = call.callee.symbol ?? {};
    const piped = step === "pipe" ? call.arg(0) : undefined;
    if (/^(tool|DynamicStructuredTool|DynamicTool)$/.test(path)) context.define(() => readMadeTool(result, context));
    else if (/^create(React|ToolCalling)?Agent$/.test(path)) {
      const symbol = result.symbol ?? call.symbol;
      context.request(() => agentRequest(call.arg(0), symbol, context));
      if (path === "createReactAgent") context.request(() => finalRequest(call.arg(0), symbol, context));
    } else if (parent && CHAT_MODEL.test(parent.symbol?.path ?? "")) callOnModel(call, step, parent, context);
    else if (piped && CHAT_MODEL.test(piped.symbol?.path ?? "") && !isBound(piped)) recordRun(call, piped, context);
    return undefined;
  },

  member(owner, key) {
    const fields = TOOL_MEMBERS.has(key) ? fieldsOf(owner) : undefined;
    // A missing description or schema has a default.
    return fields && writtenIn(fields, key)?.value;
  },

  unknownCall(call, context) {
    const method = UNMISTAKABLE.find((name) => call.path.endsWith(name) && call.at.trail.source.text.includes(name));
    if (!method) return undefined;
    // Of a value that no library is seen to make, the callee says as little as its owner would.
    const runnable = call.callee.symbol?.parent ?? call.callee;
    if (method === ".withStructuredOutput") recordExtraction(call, runnable, context);
    else {
      context.request(() => {
        const chat = chatModelOf(bindingOf(runnable).base, context);
        const options = call.args.slice(1, 2).filter(({ kind }) => kind !== "absent");
        return chat && boundRequest(chat, { tools: call.arg(0), options }, options[0]?.at ?? call.at, context);
      });
    }
    return undefined;
  },
};

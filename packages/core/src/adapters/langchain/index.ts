import type { Ref } from "../../evaluator/ref-types.ts";
import type { Adapter, Call, Context } from "../adapter.ts";
import { writtenIn } from "../frameworks/values.ts";
import { agentRequest, finalRequest } from "./agent.ts";
import { bindingOf, chatModelOf } from "./chat-model.ts";
import { boundRequest } from "./request.ts";
import { structuredRequest } from "./structured.ts";
import { readMadeTool } from "./tool.ts";

const CHAT_MODEL =
  /^(ChatAnthropic(Messages)?|ChatBedrockConverse|initChatModel)\(\)(\.(bindTools|bind|withConfig|withRetry)\(\))*$/;
const RUNS = new Set(["invoke", "stream", "batch", "streamEvents", "generate"]);

const setsTools = (options: Ref): boolean => ["tools", "tool_choice"].some((key) => writtenIn(options, key));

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

function callOnModel(call: Call, method: string, runnable: Ref, context: Context): void {
  if (method === "withStructuredOutput") recordExtraction(call, runnable, context);
  else if (method === "bindTools" || (/^(bind|withConfig)$/.test(method) && setsTools(call.arg(0)))) {
    recordRun(call, call.result, context);
  } else if (RUNS.has(method) && setsTools(call.arg(1))) recordRun(call, runnable, context, call.arg(1));
  else if ((RUNS.has(method) || method === "pipe") && !isBound(runnable)) recordRun(call, runnable, context);
}

export const langChainAdapter: Adapter = {
  modules:
    /^(langchain(\/(tools|agents|chat_models\/universal))?|@langchain\/(anthropic|aws|core\/(tools|prompts)|langgraph\/prebuilt|classic\/(tools|agents)))$/,
  words: ["@langchain/", '"langchain', "'langchain", "npm:langchain", ".bindTools("],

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

  unknownCall(call, context) {
    if (!call.path.endsWith(".bindTools") || !call.at.trail.source.text.includes(".bindTools(")) return undefined;
    context.request(() => {
      const owner = call.callee.symbol?.parent;
      const chat = chatModelOf(owner ? bindingOf(owner).base : call.callee, context);
      const options = call.args.slice(1, 2).filter(({ kind }) => kind !== "absent");
      return chat && boundRequest(chat, { tools: call.arg(0), options }, options[0]?.at ?? call.at, context);
    });
    return undefined;
  },
};

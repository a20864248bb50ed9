import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Adapter, Context, RequestDraft, ToolDraft } from "../adapter.ts";
import { ANTHROPIC } from "../ai-sdk/providers.ts";
import { type Target, targetOf } from "../ai-sdk/target.ts";
import { keyName } from "../ai-sdk/tool.ts";
import { wireOf } from "../ai-sdk/wire.ts";
import { derivedModel, namesClaude, unknownModel } from "../frameworks/models.ts";
import { firstOf, isText, valueAt, writtenIn } from "../frameworks/values.ts";
import { ANY_VERSION } from "../frameworks/versions.ts";
import { handlerOf, nameFor, readTool } from "./tool.ts";

/** Settings that can change the model, the tools or the choice before they are sent. */
const OVERRIDES = ["prepareStep", "inputProcessors"];

/** A model of the AI SDK, or an id for Mastra's router, which brings its own copy of each provider. */
function mastraTarget(model: Ref, context: Context): Target | undefined {
  if (!isText(model)) return targetOf(model, context);
  if (namesClaude(model, context) === false) return undefined;
  const id = /^anthropic\/(.*)$/.exec(model.string ?? "")?.[1];
  if (id === undefined) return { model: unknownModel(model), versions: ANY_VERSION };
  return { model: derivedModel(id, model, ["anthropic"], context), provider: ANTHROPIC, versions: ANY_VERSION };
}

function createdTool(made: Ref, context: Context): ToolDraft | undefined {
  const { symbol } = made;
  const options = symbol?.path === "createTool()" ? symbol.args?.[0] : undefined;
  const tool = readTool(options ?? made, context);
  if (!tool || !options || !symbol) return tool;
  return {
    ...tool,
    handler: handlerOf(options, context.versions("@mastra/core", symbol).atLeast("1.0.0") === true, context),
  };
}

function collision(key: string, tools: Ref): Mishap[] {
  const name = nameFor(key);
  const other = name === key ? undefined : tools.keys().find((each) => each !== key && nameFor(each) === name);
  if (other === undefined) return [];
  const problem = `Mastra turns this key into the name \`${name}\`, which another tool of the agent has.`;
  return [
    {
      topic: "definition",
      at: tools.get(key).at,
      onKey: true,
      problem,
      outcome: "The agent will throw.",
      remedy: "Rename one of them.",
    },
  ];
}

function keyedTool(tools: Ref, entry: Ref, key: string | number, context: Context): ToolDraft | undefined {
  const tool = createdTool(entry, context);
  return tool && { ...tool, ...keyName(entry, nameFor(String(key))), mishaps: collision(String(key), tools) };
}

/** A setting that may be given as a function of the request's context. */
function resolved(setting: Ref, context: Context): Ref {
  return setting.kind === "function" ? context.invoke(setting) : setting;
}

function recordAgent(agent: SymbolRef, options: Ref | undefined, context: Context): void {
  const config = agent.args?.[0];
  if (!config) return;
  const model = resolved((options && writtenIn(options, "model")) ?? config.get("model"), context);
  const tools = resolved(config.get("tools"), context);
  const defaults = resolved(firstOf(config, "defaultOptions", "defaultGenerateOptions"), context);
  const layers = options ? [options, defaults] : [defaults];
  const setting = (key: string): Ref => (options && writtenIn(options, key)) ?? valueAt(defaults, key);

  context.request((): RequestDraft | undefined => {
    const target = mastraTarget(model, context);
    if (!target) return undefined;
    const overrides = [config, ...layers].flatMap((layer) => OVERRIDES.flatMap((key) => writtenIn(layer, key) ?? []));
    const wire = wireOf({
      target,
      tools: context.tools(tools, (entry, key) => keyedTool(tools, entry, key, context)),
      toolChoice: setting("toolChoice"),
      providerOptions: setting("providerOptions"),
      overriddenAt: overrides[0]?.at,
    });
    // Memory, workflows and other agents add tools of their own.
    const at = (options ?? config).at;
    return {
      sdk: "mastra",
      dialect: "ai-sdk",
      at,
      reachesClaude: target.provider !== undefined,
      ...wire,
      gainsTools: true,
    };
  });
  if (options || mastraTarget(model, context)) return;
  for (const { key, ref } of tools.members()) context.define(() => keyedTool(tools, ref, key, context));
}

export const mastraAdapter: Adapter = {
  modules: /^@mastra\/core(\/(tools|agent))?$/,
  sinks: /./,

  call(call, context) {
    const { path, result } = call;
    if (path === "createTool") context.define(() => createdTool(result, context));
    else if (path === "Agent" && result.symbol) recordAgent(result.symbol, undefined, context);
    else if (/^Agent\(\)\.(generate|stream)(VNext|Legacy)?$/.test(path)) {
      const agent = call.callee.symbol?.parent?.symbol;
      const options = call.arg(1);
      const setsRequest = ["toolChoice", "providerOptions", "model"].some((key) => writtenIn(options, key));
      if (agent && setsRequest) recordAgent(agent, options, context);
    }
    return undefined;
  },
};

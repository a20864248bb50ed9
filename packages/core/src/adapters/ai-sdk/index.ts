import type { Ref } from "../../evaluator/ref-types.ts";
import type { Versions } from "../../modules/project-types.ts";
import type { Adapter, Call, Context } from "../adapter.ts";
import { writtenIn } from "../frameworks/values.ts";
import { prepareStepOf, readGeneration } from "./request.ts";
import { targetOf } from "./target.ts";
import { readDefinition, readEntry } from "./tool.ts";

const GENERATIONS = /^(?:experimental_)?((?:generate|stream)(?:Text|Object))$|^(ToolLoopAgent|Experimental_Agent)$/;

/** What `prepareStep` returns for any step that the call can reach. */
function stepOf(call: Call, context: Context): Ref | undefined {
  const settings = call.arg(0);
  const prepare = prepareStepOf(settings);
  if (prepare?.kind !== "function") return undefined;
  const { make } = context;
  const mayLoop =
    call.path.endsWith("Agent") || settings.gap || writtenIn(settings, "stopWhen") || writtenIn(settings, "maxSteps");
  const first = make.object([["stepNumber", make.primitive(0, call.at)]], call.at, "is given by the SDK");
  return context.invoke(prepare, mayLoop ? [] : [first]);
}

/** Records the entries of `tools` under their keys, for no model in particular. */
function defineByKey(tools: Ref, ai: Versions, context: Context): void {
  for (const { key, ref } of tools.members()) {
    context.define(() => readEntry(ref, key, { ai, target: undefined }, context));
  }
}

function defineTool(definition: Ref, ai: Versions, context: Context): void {
  context.define(() => (definition.kind === "object" ? readDefinition(definition, ai, context) : undefined));
}

export const aiSdkAdapter: Adapter = {
  modules:
    /^(ai|@ai-sdk\/(anthropic|amazon-bedrock|google-vertex|gateway|provider-utils|ui-utils)(\/.*)?|@openrouter\/ai-sdk-provider)$/,
  // Most files that import `ai` take only the types of messages, or helpers for the user interface.
  sinks: /(generate|stream)(Text|Object)$|Agent$/,
  makers: /anthropic|bedrock|gateway|openrouter|provider(registry)?$|^(wrapLanguageModel|(dynamic)?tool)$/i,

  call(call, context) {
    const settings = call.arg(0);
    if (call.path === "tool" || call.path === "dynamicTool") {
      defineTool(settings, context.versions("ai", call.symbol), context);
      // Both hand back what they are given, so spreads and later changes are followed.
      return settings.value;
    }
    const match = call.symbol.module === "ai" ? GENERATIONS.exec(call.path) : null;
    const name = match?.[1] ?? match?.[2];
    if (name === undefined) return undefined;
    const generation = {
      name,
      settings,
      ai: context.versions("ai", call.symbol),
      at: call.at,
      step: stepOf(call, context),
    };
    context.request(() => readGeneration(generation, context));
    // Tools that go to another maker's model, or are not active, are in no request of ours, but their keys name them.
    if (!targetOf(settings.get("model"), context) || writtenIn(settings, "activeTools")) {
      defineByKey(settings.get("tools"), generation.ai, context);
    }
    return undefined;
  },

  typed(type, value, context) {
    if (type.path === "ToolSet") defineByKey(value, context.versions("ai", type), context);
    else if (type.path === "Tool" && writtenIn(value, "description"))
      defineTool(value, context.versions("ai", type), context);
  },
};

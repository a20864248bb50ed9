import type { Ref } from "../../evaluator/ref-types.ts";
import type { Adapter, Call, Context } from "../adapter.ts";
import { writtenIn } from "../frameworks/values.ts";
import { type Generation, prepareStepOf, readGeneration } from "./request.ts";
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

/** Tools that go to another maker's model, or are not active, are in no request of ours, but their keys name them. */
function nameUnsentTools({ settings, ai }: Generation, context: Context): void {
  if (targetOf(settings.get("model"), context) && !writtenIn(settings, "activeTools")) return;
  for (const { key, ref } of settings.get("tools").members()) {
    context.define(() => readEntry(ref, key, { ai, target: undefined }, context));
  }
}

export const aiSdkAdapter: Adapter = {
  modules:
    /^(ai|@ai-sdk\/(anthropic|amazon-bedrock|google-vertex|gateway|provider-utils|ui-utils)(\/.*)?|@openrouter\/ai-sdk-provider)$/,
  words: [
    '"ai"',
    "'ai'",
    "npm:ai",
    "esm.sh/ai",
    "@ai-sdk/anthropic",
    "@ai-sdk/amazon-bedrock",
    "@ai-sdk/provider-utils",
  ],

  call(call, context) {
    const settings = call.arg(0);
    if (call.path === "tool" || call.path === "dynamicTool") {
      const ai = context.versions("ai", call.symbol);
      context.define(() => (settings.kind === "object" ? readDefinition(settings, ai, context) : undefined));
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
    nameUnsentTools(generation, context);
    return undefined;
  },
};

import type { Ref } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { Adapter, Call, Context, RequestDraft } from "../adapter.ts";
import { namesClaude } from "../frameworks/models.ts";
import { writtenIn } from "../frameworks/values.ts";
import { bodyOf, readMessagesRequest } from "../messages/index.ts";
import { readConverse } from "./converse.ts";
import { readToolSpec } from "./tool.ts";

const CONVERSE = /^Converse(Stream)?Command$|^BedrockRuntime\(\)\.converse(Stream)?$/;
const INVOKE = /^InvokeModel(WithResponseStream)?Command$|^BedrockRuntime\(\)\.invokeModel(WithResponseStream)?$/;

function readInvocation(input: Ref, context: Context): RequestDraft | undefined {
  const model = input.get("modelId");
  const isClaude = namesClaude(model, context);
  const body = isClaude === false ? undefined : bodyOf(input.get("body"), context);
  // Only Claude's models take `anthropic_version`.
  if (!body || !(isClaude ?? body.keys().includes("anthropic_version"))) return undefined;
  return readMessagesRequest(body, { sdk: "bedrock", platforms: ["bedrock"], model }, context);
}

/** A request is recorded where its command is made, so the command stands for the reply that `send` gives. */
function sentCommand({ path, arg }: Call): Value | undefined {
  return path.endsWith(".send") && arg(0).symbol?.path === "ConverseCommand()" ? arg(0).value : undefined;
}

export const bedrockAdapter: Adapter = {
  modules: /^@aws-sdk\/client-bedrock-runtime$/,
  sinks: /^(Converse|InvokeModel|CountTokens)\w*Command$|^BedrockRuntime$/,
  makers: /Client$/,

  call(call, context) {
    const input = call.arg(0);
    if (CONVERSE.test(call.path)) context.request(() => readConverse(input, context));
    else if (INVOKE.test(call.path)) context.request(() => readInvocation(input, context));
    return sentCommand(call);
  },

  unknownCall: (call) =>
    call.path.endsWith(".send") && call.at.trail.source.text.includes("Converse") ? sentCommand(call) : undefined,

  typed({ path }, value, context) {
    if (path === "ToolSpecification") context.define(() => readToolSpec(value, "bedrock", "unknown"));
  },

  // Only a `toolSpec` keeps its schema under `json`.
  shape(object) {
    const isSpec =
      writtenIn(object, "inputSchema")?.keys().join() === "json" && object.get("name").string !== undefined;
    return isSpec ? readToolSpec(object, "bedrock", "unknown") : undefined;
  },
};

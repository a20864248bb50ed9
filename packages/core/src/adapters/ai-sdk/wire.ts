import { type Data, type Site, stringOf } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import { type Choice, isForced, MOST_BREAKPOINTS, type Thinking } from "../../records/request.ts";
import type { ToolSet } from "../../records/tool.ts";
import type { RequestDraft } from "../adapter.ts";
import { canForceIn } from "../frameworks/models.ts";
import { isEmpty, isNullish, NO_TOOLS, optionalData, valueAt } from "../frameworks/values.ts";
import { readThinking } from "../messages/index.ts";
import {
  removesToolsForNone,
  sentMode,
  takesAdaptive,
  unforcesModel,
  unforcesThinking,
  usesJsonTool,
} from "./behaviour.ts";
import { readToolChoice } from "./choice.ts";
import type { Target } from "./target.ts";

/** What a call hands to its model. */
export interface ModelCall {
  readonly target: Target;
  readonly tools: ToolSet;
  /** Left out when the call takes none. */
  readonly toolChoice?: Ref;
  readonly providerOptions: Ref;
  /** Where something that is not followed may replace the choice and the thinking mode. */
  readonly overriddenAt?: Site;
  /** The call asks for an object. `tools` adds the tool by which a provider may get it. */
  readonly object?: { readonly by: string; readonly at: Site; readonly tools: () => ToolSet };
}

type Wire = Pick<RequestDraft, "model" | "tools" | "choice" | "thinking" | "mishaps" | "gainsTools">;

function optionOf({ target, providerOptions }: ModelCall, ...path: readonly string[]): Ref | undefined {
  const keys = target.provider?.optionKeys ?? ["anthropic"];
  const places = [providerOptions, ...(target.defaults ?? [])].flatMap((options) =>
    keys.map((key) => ({ options, key })),
  );
  for (const { options, key } of places) {
    const value = valueAt(options, key, ...path);
    if (!isNullish(value)) return value;
  }
  return undefined;
}

function thinkingOf(call: ModelCall): Thinking | undefined {
  const isConverse = call.target.provider?.protocol === "converse";
  const option = optionOf(call, isConverse ? "reasoningConfig" : "thinking");
  const raw = isConverse && !option ? optionOf(call, "additionalModelRequestFields", "thinking") : undefined;
  const written = option && readThinking(option);
  if (!written) return raw && readThinking(raw);
  // Converse sends manual thinking only with a budget.
  if (isConverse && written.mode === "enabled" && isNullish(option.get("budgetTokens")))
    return { ...written, mode: "unknown" };
  const mode = call.overriddenAt ? "unknown" : sentMode(written.mode, call.target);
  return mode && { ...written, mode, lacksAdaptive: !takesAdaptive(call.target) };
}

/** The provider leaves out every breakpoint after the fourth. */
function withinBreakpoints(set: ToolSet): ToolSet {
  const dropped = new Set(set.tools.filter((tool) => tool.cacheControl).slice(MOST_BREAKPOINTS));
  return { ...set, tools: set.tools.map((tool) => (dropped.has(tool) ? { ...tool, cacheControl: undefined } : tool)) };
}

function only(set: ToolSet, name: Data | undefined): ToolSet {
  const wanted = stringOf(name);
  if (wanted === undefined) return set;
  return { ...set, tools: set.tools.filter((tool) => (stringOf(tool.name) ?? wanted) === wanted) };
}

/** What becomes of a forced choice. */
function forcing(target: Target, wire: Wire, choice: Choice): Wire {
  const { model, tools, thinking } = wire;
  const byModel = unforcesModel(target);
  const byThinking = thinking?.mode === "enabled" && unforcesThinking(target);
  if (target.provider && (byModel || byThinking)) {
    const droppedBy = { packageName: target.provider.packageName, because: byModel ? "model" : "thinking" } as const;
    return {
      ...wire,
      tools: only(tools, choice.name),
      choice: { ...choice, kind: "auto", name: undefined, droppedBy },
    };
  }
  // Where only some of the possible versions send it, nothing is certain to be rejected.
  const isUnsure = byModel === undefined || byThinking === undefined;
  return {
    ...wire,
    choice,
    model:
      isUnsure && model.facts
        ? { ...model, facts: { ...model.facts, forcing: model.facts.forcing || undefined } }
        : model,
    thinking: isUnsure && thinking ? { ...thinking, mode: "unknown" } : thinking,
    // With no tools the choice is not sent.
    gainsTools: wire.gainsTools || choice.kind === "any",
  };
}

function askForObject(call: ModelCall, wire: Wire): Wire | undefined {
  if (!call.object) return undefined;
  const { by, at, tools } = call.object;
  const mode = optionOf(call, "structuredOutputMode");
  const usesTool = usesJsonTool(call.target, mode && (mode.string ?? "unknown"), wire.thinking !== undefined);
  // On Converse, recent versions may put the schema in the prompt when there are other tools.
  const isUnsure =
    call.target.provider?.protocol === "converse" &&
    !isEmpty(wire.tools) &&
    call.target.versions.atLeast("4.0.135") !== false;
  if (usesTool === false) return undefined;
  if (!usesTool || isUnsure) return { ...wire, choice: { kind: "unknown", at, impliedBy: by } };
  const json = tools();
  const all = { ...wire.tools, tools: [...wire.tools.tools, ...json.tools] };
  const isByName = isEmpty(wire.tools) && call.target.versions.atLeast("3.0.0") === false;
  const choice: Choice = isByName ? { kind: "tool", at, name: json.tools[0]?.name } : { kind: "any", at };
  return forcing(call.target, { ...wire, tools: all }, { ...choice, impliedBy: by });
}

/** What the provider sends for a call. */
export function wireOf(call: ModelCall): Wire {
  const { target, toolChoice, overriddenAt } = call;
  const { model, provider } = target;
  const tools = withinBreakpoints(call.tools);
  const thinking = thinkingOf(call);
  const gainsTools = optionOf(call, "mcpServers") !== undefined;
  const wire: Wire = { model, tools, thinking, gainsTools };
  if (overriddenAt) return { ...wire, choice: { kind: "unknown", at: overriddenAt } };
  const forObject = askForObject(call, wire);
  if (forObject || !toolChoice || isEmpty(tools)) return forObject ?? wire;

  const { choice, mishap } = readToolChoice(toolChoice, canForceIn(model, thinking, tools));
  if (!choice) return wire;
  if (mishap) return { ...wire, choice, mishaps: [mishap] };
  if (choice.kind === "none") return removesToolsForNone(target) ? { ...wire, tools: NO_TOOLS } : { ...wire, choice };
  const option = provider?.protocol === "messages" ? optionOf(call, "disableParallelToolUse") : undefined;
  const sent = { ...choice, disableParallel: option && optionalData(option) };
  return isForced(choice) ? forcing(target, wire, sent) : { ...wire, choice: sent };
}

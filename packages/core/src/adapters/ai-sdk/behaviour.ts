import type { Thinking } from "../../records/request.ts";
import { idOf } from "../frameworks/models.ts";
import { type Answer, changedFor, type ModelChanges, since, within } from "../frameworks/versions.ts";
import type { Target } from "./target.ts";

// The first versions of `@ai-sdk/anthropic` that know each of these models.
const OPUS_5_5 = ["2.0.103", "3.0.120", "4.0.60"];
const SONNET_5_5 = ["2.0.107", "3.0.125", "4.0.67"];
const CLAUDE_5_6 = ["4.0.127"];

const UNFORCED: ModelChanges = [
  [/opus-5-5|fable-5-1/, OPUS_5_5],
  [/sonnet-5-5/, SONNET_5_5],
  [/fable-5-2/, ["2.0.114", "3.0.141", "4.0.100"]],
  [/(opus|sonnet)-5-6/, CLAUDE_5_6],
];

const UNFORCED_ON_CONVERSE: ModelChanges = [
  [/opus-5-5|fable-5-1/, ["5.0.95"]],
  [/sonnet-5-5/, ["5.0.99"]],
  [/fable-5-2/, ["5.0.136"]],
];

const ALWAYS_THINKING: ModelChanges = [
  [/opus-5-5|fable-5/, OPUS_5_5],
  [/sonnet-5-5/, SONNET_5_5],
  [/(opus|sonnet)-5-6/, CLAUDE_5_6],
];

const BUDGET_TO_ADAPTIVE: ModelChanges = [
  ...ALWAYS_THINKING,
  [/haiku-5-5/, ["2.0.109", "3.0.128", "4.0.74"]],
  [/opus-4-[78]|(opus|sonnet)-5/, ["4.0.113"]],
];

const BEFORE_STRUCTURED_OUTPUT = /claude-(3|2|instant)|(opus|sonnet)-4(-0|-2025|@|$)/;

/** Whether the provider sends `auto` in place of a forced choice, because of the model. */
export function unforcesModel({ provider, model, versions }: Target): Answer {
  if (provider?.protocol === "messages") return changedFor(idOf(model), versions, UNFORCED);
  return provider?.protocol === "converse" && changedFor(idOf(model), versions, UNFORCED_ON_CONVERSE);
}

/** Whether it does so when manual thinking goes out. */
export function unforcesThinking({ provider, versions }: Target): Answer {
  return provider?.protocol === "messages" && since(versions, ["3.0.131", "4.0.80"]);
}

/** The thinking mode that goes out for the one that is written; `undefined` when none does. */
export function sentMode(mode: Thinking["mode"], { provider, model, versions }: Target): Thinking["mode"] | undefined {
  if (!provider || provider.protocol === "gateway" || mode === "adaptive") return mode;
  if (mode === "between_tools") return "unknown";
  if (provider.protocol === "converse") {
    if (mode !== "disabled") return mode;
    return versions.atLeast("5.0.126") === false ? undefined : "unknown";
  }
  if (mode === "enabled") {
    const isRepaired = changedFor(idOf(model), versions, BUDGET_TO_ADAPTIVE);
    return isRepaired === undefined ? "unknown" : isRepaired ? "adaptive" : mode;
  }
  const isSent = mode === "disabled" ? since(versions, ["3.0.93", "4.0.8"]) : undefined;
  if (isSent && changedFor(idOf(model), versions, ALWAYS_THINKING) === false) return mode;
  return isSent === false && versions.atLeast("3.0.0") ? undefined : "unknown";
}

export function takesAdaptive({ provider, versions }: Target): Answer {
  if (provider?.protocol === "gateway") return true;
  return since(versions, provider?.protocol === "converse" ? ["3.0.108", "4.0.50"] : ["2.0.89", "3.0.37"]);
}

/** Whether `@ai-sdk/anthropic` 3 or later takes the model to have strict tools and structured output. */
function isNative({ model, versions }: Target): Answer {
  const id = idOf(model);
  if (id === undefined) return undefined;
  if (BEFORE_STRUCTURED_OUTPUT.test(id)) return false;
  if (/opus-4-[15]|sonnet-4-5/.test(id) || since(versions, ["3.0.101", "4.0.19"])) return true;
  if (/opus-5|haiku-5|mythos/.test(id)) return since(versions, ["3.0.101", "4.0.19"]);
  const knownFrom = id.includes("haiku-4-5") ? ["3.0.8"] : id.includes("-4-6") ? ["3.0.45"] : ["3.0.93", "4.0.8"];
  return since(versions, knownFrom) || undefined;
}

/** Whether a tool's `strict` goes out with its schema as it is written. */
export function sendsStrict(target: Target): Answer {
  const { provider, model, versions } = target;
  if (provider?.protocol === "converse") {
    // Later versions drop it for some models and for any open object.
    if (within(versions, ["4.0.66", "4.0.120"])) return true;
    if (versions.atLeast("4.0.66") === false) return false;
    return /-4-[56]/.test(idOf(model) ?? "") && within(versions, ["4.0.66", "5.0.87"]) ? true : undefined;
  }
  if (provider?.protocol !== "messages") return undefined;
  const isRecent = versions.atLeast("3.0.0");
  if (!isRecent || provider.pins) return isRecent === false ? false : undefined;
  const isRepaired = changedFor(idOf(model), versions, [[/(opus|sonnet)-5-6/, CLAUDE_5_6]]);
  return isRepaired === false ? isNative(target) : undefined;
}

/** Whether the provider removes the tools for `toolChoice: "none"`. */
export function removesToolsForNone({ provider, versions }: Target): Answer {
  if (provider?.protocol !== "messages") return provider?.protocol === "converse";
  const sendsNone = since(versions, ["3.0.129", "4.0.80"]);
  return sendsNone === undefined ? undefined : !sendsNone;
}

function usesJsonToolOnConverse({ model, versions }: Target, mode: string, thinks: boolean): Answer {
  const id = idOf(model) ?? "";
  if (within(versions, ["0.0.0", "3.0.109"], ["4.0.0", "4.0.68"])) return true;
  if (mode !== "auto") return undefined;
  const spans: [string, string?][] = thinks
    ? []
    : [
        ["3.0.109", "3.0.134"],
        ["4.0.68", "4.0.121"],
      ];
  if (/sonnet-4-6|haiku-4-5/.test(id)) spans.push(["3.0.127", "4.0.0"], ["4.0.168", "5.0.0"], ["5.0.71"]);
  if (/(opus|sonnet|fable)-5/.test(id))
    spans.push(["3.0.109", "3.0.134"], ["4.0.142", "4.0.181"], ["5.0.32", "5.0.92"]);
  return within(versions, ...spans) || undefined;
}

/** Whether an object is asked for through a forced tool named `json`. `mode` is `structuredOutputMode`. */
export function usesJsonTool(target: Target, mode: string | undefined, thinks: boolean): Answer {
  const { provider, model, versions } = target;
  if (provider?.protocol === "converse") return usesJsonToolOnConverse(target, mode ?? "auto", thinks);
  if (provider?.protocol !== "messages") return undefined;
  if (versions.atLeast("2.0.48") === false) return true;
  if (mode === "outputFormat") return false;
  if (mode === "jsonTool") {
    const isUnforced = unforcesModel(target);
    return (
      isUnforced === false || (isUnforced && within(versions, ["3.0.0", "3.0.137"], ["4.0.0", "4.0.94"])) || undefined
    );
  }
  if (provider.pins) return (mode === undefined && versions.atLeast("2.0.89") === false) || undefined;

  const isRecent = versions.atLeast("3.0.0");
  if (isRecent === undefined || (mode !== undefined && (mode !== "auto" || !isRecent))) return undefined;
  const native = isRecent
    ? isNative(target)
    : changedFor(idOf(model), versions, [...UNFORCED, [/fable-5-1/, ["2.0.101"]]]);
  return native === undefined ? undefined : !native;
}

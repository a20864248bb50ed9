import type { Ref } from "../../evaluator/ref-types.ts";
import { type Edit, keep, type NewValue, setValue } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Choice } from "../../records/request.ts";
import type { Context, RequestDraft } from "../adapter.ts";
import { type CanForce, canForceIn, namesClaude } from "../frameworks/models.ts";
import { isNullish, valueAt } from "../frameworks/values.ts";
import { readThinking } from "../messages/index.ts";
import { readConverseTool, REJECTED } from "./tool.ts";

const KINDS = ["auto", "any", "tool"] as const;

/** The Converse form of a choice that is written in another API's, where it has one. */
function translated(ref: Ref, canForce: CanForce): NewValue | undefined {
  const word = ref.string ?? ref.get("type").string;
  const size = ref.keys().length;
  if (word === "auto" && size <= 1) return { auto: {} };
  if (word === "any" || word === "required") return size <= 1 && canForce() ? { any: {} } : undefined;
  const name = word === "tool" && size === 2 ? ref.get("name") : undefined;
  return name?.string !== undefined && canForce(name.string) ? { tool: { name: keep(name.at) } } : undefined;
}

function choiceMishap(ref: Ref, problem: string, remedy: string, fix?: Edit): Mishap {
  return { topic: "choice", at: ref.at, problem, outcome: REJECTED, remedy, fix: fix && [fix] };
}

/** A `toolChoice` of Converse. */
export function readConverseChoice(ref: Ref, canForce: CanForce): Pick<RequestDraft, "choice" | "mishaps"> {
  if (isNullish(ref)) return {};
  const { at } = ref;
  const unknown: Choice = { kind: "unknown", at };
  if (ref.kind !== "object" && ref.string === undefined) return { choice: unknown };
  const [kind, ...others] = ref.kind === "object" ? KINDS.filter((each) => !isNullish(ref.get(each))) : [];
  if (!kind) {
    const meant = translated(ref, canForce);
    const isNone = (ref.string ?? ref.get("type").string) === "none" || ref.keys().includes("none");
    const remedy = isNone
      ? "Converse has no `none`: leave out `toolConfig` instead."
      : "Write `{ auto: {} }`, `{ any: {} }` or `{ tool: { name } }`.";
    const problem = "This `toolChoice` has none of the keys `auto`, `any` and `tool`, so the SDK sends it empty.";
    return {
      choice: unknown,
      mishaps: [choiceMishap(ref, problem, remedy, meant === undefined ? undefined : setValue(at, meant))],
    };
  }
  const value = ref.get(kind);
  if (others.length > 0 || value.kind === "unknown" || value.kind === "symbol") return { choice: unknown };
  if (kind !== "tool") return { choice: { kind, at } };
  const name = value.kind === "object" ? value.get("name").data(0) : undefined;
  if (name) return { choice: { kind, at, name } };
  const mishap = choiceMishap(value, "The forced tool has no `name`.", "Write `{ tool: { name } }`.");
  return { choice: unknown, mishaps: [mishap] };
}

/** The input of a Converse or ConverseStream call; `undefined` for another maker's model. */
export function readConverse(input: Ref, context: Context): RequestDraft | undefined {
  const id = input.get("modelId");
  const named = namesClaude(id, context);
  if (named === false) return undefined;
  const model = context.model(id, ["bedrock"]);
  const isClaude = named ?? model.retargeted;
  const thinking = readThinking(valueAt(input, "additionalModelRequestFields", "thinking"));
  const receiver = isClaude ? "converse" : "unknown";
  const tools = context.tools(valueAt(input, "toolConfig", "tools"), (entry) =>
    readConverseTool(entry, "bedrock", receiver),
  );
  return {
    sdk: "bedrock",
    dialect: "converse",
    at: input.at,
    reachesClaude: isClaude === true,
    model,
    tools,
    thinking,
    ...readConverseChoice(valueAt(input, "toolConfig", "toolChoice"), canForceIn(model, thinking, tools)),
  };
}

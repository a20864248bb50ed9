import { entryOf, stringOf } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import { type Choice, PARALLEL, type Thinking } from "../../records/request.ts";

const CHOICES = ["auto", "any", "tool", "none"] as const;
const THINKING_MODES = ["enabled", "adaptive", "disabled", "between_tools"] as const;

/** A `tool_choice` that goes to the Messages API as it is written. */
export function readChoice(ref: Ref): Choice | undefined {
  const sent = ref.primitive === null ? undefined : ref.data(3);
  if (!sent) return undefined;
  const type = stringOf(entryOf(sent, "type"));
  const field = (key: string): Choice["name"] =>
    entryOf(sent, key) ?? (ref.kind === "object" ? ref.get(key).data(0) : undefined);
  return {
    kind: CHOICES.find((kind) => kind === type) ?? "unknown",
    at: ref.at,
    name: field("name"),
    disableParallel: field(PARALLEL),
    sent,
  };
}

/** A `thinking` object, whose `type` is the mode. */
export function readThinking(ref: Ref): Thinking | undefined {
  if (ref.kind === "absent" || ref.kind === "primitive") return undefined;
  const type = ref.kind === "object" ? ref.get("type").string : undefined;
  const display = ref.kind === "object" && ref.keys().includes("display") ? ref.get("display").data(0) : undefined;
  return { mode: THINKING_MODES.find((mode) => mode === type) ?? "unknown", at: ref.at, display };
}

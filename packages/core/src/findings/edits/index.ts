import type { Node } from "oxc-parser";
import type { Source } from "../../modules/source.ts";
import type { Edit } from "../../records/edits.ts";
import type { TextEdit } from "../finding.ts";
import { keepsValue } from "./kept.ts";
import { planFindToolUse, planRenameRead, planRenameTool, planRenameUses } from "./plan-names.ts";
import { planRetype } from "./plan-types.ts";
import { planAppend, planRemove, planRenameKey, planSetProperty, planSetValue } from "./plan-values.ts";
import { render } from "./render.ts";
import { isFromReusedFunction, isShared } from "./sharing.ts";
import { type Planning, Refusal, type Step, UNDEFINED, refuse } from "./steps.ts";
import { contains, functionAround, unwrap } from "./syntax.ts";

function plan(edit: Edit, planning: Planning): Step | Step[] {
  switch (edit.kind) {
    case "set-value":
      return planSetValue(edit.at, edit.value, planning);
    case "set-property":
      return planSetProperty(edit.at, edit.key, edit.value, planning);
    case "remove":
      return planRemove(edit.at, planning);
    case "rename-key":
      return planRenameKey(edit.at, edit.key, planning);
    case "append":
      return planAppend(edit.at, edit.value, planning);
    case "rename-tool":
      return planRenameTool(edit.at, edit.from, edit.to, planning);
    case "rename-uses":
      return planRenameUses(edit.at, edit.from, edit.to, planning);
    case "find-tool-use":
      return planFindToolUse(edit.at, planning);
    case "rename-read":
      return planRenameRead(edit.at, edit.key, planning);
  }
}

/** Several values can be written in one place, as the tools of one `map` are. */
function withoutRepeats(steps: readonly Step[]): Step[] {
  const seen = new Map<object, Set<string>>();
  return steps.filter((step) => {
    if (step.kind === "text" || keepsValue(step)) return true;
    const what = JSON.stringify([step.kind, "key" in step && step.key, "value" in step && step.value]);
    const done = seen.get(step.node) ?? new Set();
    seen.set(step.node, done);
    return !done.has(what) && Boolean(done.add(what));
  });
}

/** A key that is renamed and given a new value must have had no other value, or that one would land under the new key. */
function conversionsOf(edits: readonly Edit[], steps: readonly Step[]): Node[] {
  const converted: Node[] = [];
  for (const { kind, at } of edits) {
    if (kind !== "rename-key" || !edits.some((edit) => edit.kind === "set-value" && edit.at === at)) continue;
    const property = at.property?.node;
    const value = property?.type === "Property" ? unwrap(property.value) : refuse();
    if (!steps.some((step) => step.kind === "replace" && step.node === value)) refuse();
    converted.push(value);
  }
  return converted;
}

/** The text edits that carry out all of the intents in `source`, or `undefined` if any of them isn't safe. */
export function toTextEdits(
  edits: readonly Edit[],
  source: Source,
  mode: "fix" | "suggestion",
): TextEdit[] | undefined {
  try {
    const steps = withoutRepeats(edits.flatMap((edit) => plan(edit, { source, mode })));
    const converted = conversionsOf(edits, steps);
    const types = steps.flatMap((step) =>
      step.kind === "replace" && step.value !== UNDEFINED
        ? planRetype(source, step.node, converted.includes(step.node))
        : [],
    );
    const textEdits = render([...steps, ...types], source);
    return textEdits.some(({ range, text }) => source.text.slice(...range) !== text) ? textEdits : undefined;
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/**
 * Whether a suggestion that `toTextEdits` accepts, for the finding at `marked`, changes what other code gets: it takes
 * something from a shared value, or edits a wrapper or a factory for all of its callers.
 */
export function reachesOthers(edits: readonly Edit[], source: Source, marked: Node): boolean {
  return edits.some((edit) => {
    const takesAway = edit.kind === "remove" || edit.kind === "set-value";
    if (!takesAway && edit.kind !== "set-property") return false;
    return [plan(edit, { source, mode: "suggestion" })].flat().some((step) => {
      if (step.kind === "text") return false;
      const owner = functionAround(source, step.node);
      if (owner && !contains(owner, marked) && isFromReusedFunction(source, step.node)) return true;
      return takesAway && step.kind !== "insert" && isShared(source, step.node);
    });
  });
}

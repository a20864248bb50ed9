import type { ModelFacts } from "../../models/types.ts";
import { type Edit, keep, setValue } from "../../records/edits.ts";
import type { Request, Thinking } from "../../records/request.ts";
import type { RequestUse } from "../rule.ts";
import { homeOf, neighboursOf } from "./neighbours.ts";

/** Whether the model is confirmed to reject this thinking mode. */
export function rejectsThinking(facts: ModelFacts, thinking: Thinking | undefined): boolean {
  switch (thinking?.mode) {
    case "enabled":
      return facts.manualThinking === false;
    case "adaptive":
      return facts.adaptiveThinking === "no";
    case "disabled":
      return facts.adaptiveThinking === "always" || facts.betweenTools === true;
    case "between_tools":
      return facts.adaptiveThinking === "always" && !facts.betweenTools;
    default:
      return false;
  }
}

/** The edit to adaptive thinking, if the model and the SDK have it. Every SDK spells it alike. */
export function editToAdaptive(facts: ModelFacts | undefined, thinking: Thinking): Edit | undefined {
  const hasIt = facts?.adaptiveThinking !== undefined && facts.adaptiveThinking !== "no";
  const kept = thinking.display && { display: keep(thinking.display.at) };
  return hasIt && !thinking.lacksAdaptive ? setValue(thinking.at, { type: "adaptive", ...kept }) : undefined;
}

/** The same for the request's own model, unless the setting also goes to a model without adaptive thinking. */
export function safeEditToAdaptive(request: Request, thinking: Thinking, use: RequestUse): Edit | undefined {
  const isHarmed = (each: Request): boolean =>
    homeOf(each.thinking?.at) === homeOf(thinking.at) && each.model.facts?.adaptiveThinking === "no";
  return neighboursOf(request, use).some(isHarmed) ? undefined : editToAdaptive(request.model.facts, thinking);
}

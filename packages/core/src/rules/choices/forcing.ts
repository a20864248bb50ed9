import { isValue } from "../../evaluator/data.ts";
import { type Edit, type NewValue, keep, setValue } from "../../records/edits.ts";
import { type Choice, type Dialect, isForced, type Request } from "../../records/request.ts";
import type { Tool } from "../../records/tool.ts";
import { code } from "../shared/show-data.ts";
import { wireName } from "../shared/tool-names.ts";

const CHOICE_KEYS: Readonly<Record<Dialect, string>> = {
  messages: "tool_choice",
  converse: "toolChoice",
  "ai-sdk": "toolChoice",
  langchain: "tool_choice",
};

/** The request's choice, if it forces a tool call on the wire. */
export function forcedChoiceOf({ choice }: Request): Choice | undefined {
  return isForced(choice) && !choice.droppedBy ? choice : undefined;
}

/** What forces the call, in the author's words. */
export function forcerOf({ dialect }: Request, choice: Choice): string {
  return code(choice.impliedBy ?? CHOICE_KEYS[dialect]);
}

/** Whether the API itself judges the request. A gateway may repair or ignore a part of it. */
export function goesStraightToClaude({ model }: Request): boolean {
  return (model.facts?.platforms ?? model.platforms).some((platform) => platform !== "gateway");
}

/** The name by which a choice can force the tool, if it is known. */
export function nameOf(tool: Tool): string | undefined {
  return tool.nameCleaned ? undefined : wireName(tool);
}

/** Whether nothing that is known of the request would reject a call forced on this tool, or on any. */
export function acceptsForcing({ model, thinking, tools, maxTokens, gainsTools }: Request, name?: string): boolean {
  if (model.facts?.forcing === false || thinking?.mode === "enabled" || isValue(maxTokens, 0)) return false;
  const mayBeIt = (tool: Tool): boolean =>
    name === undefined || ((nameOf(tool) ?? name) === name && !tool.allowedCallers);
  return Boolean(tools.gap ?? gainsTools) || tools.tools.some(mayBeIt);
}

function autoIn(dialect: Dialect, { disableParallel }: Choice): NewValue {
  if (dialect === "converse") return { auto: {} };
  if (dialect === "ai-sdk" || (dialect === "langchain" && !disableParallel)) return "auto";
  return disableParallel ? { type: "auto", disable_parallel_tool_use: keep(disableParallel.at) } : { type: "auto" };
}

/** The edit that lets Claude choose, unless the author wrote no choice that could be changed. */
export function editToAuto({ dialect }: Request, choice: Choice): Edit | undefined {
  return choice.impliedBy ? undefined : setValue(choice.at, autoIn(dialect, choice));
}

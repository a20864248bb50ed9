import { stringOf } from "../../evaluator/data.ts";
import type { Request } from "../../records/request.ts";
import type { Tool } from "../../records/tool.ts";
import { defineRule } from "../rule.ts";
import { isAuthored } from "../wording/tools.ts";

export default defineRule({
  id: "prefer-structured-output",
  tier: "advice",
  summary: "Prefer structured output over a forced tool that is only read",
  messages: {
    onlyRead:
      "The forced tool is never run: only its input is read. Structured output (`output_config.format`) guarantees the schema, and works with thinking and on models that reject forcing.",
  },
  request(request, { report, isOn }) {
    const { choice, model } = request;
    if (!choice || !forcesOnlyToRead(request)) return;
    // That rule offers structured output itself.
    if (model.facts?.forcing === false && isOn("no-unsupported-forced-choice")) return;

    const tool = forcedTool(request);
    report({ messageId: "onlyRead", at: choice.at, when: tool && [tool.when] });
  },
});

/** Whether structured output could take the forced tool's place. */
export function forcesOnlyToRead(request: Request): boolean {
  const { reply, choice, model, dialect, tools } = request;
  if (!reply?.onlyReadsInput || choice?.impliedBy || dialect !== "messages" || model.facts?.strict === false)
    return false;
  const tool = forcedTool(request);
  // A wrapper that forces whatever tool it is given is told once, in place of each of its callers.
  return tool ? isAuthored(tool) && !tool.handler : choice?.kind === "tool" && tools.gap !== undefined;
}

/** With `any` and several tools, the choice among them is part of the answer. */
function forcedTool({ choice, tools: { tools, gap } }: Request): Tool | undefined {
  const lone = tools.length === 1 && !gap ? tools[0] : undefined;
  if (choice?.kind === "any") return lone;
  if (choice?.kind !== "tool") return undefined;
  const name = stringOf(choice.name);
  return name === undefined ? lone : tools.find((tool) => stringOf(tool.name) === name);
}

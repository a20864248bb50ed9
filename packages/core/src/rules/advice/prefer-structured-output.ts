import { stringOf } from "../../evaluator/data.ts";
import type { Request } from "../../records/request.ts";
import type { Tool } from "../../records/tool.ts";
import { defineRule } from "../rule.ts";
import { code } from "../shared/show-data.ts";
import { isAuthored } from "../wording/tools.ts";

export default defineRule({
  id: "prefer-structured-output",
  tier: "advice",
  summary: "Prefer structured output over a forced tool that is only read",
  messages: {
    onlyRead:
      "{{tool}} is forced but never run: only its input is read. Structured output (`output_config.format`) guarantees the schema, and works with thinking and on models that reject forcing.",
  },
  request(request, { report, isOn }) {
    const { choice, model } = request;
    const tool = onlyReadToolOf(request);
    if (!tool || !choice) return;
    // That rule offers structured output itself.
    if (model.facts?.forcing === false && isOn("no-unsupported-forced-choice")) return;

    const name = stringOf(tool.name);
    report({ messageId: "onlyRead", data: { tool: name ? code(name) : "The tool" }, at: choice.at, when: [tool.when] });
  },
});

/** The forced tool, if structured output could take its place. */
export function onlyReadToolOf(request: Request): Tool | undefined {
  const { reply, choice, model, dialect } = request;
  if (!reply?.onlyReadsInput || choice?.impliedBy || dialect !== "messages" || model.facts?.strict === false)
    return undefined;
  const tool = forcedTool(request);
  return tool && isAuthored(tool) && !tool.handler ? tool : undefined;
}

/** With `any` and several tools, the choice among them is part of the answer. */
function forcedTool({ choice, tools: { tools, gap } }: Request): Tool | undefined {
  const lone = tools.length === 1 && !gap ? tools[0] : undefined;
  if (choice?.kind === "any") return lone;
  if (choice?.kind !== "tool") return undefined;
  const name = stringOf(choice.name);
  return name === undefined ? lone : tools.find((tool) => stringOf(tool.name) === name);
}

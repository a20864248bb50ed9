import { isValue, originOf } from "../../evaluator/data.ts";
import { type Edit, setProperty } from "../../records/edits.ts";
import { PARALLEL, type Request } from "../../records/request.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "handle-parallel-tool-use",
  tier: "risk",
  summary: "Require an answer to every tool call of a reply",
  hasSuggestions: true,
  messages: {
    firstOnly:
      "Only the first tool call of the reply is answered. Claude may make several at once, and the next request then fails or the others are lost. Answer every call, or turn parallel calls off.",
    disableParallel: "Set `disable_parallel_tool_use: true`.",
  },
  request(request, { report }, { inFile }) {
    const at = request.reply?.firstCallOnly;
    if (!at || !allowsParallelCalls(request)) return;
    // The same code may handle the replies of several requests, and each of them needs the switch.
    const alike = inFile.filter(
      (other) => other.reply?.firstCallOnly?.trail.node === at.trail.node && allowsParallelCalls(other),
    );
    const edits = [
      ...new Map(
        alike.map((other) => [originOf((other.choice ?? other).at.trail).node, editToDisable(other)]),
      ).values(),
    ];
    report({
      messageId: "firstOnly",
      at,
      of: "definition",
      involves: [{ at: request.at, label: "This request allows parallel calls" }],
      suggestions: edits.every((edit) => edit !== undefined) ? [{ messageId: "disableParallel", edits }] : [],
    });
  },
});

/** A tool that is forced by name is called once in practice. */
function allowsParallelCalls({ choice, tools, gainsTools }: Request): boolean {
  if (tools.tools.length === 0 && !tools.gap && !gainsTools) return false;
  if (!choice) return true;
  const { kind, disableParallel } = choice;
  return (kind === "auto" || kind === "any") && (!disableParallel || isValue(disableParallel, false));
}

function editToDisable({ at, choice, dialect, tools }: Request): Edit | undefined {
  // Programmatic tool calling doesn't support the switch.
  if (dialect !== "messages" || tools.tools.some((tool) => tool.allowedCallers)) return undefined;
  return choice
    ? setProperty(choice.sent?.at ?? choice.at, PARALLEL, true)
    : setProperty(at, "tool_choice", { type: "auto", disable_parallel_tool_use: true });
}

import { estimateTokens } from "../../records/tokens.ts";
import { defineRule } from "../rule.ts";
import { headOf, headOfSet, isAuthored, isLoaded, offeredTogether, subjectOf } from "../wording/tools.ts";

export default defineRule({
  id: "max-tool-tokens",
  tier: "advice",
  summary: "Limit the estimated tokens of a tool and of a set of tools",
  messages: {
    tool: "{{tool}} takes an estimated {{tokens}} tokens, over the budget of {{max}}. Shorten its description, schema or examples to save context on every request.",
    set: "These tools take an estimated {{tokens}} tokens, over the budget of {{max}}. Shorten them, or load the rarely used ones on demand, to save context on every request.",
  },
  options: {
    defaults: { maxPerTool: 1500, maxPerSet: 10_000 },
    schema: {
      maxPerTool: { description: "The budget of one tool, with its examples.", type: "integer", minimum: 1 },
      maxPerSet: { description: "The budget of all the tools that are loaded at once.", type: "integer", minimum: 1 },
    },
  },
  tool(tool, { options: { maxPerTool: max }, report }) {
    if (!isAuthored(tool)) return;
    const tokens = estimateTokens(tool);
    if (tokens > max) report({ messageId: "tool", data: { tool: subjectOf(tool), tokens, max }, ...headOf(tool) });
  },
  toolSet(set, { options: { maxPerSet: max, maxPerTool }, report }) {
    const { tools, when } = offeredTogether(set.tools.filter((tool) => isAuthored(tool) && isLoaded(tool)));
    const tokens = tools.reduce((sum, tool) => sum + estimateTokens(tool), 0);
    const isSaidOfTool = tools.length === 1 && tokens > maxPerTool;
    if (tokens <= max || !tools[0] || isSaidOfTool) return;
    report({ messageId: "set", data: { tokens, max }, ...headOfSet(set, tools[0]), when });
  },
});

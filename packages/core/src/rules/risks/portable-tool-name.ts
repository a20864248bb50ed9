import { defineRule } from "../rule.ts";
import { LONGEST_NAME, nameFaultOf, renameMessages, shownName, suggestCleanName } from "../shared/tool-names.ts";

export default defineRule({
  id: "portable-tool-name",
  tier: "risk",
  summary: "Require an MCP tool name that reaches Claude without being rewritten",
  hasSuggestions: true,
  messages: {
    characters:
      "MCP tool name `{{name}}` contains {{characters}}. Claude may reject the request, unless the host rewrites the name. Use only letters, digits, `_` and `-`.",
    length:
      "MCP tool name `{{name}}` has {{length}} characters. Claude may reject the request, unless the host rewrites the name. Shorten it to {{limit}}.",
    empty: "The MCP tool's name is empty. Claude may reject the request. Name it for what it does.",
    ...renameMessages,
  },
  tool(tool, { report }, use) {
    const fault = tool.receiver === "mcp" && nameFaultOf(tool, LONGEST_NAME);
    if (!fault || !tool.name) return;
    report({
      messageId: fault.kind,
      data: { ...fault, name: shownName(tool), limit: LONGEST_NAME },
      at: tool.name.at,
      onKey: tool.namedByKey,
      suggestions: suggestCleanName(tool, LONGEST_NAME, use),
    });
  },
});

import { defineRule } from "../rule.ts";
import { goesToClaude } from "../shared/receivers.ts";
import { isPresent } from "../shared/schema-walk.ts";
import {
  LONGEST_CONVERSE_NAME,
  LONGEST_NAME,
  nameFaultOf,
  renameMessages,
  shownName,
  suggestCleanName,
} from "../shared/tool-names.ts";

export default defineRule({
  id: "valid-tool-name",
  tier: "fault",
  summary: "Require a tool name that Claude accepts",
  hasSuggestions: true,
  messages: {
    characters:
      "Tool name `{{name}}` contains {{characters}}. The Claude API will reject the request. Use only letters, digits, `_` and `-`.",
    length:
      "Tool name `{{name}}` has {{length}} characters{{prefix}}. {{api}} will reject the request. Shorten it to {{limit}}.",
    empty: "The tool's name is empty. The Claude API will reject the request. Name it for what it does.",
    ...renameMessages,
  },
  tool(tool, { report }, use) {
    if (!tool.name || !goesToClaude(tool) || isPresent(tool.type)) return;
    const isConverse = tool.receiver === "converse";
    const limit = isConverse ? LONGEST_CONVERSE_NAME : LONGEST_NAME;
    const fault = nameFaultOf(tool, limit);
    if (!fault) return;
    report({
      messageId: fault.kind,
      data: {
        ...fault,
        name: shownName(tool),
        prefix: tool.namePrefix ? ", with the prefix that the SDK adds" : "",
        api: isConverse ? "Bedrock Converse" : "The Claude API",
        limit,
      },
      at: tool.name.at,
      onKey: tool.namedByKey,
      suggestions: suggestCleanName(tool, limit, use),
    });
  },
});

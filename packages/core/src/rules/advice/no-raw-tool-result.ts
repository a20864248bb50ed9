import { defineRule } from "../rule.ts";
import { subjectOf } from "../wording/tools.ts";

export default defineRule({
  id: "no-raw-tool-result",
  tier: "advice",
  summary: "Disallow a handler that returns a whole HTTP response or row set",
  messages: {
    raw: "{{tool}} returns a whole HTTP response or row set. Return only the fields that Claude needs, to save context and keep private data out of it.",
  },
  tool(tool, { report }) {
    const at = tool.handler?.rawResult;
    if (at) report({ messageId: "raw", data: { tool: subjectOf(tool) }, at });
  },
});

import { reportStatus, successorMessages } from "../choices/retirement.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "no-deprecated-model",
  tier: "risk",
  summary: "Disallow a model whose retirement is announced",
  hasSuggestions: true,
  messages: {
    deprecated: "{{model}} is deprecated. Requests may fail once it retires{{date}}. {{remedy}}",
    ...successorMessages,
  },
  request: (request, context, use) => reportStatus("deprecated", request, context, use),
});

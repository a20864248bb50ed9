import { reportStatus, successorMessages } from "../choices/retirement.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "no-retired-model",
  tier: "fault",
  summary: "Disallow a model that its platform has retired",
  hasSuggestions: true,
  messages: { retired: "{{model}} was retired{{date}}. The request will fail. {{remedy}}", ...successorMessages },
  request: (request, context, use) => reportStatus("retired", request, context, use),
});

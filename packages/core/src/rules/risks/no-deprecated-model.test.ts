import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./no-deprecated-model.ts";

testRule(rule, {
  valid: {
    "an active model": request(`model: "claude-haiku-4-5"`),
    "a retired model is another rule's": request(`model: "claude-opus-4-1"`),
    "Vertex sets its own dates": request(`model: "claude-opus-4-5@20251101"`).replace("ai/sdk", "ai/vertex-sdk"),
    "a target model in its place": { code: request(`model: "claude-opus-4-5"`), targetModel: "claude-opus-5" },
  },
  invalid: {
    "a model with a date": {
      code: request(`model: «"claude-opus-4-5-20251101"»`),
      message:
        "`claude-opus-4-5-20251101` is deprecated. Requests may fail once it retires on 2027-01-22. Switch to `claude-opus-5-5`.",
      suggestions: [{ messageId: "useModel", output: request(`model: "claude-opus-5-5"`) }],
    },
    "a replacement that rejects forcing": {
      code: request(`model: «"claude-opus-4-5"», tools: [search], tool_choice: { type: "any" }`),
      suggestions: ["useModelAndAdapt", { messageId: "useCompatible", output: /model: "claude-opus-5",/ }],
    },
    "a configured model without a replacement": {
      code: request(`model: «"claude-team-1"»`),
      config: { models: { "claude-team-1": { status: "deprecated" } } },
      message: /once it retires\. Switch to a current model\.$/,
      suggestions: [],
    },
  },
});

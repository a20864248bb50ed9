import { forcerOf } from "../choices/forcing.ts";
import { modelCause, modelLabel } from "../choices/model-names.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "no-ignored-forced-choice",
  tier: "risk",
  summary: "Disallow a forced tool call that the SDK turns into `auto`",
  messages: {
    model:
      "{{forcer}} forces a tool call, but `{{sdk}}` sends `auto` for {{model}}. Claude may answer in text instead. Handle a reply with no call, or use native structured output.",
    thinking:
      "{{forcer}} forces a tool call, but `{{sdk}}` sends `auto` while thinking is on. Claude may answer in text instead. Handle a reply with no call, or turn thinking off.",
  },
  request(request, { report }) {
    const { choice, model, thinking } = request;
    if (!choice?.droppedBy) return;
    const { because, packageName } = choice.droppedBy;
    const thinkingCause = thinking ? [{ at: thinking.at, label: "Thinking is set here" }] : [];
    report({
      messageId: because,
      data: {
        forcer: forcerOf(request, choice),
        sdk: packageName,
        model: model.facts ? modelLabel(model, model.facts) : "this model",
      },
      at: choice.at,
      involves: because === "model" ? modelCause(model) : thinkingCause,
    });
  },
});

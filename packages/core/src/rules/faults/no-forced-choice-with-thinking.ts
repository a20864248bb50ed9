import { editToAuto, forcedChoiceOf, forcerOf, goesStraightToClaude } from "../choices/forcing.ts";
import { USE_ADAPTIVE, USE_AUTO, offer } from "../choices/offers.ts";
import { safeEditToAdaptive } from "../choices/thinking.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "no-forced-choice-with-thinking",
  tier: "fault",
  summary: "Disallow a forced tool call together with manual thinking",
  hasSuggestions: true,
  messages: {
    conflict: "{{forcer}} forces a tool call while thinking is `enabled`. The request will be rejected. {{remedy}}",
    useAuto: USE_AUTO,
    useAdaptive: USE_ADAPTIVE,
  },
  request(request, { report, isOn }, use) {
    const { thinking, model } = request;
    const choice = forcedChoiceOf(request);
    if (!choice || thinking?.mode !== "enabled" || !goesStraightToClaude(request)) return;
    // No thinking mode would help, and the other rule says so.
    if (model.facts?.forcing === false && isOn("no-unsupported-forced-choice")) return;

    const adaptive = model.facts?.forcing ? safeEditToAdaptive(request, thinking, use) : undefined;
    const unforce = choice.impliedBy ? "Use the SDK's native structured output" : "Use `auto`";
    report({
      messageId: "conflict",
      data: {
        forcer: forcerOf(request, choice),
        remedy: `${unforce}, or ${adaptive ? "use adaptive thinking" : "turn thinking off"}.`,
      },
      at: choice.at,
      involves: [{ at: thinking.at, label: "Thinking is enabled here" }],
      suggestions: [...offer("useAuto", [editToAuto(request, choice)]), ...offer("useAdaptive", [adaptive])],
    });
  },
});

import { isValue } from "../../evaluator/data.ts";
import { modelCause, modelLabel } from "../choices/model-names.ts";
import { USE_ADAPTIVE, offer } from "../choices/offers.ts";
import { rejectsThinking, safeEditToAdaptive } from "../choices/thinking.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "no-unsupported-model-feature",
  tier: "fault",
  summary: "Disallow a thinking mode or `strict` that the model rejects",
  hasSuggestions: true,
  messages: {
    thinking: "{{model}} doesn't support thinking of type `{{mode}}`. The request will be rejected. {{remedy}}",
    strict:
      "{{model}} doesn't support strict tools{{where}}. The request will be rejected. Remove `strict`, or use another model.",
    useAdaptive: USE_ADAPTIVE,
  },
  request(request, { report }, use) {
    const { model, thinking, tools } = request;
    const { facts } = model;
    if (!facts) return;
    const label = modelLabel(model, facts);
    const involves = modelCause(model);

    if (thinking && rejectsThinking(facts, thinking)) {
      const adaptive = safeEditToAdaptive(request, thinking, use);
      const other =
        facts.manualThinking && facts.adaptiveThinking === "no"
          ? "Use `enabled` with a token budget, or a newer model."
          : "Leave thinking out.";
      report({
        messageId: "thinking",
        data: { model: label, mode: thinking.mode, remedy: adaptive ? "Use adaptive thinking." : other },
        at: thinking.at,
        involves,
        suggestions: offer("useAdaptive", [adaptive]),
      });
    }

    if (facts.strict !== false) return;
    const where = facts.platforms.join() === "bedrock" ? " on Bedrock" : "";
    for (const { strict, when } of tools.tools) {
      if (!strict || !isValue(strict, true)) continue;
      report({ messageId: "strict", data: { model: label, where }, at: strict.at, when: [when], involves });
    }
  },
});

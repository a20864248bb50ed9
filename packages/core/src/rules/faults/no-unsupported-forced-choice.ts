import { editToAuto, forcedChoiceOf, forcerOf } from "../choices/forcing.ts";
import { editsToStrictTools, editsToStructuredOutput, laxToolsOf } from "../choices/migration.ts";
import { modelCause, modelLabel } from "../choices/model-names.ts";
import { USE_AUTO, offer } from "../choices/offers.ts";
import { defineRule } from "../rule.ts";

export default defineRule({
  id: "no-unsupported-forced-choice",
  tier: "fault",
  summary: "Disallow a forced tool call on a model that rejects it",
  hasSuggestions: true,
  messages: {
    forced:
      "{{forcer}} forces a tool call, which {{model}} doesn't support. The request will be rejected. Use `auto` and ask for the tool in the prompt, or use structured output.",
    implied:
      "{{forcer}} forces a tool call here, which {{model}} doesn't support. The request will be rejected. Use the SDK's native structured output, or a model that accepts forcing.",
    useStrictAuto:
      "Switch to `auto` with `strict: true`. The input will match the schema, but `auto` no longer guarantees a call.",
    useAuto: USE_AUTO,
    useStructuredOutput:
      "Switch to structured output. Then read the JSON from the reply's text block, not from a tool call.",
  },
  request(request, { report }, use) {
    const { model } = request;
    const choice = forcedChoiceOf(request);
    if (!choice || model.facts?.forcing !== false) return;

    const auto = editToAuto(request, choice);
    report({
      messageId: choice.impliedBy ? "implied" : "forced",
      data: { forcer: forcerOf(request, choice), model: modelLabel(model, model.facts) },
      at: choice.at,
      involves: modelCause(model),
      suggestions: [
        ...offer("useStrictAuto", [auto, editsToStrictTools(request, laxToolsOf(request, choice), use)]),
        ...offer("useAuto", [auto]),
        ...offer("useStructuredOutput", [editsToStructuredOutput(request, choice, use)]),
      ],
    });
  },
});

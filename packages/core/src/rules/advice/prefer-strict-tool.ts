import { forcedChoiceOf, nameOf } from "../choices/forcing.ts";
import { editsToStrictTools, laxToolsOf } from "../choices/migration.ts";
import { offer } from "../choices/offers.ts";
import { defineRule } from "../rule.ts";
import { code, series } from "../shared/show-data.ts";
import preferStructuredOutput, { forcesOnlyToRead } from "./prefer-structured-output.ts";

export default defineRule({
  id: "prefer-strict-tool",
  tier: "advice",
  summary: "Prefer `strict: true` on the tools of a forced call",
  hasSuggestions: true,
  messages: {
    lax: "Forcing guarantees a call, but not a valid input. Set `strict: true` on {{tools}} so that the input always matches the schema.",
    makeStrict: "Set `strict: true`, and fit the schema to strict mode.",
  },
  request(request, { report, isOn }, use) {
    const choice = forcedChoiceOf(request);
    // Where forcing is rejected, that finding already offers `strict`.
    if (!choice || choice.impliedBy || request.model.facts?.forcing === false) return;
    // Structured output guarantees the schema too, so one piece of advice is enough.
    if (isOn(preferStructuredOutput.id) && forcesOnlyToRead(request)) return;
    const lax = laxToolsOf(request, choice);
    // `strict: false` is a decision.
    const edits = lax.some(({ strict }) => strict) ? undefined : editsToStrictTools(request, lax, use);
    if (!edits) return;

    const names = [...new Set(lax.flatMap((tool) => nameOf(tool) ?? []))].map(code);
    report({
      messageId: "lax",
      data: { tools: series(names, "and") || "the tools" },
      at: choice.at,
      suggestions: offer("makeStrict", [edits]),
    });
  },
});

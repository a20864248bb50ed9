import { stringOf } from "../../evaluator/data.ts";
import noWeakDescription from "../risks/no-weak-description.ts";
import { defineRule } from "../rule.ts";
import { weaknessOf, writtenDescription } from "../wording/descriptions.ts";
import { hasCuesFor } from "../wording/language.ts";
import { isAuthored, isLoneForced, subjectOf } from "../wording/tools.ts";
import { saysWhen } from "../wording/when-cues.ts";

export default defineRule({
  id: "require-when-to-use",
  tier: "advice",
  summary: "Require a description to say when to call the tool",
  messages: {
    noWhen:
      "{{tool}} has a description that never says when to call it. Add a sentence such as “Use it when …”, so that Claude picks it at the right time.",
  },
  tool(tool, { report, optionsOf, canCoincide }, use) {
    const text = writtenDescription(tool);
    if (!isAuthored(tool) || !tool.description || text === undefined) return;
    if (!hasCuesFor(text) || saysWhen(text) || isLoneForced(tool, use, canCoincide)) return;

    const minSentences = optionsOf(noWeakDescription.id)?.minSentences;
    if (typeof minSentences === "number" && weaknessOf(text, stringOf(tool.name), minSentences)) return;
    report({ messageId: "noWhen", data: { tool: subjectOf(tool) }, at: tool.description.at });
  },
});

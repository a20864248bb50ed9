import { stringOf } from "../../evaluator/data.ts";
import { defineRule } from "../rule.ts";
import { weaknessOf, writtenDescription } from "../wording/descriptions.ts";
import { isAuthored, isLoneForced, subjectOf } from "../wording/tools.ts";

export default defineRule({
  id: "no-weak-description",
  tier: "risk",
  summary: "Disallow a description too thin to choose the tool by",
  messages: {
    // One message for both cases, so that the file that defines a tool and the one that forces it don't both report.
    restatesName: "{{tool}} has a description that only restates its name. {{advice}}",
    tooShort:
      "{{tool}} has a short description that doesn't say when to use it. Claude may skip it or call it at the wrong time. Add a sentence such as “Use it when …”.",
    oneSentence:
      "{{tool}} has a description of one sentence. Claude may skip it or call it at the wrong time. Add one that says when to use it.",
  },
  options: {
    defaults: { minSentences: 3 },
    schema: {
      minSentences: {
        description: "A description with fewer sentences must say when to use the tool.",
        type: "integer",
        minimum: 1,
      },
    },
  },
  tool(tool, { options, report, canCoincide }, use) {
    const text = writtenDescription(tool);
    if (!isAuthored(tool) || !tool.description || text === undefined) return;
    const forced = isLoneForced(tool, use, canCoincide);
    const weakness = weaknessOf(text, stringOf(tool.name), forced ? 1 : options.minSentences);
    if (!weakness) return;
    const advice = forced
      ? "Claude may fill in its input wrongly. Add what the input should hold."
      : "Claude may call it at the wrong time. Add when to use it, what it returns and its limits.";
    report({ messageId: weakness, data: { tool: subjectOf(tool), advice }, at: tool.description.at });
  },
});

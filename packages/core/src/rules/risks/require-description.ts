import { isValue, stringOf } from "../../evaluator/data.ts";
import { defineRule } from "../rule.ts";
import { isBlank, isPlaceholder } from "../wording/descriptions.ts";
import { headOf, isAuthored, subjectOf } from "../wording/tools.ts";

const ADVICE = "Claude may skip it or call it at the wrong time. Say what it does and when to use it.";

export default defineRule({
  id: "require-description",
  tier: "risk",
  summary: "Require a description on every tool",
  messages: {
    missing: `{{tool}} has no description. ${ADVICE}`,
    empty: `{{tool}} has an empty description. ${ADVICE}`,
    placeholder: `{{tool}} has only a placeholder for a description. ${ADVICE}`,
  },
  tool(tool, { report }) {
    if (!isAuthored(tool)) return;
    const { description } = tool;
    const data = { tool: subjectOf(tool) };
    if (!description) return report({ messageId: "missing", data, ...headOf(tool) });

    const text = isValue(description, null) ? "" : stringOf(description);
    if (text === undefined) return;
    if (isBlank(text)) report({ messageId: "empty", data, at: description.at });
    else if (isPlaceholder(text)) report({ messageId: "placeholder", data, at: description.at });
  },
});

import { entryOf, lacks, stringOf } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";
import { defineRule } from "../rule.ts";
import { series } from "../shared/show-data.ts";
import { groupBy, headOf, isAuthored, offeredTogether, subjectOf } from "../wording/tools.ts";
import { isVerb, READING_VERBS } from "../wording/verbs.ts";
import { stemOf, wordsOf } from "../wording/words.ts";

export default defineRule({
  id: "prefer-consolidated-tools",
  tier: "advice",
  summary: "Prefer one tool with an action over several small tools on one resource",
  messages: {
    consolidate:
      "{{names}} are small tools that act on one resource. Merge them into one tool with an `action` parameter, so that Claude has fewer to choose from.",
  },
  options: {
    defaults: { minTools: 3, maxParameters: 4 },
    schema: {
      minTools: { description: "The fewest tools on one resource to report.", type: "integer", minimum: 2 },
      maxParameters: { description: "The most parameters that a small tool has.", type: "integer", minimum: 0 },
    },
  },
  toolSet(set, { options, report }) {
    const small = set.tools.filter((tool) => isAuthored(tool) && parameterCount(tool) <= options.maxParameters);
    for (const group of groupBy(small, resourceChangedBy).values()) {
      const { tools, when } = offeredTogether(group);
      const names = [...new Set(tools.map(subjectOf))];
      if (names.length < options.minTools || !tools[0]) continue;
      const data = { names: series(names, "and") };
      report({ messageId: "consolidate", data, ...headOf(tools[0]), of: "definition", when });
    }
  },
});

/** `Infinity` where it isn't known. */
function parameterCount({ schema }: Tool): number {
  if (!schema || lacks(schema, "properties")) return 0;
  const properties = entryOf(schema, "properties");
  return properties?.kind === "object" && !properties.gap ? properties.entries.size : Infinity;
}

/** The name without its verb. Tools that only read are left out: hosts let them run without asking. */
function resourceChangedBy(tool: Tool): string | undefined {
  const words = wordsOf(stringOf(tool.name) ?? "");
  const index = words.findIndex(isVerb);
  if (index < 0 || words.length < 2 || words.some((word) => READING_VERBS.has(word))) return undefined;
  return words.toSpliced(index, 1).map(stemOf).join(" ");
}

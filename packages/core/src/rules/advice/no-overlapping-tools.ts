import { type Site, stringOf } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";
import { defineRule } from "../rule.ts";
import { code } from "../shared/show-data.ts";
import { meaningOf, writtenDescription } from "../wording/descriptions.ts";
import { nearCopies, shareOf } from "../wording/near-copies.ts";
import { isAuthored } from "../wording/tools.ts";

interface Described {
  readonly tool: Tool;
  readonly name: string;
  readonly at: Site;
  readonly words: ReadonlySet<string>;
  readonly nameWords: ReadonlySet<string>;
  /** The words of its first sentence. */
  readonly opening: ReadonlySet<string>;
}

export default defineRule({
  id: "no-overlapping-tools",
  tier: "advice",
  summary: "Disallow two tools whose descriptions are near copies",
  messages: {
    nearCopy:
      "{{name}} has nearly the same description as {{other}}. Say how they differ, or merge them, so that Claude can choose between them.",
  },
  options: {
    defaults: { similarity: 0.75 },
    schema: {
      similarity: {
        description: "The share of their words that two descriptions must have in common.",
        type: "number",
        exclusiveMinimum: 0,
        maximum: 1,
      },
    },
  },
  toolSet(set, { options, report, canCoincide }) {
    const overlap = (one: Described, other: Described): boolean =>
      one.name !== other.name &&
      !standsApart(one, other, options.similarity) &&
      !standsApart(other, one, options.similarity) &&
      canCoincide(one.tool.when, other.tool.when);

    for (const [copy, original] of nearCopies(set.tools.flatMap(described), options.similarity, overlap)) {
      report({
        messageId: "nearCopy",
        data: { name: code(copy.name), other: code(original.name) },
        at: copy.at,
        of: "definition",
        involves: [{ at: original.at, label: `The description of ${code(original.name)}` }],
        when: [copy.tool.when, original.tool.when],
      });
    }
  },
});

function described(tool: Tool): Described[] {
  const name = stringOf(tool.name);
  const text = writtenDescription(tool);
  if (!isAuthored(tool) || !tool.description || name === undefined || text === undefined) return [];
  const opening = meaningOf(text.split(/\.\s/, 1).join(""));
  return [{ tool, name, at: tool.description.at, words: meaningOf(text), nameWords: meaningOf(name), opening }];
}

/** Siblings written from one template differ in the word that counts: "Lists the issues…", "Lists the labels…". */
function standsApart(one: Described, other: Described, similarity: number): boolean {
  const opensAlike = shareOf(one.opening, other.opening) > similarity;
  const others = opensAlike ? other.opening : other.nameWords;
  return [...one.nameWords].some((word) => one.opening.has(word) && !others.has(word));
}

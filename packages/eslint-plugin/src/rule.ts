import { optionsSchemaOf, type Rule } from "@tool-use/core";
import type { JSONSchema, TSESLint } from "@typescript-eslint/utils";
import { joinFile, type RuleOptions } from "./file-run.ts";

/** The pages ship in the package, beside the folder of this bundle. */
const DOCS = new URL("../docs/rules/", import.meta.url).href;

export function toEslintRule(rule: Rule): TSESLint.RuleModule<string, RuleOptions> {
  // The engine words its findings itself, so that every host shows the same text.
  const messages = Object.fromEntries(Object.keys(rule.messages).map((id) => [id, "{{text}}"]));
  return {
    meta: {
      type: rule.tier === "advice" ? "suggestion" : "problem",
      docs: { description: rule.summary, url: `${DOCS}${rule.id}.md` },
      ...(rule.fixable && { fixable: "code" }),
      // A fix that is not safe to apply unseen is offered as a suggestion.
      hasSuggestions: Boolean(rule.hasSuggestions || rule.fixable),
      schema: rule.options ? [optionsSchemaOf(rule) as unknown as JSONSchema.JSONSchema4] : [],
      messages,
    },
    create: (context) => joinFile(rule, context),
  };
}

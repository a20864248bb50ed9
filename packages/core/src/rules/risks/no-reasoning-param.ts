import { type Data, entryOf } from "../../evaluator/data.ts";
import { setProperty, setValue } from "../../records/edits.ts";
import { defineRule } from "../rule.ts";
import { isOpen, itemsOf, parametersOf, typesOf } from "../shared/schema-walk.ts";
import { code } from "../shared/show-data.ts";
import { knownText } from "../wording/known-text.ts";
import { asksForAllThinking, asksForThinking } from "../wording/reasoning-cues.ts";
import { isAuthored } from "../wording/tools.ts";

const BRIEF_EXPLANATION = "A brief explanation of the result, in one or two sentences.";

export default defineRule({
  id: "no-reasoning-param",
  tier: "risk",
  summary: "Disallow a parameter that asks for the model's thinking",
  hasSuggestions: true,
  messages: {
    asksForThinking:
      "The parameter {{path}} asks for the model's reasoning. Claude may refuse the request with `reasoning_extraction`. Ask for a brief explanation or the evidence, and read reasoning from thinking blocks.",
    askBriefly: "Ask for a brief explanation instead.",
  },
  tool(tool, { report }) {
    if (!isAuthored(tool) || !tool.schema || tool.receiver === "unknown") return;
    for (const { name, path, schema } of parametersOf(tool.schema)) {
      if (schema.kind !== "object" || !takesFreeText(schema)) continue;
      const description = entryOf(schema, "description");
      const text = knownText(description) ?? "";
      // What isn't known of a description may ask for brevity, which excuses all but the plainest demands.
      const isKnown = !isOpen(description ?? schema);
      if (!(isKnown ? asksForThinking(name, text) : asksForAllThinking(text))) continue;

      const edit = description
        ? setValue(description.at, BRIEF_EXPLANATION)
        : setProperty(schema.at, "description", BRIEF_EXPLANATION);
      const suggestions = [{ messageId: "askBriefly", edits: [edit] } as const];
      report({ messageId: "asksForThinking", data: { path: code(path) }, at: schema.at, onKey: true, suggestions });
    }
  },
});

/** A switch, a budget or a choice of modes named `thinking` is a setting. */
function takesFreeText(schema: Data): boolean {
  const branches = itemsOf(entryOf(schema, "anyOf"));
  const items = entryOf(schema, "items");
  return [schema, ...branches, items].some((form) => typesOf(form).includes("string") && !entryOf(form, "enum"));
}

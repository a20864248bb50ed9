import { type Data, entryOf, isValue, stringOf } from "../../evaluator/data.ts";
import type { Request } from "../../records/request.ts";
import { forcedChoiceOf, forcerOf } from "../choices/forcing.ts";
import { defineRule } from "../rule.ts";
import { itemsOf } from "../shared/schema-walk.ts";

const ASKS_FOR_TEXT_FIRST = [
  /\b(?:think|reason)\b[^.\n]{0,30}\b(?:step[ -]by[ -]step|out loud|aloud)\b/i,
  /\b(?:explain|describe|write out|show) your (?:reasoning|thinking|plan|work)\b[^.\n]{0,60}\b(?:first|before|then)\b/i,
  /\bbefore (?:you )?(?:call|us|invok)\w* [^.\n]{0,40}\btools?\b[^.\n]{0,20}\b(?:explain|think|reason|write|tell|say)\b/i,
  /\b(?:in|inside|within) <(?:thinking|scratchpad|reasoning|analysis)>/i,
];
const FORBIDS = /\b(?:not|never|no need to|without|don't)\b/i;
/** The text is asked for inside the call, where forcing doesn't skip it. */
const IN_A_FIELD = /\b(?:field|parameter|property|argument)\b/i;

function asksForTextFirst(prompt: Data): boolean {
  const text = prompt.kind === "text" ? prompt.parts.join("\n") : (stringOf(prompt) ?? "");
  return text
    .split(/(?<=[.!?])\s|\n/)
    .some(
      (sentence) =>
        ASKS_FOR_TEXT_FIRST.some((cue) => cue.test(sentence)) && !FORBIDS.test(sentence) && !IN_A_FIELD.test(sentence),
    );
}

function promptsOf({ system, messages }: Request): Data[] {
  const fromUser = itemsOf(messages).filter((message) => isValue(entryOf(message, "role"), "user"));
  return [system, ...fromUser.map((message) => entryOf(message, "content"))]
    .flatMap((content) =>
      content?.kind === "array" ? content.items.map((block) => entryOf(block, "text")) : [content],
    )
    .filter((prompt) => prompt !== undefined);
}

export default defineRule({
  id: "no-skipped-thinking",
  tier: "advice",
  summary: "Disallow a forced tool call where Claude is meant to think or write first",
  messages: {
    adaptive:
      "{{forcer}} forces a tool call, which skips adaptive thinking. Use `auto` and ask for the tool in the prompt, so that Claude can think first.",
    prompt:
      "The prompt asks for reasoning first, but {{forcer}} forces a tool call, which has no text before it. Use `auto` so that Claude can follow the prompt.",
  },
  request(request, { report }) {
    const { thinking, model } = request;
    const choice = forcedChoiceOf(request);
    // These requests are rejected, and a fault says so.
    if (!choice || model.facts?.forcing === false || thinking?.mode === "enabled") return;
    const finding = { data: { forcer: forcerOf(request, choice) }, at: choice.at };

    if (thinking?.mode === "adaptive") {
      report({ ...finding, messageId: "adaptive", involves: [{ at: thinking.at, label: "Thinking is set here" }] });
      return;
    }
    const prompt = promptsOf(request).find(asksForTextFirst);
    if (prompt) report({ ...finding, messageId: "prompt", involves: [{ at: prompt.at, label: "The prompt is here" }] });
  },
});

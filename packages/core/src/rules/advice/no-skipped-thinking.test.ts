import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./no-skipped-thinking.ts";

const forced = (props, choice = `{ type: "any" }`) => request(`${props}, tools: [search], tool_choice: ${choice}`);
const marked = (props, messageId) => ({ code: forced(props, `«{ type: "any" }»`), messageId });

testRule(rule, {
  valid: {
    auto: forced(`thinking: { type: "adaptive" }`, `{ type: "auto" }`),
    "thinking off": forced(`thinking: { type: "disabled" }`),
    "a plain prompt": forced(`system: "List the recipe step by step."`),
    "a prompt that forbids reasoning": forced(`system: "Do not think out loud."`),
    "reasoning that goes in the input": forced(`system: "Think step by step in the notes field."`),
    "a request that is rejected anyway": forced(`model: "claude-opus-5-5", thinking: { type: "adaptive" }`),
  },
  invalid: {
    "adaptive thinking": marked(`thinking: { type: "adaptive" }`, "adaptive"),
    "a system prompt": marked(`system: "You route tickets. Think step by step."`, "prompt"),
    "a user's message with a hole": marked(
      'messages: [{ role: "user", content: `${load()}\\nExplain your reasoning before you call a tool.` }]',
      "prompt",
    ),
  },
});

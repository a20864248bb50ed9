import { AI_SDK_THINKING, OLDER_AI_SDK, aiSdk, langChain } from "../../../../../test/support/other-sdks.ts";
import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./no-ignored-forced-choice.ts";

const REQUIRED = `toolChoice: "required"`;

testRule(rule, {
  valid: {
    "a model that accepts forcing": aiSdk("claude-opus-5", REQUIRED),
    auto: aiSdk("claude-opus-5-5", `toolChoice: "auto"`),
    "a version that sends the choice": aiSdk("claude-opus-5-5", REQUIRED, OLDER_AI_SDK),
    "versions that disagree": aiSdk("claude-opus-5-5", REQUIRED, { ai: "^7.0.0", "@ai-sdk/anthropic": "^4.0.0" }),
    "the Anthropic SDK": request(`model: "claude-opus-5-5", tools: [search], tool_choice: { type: "any" }`),
    "native structured output": langChain(
      `model: "claude-opus-5-5"`,
      `withStructuredOutput(schema, { method: "jsonSchema" })`,
    ),
  },
  invalid: {
    "for the model": {
      ...aiSdk("claude-opus-5-5", `toolChoice: «"required"»`),
      message:
        "`toolChoice` forces a tool call, but `@ai-sdk/anthropic` sends `auto` for `claude-opus-5-5`. Claude may answer in text instead. Handle a reply with no call, or use native structured output.",
    },
    "for thinking": {
      ...aiSdk("claude-sonnet-4-6", `toolChoice: «"required"», ${AI_SDK_THINKING}`),
      messageId: "thinking",
    },
    "forcing that LangChain implies": {
      ...langChain(`model: "claude-opus-5-5"`, "«withStructuredOutput»(schema)"),
      message: /^`withStructuredOutput` forces .* `@langchain\/anthropic`/,
    },
  },
});

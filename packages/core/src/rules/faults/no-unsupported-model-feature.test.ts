import { AI_SDK_THINKING, aiSdk } from "../../../../../test/support/other-sdks.ts";
import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./no-unsupported-model-feature.ts";

const think = (model, thinking) => request(`model: "${model}", thinking: ${thinking}`);
const strict = (model, value) =>
  request(`model: "${model}",
  tools: [{ name: "ping", strict: ${value}, input_schema: { type: "object", additionalProperties: false } }]`);
const onBedrock = (code) => code.replace("@anthropic-ai/sdk", "@anthropic-ai/bedrock-sdk");

testRule(rule, {
  valid: {
    "manual thinking that is only deprecated": think("claude-opus-4-6", `{ type: "enabled", budget_tokens: 2048 }`),
    "thinking off where it can be": think("claude-opus-5", `{ type: "disabled" }`),
    "between_tools on Sonnet 5.5": think("claude-sonnet-5-5", `{ type: "between_tools" }`),
    "a fact that is not confirmed": think("claude-mythos-5-1", `{ type: "disabled" }`),
    "strict on the Claude API": strict("claude-opus-4-7", "true"),
    "strict on Bedrock where its rejection is not confirmed": onBedrock(strict("us.anthropic.claude-opus-4-8", "true")),
    "an unknown strict": onBedrock(strict("us.anthropic.claude-opus-4-7", "load()")),
    "a mode that the AI SDK converts": aiSdk("claude-opus-5-5", AI_SDK_THINKING),
  },
  invalid: {
    "manual thinking": {
      code: think("claude-opus-4-7", `«{ type: "enabled", budget_tokens: 2048 }»`),
      message:
        "`claude-opus-4-7` doesn't support thinking of type `enabled`. The request will be rejected. Use adaptive thinking.",
      suggestions: [{ messageId: "useAdaptive", output: think("claude-opus-4-7", `{ type: "adaptive" }`) }],
    },
    "a wrapper whose other caller has no adaptive thinking": {
      code: `import Anthropic from "@anthropic-ai/sdk";
        const ask = (model) => new Anthropic().messages.create({ model, thinking: { type: "enabled", budget_tokens: 2048 } });
        ask(«"claude-opus-5"»);
        ask("claude-haiku-4-5");`,
      suggestions: [],
    },
    "adaptive thinking": { code: think("claude-haiku-4-5", `«{ type: "adaptive" }»`), suggestions: [] },
    "thinking off where it is always on": { code: think("claude-opus-5-5", `«{ type: "disabled" }»`) },
    "thinking off on Sonnet 5.5": { code: think("claude-sonnet-5-5", `«{ type: "disabled" }»`) },
    "between_tools on Sonnet 5.6": { code: think("claude-sonnet-5-6", `«{ type: "between_tools" }»`) },
    "strict on Bedrock": {
      code: onBedrock(strict("us.anthropic.claude-opus-4-7", "«true»")),
      message: /doesn't support strict tools on Bedrock\./,
    },
  },
});

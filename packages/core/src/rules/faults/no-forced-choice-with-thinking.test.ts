import { AI_SDK_THINKING, OLDER_AI_SDK, aiSdk, converse, langChain } from "../../../../../test/support/other-sdks.ts";
import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./no-forced-choice-with-thinking.ts";

const ENABLED = `{ type: "enabled", budget_tokens: 2048 }`;
const send = (choice, thinking, model = `"claude-sonnet-4-6"`) =>
  request(
    `model: ${model}, tools: [search], tool_choice: ${choice}, thinking: ${thinking}`,
    "const [, , deep] = process.argv;",
  );

testRule(rule, {
  valid: {
    auto: send(`{ type: "auto" }`, ENABLED),
    "adaptive thinking": send(`{ type: "any" }`, `{ type: "adaptive" }`),
    "unknown thinking": send(`{ type: "any" }`, "load()"),
    "opposite branches": send(`deep ? { type: "auto" } : { type: "any" }`, `deep ? ${ENABLED} : undefined`),
    "a model that rejects all forcing is another rule's": send(`{ type: "any" }`, ENABLED, `"claude-opus-5-5"`),
  },
  invalid: {
    "a model with adaptive thinking": {
      code: send(`«{ type: "tool", name: "search" }»`, ENABLED),
      message:
        "`tool_choice` forces a tool call while thinking is `enabled`. The request will be rejected. Use `auto`, or use adaptive thinking.",
      suggestions: [
        { messageId: "useAuto", output: send(`{ type: "auto" }`, ENABLED) },
        { messageId: "useAdaptive", output: send(`{ type: "tool", name: "search" }`, `{ type: "adaptive" }`) },
      ],
    },
    "a model without it": { code: send(`«{ type: "any" }»`, ENABLED, `"claude-haiku-4-5"`), suggestions: ["useAuto"] },
    "an unknown model": { code: send(`«{ type: "any" }»`, ENABLED, "process.env.MODEL"), suggestions: ["useAuto"] },
    "thinking from an imported preset": {
      code: request(`...deep, tools: [search], tool_choice: «{ type: "any" }»`, `import { deep } from "./presets.ts";`),
      files: { "presets.ts": `export const deep = { thinking: ${ENABLED} };` },
      suggestions: ["useAuto", { output: /\.\.\.deep, thinking: { type: "adaptive" }, tools/ }],
    },
    "an older AI SDK": {
      ...aiSdk("claude-sonnet-4-6", `toolChoice: «"required"», ${AI_SDK_THINKING}`, OLDER_AI_SDK),
      suggestions: [{ output: /toolChoice: "auto"/ }, { output: /thinking: { type: "adaptive" }/ }],
    },
    LangChain: {
      ...langChain(
        `model: "claude-sonnet-4-6", thinking: ${ENABLED}`,
        `bindTools([lookup], { tool_choice: «"lookup"» })`,
      ),
      suggestions: ["useAuto", "useAdaptive"],
    },
    Converse: {
      ...converse(
        "us.anthropic.claude-sonnet-4-6",
        "«{ any: {} }»",
        `additionalModelRequestFields: { thinking: ${ENABLED} }`,
      ),
      suggestions: ["useAuto", "useAdaptive"],
    },
  },
});

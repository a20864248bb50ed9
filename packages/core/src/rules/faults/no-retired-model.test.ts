import { aiSdk } from "../../../../../test/support/other-sdks.ts";
import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./no-retired-model.ts";

const on = (model, props = "", before = "") => request(`model: ${model}, ${props}`, before);
const via = (sdk, model) => on(model).replace("@anthropic-ai/sdk", `@anthropic-ai/${sdk}`);
const FORCED = `tools: [search], tool_choice: { type: "any" }`;
const THINKING = `thinking: { type: "enabled", budget_tokens: 2048 }`;
const OLD = `"claude-3-opus-20240229"`;

testRule(rule, {
  valid: {
    "an active model": on(`"claude-sonnet-5"`),
    "a deprecated model": on(`"claude-opus-4-5"`),
    "a model that Bedrock may still serve": via("bedrock-sdk", `"us.anthropic.claude-sonnet-4-5-20250929-v1:0"`),
    "a model that Vertex may still serve": via("vertex-sdk", `"claude-sonnet-4@20250514"`),
    "a target model in its place": { code: on(OLD), targetModel: "claude-opus-5" },
    "a model that the configuration keeps": {
      code: on(OLD),
      config: { models: { "claude-3-opus-20240229": { status: "active" } } },
    },
  },
  invalid: {
    "a retired model": {
      code: on(`«${OLD}»`),
      message:
        "`claude-3-opus-20240229` was retired on 2026-01-05. The request will fail. Switch to `claude-opus-4-8`.",
      suggestions: [{ messageId: "useModel", output: on(`"claude-opus-4-8"`) }],
    },
    "on Bedrock, in its spelling": {
      code: via("bedrock-sdk", `«"eu.anthropic.claude-opus-4-20250514-v1:0"»`),
      suggestions: [{ output: via("bedrock-sdk", `"eu.anthropic.claude-opus-4-8"`) }],
    },
    "an id from another file": {
      code: on("«MODEL»", "", `import { MODEL } from "./settings.ts";`),
      files: { "settings.ts": `\nexport const MODEL = ${OLD};` },
      message: /^`claude-3-opus-20240229` \(settings\.ts:2\) was retired/,
      suggestions: [{ output: /model: "claude-opus-4-8",/ }],
    },
    "an imported default, whose other value must not be lost": {
      code: on("«MODEL»", "", `import { MODEL } from "./settings.ts";`),
      files: { "settings.ts": `export const MODEL = process.env.MODEL ?? ${OLD};` },
      suggestions: [],
    },
    "a replacement that rejects forcing": {
      code: on(`«"claude-sonnet-4-5"»`, FORCED),
      message:
        /Its replacement, `claude-sonnet-5-5`, rejects this request's forced tool choice: .* `claude-sonnet-5`\.$/,
      suggestions: [
        {
          title: "Switch to `claude-sonnet-5-5` with `auto`, which no longer guarantees a call.",
          output: on(`"claude-sonnet-5-5"`, FORCED.replace("any", "auto")),
        },
        { messageId: "useCompatible", output: on(`"claude-sonnet-5"`, FORCED) },
      ],
    },
    "a replacement that rejects manual thinking": {
      code: on(`«"claude-sonnet-4-5"»`, THINKING),
      suggestions: [
        { output: on(`"claude-sonnet-5-5"`, `thinking: { type: "adaptive" }`) },
        { output: on(`"claude-sonnet-4-6"`, THINKING) },
      ],
    },
    "a request that forces only sometimes": {
      code: on(`«"claude-sonnet-4-5"»`, `tools: [search], tool_choice: process.argv[2] ? { type: "any" } : undefined`),
      suggestions: ["useModelAndAdapt", "useCompatible"],
    },
    "in the AI SDK": {
      ...aiSdk("claude-opus-4-1", ""),
      code: aiSdk("claude-opus-4-1", "").code.replace(/anthropic\("claude.*"\)/, (call) =>
        call.replace(/".*"/, "«$&»"),
      ),
      suggestions: [{ output: /anthropic\("claude-opus-4-8"\)/ }],
    },
  },
});

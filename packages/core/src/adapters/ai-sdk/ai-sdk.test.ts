import { describe, expect, test } from "vitest";
import { testFindings } from "../../../../../test/support/findings-table.ts";
import { analyseFiles, lintFiles } from "../../../../../test/support/project.ts";
import { stringOf } from "../../evaluator/data.ts";

const HEAD = `import * as ai from "ai";
import { generateObject, generateText, jsonSchema, Output, tool, ToolLoopAgent, wrapLanguageModel } from "ai";
import { anthropic, createAnthropic } from "@ai-sdk/anthropic";
import { bedrock } from "@ai-sdk/amazon-bedrock";
import { vertexAnthropic } from "@ai-sdk/google-vertex/anthropic";
import { openai } from "@ai-sdk/openai";
import { openrouter } from "@openrouter/ai-sdk-provider";
import { z } from "zod";
const schema = z.object({ id: z.string() });`;

const V7 = { ai: "7.1.24", "@ai-sdk/anthropic": "4.0.129", "@ai-sdk/amazon-bedrock": "5.0.152", zod: "4.7.2" };
const V5 = { ai: "5.0.304", "@ai-sdk/anthropic": "2.0.117" };
const V4 = { ai: "4.3.19", "@ai-sdk/anthropic": "1.2.12", zod: "3.25.76" };
const EARLY = { "@ai-sdk/anthropic": "4.0.59" };

const FIND = "tool({ inputSchema: schema })";
const claude = (id: string) => `anthropic("claude-${id}")`;
const call = (settings: string, model = claude("sonnet-4-6")) => `generateText({ model: ${model}, ${settings} });`;
const choosing = (choice: string, model?: string, more = "") =>
  call(`tools: { find: ${FIND} }, toolChoice: ${choice}, ${more}`, model);
const withTool = (fields: string, model?: string) => call(`tools: { find: tool({ ${fields} }) }`, model);
const THINKS = `providerOptions: { anthropic: { thinking: { type: "enabled", budgetTokens: 2048 } } }`;
const MYTHOS = claude("mythos-5-1");
const REJECTED = 'no-unsupported-forced-choice: "required"';
const IGNORED = 'no-ignored-forced-choice: "required"';
const BOUNDED = "strict: true, inputSchema: z.object({ n: z.number().min(1) })";
const CACHED = `tool({ inputSchema: schema, providerOptions: { anthropic: { cacheControl: { type: "ephemeral" } } } })`;

describe("tools", () =>
  testFindings(HEAD, V7, {
    "a bad key": { code: call(`tools: { "a.b": ${FIND} }`), finds: 'valid-tool-name: "a.b"', writes: "a_b" },
    "a key too long for Converse": {
      code: call(`tools: { ${"a".repeat(65)}: ${FIND} }`, `bedrock("us.anthropic.claude-opus-5")`),
      finds: `valid-tool-name: ${"a".repeat(65)}`,
    },
    "a `name` is ignored": withTool(`name: "a.b", description: "d", inputSchema: schema`),
    "`parameters` in 7": {
      code: "tool({ parameters: schema });",
      finds: "valid-tool-definition: parameters",
      writes: "inputSchema: schema",
    },
    "`parameters` in 4": { code: withTool("parameters: schema"), versions: V4 },
    "`parameters` in either": { code: withTool("parameters: schema"), versions: { ai: ">=4", zod: "3.25.76" } },
    "`inputSchema` in 4": {
      code: withTool("inputSchema: schema"),
      versions: V4,
      finds: "valid-tool-definition: inputSchema",
      writes: "parameters: schema",
    },
    "no schema in 5": { code: withTool(""), versions: V5, finds: "valid-tool-definition: find" },
    "no schema in 7": withTool(""),
    "bare JSON Schema": {
      code: `ai.dynamicTool({ inputSchema: { type: "object" } });`,
      finds: 'valid-tool-definition: { type: "object" }',
    },
    "a raw shape": {
      code: withTool("inputSchema: { id: z.string() }"),
      finds: "valid-tool-definition: { id: z.string() }",
    },
    "a hand-made schema": withTool("inputSchema: { '~standard': standard, type: 'object' }"),
    "an array at the root": {
      code: withTool(`inputSchema: jsonSchema({ type: "array" })`),
      finds: 'valid-input-schema: "array"',
    },
    "an array at the root, for no known model": `tool({ inputSchema: jsonSchema({ type: "array" }) });`,
    "an example without `input`": {
      code: withTool(`inputSchema: schema, inputExamples: [{ id: "7" }]`),
      finds: 'valid-input-examples: { id: "7" }',
      writes: '{ input: { id: "7" } }',
    },
    "an example that fails": {
      code: withTool("inputSchema: schema, inputExamples: [{ input: { id: 7 } }]"),
      finds: "valid-input-examples: 7",
    },
    "examples in 5": { code: withTool("inputSchema: schema, inputExamples: [{ id: 7 }]"), versions: V5 },
    "examples on Converse": withTool(
      "inputSchema: schema, inputExamples: [{ id: 7 }]",
      `bedrock("us.anthropic.claude-opus-5")`,
    ),
    "strict with a bound": {
      code: withTool(BOUNDED),
      finds: "valid-strict-schema: z.number().min(1)",
    },
    "strict with a bound, repaired": withTool(BOUNDED, claude("opus-5-6")),
    "strict with a bound in 5": { code: withTool(BOUNDED), versions: V5 },
    "a fifth breakpoint": call(`tools: { ${[..."abcde"].map((key) => `${key}: ${CACHED}`).join(", ")} }`),
    "the provider's tools": call(
      `tools: { search: anthropic.tools.webSearch_20250305(), "a.b": anthropic.tools.bash_20250124() }`,
    ),
    "one that the model rejects": {
      code: call("tools: { screen: anthropic.tools.computer_20250124({}) }", claude("opus-5-5")),
      finds: "valid-builtin-tool: anthropic.tools.computer_20250124({})",
      writes: null,
    },
    "a tool known by its type": {
      code: "export const find: ai.Tool = { description: 'd', parameters: schema };",
      finds: "valid-tool-definition: parameters",
    },
    "a tool that is not active": call(`tools: { find: ${FIND}, "a.b": ${FIND} }, activeTools: ["find"]`),
  }));

describe("choices", () =>
  testFindings(HEAD, V7, {
    "`any`": { code: choosing('"any"'), finds: 'valid-tool-choice: "any"', writes: 'toolChoice: "required"' },
    "`any`, where forcing would fail": {
      code: choosing('"any"', MYTHOS),
      finds: 'valid-tool-choice: "any"',
      writes: null,
    },
    "a bare name": { code: choosing('"find"'), finds: 'valid-tool-choice: "find"', writes: 'toolName: "find"' },
    "the API's `auto`": {
      code: choosing('{ type: "auto" }'),
      finds: 'valid-tool-choice: { type: "auto" }',
      writes: 'toolChoice: "auto"',
    },
    "`name` for `toolName`": {
      code: choosing('{ type: "tool", name: "find" }'),
      finds: 'valid-tool-choice: { type: "tool", name: "find" }',
      writes: 'toolName: "find"',
    },
    "a missing name": {
      code: choosing('{ type: "tool", toolName: "fidn" }'),
      finds: 'valid-tool-choice: "fidn"',
      writes: 'toolName: "find"',
    },
    "a name that is not active": {
      code: call(
        `tools: { a: ${FIND}, find: ${FIND} }, activeTools: ["a"], toolChoice: { type: "tool", toolName: "find" }`,
      ),
      finds: 'valid-tool-choice: "find"',
    },
    "forcing with no tools": call('toolChoice: "required"', MYTHOS),
    "forcing with tools that may be absent": call(
      `tools: { ...(process.env.A ? { find: ${FIND} } : {}) }, toolChoice: "required"`,
    ),
    "`none` with one call at a time": choosing(
      '"none"',
      undefined,
      "providerOptions: { anthropic: { disableParallelToolUse: true } }",
    ),
  }));

describe("forcing", () =>
  testFindings(HEAD, V7, {
    "before the downgrade": {
      code: choosing('"required"', claude("opus-5-5")),
      versions: EARLY,
      finds: REJECTED,
      writes: 'toolChoice: "auto"',
    },
    "after it": { code: choosing('"required"', claude("opus-5-5")), finds: IGNORED },
    "a range on both sides": {
      code: choosing('"required"', claude("opus-5-5")),
      versions: { "@ai-sdk/anthropic": "^4.0.0" },
    },
    "a line that never downgrades": {
      code: choosing('"required"', claude("opus-5-6")),
      versions: { ai: "^6", "@ai-sdk/anthropic": "^3.0.0" },
      finds: REJECTED,
    },
    "a model that none downgrades": {
      code: choosing('"required"', MYTHOS),
      versions: { "@ai-sdk/anthropic": "*" },
      finds: REJECTED,
    },
    "a target model": {
      code: choosing('"required"', "anthropic(process.env.MODEL)"),
      targetModel: "claude-opus-5-5",
      finds: IGNORED,
    },
    "thinking, before the downgrade": {
      code: choosing('"required"', undefined, THINKS),
      versions: EARLY,
      finds: 'no-forced-choice-with-thinking: "required"',
    },
    "thinking, after it": { code: choosing('"required"', undefined, THINKS), finds: IGNORED },
    "thinking, on both sides": {
      code: choosing('"required"', undefined, THINKS),
      versions: { "@ai-sdk/anthropic": "^4.0.0" },
    },
    "thinking that is repaired": choosing('"required"', claude("opus-5"), THINKS),
    "thinking that is not": {
      code: call(THINKS, claude("opus-5")),
      versions: EARLY,
      finds: 'no-unsupported-model-feature: { type: "enabled", budgetTokens: 2048 }',
      writes: '{ type: "adaptive" }',
    },
    "an old Vertex provider": {
      code: choosing('"required"', 'vertexAnthropic("claude-opus-5-5")'),
      versions: { "@ai-sdk/google-vertex": "5.0.89" },
      finds: REJECTED,
    },
    "a new Vertex provider": {
      code: choosing('"required"', 'vertexAnthropic("claude-opus-5-5")'),
      versions: { "@ai-sdk/google-vertex": "5.0.90" },
      finds: IGNORED,
    },
    "an agent": {
      code: `new ToolLoopAgent({ model: ${MYTHOS}, tools: { find: ${FIND} }, toolChoice: "required" });`,
      finds: REJECTED,
    },
    "a step": {
      code: choosing(
        '"auto"',
        MYTHOS,
        'prepareStep: ({ stepNumber }) => (stepNumber === 0 ? { toolChoice: "required" } : {})',
      ),
      finds: REJECTED,
    },
    "a later step": {
      code: choosing(
        '"auto"',
        MYTHOS,
        'stopWhen: ai.stepCountIs(5), prepareStep({ stepNumber }) { if (stepNumber > 2) return { toolChoice: "required" }; }',
      ),
      finds: REJECTED,
    },
    "a wrapper": {
      code: `const ask = (id) => ${choosing('"required"', "anthropic(id)")} ask("claude-opus-5"); ask("claude-mythos-5-1");`,
      finds: 'no-unsupported-forced-choice: "claude-mythos-5-1"',
    },
    "harmless middleware": {
      code: choosing(
        '"required"',
        `wrapLanguageModel({ model: ${MYTHOS}, middleware: [ai.extractReasoningMiddleware({ tagName: "a" })] })`,
      ),
      finds: REJECTED,
    },
    generateObject: {
      code: `generateObject({ model: ${MYTHOS}, schema });`,
      versions: V5,
      finds: "no-unsupported-forced-choice: generateObject",
      writes: null,
    },
    "generateObject, natively": `generateObject({ model: ${MYTHOS}, schema });`,
    "Output.object through a tool": {
      code: call(
        'output: Output.object({ schema }), providerOptions: { anthropic: { structuredOutputMode: "jsonTool" } }',
        MYTHOS,
      ),
      finds: "no-unsupported-forced-choice: Output.object({ schema })",
    },
    "any model of a custom provider, when the caller picks it": {
      code: `const models = ai.customProvider({ languageModels: { fast: openai("gpt-5"), smart: ${MYTHOS} } });
        export const ask = (id) => ${choosing('"required"', "models.languageModel(id)")}`,
      finds: REJECTED,
    },
    "a custom provider's model that is never forced": `
      const models = ai.customProvider({ languageModels: { fast: openai("gpt-5"), smart: ${MYTHOS} } });
      export const ask = (id) => ${choosing('id === "smart" ? "auto" : "required"', "models.languageModel(id)")}`,
    "a retired model in a registry": {
      code: call("", 'ai.createProviderRegistry({ anthropic }).languageModel("anthropic:claude-3-opus-20240229")'),
      finds: 'no-retired-model: "anthropic:claude-3-opus-20240229"',
      writes: null,
    },
  }));

describe("lookalikes", () =>
  testFindings(HEAD, V7, {
    OpenAI: call(`tools: { "a.b": ${FIND} }, toolChoice: "required"`, 'openai("gpt-5")'),
    "another maker on Bedrock": call(`tools: { "a.b": ${FIND} }`, 'bedrock("amazon.nova-pro-v1:0")'),
    "a model from a parameter": `export const ask = (model) => ${call(`tools: { "a.b": ${FIND} }, toolChoice: "required"`, "model")}`,
    "the gateway": choosing('"required"', '"anthropic/claude-opus-5.5"', THINKS),
    OpenRouter: choosing('"required"', 'openrouter.chat("anthropic/claude-opus-5.5")'),
    "a third party's URL": choosing(
      '"required"',
      'createAnthropic({ baseURL: "https://llm.example/v1" })("claude-mythos-5-1")',
    ),
    "a step that overrides": choosing('"required"', MYTHOS, 'prepareStep: () => ({ toolChoice: "auto" })'),
    "a step that changes the model": choosing(
      '"required"',
      MYTHOS,
      `prepareStep: () => ({ model: ${claude("opus-5")} })`,
    ),
    "a step that is not followed": `import { prepareStep } from "steps"; ${choosing('"required"', MYTHOS, "prepareStep")}`,
    "middleware that rewrites": choosing(
      '"required"',
      `wrapLanguageModel({ model: ${MYTHOS}, middleware: { transformParams: ({ params }) => fix(params) } })`,
    ),
    "providers on opposite branches": `const fast = process.env.FAST; ${choosing('fast ? "required" : "auto"', `fast ? openai("gpt-5") : ${MYTHOS}`)}`,
    "a local `tool`": "function make(tool) { return tool({ parameters: schema }); }",
  }));

describe("records", () => {
  const analyse = (code: string) => analyseFiles({ "a.ts": `${HEAD}\n${code}` }, "a.ts", { versions: V7 });
  const reaches = (model: string) =>
    analyse(call("", model)).requests.flatMap(({ possibilities }) =>
      possibilities.map(({ reachesClaude }) => reachesClaude),
    );

  test.each([
    [claude("opus-5"), [true]],
    ["anthropic(process.env.MODEL)", [true]],
    ['"anthropic/claude-opus-5.5"', [true]],
    ["bedrock(process.env.MODEL)", [false]],
    ["load()", [false]],
    ['"openai/gpt-5"', []],
    ["openai(process.env.MODEL)", []],
    ['openai.responses("gpt-5")', []],
  ])("whether %s reaches Claude", (model, expected) => expect(reaches(model)).toEqual(expected));

  test("a tool is named by its key, for any model", () => {
    for (const model of [claude("opus-5"), 'openai("gpt-5")']) {
      const { tools } = analyse(`const made = ${FIND}; ${call("tools: { find: made }", model)}`);
      expect(tools.map(({ name }) => stringOf(name))).toEqual(["find"]);
    }
  });

  test("a `ToolSet` names its tools", () => {
    const { tools } = analyse(`export const tools = { find: ${FIND} } satisfies ai.ToolSet;`);
    expect(tools.map(({ name }) => stringOf(name))).toEqual(["find"]);
  });

  test("a handler's reads are judged, and a description may be a function", () => {
    const code = `tool({ description: () => "d", inputSchema: schema, execute: ({ di }) => di });`;
    const ids = lintFiles({ "a.ts": `${HEAD}\n${code}` }, { versions: V7 }).map(({ ruleId }) => ruleId);
    expect(ids).toContain("no-undeclared-argument");
    expect(ids).not.toContain("require-description");
  });
});

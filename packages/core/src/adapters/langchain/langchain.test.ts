import { describe, expect, test } from "vitest";
import { testFindings } from "../../../../../test/support/findings-table.ts";
import { analyseFiles, lintFiles } from "../../../../../test/support/project.ts";
import { stringOf } from "../../evaluator/data.ts";

const HEAD = `import { ChatAnthropic } from "@langchain/anthropic";
import { ChatPromptTemplate } from "@langchain/core/prompts";
import { DynamicStructuredTool, StructuredTool, tool } from "@langchain/core/tools";
import { createReactAgent } from "@langchain/langgraph/prebuilt";
import { ChatOpenAI } from "@langchain/openai";
import { createAgent, createMiddleware, initChatModel, providerStrategy, toolStrategy } from "langchain";
import { z } from "zod";
const schema = z.object({ id: z.string() });`;

const LATEST = { "@langchain/anthropic": "1.6.12", langchain: "1.6.16", zod: "4.7.2" };
const at = (version: string) => ({ "@langchain/anthropic": version });

const named = (name: string) => `tool(() => "", { name: "${name}", schema })`;
const chat = (id = "sonnet-4-6", more = "") => `new ChatAnthropic({ model: "claude-${id}", ${more} })`;
const bind = (tools: string, options = "{}", model = chat()) => `${model}.bindTools([${tools}], ${options});`;
const choosing = (choice: string, model?: string) => bind(named("find"), `{ tool_choice: ${choice} }`, model);
const agent = (format: string, model: string, more = "") =>
  `createAgent({ model: ${model}, tools: [], responseFormat: ${format}, ${more} });`;
const OPUS = chat("opus-5-5");
const THINKING = chat("sonnet-4-6", 'thinking: { type: "enabled", budget_tokens: 2048 }');
const REJECTED = 'no-unsupported-forced-choice: "any"';

describe("tools", () =>
  testFindings(HEAD, LATEST, {
    "a bad name": { code: bind(named("a.b")), finds: 'valid-tool-name: "a.b"', writes: '"a_b"' },
    "a bad name, for no known model": `${named("a.b")};`,
    "one name twice": { code: bind(`${named("a")}, ${named("a")}`), finds: 'no-duplicate-tool-names: "a"' },
    "a subclass": {
      code: `class Find extends StructuredTool { name = "a.b"; description = "d"; schema = schema; } ${bind("new Find()")}`,
      finds: 'valid-tool-name: "a.b"',
    },
    "OpenAI's shape": bind(
      `{ type: "function", function: { name: "a", description: "d", parameters: { type: "object" } } }`,
    ),
    "a flat tool": {
      code: bind(`{ name: "a", description: "d", parameters: { type: "object" } }`),
      finds: "valid-tool-definition: parameters",
      writes: "schema: {",
    },
    "`inputSchema`": {
      code: `tool(() => "", { name: "a", inputSchema: schema });`,
      finds: "valid-tool-definition: inputSchema",
      writes: "schema",
    },
    "a raw shape": {
      code: `new DynamicStructuredTool({ name: "a", schema: { id: z.string() } });`,
      finds: "valid-tool-definition: { id: z.string() }",
    },
    "a string": bind(`tool(() => "", { name: "a", schema: z.string() }), tool(() => "", { name: "b" })`),
    "an example": {
      code: bind(`tool(() => "", { name: "a", schema, extras: { input_examples: [{ id: 7 }] } })`),
      finds: "valid-input-examples: 7",
    },
  }));

describe("choices", () =>
  testFindings(HEAD, LATEST, {
    "`required`, repaired": choosing('"required"'),
    "`required`, before that": {
      code: choosing('"required"'),
      versions: at("1.3.25"),
      finds: 'valid-tool-choice: "required"',
      writes: '"any"',
    },
    "`required`, on both sides": { code: choosing('"required"'), versions: at("^1.3.0") },
    "OpenAI's choice": {
      code: choosing('{ type: "function", function: { name: "find" } }'),
      finds: 'valid-tool-choice: "function"',
    },
    "a missing name": { code: choosing('"fidn"'), finds: 'valid-tool-choice: "fidn"', writes: 'tool_choice: "find"' },
    "no tools": { code: bind("", '{ tool_choice: "any" }'), finds: 'valid-tool-choice: "any"' },
    "a choice before its tools": `${chat()}.withConfig({ tool_choice: "find" }).bindTools([${named("find")}]);`,
    forcing: { code: choosing('"any"', OPUS), finds: REJECTED, writes: 'tool_choice: "auto"' },
    "forcing by a tool's own name": {
      code: `const find = ${named("find")}; ${bind("find", "{ tool_choice: find.name }", OPUS)}`,
      finds: "no-unsupported-forced-choice: find.name",
    },
    "forcing with thinking": { code: choosing('"any"', THINKING), finds: 'no-forced-choice-with-thinking: "any"' },
    "forcing in a run": {
      code: `${OPUS}.bindTools([${named("a")}]).invoke("Hi", { tool_choice: "any" });`,
      finds: REJECTED,
    },
    initChatModel: { code: choosing('"any"', '(await initChatModel("anthropic:claude-opus-5-5"))'), finds: REJECTED },
    "a retired model in a chain": {
      code: `ChatPromptTemplate.fromTemplate("Hi").pipe(${chat("3-opus-20240229")});`,
      finds: 'no-retired-model: "claude-3-opus-20240229"',
      writes: "claude-opus-4-8",
    },
  }));

describe("structured output", () =>
  testFindings(HEAD, LATEST, {
    forced: {
      code: `${OPUS}.withStructuredOutput(schema);`,
      versions: at("1.6.6"),
      finds: "no-unsupported-forced-choice: withStructuredOutput",
      writes: null,
    },
    "no longer forced": {
      code: `${OPUS}.withStructuredOutput(schema);`,
      finds: "no-ignored-forced-choice: withStructuredOutput",
    },
    "on both sides": { code: `${OPUS}.withStructuredOutput(schema);`, versions: at("^1.6.0") },
    "still forced": {
      code: `${chat("mythos-5-1")}.withStructuredOutput(schema);`,
      finds: "no-unsupported-forced-choice: withStructuredOutput",
    },
    "with thinking": {
      code: `${THINKING}.withStructuredOutput(schema);`,
      finds: "no-ignored-forced-choice: withStructuredOutput",
    },
    native: `${chat("mythos-5-1")}.withStructuredOutput(schema, { method: "jsonSchema" });`,
    toolStrategy: {
      code: agent("toolStrategy(schema)", chat("opus-5-6")),
      finds: "no-unsupported-forced-choice: toolStrategy(schema)",
    },
    "a bare schema": { code: agent("schema", '"claude-opus-5-5"'), finds: "no-unsupported-forced-choice: schema" },
    "a bare schema, natively": agent("schema", chat("opus-5-6")),
    providerStrategy: agent("providerStrategy(schema)", OPUS),
    createReactAgent: {
      code: `createReactAgent({ llm: ${chat("mythos-5-1")}, tools: [], responseFormat: schema });`,
      finds: "no-unsupported-forced-choice: schema",
    },
  }));

describe("lookalikes", () =>
  testFindings(HEAD, LATEST, {
    OpenAI: bind(named("a.b"), '{ tool_choice: "required" }', 'new ChatOpenAI({ model: "gpt-5" })'),
    "a model from a parameter": `export const bound = (model) => ${bind(named("a.b"), '{ tool_choice: "other" }', "model")}`,
    "a third party's URL": choosing('"any"', chat("opus-5-5", 'anthropicApiUrl: "https://llm.example"')),
    "one in the client's options": choosing('"any"', chat("opus-5-5", "clientOptions: { baseURL: process.env.URL }")),
    "a choice that the run replaces": `${OPUS}.bindTools([${named("a")}], { tool_choice: "any" }).invoke("Hi", { tool_choice: "auto" });`,
    "middleware that may replace it": agent(
      "schema",
      OPUS,
      'middleware: [createMiddleware({ name: "m", wrapModelCall: (request, next) => next(fix(request)) })]',
    ),
  }));

describe("records", () => {
  const analyse = (code: string) => analyseFiles({ "a.ts": `${HEAD}\n${code}` }, "a.ts", { versions: LATEST });

  test.each([
    [`${chat()}.bindTools([${named("a")}]).invoke("Hi");`, [true]],
    [`${chat()}.invoke("Hi");`, [true]],
    [`export const ask = (model: ChatAnthropic) => model.bindTools([${named("a")}]);`, [true]],
    [`export const ask = (model) => model.bindTools([${named("a")}]);`, [false]],
    [bind(named("a"), "{}", "new ChatOpenAI()"), []],
    ["export const ask = (model) => model.withStructuredOutput(schema);", [false]],
    ["new ChatOpenAI().withStructuredOutput(schema);", []],
    ['createAgent({ model: "openai:gpt-5", tools: [] });', []],
  ])("the requests of %s", (code, expected) => {
    expect(
      analyse(code).requests.flatMap(({ possibilities }) => possibilities.map(({ reachesClaude }) => reachesClaude)),
    ).toEqual(expected);
  });

  test("a tool that is defined and bound is one tool", () => {
    expect(analyse(`const a = ${named("a")}; ${bind("a")}`).tools.map(({ name }) => stringOf(name))).toEqual(["a"]);
  });

  test("a handler's reads and a missing description are judged", () => {
    const findings = lintFiles(
      { "a.ts": `${HEAD}\ntool(({ di }) => di, { name: "find", schema });` },
      { versions: LATEST },
    );
    expect(findings.map(({ ruleId }) => ruleId)).toEqual(
      expect.arrayContaining(["no-undeclared-argument", "require-description"]),
    );
  });
});

import { describe, expect, test } from "vitest";
import { testFindings } from "../../../../../test/support/findings-table.ts";
import { analyseFiles, lintFiles } from "../../../../../test/support/project.ts";
import { stringOf } from "../../evaluator/data.ts";

const HEAD = `import { anthropic } from "@ai-sdk/anthropic";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { z } from "zod";
const find = createTool({ id: "its.id", inputSchema: z.object({ id: z.string(), at: z.date() }), execute: ({ context }) => context });`;

const LATEST = { "@mastra/core": "1.85.0", "@ai-sdk/anthropic": "4.0.129", zod: "4.7.2" };
const agent = (model: string, tools = "{ find }") => `new Agent({ model: ${model}, tools: ${tools} })`;
const forcing = (model: string) => `${agent(model)}.generate("Hi", { toolChoice: "required" });`;

describe("agents", () =>
  testFindings(HEAD, LATEST, {
    "a name and a date are repaired": agent('"anthropic/claude-opus-5"', '{ "a.b": find }'),
    "names that collide": {
      code: agent('"openai/gpt-5"', '{ a_b: find, "a.b": find }'),
      finds: 'valid-tool-definition: "a.b"',
    },
    forcing: {
      code: forcing('"anthropic/claude-mythos-5-1"'),
      finds: 'no-unsupported-forced-choice: "required"',
      writes: '"auto"',
    },
    "forcing that the provider drops": {
      code: forcing('anthropic("claude-opus-5-5")'),
      finds: 'no-ignored-forced-choice: "required"',
    },
    "forcing that the router's provider may drop": forcing('"anthropic/claude-opus-5-5"'),
    "a tool that memory may add": `${agent('"anthropic/claude-opus-5"')}.generate("Hi", { toolChoice: { type: "tool", toolName: "recall" } });`,
    "another maker's model": forcing('"openai/gpt-5"'),
  }));

test.each(['"anthropic/claude-opus-5"', '"openai/gpt-5"', "() => load()"])("the key names the tool on %s", (model) => {
  const { tools } = analyseFiles({ "a.ts": HEAD + agent(model, '() => ({ "a.b": find })') }, "a.ts", {
    versions: LATEST,
  });
  expect(tools.map(({ name }) => stringOf(name))).toEqual(["a_b"]);
});

test.each([
  ["1.85.0", true],
  ["0.24.0", false],
])("in %s, a handler's first argument is the input: %s", (version, isInput) => {
  const findings = lintFiles({ "a.ts": HEAD }, { versions: { ...LATEST, "@mastra/core": version } });
  expect(findings.some(({ ruleId }) => ruleId === "no-undeclared-argument")).toBe(isInput);
});

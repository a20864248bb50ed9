import { describe, expect, test } from "vitest";
import { testFindings } from "../../../../../test/support/findings-table.ts";
import { analyseFiles } from "../../../../../test/support/project.ts";
import { stringOf } from "../../evaluator/data.ts";

const HEAD = `import { type BedrockRuntime, ConverseCommand, InvokeModelCommand } from "@aws-sdk/client-bedrock-runtime";
import { z } from "zod";`;

const SCHEMA = `{ type: "object", properties: {} }`;
const FIND = `{ toolSpec: { name: "find", inputSchema: { json: ${SCHEMA} } } }`;
const OPUS = '"us.anthropic.claude-opus-5-5"';
const input = (config: string, model = '"us.anthropic.claude-sonnet-4-6"', more = "") =>
  `{ modelId: ${model}, toolConfig: { ${config} }, ${more} }`;
const converse = (...parts: Parameters<typeof input>) => `new ConverseCommand(${input(...parts)});`;
const choosing = (choice: string, model?: string, more?: string) =>
  converse(`tools: [${FIND}], toolChoice: ${choice}`, model, more);
const withSpec = (fields: string, model?: string) => converse(`tools: [{ toolSpec: { ${fields} } }]`, model);
const BODY = `{ anthropic_version: "bedrock-2023-05-31", tools: [{ name: "a", input_schema: ${SCHEMA} }], tool_choice: { type: "any" } }`;
const invoke = (model: string, body = `JSON.stringify(${BODY})`) =>
  `new InvokeModelCommand({ modelId: ${model}, body: ${body} });`;
const FORCED_BODY = 'no-unsupported-forced-choice: { type: "any" }';

describe("Converse with a model from the environment", () =>
  testFindings(HEAD, undefined, {
    "may be any maker's": choosing("{ any: {} }", "process.env.MODEL"),
    "is the target model when one is set": {
      code: choosing("{ any: {} }", "process.env.MODEL"),
      targetModel: "claude-opus-5-5",
      finds: "no-unsupported-forced-choice: { any: {} }",
    },
  }));

describe("Converse", () =>
  testFindings(
    HEAD,
    { zod: "4.7.2" },
    {
      "a bad name": {
        code: withSpec(`name: "a.b", inputSchema: { json: ${SCHEMA} }`),
        finds: 'valid-tool-name: "a.b"',
      },
      "no `json`": {
        code: withSpec(`name: "a", inputSchema: ${SCHEMA}`),
        finds: `valid-tool-definition: ${SCHEMA}`,
        writes: `{ json: ${SCHEMA} }`,
      },
      "`input_schema`": {
        code: withSpec(`name: "a", input_schema: ${SCHEMA}`),
        finds: "valid-tool-definition: input_schema",
        writes: `inputSchema: { json: ${SCHEMA} }`,
      },
      Zod: {
        code: withSpec(`name: "a", inputSchema: { json: z.object({}) }`),
        finds: "valid-tool-definition: z.object({})",
      },
      "no schema": { code: withSpec(`name: "a"`), finds: 'valid-tool-definition: "a"' },
      "no `toolSpec`": {
        code: converse(`tools: [{ name: "a", inputSchema: { json: ${SCHEMA} } }]`),
        finds: `valid-tool-definition: { name: "a", inputSchema: { json: ${SCHEMA} } }`,
        writes: 'toolSpec: { name: "a"',
      },
      "a cache point and a system tool": converse(
        `tools: [${FIND}, { cachePoint: { type: "default" } }, { systemTool: { name: "a" } }]`,
      ),
      "the Messages API's choice": {
        code: choosing('{ type: "any" }'),
        finds: 'valid-tool-choice: { type: "any" }',
        writes: "toolChoice: { any: {} }",
      },
      "its named choice": {
        code: choosing('{ type: "tool", name: "find" }'),
        finds: 'valid-tool-choice: { type: "tool", name: "find" }',
        writes: '{ tool: { name: "find" } }',
      },
      "its choice of a missing name": {
        code: choosing('{ type: "tool", name: "a" }'),
        finds: 'valid-tool-choice: { type: "tool", name: "a" }',
        writes: null,
      },
      none: { code: choosing("{ none: {} }"), finds: "valid-tool-choice: { none: {} }", writes: null },
      "a missing name": {
        code: choosing('{ tool: { name: "fidn" } }'),
        finds: 'valid-tool-choice: "fidn"',
        writes: '{ tool: { name: "find" } }',
      },
      forcing: {
        code: choosing("{ any: {} }", OPUS),
        finds: "no-unsupported-forced-choice: { any: {} }",
        writes: "toolChoice: { auto: {} }",
      },
      "forcing with thinking": {
        code: choosing(
          "{ any: {} }",
          undefined,
          'additionalModelRequestFields: { thinking: { type: "enabled", budget_tokens: 2048 } }',
        ),
        finds: "no-forced-choice-with-thinking: { any: {} }",
      },
      "a client known by its type": {
        code: `export const ask = (client: BedrockRuntime) => client.converse(${input(`tools: [${FIND}], toolChoice: { any: {} }`, OPUS)});`,
        finds: "no-unsupported-forced-choice: { any: {} }",
      },
      "a choice that is not known": choosing("{ ...load() }", OPUS),
      "another maker's model": withSpec(
        `name: "a.b", inputSchema: { json: { type: "array" } }`,
        '"amazon.nova-pro-v1:0"',
      ),
      "a model that is not known": withSpec(
        `name: "a.b", inputSchema: { json: { type: "array" } }`,
        "process.env.MODEL",
      ),
    },
  ));

describe("InvokeModel", () =>
  testFindings(
    HEAD,
    {},
    {
      forcing: { code: invoke(OPUS), finds: FORCED_BODY, writes: '{ type: "auto" }' },
      "an encoded body": {
        code: invoke(OPUS, `new TextEncoder().encode(JSON.stringify(${BODY}))`),
        finds: FORCED_BODY,
      },
      "a buffer": { code: invoke(OPUS, `Buffer.from(JSON.stringify(${BODY}))`), finds: FORCED_BODY },
      "a body that shows the maker": {
        code: invoke("process.env.MODEL").replace('"a"', '"a.b"'),
        finds: 'valid-tool-name: "a.b"',
      },
      "another maker's model": invoke(
        '"mistral.mistral-large-2407-v1:0"',
        'JSON.stringify({ tools: [{ type: "function" }], tool_choice: "any" })',
      ),
    },
  ));

test("a `toolSpec` literal is a tool, once", () => {
  for (const code of [`export const find = ${FIND};`, `${HEAD} const find = ${FIND}; ${converse("tools: [find]")}`]) {
    const { tools } = analyseFiles({ "a.ts": code.replace('"find",', '"find", description: "d",') }, "a.ts", {
      textTest: true,
    });
    expect(tools.map(({ sdk, name }) => [sdk, stringOf(name)])).toEqual([["bedrock", "find"]]);
  }
});

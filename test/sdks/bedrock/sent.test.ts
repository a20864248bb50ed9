import * as runtime from "@aws-sdk/client-bedrock-runtime";
import { expect, test } from "vitest";
import { lintFiles } from "../../support/project.ts";
import { bodySentBy, capture, expectSameWire } from "../../support/wire.ts";
import manifest from "./package.json" with { type: "json" };

const NAMES = [
  "BedrockRuntime",
  "ConverseCommand",
  "ConverseStreamCommand",
  "InvokeModelCommand",
  "InvokeModelWithResponseStreamCommand",
];

const config = {
  region: "us-east-1",
  credentials: { accessKeyId: "test", secretAccessKey: "test" },
  maxAttempts: 1,
  requestHandler: {
    handle({ body }) {
      capture(body);
      throw new Error("refused");
    },
  },
};

const sdk = {
  versions: manifest.devDependencies,
  imports: `import { ${NAMES.join(", ")} } from "@aws-sdk/client-bedrock-runtime";`,
  bindings: { ...Object.fromEntries(NAMES.map((name) => [name, runtime[name]])), config },
};

const SCHEMA = `{ type: "object", properties: { id: { type: "string" } } }`;
const SPEC = `{ name: "find", description: "Finds it.", inputSchema: { json: ${SCHEMA} } }`;
const input = (settings) => `{ modelId: "us.anthropic.claude-sonnet-4-6", messages: [], ${settings} }`;
const run = (call) => `const client = new BedrockRuntime(config); await client.${call};`;
const converse = (settings) => run(`send(new ConverseCommand(${input(settings)}))`);
const withTools = (tools, more = "") => `toolConfig: { tools: [${tools}], ${more} }`;
const FULL = `${withTools(`{ toolSpec: ${SPEC} }`, `toolChoice: { tool: { name: "find" } }`)},
  additionalModelRequestFields: { thinking: { type: "enabled", budget_tokens: 2048 } }`;
const BODY = `body: JSON.stringify({ anthropic_version: "bedrock-2023-05-31", tools: [{ name: "a.b", input_schema: ${SCHEMA} }],
  tool_choice: { type: "any" }, thinking: { type: "adaptive" } })`;

test.each([
  `send(new ConverseCommand(${input(FULL)}))`,
  `send(new ConverseStreamCommand(${input(FULL)}))`,
  `converse(${input(FULL)})`,
  `converseStream(${input(FULL)})`,
  `send(new InvokeModelCommand(${input(BODY)}))`,
  `send(new InvokeModelWithResponseStreamCommand(${input(BODY)}))`,
  `invokeModel(${input(BODY)})`,
  `invokeModelWithResponseStream(${input(BODY)})`,
])("call %#", (call) => expectSameWire(run(call), sdk));

test.each(
  Object.entries({
    "a cache point": withTools(`{ toolSpec: ${SPEC} }, { cachePoint: { type: "default" } }`, "toolChoice: { any: {} }"),
    "keys that are stripped": withTools(
      `{ toolSpec: { ...${SPEC}, name: "a.b", strict: true, input_examples: [{}] } }`,
    ),
    "the Messages API's keys": `tools: [${SPEC}], tool_choice: { type: "any" }`,
  }),
)("%s", (_name, settings) => expectSameWire(converse(settings), sdk));

test.each([
  [withTools(SPEC), (sent) => sent.tools[0]],
  [withTools(`{ toolSpec: { name: "find", inputSchema: ${SCHEMA} } }`), (sent) => sent.tools[0].toolSpec.inputSchema],
  [
    withTools(`{ toolSpec: { name: "find", input_schema: ${SCHEMA} } }`),
    (sent) => sent.tools[0].toolSpec.inputSchema ?? {},
  ],
  [withTools(`{ toolSpec: ${SPEC} }`, `toolChoice: { type: "any" }`), (sent) => sent.toolChoice],
  [withTools(`{ toolSpec: ${SPEC} }`, "toolChoice: { none: {} }"), (sent) => sent.toolChoice],
])("what goes out empty is reported: %s", async (settings, partOf) => {
  const code = converse(settings);
  expect(partOf((await bodySentBy(code, sdk)).toolConfig)).toEqual({});
  const errors = lintFiles({ "main.js": sdk.imports + code }, sdk).filter(({ severity }) => severity === "error");
  expect(errors).toHaveLength(1);
});

import { AnthropicBedrock, AnthropicBedrockMantle } from "@anthropic-ai/bedrock-sdk";
import { AnthropicFoundry } from "@anthropic-ai/foundry-sdk";
import Anthropic from "@anthropic-ai/sdk";
import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import { mcpTool, mcpTools } from "@anthropic-ai/sdk/helpers/beta/mcp";
import { betaStandardSchemaTool } from "@anthropic-ai/sdk/helpers/beta/standard-schema";
import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
import OldAnthropic from "sdk-0.74";
import { betaTool as oldBetaTool } from "sdk-0.74/helpers/beta/json-schema";
import { betaZodTool as oldBetaZodTool } from "sdk-0.74/helpers/beta/zod";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { jsonOf } from "../../../packages/core/src/evaluator/data.ts";
import { lintFiles } from "../../support/project.ts";
import { bodySentBy, expectSameWire, requestIn } from "../../support/wire.ts";
import manifest from "./package.json" with { type: "json" };

const sdk = {
  versions: manifest.devDependencies,
  imports: `import Anthropic from "@anthropic-ai/sdk";
    import { AnthropicBedrock, AnthropicBedrockMantle } from "@anthropic-ai/bedrock-sdk";
    import { AnthropicFoundry } from "@anthropic-ai/foundry-sdk";
    import { AnthropicVertex } from "@anthropic-ai/vertex-sdk";
    import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
    import { mcpTool, mcpTools } from "@anthropic-ai/sdk/helpers/beta/mcp";
    import { betaStandardSchemaTool } from "@anthropic-ai/sdk/helpers/beta/standard-schema";
    import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
    import { z } from "zod";
    import { z as z3 } from "zod/v3";`,
  bindings: {
    ...{ Anthropic, AnthropicBedrock, AnthropicBedrockMantle, AnthropicFoundry, AnthropicVertex },
    ...{ betaTool, betaZodTool, betaStandardSchemaTool, mcpTool, mcpTools, z, z3 },
  },
};

const oldSdk = {
  ...sdk,
  versions: { ...sdk.versions, "@anthropic-ai/sdk": "0.74.0" },
  bindings: { Anthropic: OldAnthropic, betaTool: oldBetaTool, betaZodTool: oldBetaZodTool, z, z3 },
};

const SCHEMA = `{ type: "object", properties: { id: { type: "string" } }, required: ["id"] }`;
const EXTRAS = `strict: true, input_examples: [{ id: "7" }], cache_control: { type: "ephemeral" }, defer_loading: false`;
const params = (settings) => `{ model: "claude-sonnet-4-6", max_tokens: 4096, messages: [], ${settings} }`;

/** No client checks or repairs any of these faults. */
const FAULTY = params(`tools: [
    { name: "a.b", description: "Finds it.", input_schema: ${SCHEMA}, ${EXTRAS} },
    { name: "a.b", input_schema: { anyOf: [${SCHEMA}] } },
    { type: "web_search_20250305", name: "search" },
  ], tool_choice: { type: "tool", name: "other" }, thinking: { type: "enabled", budget_tokens: 2048 }`);

const errorsIn = (code, { imports, versions }) =>
  lintFiles({ "main.js": `${imports}\n${code}` }, { versions }).flatMap(({ severity, message }) =>
    severity === "error" ? [message] : [],
  );

test.each([
  ...["messages", "beta.messages"].flatMap((owner) => [
    `${owner}.create(PARAMS)`,
    `${owner}.create({ ...PARAMS, stream: true })`,
    `${owner}.stream(PARAMS).finalMessage()`,
    `${owner}.parse(PARAMS)`,
    `${owner}.countTokens(PARAMS)`,
    `${owner}.batches.create({ requests: [{ custom_id: "a", params: PARAMS }] })`,
  ]),
  "beta.messages.toolRunner(PARAMS)",
  "withOptions({ maxRetries: 0 }).messages.create(PARAMS).withResponse()",
])("%s", (call) => expectSameWire(`await new Anthropic().${call.replace("PARAMS", FAULTY)};`, sdk));

// Each client is given its credentials, so that none looks for any on the machine or the network.
describe.each([
  ["bedrock", `AnthropicBedrock({ apiKey: "test" })`],
  ["bedrock", `AnthropicBedrockMantle({ apiKey: "test" })`],
  ["foundry", `AnthropicFoundry({ apiKey: "test", resource: "test" })`],
  [
    "vertex",
    `AnthropicVertex({ region: "global", projectId: "test", authClient: { getRequestHeaders: () => new Headers() } })`,
  ],
])("on %s: %s", (platform, client) => {
  test.each([
    "messages.create(PARAMS)",
    "messages.stream(PARAMS).finalMessage()",
    "beta.messages.create(PARAMS)",
    "beta.messages.toolRunner(PARAMS)",
  ])("%s", async (call) => {
    const code = `await new ${client}.${call.replace("PARAMS", FAULTY)};`;
    await expectSameWire(code, sdk);
    expect(requestIn(code, sdk).model.platforms).toEqual([platform]);
  });
});

test.each([
  `await fetch("https://api.anthropic.com/v1/messages", { method: "POST", body: JSON.stringify(PARAMS) });`,
  `const base = "https://api.anthropic.com", body = JSON.stringify(PARAMS, null, 2);
   await globalThis.fetch(\`\${base}/v1/messages?beta=true\`, { method: "POST", body });`,
  `await fetch(new URL("/v1/messages", "https://api.anthropic.com"), { method: "POST", body: JSON.stringify(PARAMS) });`,
  `await fetch("https://api.anthropic.com/v1/messages/batches", { body: JSON.stringify({ requests: [{ params: PARAMS }] }) });`,
  `await fetch("https://api.anthropic.com/v1/messages", { body: JSON.stringify({ ...PARAMS, tool_choice: undefined }) });`,
])("without the SDK: %s", (code) => expectSameWire(code.replace("PARAMS", FAULTY), sdk));

const helper = (name, settings) => `${name}({ name: "find", description: "Finds it.", run: () => "", ${settings} })`;
const running = (tools, method = "toolRunner") =>
  `await new Anthropic().beta.messages.${method}(${params(`tools: [${tools}]`)});`;
const ZOD = `z.object({ id: z.string().describe("Which"), days: z.int().min(1).default(3), tags: z.array(z.enum(["a"])).optional() })`;
const REUSED = `((place) => z.object({ from: place, to: place }))(z.object({ city: z.string() }))`;

/** Also compares the keys, since the API rejects one that it doesn't know. */
async function expectSameTools(tools, version) {
  for (const code of [running(tools), running(tools, "create")]) {
    await expectSameWire(code, version);
    const derived = requestIn(code, version).tools.tools.map(({ sent }) => jsonOf(sent));
    expect(derived, code).toEqual((await bodySentBy(code, version)).tools);
  }
}

describe.each([
  ["1.25", sdk],
  ["0.74", oldSdk],
])("the helpers of %s", (_name, version) => {
  test.each([
    helper("betaTool", `inputSchema: ${SCHEMA}`),
    helper("betaTool", `inputSchema: ${SCHEMA}, ${EXTRAS}`),
    helper("betaTool", `inputSchema: ${SCHEMA}, category: "orders"`),
    helper("betaZodTool", `inputSchema: ${ZOD}`),
    helper("betaZodTool", `inputSchema: ${ZOD}, ${EXTRAS}`),
    helper("betaZodTool", `inputSchema: ${ZOD}, inputExamples: [{ id: "7" }]`),
    helper("betaZodTool", `inputSchema: ${REUSED}`),
    `{ ...${helper("betaZodTool", `inputSchema: ${ZOD}`)}, name: "other", ${EXTRAS} }`,
  ])("send %s", (tool) => expectSameTools(tool, version));

  test.each([
    helper("betaTool", `input_schema: ${SCHEMA}`),
    helper("betaTool", `inputSchema: { type: "string" }`),
    helper("betaTool", `inputSchema: { anyOf: [${SCHEMA}] }`),
    helper("betaZodTool", `parameters: ${ZOD}`),
    helper("betaZodTool", `inputSchema: ${SCHEMA}`),
    helper("betaZodTool", "inputSchema: { id: z.string() }"),
    helper("betaZodTool", "inputSchema: z3.object({ id: z3.string() })"),
    helper("betaZodTool", "inputSchema: z.string()"),
    helper("betaZodTool", `inputSchema: z.union([${ZOD}, ${REUSED}])`),
    helper("betaZodTool", "inputSchema: z.object({ since: z.date() })"),
    helper("betaZodTool", "inputSchema: z.object({ id: z.string().transform(Number) })"),
  ])("throw on %s, which is reported", async (tool) => {
    expect(await bodySentBy(running(tool), version)).toBeUndefined();
    expect(errorsIn(running(tool), version)).toHaveLength(1);
  });
});

test.each(["create", "toolRunner"])("%s sends a plain tool with the keys that we derive", async (method) => {
  const code = running(
    `{ name: "find", input_schema: ${SCHEMA}, category: "orders", run: () => "", parse: (input) => input }`,
    method,
  );
  expect(requestIn(code, sdk).tools.tools.map(({ sent }) => jsonOf(sent))).toEqual((await bodySentBy(code, sdk)).tools);
});

const LISTED = `{ name: "a.b", title: "A", description: "Finds it.", inputSchema: ${SCHEMA}, annotations: {} }`;

test.each([
  helper("betaStandardSchemaTool", `inputSchema: ${ZOD}, ${EXTRAS}`),
  helper("betaStandardSchemaTool", `inputSchema: ${REUSED}`),
  helper("betaStandardSchemaTool", "inputSchema: z.object({ id: z.string().transform(Number) })"),
  helper("betaStandardSchemaTool", `inputSchema: z3.object({ id: z3.string() }), jsonSchema: ${SCHEMA}`),
  helper("betaStandardSchemaTool", `inputSchema: z.object({ id: z.date() }), jsonSchema: ${SCHEMA}`),
  `mcpTool(${LISTED}, {})`,
  `mcpTool(${LISTED}, {}, { ${EXTRAS} })`,
  `mcpTool({ name: "a", inputSchema: { anyOf: [${SCHEMA}] } }, {})`,
  `...mcpTools([${LISTED}, { ...${LISTED}, name: "b" }], {})`,
  `...mcpTools([${LISTED}], {}, { defer_loading: true })`,
])("the newer helpers send %s", (tools) => expectSameTools(tools, sdk));

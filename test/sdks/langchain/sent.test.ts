import { ChatAnthropic } from "@langchain/anthropic";
import { ChatBedrockConverse } from "@langchain/aws";
import { DynamicStructuredTool, DynamicTool, tool } from "@langchain/core/tools";
import { ChatAnthropic as EarlyChatAnthropic } from "anthropic-1.3.20";
import { createAgent, initChatModel, providerStrategy, toolStrategy } from "langchain";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { lintFiles } from "../../support/project.ts";
import { bodySentBy, capture, expectSameWire, requestIn } from "../../support/wire.ts";
import manifest from "./package.json" with { type: "json" };

const transport = {
  requestHandler: {
    handle({ body }) {
      capture(body);
      throw new Error("refused");
    },
  },
  maxAttempts: 1,
};

const latest = {
  versions: manifest.devDependencies,
  imports: `import { ChatAnthropic } from "@langchain/anthropic"; import { ChatBedrockConverse } from "@langchain/aws";
    import { DynamicStructuredTool, DynamicTool, tool } from "@langchain/core/tools";
    import { createAgent, initChatModel, providerStrategy, toolStrategy } from "langchain";
    import { z } from "zod"; import { z as z3 } from "zod/v3";`,
  bindings: {
    ...{ ChatAnthropic, ChatBedrockConverse, DynamicStructuredTool, DynamicTool, tool, z, z3, transport },
    ...{ createAgent, initChatModel, providerStrategy, toolStrategy },
  },
};

const early = {
  ...latest,
  versions: { ...latest.versions, "@langchain/anthropic": "1.3.20" },
  bindings: { ...latest.bindings, ChatAnthropic: EarlyChatAnthropic },
};

const MODELS = [
  "sonnet-4-6",
  "opus-5",
  "fable-5",
  "fable-5-1",
  "opus-5-5",
  "sonnet-5-5",
  "opus-5-6",
  "mythos-5-1",
  "mythos-5-2",
];
const SCHEMA = `z.object({ id: z.string().describe("The order."), count: z.number().default(1) })`;
const JSON_SCHEMA = `{ type: "object", properties: { id: { type: "string" } } }`;
const ENABLED = `thinking: { type: "enabled", budget_tokens: 2048 }`;

const toolOf = (more = "") => `tool(() => "", { name: "find", description: "Finds it.", schema: ${SCHEMA}, ${more} })`;
const chat = (model = "sonnet-4-6", more = "") =>
  `new ChatAnthropic({ model: "claude-${model}", maxTokens: 4000, maxRetries: 0, ${more} })`;
const bound = (tools, options = "{}", model = chat()) =>
  `await ${model}.bindTools([${tools}], ${options}).invoke("Hi");`;
const errorsIn = (code, sdk) =>
  lintFiles({ "main.js": sdk.imports + code }, sdk).filter(({ severity }) => severity === "error");

describe.each([
  ["1.6.12", latest],
  ["1.3.20", early],
])("ChatAnthropic %s", (_version, sdk) => {
  test.each(
    Object.entries({
      "a bad name, twice": bound(`${toolOf(`name: "a.b"`)}, ${toolOf(`name: "a.b"`)}`),
      "Zod 3": bound(toolOf("schema: z3.object({ at: z3.date() })")),
      "JSON Schema": bound(toolOf(`schema: ${JSON_SCHEMA}`)),
      "the schema's description": bound(toolOf(`description: undefined, schema: ${SCHEMA}.describe("Of the schema.")`)),
      extras: bound(
        toolOf(
          `extras: { input_examples: [{ id: "7" }], strict: true, defer_loading: true, cache_control: { type: "ephemeral" } }`,
        ),
      ),
      "strict for all": bound(`${toolOf()}, { name: "b", input_schema: ${JSON_SCHEMA} }`, "{ strict: true }"),
      "a class": bound(`new DynamicStructuredTool({ name: "a", description: "d", schema: ${SCHEMA}, func: () => "" })`),
      "plain fields": bound(`{ name: "a", description: "d", schema: ${SCHEMA} }`),
      "OpenAI's shape": bound(
        `{ type: "function", function: { name: "a", description: "d", parameters: ${JSON_SCHEMA} } }`,
      ),
      "a built-in tool": bound(`{ type: "web_search_20250305", name: "web_search" }`),
      "any, with thinking": bound(toolOf(), `{ tool_choice: "any" }`, chat("sonnet-4-6", ENABLED)),
      "a name": bound(toolOf(), `{ tool_choice: "find" }`, chat("opus-5-5")),
      none: bound(toolOf(), `{ tool_choice: "none" }`),
      "the API's shape": bound(toolOf(), `{ tool_choice: { type: "tool", name: "find" } }`),
      withConfig: `await ${chat()}.withConfig({ tools: [${toolOf()}], tool_choice: "any" }).invoke("Hi");`,
      "options of the run": `await ${chat()}.bindTools([${toolOf()}]).invoke("Hi", { tool_choice: "find" });`,
      "structured output with thinking": `await ${chat("sonnet-4-6", ENABLED)}.withStructuredOutput(${SCHEMA}).invoke("Hi");`,
      "structured output with adaptive thinking": `await ${chat("opus-5", `thinking: { type: "adaptive" }`)}.withStructuredOutput(${SCHEMA}, { name: "order" }).invoke("Hi");`,
      "native structured output": `await ${chat("opus-5-5")}.withStructuredOutput(${SCHEMA}, { method: "jsonSchema" }).invoke("Hi");`,
    }),
  )("%s", (_name, code) => expectSameWire(code, sdk));

  test("a tool of one string", () =>
    expectSameWire(bound(`new DynamicTool({ name: "a", description: "d", func: () => "" })`), sdk, ["schema"]));

  test.each(MODELS)("structured output from %s", (model) =>
    expectSameWire(`await ${chat(model)}.withStructuredOutput(${SCHEMA}).invoke("Hi");`, sdk),
  );

  test("the default model", async () => {
    const code = `await new ChatAnthropic({ maxTokens: 9, maxRetries: 0 }).invoke("Hi");`;
    expect(requestIn(code, sdk).model.id.value).toBe((await bodySentBy(code, sdk)).model);
  });

  test("`required` is reported where it goes out as a name", async () => {
    const code = bound(toolOf(), `{ tool_choice: "required" }`);
    const { tool_choice } = await bodySentBy(code, sdk);
    expect(tool_choice).toEqual(sdk === early ? { type: "tool", name: "required" } : { type: "any" });
    expect(errorsIn(code, sdk)).toHaveLength(sdk === early ? 1 : 0);
  });

  test("a union at the root is dropped or sent, and reported either way", async () => {
    const code = bound(toolOf(`schema: z.union([${SCHEMA}, z.object({})])`));
    const isDropped = (await bodySentBy(code, sdk)).tools.length === 0;
    expect(errorsIn(code, sdk).map(({ message }) => message.includes("leave the whole tool out"))).toEqual([isDropped]);
  });

  test("`inputSchema` is dropped, and reported", async () => {
    const code = bound(toolOf(`schema: undefined, inputSchema: ${SCHEMA}`));
    expect(Object.keys((await bodySentBy(code, sdk)).tools[0].input_schema.properties)).toEqual(["input"]);
    expect(errorsIn(code, sdk)).toHaveLength(1);
  });

  test("a flat tool throws, and is reported", async () => {
    const code = bound(`{ name: "a", description: "d", parameters: ${JSON_SCHEMA} }`);
    expect(await bodySentBy(code, sdk)).toBeUndefined();
    expect(errorsIn(code, sdk)).toHaveLength(1);
  });
});

describe("agents", () => {
  const agent = (model, more) =>
    `await createAgent({ model: ${model}, tools: [${toolOf()}], ${more} }).invoke({ messages: "Hi" });`;

  test.each(MODELS)("responseFormat on %s", async (model) => {
    for (const format of [SCHEMA, `toolStrategy(${SCHEMA})`, `providerStrategy(${SCHEMA})`]) {
      await expectSameWire(agent(chat(model), `responseFormat: ${format}`), latest);
    }
    await expectSameWire(agent(`"anthropic:claude-${model}"`, `responseFormat: ${SCHEMA}`), latest);
  });

  test("with thinking", () => expectSameWire(agent(chat("sonnet-4-6", ENABLED), `responseFormat: ${SCHEMA}`), latest));

  test.each([`"anthropic:claude-sonnet-4-6", { ${ENABLED} }`, `"claude-opus-5", { modelProvider: "anthropic" }`])(
    "initChatModel(%s)",
    (args) => expectSameWire(bound(toolOf(), `{ tool_choice: "any" }`, `(await initChatModel(${args}))`), latest),
  );
});

describe("ChatBedrockConverse", () => {
  const converse = (model, more = "") =>
    `new ChatBedrockConverse({ model: "us.anthropic.claude-${model}", maxRetries: 0, clientOptions: transport,
      region: "us-east-1", credentials: { accessKeyId: "test", secretAccessKey: "test" }, ${more} })`;
  const thinks = `additionalModelRequestFields: { ${ENABLED} }`;

  test.each([`"any"`, `"find"`, `{ tool: { name: "find" } }`])("the choice %s", (choice) =>
    expectSameWire(bound(toolOf(), `{ tool_choice: ${choice} }`, converse("sonnet-4-6", thinks)), latest),
  );

  test.each([converse("opus-5-5"), converse("sonnet-4-6", thinks)])("structured output from %s", (model) =>
    expectSameWire(`await ${model}.withStructuredOutput(${SCHEMA}).invoke("Hi");`, latest),
  );

  test.each(["required", "none"])("`%s` throws, and is reported", async (word) => {
    const code = bound(toolOf(), `{ tool_choice: "${word}" }`, converse("sonnet-4-6"));
    expect(await bodySentBy(code, latest)).toBeUndefined();
    expect(errorsIn(code, latest)).toHaveLength(1);
  });
});

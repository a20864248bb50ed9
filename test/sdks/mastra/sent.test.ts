import { createAnthropic } from "@ai-sdk/anthropic";
import { Agent } from "@mastra/core/agent";
import { createTool } from "@mastra/core/tools";
import { expect, test } from "vitest";
import { z } from "zod";
import { lintFiles } from "../../support/project.ts";
import { bodySentBy, expectSameWire, requestIn, wireOfBody, wireOfRequest } from "../../support/wire.ts";
import manifest from "./package.json" with { type: "json" };

const sdk = {
  versions: manifest.devDependencies,
  imports: `import { createAnthropic } from "@ai-sdk/anthropic"; import { Agent } from "@mastra/core/agent";
    import { createTool } from "@mastra/core/tools"; import { z } from "zod";`,
  bindings: { createAnthropic, Agent, createTool, z },
};

const SCHEMA = `z.object({ id: z.string().describe("The order."), count: z.number().optional() })`;
const toolOf = (schema = SCHEMA) =>
  `createTool({ id: "its-id", description: "Finds it.", inputSchema: ${schema}, execute: async () => "" })`;
const run = (model, tools, options = "") =>
  `const agent = new Agent({ id: "a", name: "a", instructions: "Help.", maxRetries: 0, model: ${model}, tools: { ${tools} } });
  await agent.generate("Hi", { ${options} });`;
const own = (model) => `createAnthropic({})("claude-${model}")`;
const errorsIn = (code) =>
  lintFiles({ "main.js": sdk.imports + code }, sdk).filter(({ severity }) => severity === "error");

test.each(["find", "orders.find", "1st", "x".repeat(70)])("the key %s names the tool", (key) =>
  expectSameWire(run(own("opus-5"), `"${key}": ${toolOf()}`), sdk),
);

test.each(["opus-5", "opus-5-5", "mythos-5-1"])("forcing on %s", (model) =>
  expectSameWire(run(own(model), `find: ${toolOf()}`, `toolChoice: "required"`), sdk),
);

test("a router's id goes to the Claude API", async () => {
  const code = run(`"anthropic/claude-mythos-5-1"`, `find: ${toolOf()}`, `toolChoice: "required"`);
  const [body, request] = [await bodySentBy(code, sdk), requestIn(code, sdk)];
  expect(request.model.facts.id).toBe(body.model);
  expect(wireOfRequest(request).choice).toBe(wireOfBody(body).choice);
});

test.each(["z.object({ at: z.date() })", `z.union([${SCHEMA}, z.object({ b: z.string() })])`])(
  "%s is repaired, and not reported",
  async (schema) => {
    const code = run(own("opus-5"), `find: ${toolOf(schema)}`);
    const sent = (await bodySentBy(code, sdk)).tools[0].input_schema;
    expect([sent.type, sent.anyOf]).toEqual(["object", undefined]);
    expect(errorsIn(code)).toEqual([]);
  },
);

test("names that collide throw, and are reported", async () => {
  const code = run(own("opus-5"), `a_b: ${toolOf()}, "a.b": ${toolOf()}`);
  expect(await bodySentBy(code, sdk)).toBeUndefined();
  expect(errorsIn(code).map(({ ruleId }) => ruleId)).toContain("valid-tool-definition");
});

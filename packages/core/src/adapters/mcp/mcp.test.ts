import { describe, expect, test } from "vitest";
import { analyseFiles, lintFiles } from "../../../../../test/support/project.ts";
import { jsonOf } from "../../evaluator/data.ts";

const SDK = "@modelcontextprotocol/sdk";
const CURRENT = { [SDK]: "1.32.3", zod: "4.7.2", fastmcp: "4.20.16", "@anthropic-ai/claude-agent-sdk": "0.3.358" };
const HEAD = `import { z } from "zod";
  import { McpServer } from "${SDK}/server/mcp.js";
  import { Server } from "${SDK}/server/index.js";
  import { ListToolsRequestSchema, type Tool } from "${SDK}/types.js";
  import { FastMCP } from "fastmcp";
  import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
  const server = new McpServer({ name: "s", version: "1" });
  const low = new Server({ name: "s", version: "1" });
  const fast = new FastMCP({ name: "s", version: "1.0.0" });\n`;

const findings = (code: string, versions: object = {}) =>
  lintFiles({ "a.ts": HEAD + code }, { versions: { ...CURRENT, ...versions } });
const errors = (code: string, versions?: object) =>
  findings(code, versions)
    .filter(({ severity }) => severity === "error")
    .map(({ ruleId, excerpt }) => `${ruleId}: ${excerpt}`);
const tools = (code: string) => analyseFiles({ "a.ts": HEAD + code }, "a.ts", { versions: CURRENT }).tools;

describe("a schema under the wrong key", () => {
  test.each([
    [`server.registerTool("t", { parameters: { a: z.string() } }, () => {});`, "parameters"],
    [`fast.addTool({ name: "t", inputSchema: z.object({ a: z.string() }), execute() {} });`, "inputSchema"],
    [
      `low.setRequestHandler(ListToolsRequestSchema, () => ({
        tools: [{ name: "t", input_schema: { type: "object", properties: { a: {} } } }] }));`,
      "input_schema",
    ],
  ])("%s", (code, key) => {
    expect(errors(code)).toEqual([`valid-tool-definition: ${key}`]);
    expect(findings(code).find(({ severity }) => severity === "error")?.fix).toBeDefined();
  });
});

describe("versions", () => {
  const whole = `server.registerTool("t", { inputSchema: z.object({ a: z.string() }) }, () => {});`;

  test("a range that holds a working version is no fault", () => {
    expect(errors(whole, { [SDK]: "^1.12.0" })).toEqual([]);
    expect(errors(whole, { [SDK]: "~1.12.0" })).toHaveLength(1);
  });

  test("what fails on every version of a range is a fault", () => {
    expect(errors(`server.tool("t", "d", z.object({ a: z.string() }), () => {});`, { [SDK]: "^1.12.0" })).toHaveLength(
      1,
    );
  });

  test.each(["z.object({})", `{ type: "object", properties: {} }`])("%s loses nothing before 1.28", (schema) => {
    const code = `server.tool("t", "d", ${schema}, () => {});`;
    expect(errors(code, { [SDK]: "1.27.1" })).toEqual([]);
    expect(errors(code)).toHaveLength(1);
  });

  test("FastMCP converts in output mode with a Zod older than 4.2", () => {
    const code = `fast.addTool({ name: "t", parameters: z.object({ a: z.string().transform(Number) }), execute() {} });`;
    expect(errors(code)).toEqual([]);
    expect(errors(code, { zod: "4.1.12" })).toHaveLength(1);
    expect(errors(code, { zod: "^4.1.12" })).toEqual([]);
  });
});

describe("an output schema", () => {
  const withOutput = (schema: string) => `server.registerTool("t", { outputSchema: ${schema} }, () => {});`;

  test("is converted in output mode", () => {
    expect(errors(withOutput("{ a: z.string().default('') }"))).toEqual([]);
    expect(errors(withOutput("{ a: z.string().transform(Number) }"))).toHaveLength(1);
  });

  test("must be an object", () => {
    expect(errors(withOutput("z.array(z.string())"))).toEqual(["valid-tool-definition: z.array(z.string())"]);
  });
});

describe("the arguments of `server.tool`", () => {
  test.each([
    [`"t", () => {}`, undefined, []],
    [`"t", "d", () => {}`, "d", []],
    [`"t", { a: z.string() }, () => {}`, undefined, ["a"]],
    [`"t", "d", { readOnlyHint: true }, () => {}`, "d", []],
    [`"t", "d", { title: z.string() }, { title: "T" }, () => {}`, "d", ["title"]],
    [`"t", load(), { a: z.string() }, () => {}`, undefined, ["a"]],
  ])("%s", (args, description, parameters) => {
    const [found] = tools(`server.tool(${args});`);
    expect(jsonOf(found.description)).toBe(description);
    expect(Object.keys(jsonOf(found.schema).properties)).toEqual(parameters);
  });

  test("a lone unknown one may be the description or the shape", () => {
    const [found] = tools(`server.tool("t", load(), () => {});`);
    expect([found.description?.kind, found.schema?.kind]).toEqual(["unknown", "unknown"]);
  });
});

describe("duplicates", () => {
  test("on one server are a fault", () => {
    expect(errors(`server.tool("t", () => {}); server.registerTool("t", {}, () => {});`)).toEqual([
      'no-duplicate-tool-names: "t"',
    ]);
  });

  test.each([
    `server.tool("t", () => {}); new McpServer({}).tool("t", () => {});`,
    `if (process.env.A) server.tool("t", () => {}); else server.tool("t", "d", () => {});`,
    `const first = server.tool("t", () => {}); first.remove(); server.tool("t", () => {});`,
  ])("%s is none", (code) => {
    expect(errors(code)).toEqual([]);
  });
});

describe("the Agent SDK", () => {
  const served = (name: string, key: string) => `const own = createSdkMcpServer({ name: "s",
      tools: [tool("${name}", "d", {}, async () => {})] });
    query({ prompt: "", options: { mcpServers: { "${key}": own } } });`;

  test("counts the server's key toward a name's length", () => {
    expect(errors(served("t".repeat(100), "k".repeat(21)))).toEqual([]);
    expect(errors(served("t".repeat(100), "k".repeat(22)))).toHaveLength(1);
  });

  test("may clean a name, so a dot is no fault", () => {
    expect(errors(served("files.read", "my server"))).toEqual([]);
  });
});

describe("a receiver that is not known", () => {
  const within = (call: string) => `export function register(host) { host.${call}; }`;

  test.each([
    [`registerTool("t", { description: "d", inputSchema: { a: z.string() } }, () => {})`, "mcp"],
    [`tool("t", "d", { a: z.string() }, () => {})`, "mcp"],
    [`registerTool("t", { description: "d", inputSchema: { type: "object" } }, () => {})`, "unknown"],
    [`addTool({ name: "t", description: "d", parameters: z.object({}), execute() {} })`, "unknown"],
  ])("%s is a tool", (call, receiver) => {
    expect(tools(within(call)).map((found) => found.receiver)).toEqual([receiver]);
    expect(errors(within(call))).toEqual([]);
  });

  test.each([
    `tool("brush", { size: 3 }, () => {})`,
    `registerTool("pen", { cursor: "crosshair" }, () => {})`,
    `addTool({ name: "Ruler", icon: "ruler.svg" })`,
    `registerPrompt("p", { description: "d", argsSchema: { a: z.string() } }, () => {})`,
  ])("%s is none", (call) => {
    expect(tools(within(call))).toEqual([]);
  });
});

describe("a low-level list", () => {
  test("of 2.x is found by its method's name", () => {
    const code = `import { Server as Two } from "@modelcontextprotocol/server";
      new Two({}).setRequestHandler("tools/list", () => ({ tools: [{ name: "t", inputSchema: { type: "array" } }] }));`;
    expect(errors(code)).toEqual(['valid-input-schema: "array"']);
  });

  test("may be filled after its handler is set", () => {
    const code = `const all = [];
      low.setRequestHandler(ListToolsRequestSchema, () => ({ tools: all }));
      all.push({ name: "t", inputSchema: { type: "object" } });`;
    expect(tools(code).map(({ name }) => jsonOf(name))).toEqual(["t"]);
  });

  test("has tools that are known by their type", () => {
    const [found] = tools(`export const t: Tool = { name: "t", inputSchema: { type: "object" } };`);
    expect(found.receiver).toBe("mcp");
  });
});

describe("a client's tools", () => {
  const sending = (list: string) => `import Anthropic from "@anthropic-ai/sdk";
    import { Client } from "${SDK}/client/index.js";
    const { tools } = await new Client({}).listTools();
    new Anthropic().messages.create({ model: "claude-sonnet-5", max_tokens: 1, messages: [], tools: ${list} });`;

  test("can't be sent as they are", () => {
    expect(errors(sending("tools"))).toEqual(["valid-tool-definition: tools"]);
  });

  test("can once they are mapped", () => {
    const mapped = "tools.map((t) => ({ name: t.name, description: t.description, input_schema: t.inputSchema }))";
    expect(findings(sending(mapped))).toEqual([]);
  });
});

describe("a handler's reads", () => {
  const undeclared = (code: string) => findings(code).filter(({ ruleId }) => ruleId === "no-undeclared-argument");

  test("are checked against the shape", () => {
    expect(undeclared(`server.tool("t", { city: z.string() }, ({ town }) => town);`)).toHaveLength(1);
  });

  test.each([
    `server.tool("t", "d", ({ signal }) => signal);`,
    `fast.addTool({ name: "t", parameters: z.object({ a: z.string() }).transform(f), execute: ({ b }) => b });`,
  ])("are not those of the input in %s", (code) => {
    expect(undeclared(code)).toEqual([]);
  });
});

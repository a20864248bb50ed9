import { createSdkMcpServer, tool } from "@anthropic-ai/claude-agent-sdk";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { InMemoryTransport } from "@modelcontextprotocol/sdk/inMemory.js";
import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { McpServer as McpServer132 } from "@modelcontextprotocol/sdk/server/mcp.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
import { fromJsonSchema, McpServer as McpServer2 } from "@modelcontextprotocol/server";
import { FastMCP } from "fastmcp";
import { McpServer as McpServer120 } from "mcp-sdk-1.20/server/mcp.js";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { z as z3 } from "zod/v3";
import { jsonOf } from "../../../packages/core/src/evaluator/data.ts";
import { withProject } from "../../support/project.ts";

const ZOD_IMPORTS = `import { z } from "zod"; import { z as z3 } from "zod/v3";`;
const INFO = `{ name: "s", version: "1.0.0" }`;

const SCHEMAS = [
  "undefined",
  "{}",
  `{ city: z.string().describe("Where"), days: z.number().int().default(3), tags: z.record(z.string(), z.string()) }`,
  `{ city: z3.string().describe("Where"), days: z3.number().pipe(z3.number().int()).optional() }`,
  "{ city: z.string(), days: z3.number() }",
  `{ city: z.string(), days: "number" }`,
  "{ city: z.string(), since: z.date() }",
  "{ city: z3.string(), since: z3.date() }",
  "z.object({ city: z.string().transform((name) => name), inner: z.object({}) })",
  "z.object({ city: z.string() }).refine(() => true)",
  "z.object({ city: z.string() }).optional()",
  "z.object({ city: z.string() }).transform((input) => input)",
  "z.object({ city: z.string() }).and(z.object({ days: z.number() }))",
  "z.union([z.object({ city: z.string() }), z.object({ zip: z.string() })])",
  "z.string()",
  "z3.object({ city: z3.string() })",
  "z3.object({ city: z3.string() }).refine(() => true)",
  "z3.object({ city: z3.string() }).optional()",
  `{ type: "object", properties: { city: { type: "string" } } }`,
  `{ city: { type: "string" } }`,
];

const registered = (schema) => `const server = new McpServer(${INFO});
  server.registerTool("t", { description: "d", inputSchema: ${schema} }, () => {});`;
const positional = (schema) => `const server = new McpServer(${INFO});
  server.tool("t", "d", ${schema === "undefined" ? "" : `${schema}, `}{ readOnlyHint: true }, () => {});`;
const version1 = (version, McpServer) => ({
  versions: { "@modelcontextprotocol/sdk": version },
  imports: `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";`,
  bindings: { McpServer },
});

const SDKS = {
  "registerTool of 1.32": { ...version1("1.32.3", McpServer132), code: registered },
  "tool of 1.32": { ...version1("1.32.3", McpServer132), code: positional },
  "registerTool of 1.20": { ...version1("1.20.2", McpServer120), code: registered },
  "tool of 1.20": { ...version1("1.20.2", McpServer120), code: positional },
  "registerTool of 2.6": {
    versions: { "@modelcontextprotocol/server": "2.6.0" },
    imports: `import { McpServer, fromJsonSchema } from "@modelcontextprotocol/server";`,
    bindings: { McpServer: McpServer2, fromJsonSchema },
    code: registered,
    more: [`fromJsonSchema({ properties: { city: { type: "string" } } })`],
  },
  "a low-level server": {
    versions: { "@modelcontextprotocol/sdk": "1.32.3" },
    imports: `import { Server } from "@modelcontextprotocol/sdk/server/index.js";
      import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";`,
    bindings: { Server, ListToolsRequestSchema },
    code: (schema) => `const server = new Server(${INFO}, { capabilities: { tools: {} } });
      server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: [{ name: "t", description: "d", inputSchema: ${schema} }] }));`,
    more: ["z.toJSONSchema(z.object({ city: z.string() }))"],
  },
  FastMCP: {
    versions: { fastmcp: "4.20.16" },
    imports: `import { FastMCP } from "fastmcp";`,
    bindings: { FastMCP },
    code: (schema) => `const server = new FastMCP(${INFO});
      server.addTool({ name: "t", description: "d", parameters: ${schema}, execute: async () => "" });`,
  },
  "the Agent SDK": {
    versions: { "@anthropic-ai/claude-agent-sdk": "0.3.358" },
    imports: `import { createSdkMcpServer, tool } from "@anthropic-ai/claude-agent-sdk";`,
    bindings: { createSdkMcpServer, tool },
    code: (schema) =>
      `const server = createSdkMcpServer({ name: "s", tools: [tool("t", "d", ${schema}, async () => {})] }).instance;`,
  },
};

/** The tool as a real client gets it; `undefined` if the SDK throws, or the list fails or lacks it. */
async function listed(code: string, bindings: object) {
  const client = new Client({ name: "c", version: "1.0.0" });
  let session;
  try {
    const scope = { z, z3, ...bindings };
    const server = new Function(...Object.keys(scope), `${code}\nreturn server;`)(...Object.values(scope));
    const [near, far] = InMemoryTransport.createLinkedPair();
    [session] = await Promise.all([server.connect(far), client.connect(near)]);
    return (await client.listTools()).tools[0];
  } catch {
    return undefined;
  } finally {
    // FastMCP pings its client until the session that `connect` returned is closed.
    await session?.close();
    await client.close();
  }
}

describe.each(Object.entries(SDKS))("%s", (_, { versions, imports, bindings, code, more = [] }) => {
  test.each([...SCHEMAS, ...more])("%s", async (schema) => {
    const real = await listed(code(schema), bindings);
    const files = { "server.ts": `${ZOD_IMPORTS}\n${imports}\n${code(schema)}` };
    const { derived, errors } = withProject(files, { versions: { ...versions, zod: "4.7.2" } }, (project) => {
      const { analysis, findings } = project.lint("server.ts");
      return { derived: analysis?.tools[0], errors: findings.filter(({ severity }) => severity === "error") };
    });

    const names = Object.keys(real?.inputSchema.properties ?? {});
    const hasParameters = !["undefined", "{}"].includes(schema);
    const isWhole = ["city", "days"].every((name) => !schema.includes(`${name}:`) || names.includes(name));
    const works = real !== undefined && (!hasParameters || (names.length > 0 && isWhole));
    expect(errors.length > 0, JSON.stringify({ real, errors })).toBe(!works);
    expect(jsonOf(derived?.name)).toBe("t");
    expect(jsonOf(derived?.description)).toBe("d");
    if (works) expect(jsonOf(derived?.schema)).toEqual(JSON.parse(JSON.stringify(real.inputSchema)));
  });
});

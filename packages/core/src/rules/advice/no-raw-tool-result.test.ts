import { testRule } from "../../../../../test/support/rule-tester.ts";
import { generating } from "../../../../../test/support/tool-source.ts";
import rule from "./no-raw-tool-result.ts";

const running = (body, before = "") => `import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import axios from "axios";
import { pool, prisma, supabase, trim } from "storage";
${before}
export const listOrders = betaTool({
  name: "list_orders",
  description: "Lists a shop's orders. Use it when the user asks about sales.",
  inputSchema: { type: "object", properties: { url: { type: "string" } } },
  run: async ({ url }) => { ${body} },
});`;

testRule(rule, {
  valid: {
    "chosen fields": running("const body = await (await fetch(url)).json(); return JSON.stringify({ id: body.id });"),
    "a part of the body": running("const body = await (await fetch(url)).json(); return JSON.stringify(body.total);"),
    "a cut text": running("const text = await (await fetch(url)).text(); return text.slice(0, 2000);"),
    "a filter that is not followed": running("return trim(await (await fetch(url)).json());"),
    "the body of an error": running(
      `const response = await fetch(url); if (!response.ok) return await response.text(); return "Done";`,
    ),
    "chosen columns": running(`return JSON.stringify((await pool.query("SELECT id FROM orders")).rows);`),
    "a limit on rows": running(`return JSON.stringify((await pool.query("SELECT * FROM orders LIMIT 5")).rows);`),
    "mapped rows": running("return JSON.stringify((await prisma.order.findMany()).map(({ id }) => id));"),
    "a selection": running("return JSON.stringify(await prisma.order.findMany({ select: { id: true } }));"),
  },
  invalid: {
    "an MCP tool without parameters": {
      code: `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
      new McpServer({}).tool("list_orders", "Lists orders.", async () => {
        const response = await fetch("https://shop.example/orders");
        return { content: [{ type: "text", text: await «response.text()» }] };
      });`,
    },
    "an AI SDK tool": generating(
      "generateText",
      `tools: { list: tool({ inputSchema: z.object({}), execute: () => fetch("/orders").then((response) => «response.json()») }) }`,
    ),
    "an MCP tool": {
      code: `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
      import { z } from "zod";
      new McpServer({ name: "shop", version: "1.0.0" }).registerTool("list", { inputSchema: { url: z.string() } }, async ({ url }) => {
        try {
          const response = await fetch(url);
          return { content: [{ type: "text", text: JSON.stringify(await «response.json()», null, 2) }] };
        } catch {
          return { content: [], isError: true };
        }
      });`,
      versions: { "@modelcontextprotocol/sdk": "1.32.3", zod: "4.7.2" },
    },
    "a JSON body": {
      code: running("const response = await fetch(url); return JSON.stringify(await «response.json()»);"),
      message: /^`list_orders` returns a whole HTTP response/,
    },
    "a text body, after a check": {
      code: running(
        `const response = await fetch(url); if (!response.ok) throw new Error("Failed"); return «response.text()»;`,
      ),
    },
    "a body in a content block": {
      code: running(
        `const response = await fetch(url); const body = await «response.json()»;
        return [{ type: "text", text: JSON.stringify(body, null, 2) }];`,
      ),
    },
    "a body from a helper": {
      code: running(
        "return JSON.stringify(await get(url));",
        "async function get(url) { const r = await fetch(url); return «r.json()»; }",
      ),
    },
    axios: { code: running("const response = await axios.get(url); return JSON.stringify(«response.data»);") },
    "all columns of all rows": {
      code: running(`const result = await pool.query("SELECT * FROM orders"); return JSON.stringify(«result.rows»);`),
    },
    Prisma: { code: running("return JSON.stringify(await «prisma.order.findMany()»);") },
    Supabase: {
      code: running(`const result = await supabase.from("orders").select("*"); return JSON.stringify(«result.data»);`),
    },
  },
});

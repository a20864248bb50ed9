import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { aiSdk, converse, mcpServer, versions } from "../../../../../test/support/schemas.ts";
import rule from "./valid-tool-name.ts";

const tool = (name: string) => `{ name: ${name}, input_schema: { type: "object" } }`;
const named = (name: string, before = "") => request(`tools: [${tool(name)}],`, before);
const spec = (name: string) => converse(`name: ${name}, inputSchema: { json: { type: "object" } }`);
const agentTool = (name: string) => `import { createSdkMcpServer, query, tool } from "@anthropic-ai/claude-agent-sdk";
const files = createSdkMcpServer({ name: "files", tools: [tool(${name}, "Reads a file.", {}, async () => ({}))] });
query({ prompt: "Hello", options: { mcpServers: { files } } });`;

testRule(rule, {
  valid: {
    "letters, digits, underscores and hyphens": named(`"Get_order-2"`),
    "128 characters": named(`"${"a".repeat(128)}"`),
    "64 characters on Converse": spec(`"${"a".repeat(64)}"`),
    "an unknown name": named("process.env.TOOL"),
    "a partly known name whose known part is fine": named("`orders_${process.env.ACTION}`"),
    "a name that is cleaned before it is sent": named(`"orders.find".replaceAll(".", "_")`),
    "a dot in an MCP tool": mcpServer(`{ name: "orders.find", inputSchema: { type: "object" } }`),
    "a dot in an Agent SDK tool": { code: agentTool(`"files.read"`), versions },
    "a dot on its way to another maker": {
      code: aiSdk(`"orders.find": tool({ inputSchema: z.object({}) })`, `openai("gpt-5")`),
      versions,
    },
  },
  invalid: {
    "a dot, renamed with its uses": {
      code: request(`tools: [${tool(`«"orders.find"»`)}], tool_choice: { type: "tool", name: "orders.find" },`),
      message:
        "Tool name `orders.find` contains a dot. The Claude API will reject the request. Use only letters, digits, `_` and `-`.",
      suggestions: [{ messageId: "rename", output: /name: "orders_find"[^]*name: "orders_find"/ }],
    },
    "a tool that stands alone": { code: `export const find = ${tool(`«"find order"»`)};`, message: /a space/ },
    "accents and punctuation": {
      code: named(`«"previsão (hoje)"»`),
      suggestions: [{ title: "Rename the tool to `previsao_hoje`." }],
    },
    "an invisible character": { code: named(`«"find\u200b"»`), message: /contains U\+200B/ },
    "a last newline": { code: named("«'find\\n'»"), message: /`find\\n` contains U\+000A/ },
    "nothing left to keep": { code: named(`«"天気"»`), suggestions: [] },
    "a cleaned name that is taken": {
      code: request(`tools: [${tool(`«"a.b"»`)}, ${tool(`"a_b"`)}],`),
      suggestions: [],
    },
    "a known part that is invalid": {
      code: named("«`orders.${process.env.ACTION}`»"),
      message: /`orders\.…` contains a dot/,
      suggestions: [],
    },
    "129 characters": { code: named(`«"${"a".repeat(129)}"»`), messageId: "length", suggestions: ["rename"] },
    "65 characters on Converse": {
      code: spec(`«"${"a".repeat(65)}"»`),
      message: /has 65 characters\. Bedrock Converse will reject/,
    },
    "too long with the Agent SDK's prefix": {
      code: agentTool(`«"${"a".repeat(120)}"»`),
      versions,
      message: /has 132 characters, with the prefix/,
    },
    "an empty name": { code: named(`«""»`), messageId: "empty" },
    "a key of the AI SDK's tools": {
      code: aiSdk(`«"orders.find"»: tool({ inputSchema: z.object({}) })`),
      versions,
      suggestions: [{ output: /"?orders_find"?: tool/ }],
    },
  },
});

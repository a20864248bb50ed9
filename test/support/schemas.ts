import { request } from "./request.ts";

/** A request with one tool that has this input schema, and these further keys. */
export function withSchema(schema: string, more = "", before = ""): string {
  return request(`tools: [{ name: "book", input_schema: ${schema}${more && `, ${more}`} }],`, before);
}

/** The same, for an object schema with these properties. */
export function withProperties(properties: string, more = "", before = ""): string {
  return withSchema(`{ type: "object", properties: { ${properties} } }`, more, before);
}

/** A low-level MCP server that lists these tools. */
export function mcpServer(tools: string): string {
  return `import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
const server = new Server({ name: "desk", version: "1.0.0" }, { capabilities: { tools: {} } });
server.setRequestHandler(ListToolsRequestSchema, async () => ({ tools: [${tools}] }));
`;
}

/** A Bedrock Converse request to Claude with one `toolSpec` that has these keys. */
export function converse(spec: string): string {
  return `import { BedrockRuntimeClient, ConverseCommand } from "@aws-sdk/client-bedrock-runtime";
await new BedrockRuntimeClient({}).send(new ConverseCommand({
  modelId: "us.anthropic.claude-sonnet-4-6",
  messages: [],
  toolConfig: { tools: [{ toolSpec: { ${spec} } }] },
}));
`;
}

/** An AI SDK call with these entries in `tools`. */
export function aiSdk(tools: string, model = `anthropic("claude-sonnet-4-6")`): string {
  return `import { anthropic } from "@ai-sdk/anthropic";
import { openai } from "@ai-sdk/openai";
import { generateText, tool } from "ai";
import { z } from "zod";
await generateText({ model: ${model}, prompt: "Hello", tools: { ${tools} } });
`;
}

/** A tool of the Anthropic SDK's Zod helper, with these keys. */
export function zodTool(keys: string): string {
  return `import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
import { z } from "zod";
export const book = betaZodTool({ name: "book", description: "Books a room.", ${keys} });
`;
}

/** A high-level MCP server, then these statements. */
export function mcpHighLevel(statements: string): string {
  return `import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";
const server = new McpServer({ name: "desk", version: "1.0.0" });
${statements}
`;
}

export const versions = {
  "@anthropic-ai/sdk": "1.25.0",
  "@anthropic-ai/claude-agent-sdk": "0.3.0",
  "@modelcontextprotocol/sdk": "1.32.3",
  "@ai-sdk/anthropic": "4.0.129",
  ai: "7.1.24",
  fastmcp: "4.20.0",
  zod: "4.7.2",
};

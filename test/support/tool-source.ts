import { request } from "./request.ts";

export const GOOD_DESCRIPTION = `"Finds one order by its number. Use it when the user asks about a purchase. Returns the status."`;

/** A Messages API tool. `description` and `properties` are source text; `more` goes at the end. */
export function tool(name: string, description = GOOD_DESCRIPTION, properties = "", more = ""): string {
  const written = name.includes('"') ? name : `"${name}"`;
  return `{ name: ${written}, description: ${description}, input_schema: { type: "object", properties: { ${properties} } }, ${more} }`;
}

/** A request that sends these tools. */
export const sending = (...tools: string[]): string => request(`tools: [${tools.join(",\n")}]`);

/** A request that sends one tool and forces it. */
export const forcing = (only: string): string => request(`tools: [${only}], tool_choice: { type: "any" }`);

/** A low-level MCP server that lists these tools; `list` is the source of the list. */
export function serving(list: string): string {
  return `import { Server } from "@modelcontextprotocol/sdk/server/index.js";
import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
const server = new Server({ name: "shop", version: "1.0.0" });
server.setRequestHandler(ListToolsRequestSchema, () => ({ tools: ${list.replaceAll("input_schema", "inputSchema")} }));
`;
}

export const BUILT_IN = `{ type: "web_search_20250305", name: "web_search" }`;

/** An AI SDK call on a Claude model, with these properties. */
export function generating(
  call: "generateText" | "generateObject",
  props: string,
): { code: string; versions: Record<string, string> } {
  const code = `import { anthropic } from "@ai-sdk/anthropic";
import { ${call}, tool } from "ai";
import { z } from "zod";
await ${call}({ model: anthropic("claude-sonnet-4-6"), prompt: "Hello", ${props} });
`;
  return { code, versions: { ai: "5.0.304", "@ai-sdk/anthropic": "2.0.117", zod: "4.7.2" } };
}

import { entryOf, isValue } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";

/** Whether the tool goes to the Claude API as it is, on any platform. */
export function goesToClaude({ receiver }: Tool): boolean {
  return receiver === "messages" || receiver === "converse";
}

/** Whether Claude will read its schema: an MCP client passes a server's schemas on unchanged. */
export function schemaReachesClaude({ receiver }: Tool): boolean {
  return receiver !== "unknown";
}

/** OpenAI's `{ type: "function", function }`, or its flat form. Nothing else in such a tool is judged. */
export function isOpenAiShaped({ type, sent, schema }: Tool): boolean {
  return isValue(type, "function") || (!schema && entryOf(sent, "function")?.kind === "object");
}

/** The middle sentence of a fault's message. */
export const REJECTED = "The Claude API will reject the request.";

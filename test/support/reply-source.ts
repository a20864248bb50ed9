import { SEARCH_TOOL } from "./request.ts";

/** The properties of a request that offers `search` and sends `messages`. */
export const PARAMS = `model: "claude-sonnet-4-6", max_tokens: 1024, tools: [search], messages`;

/** A call of the Anthropic SDK, with more properties. */
export const create = (more = ""): string => `await client.messages.create({ ${PARAMS}, ${more} })`;

/** A raw HTTP call that gives the parsed reply. */
export const fetched = (more = ""): string =>
  `await (await fetch("https://api.anthropic.com/v1/messages", { method: "POST", body: JSON.stringify({ ${PARAMS}, ${more} }) })).json()`;

/** A `tool_result` block for the call. */
export const resultFor = (call: string): string =>
  `{ type: "tool_result", tool_use_id: ${call}.id, content: await runTool(${call}.name, ${call}.input) }`;

/** A statement that answers the call. */
export const answer = (call: string): string => `messages.push({ role: "user", content: [${resultFor(call)}] });`;

/** A file whose exported function has this body, with `client`, `messages` and `runTool` in scope. */
export function agent(body: string, before = ""): string {
  return `import Anthropic from "@anthropic-ai/sdk";
import { runTool } from "tool-runner";
const client = new Anthropic();
const search = ${SEARCH_TOOL};
${before}
export async function ask(question, options) {
  const messages = [{ role: "user", content: question }];
  ${body}
}
`;
}

import type { Case } from "./rule-tester.ts";

const DESCRIPTION = `"Finds one order by its number. Use it when a customer asks about a purchase."`;
const SCHEMA = `{ type: "object", properties: { id: { type: "string", description: "The order's number." } } }`;

/** A provider that sends a forced choice as it is. */
export const OLDER_AI_SDK = { ai: "6.0.200", "@ai-sdk/anthropic": "3.0.100" };
export const AI_SDK_THINKING = `providerOptions: { anthropic: { thinking: { type: "enabled", budgetTokens: 2048 } } }`;

/** A `generateText` call with the tool `lookup`. */
export function aiSdk(model: string, props: string, versions = { ai: "7.1.24", "@ai-sdk/anthropic": "4.0.129" }): Case {
  const code = `import { anthropic } from "@ai-sdk/anthropic";
import { generateText, jsonSchema, tool } from "ai";
const lookup = tool({ description: ${DESCRIPTION}, inputSchema: jsonSchema(${SCHEMA}) });
await generateText({ model: anthropic("${model}"), prompt: "Where is order 7?", tools: { lookup }, ${props} });
`;
  return { code, versions };
}

/** A call on a `ChatAnthropic`, which may use the tool `lookup` or its `schema`. */
export function langChain(settings: string, call: string): Case {
  const code = `import { ChatAnthropic } from "@langchain/anthropic";
const schema = ${SCHEMA};
const lookup = { name: "lookup", description: ${DESCRIPTION}, input_schema: schema };
await new ChatAnthropic({ ${settings} }).${call}.invoke("Where is order 7?");
`;
  return { code, versions: { "@langchain/anthropic": "1.6.12", "@langchain/core": "1.5.7" } };
}

/** A Bedrock Converse command with the tool `lookup`. */
export function converse(model: string, choice: string, props = ""): Case {
  const code = `import { ConverseCommand } from "@aws-sdk/client-bedrock-runtime";
const tools = [{ toolSpec: { name: "lookup", description: ${DESCRIPTION}, inputSchema: { json: ${SCHEMA} } } }];
export const command = new ConverseCommand({ modelId: "${model}", toolConfig: { tools, toolChoice: ${choice} }, ${props} });
`;
  return { code };
}

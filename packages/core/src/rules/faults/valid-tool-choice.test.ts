import { aiSdk, converse, langChain } from "../../../../../test/support/other-sdks.ts";
import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./valid-tool-choice.ts";

const choosing = (choice, more = "") => request(`tools: [search], ${more}tool_choice: ${choice}`);
const fixed = (messageId, before, after) => ({ code: choosing(before), messageId, output: choosing(after) });
const codeOnly = `{ ...search, allowed_callers: ["code_execution_20260120"] }`;

testRule(rule, {
  valid: {
    auto: choosing(`{ type: "auto", disable_parallel_tool_use: true }`),
    "a declared name": choosing(`{ type: "tool", name: search.name, disable_parallel_tool_use: false }`),
    "none without tools": request(`tool_choice: { type: "none" }`),
    "auto without tools": request(`tool_choice: { type: "auto" }`),
    "an undefined key": choosing(`{ type: "none", disable_parallel_tool_use: undefined }`),
    "a key that may be undefined": choosing(`{ type: "none", disable_parallel_tool_use: options.serial }`),
    "an unknown choice": choosing(`options.choice`),
    "an unknown spread may hold the name": choosing(`{ ...load(), type: "tool" }`),
    "an unknown spread may hold the tool": request(`tools: [...load()], tool_choice: { type: "tool", name: "find" }`),
    "an unknown name may be the one": request(
      `tools: [{ ...search, name: load() }], tool_choice: { type: "tool", name: "find" }`,
    ),
    "an MCP server may bring the tool": request(
      `mcp_servers: [{ type: "url", url: "https://example.com", name: "s" }], tool_choice: { type: "tool", name: "find" }`,
    ),
    "a built-in tool by its name": request(
      `tools: [{ type: "web_search_20250305", name: "web_search" }], tool_choice: { type: "tool", name: "web_search" }`,
    ),
    "tools and forcing on the same branch": request(
      `tools: on ? [search] : [], tool_choice: on ? { type: "any" } : undefined`,
      `const on = process.argv.length > 2;`,
    ),
    "OpenAI's own client": `import OpenAI from "openai";
      new OpenAI().chat.completions.create({ model: "gpt-5", tool_choice: "required" });`,
    "the AI SDK's word for any": aiSdk("claude-opus-5", `toolChoice: "required"`),
    "a bare name in LangChain": langChain(`model: "claude-opus-5"`, `bindTools([lookup], { tool_choice: "lookup" })`),
  },
  invalid: {
    "a string": {
      ...fixed("notObject", `«"required"»`, `{ type: "any" }`),
      message:
        '`tool_choice` is `"required"`, but it must be an object. The request will be rejected. Write `{ type: "any" }`.',
    },
    "a bare name": fixed("notObject", `«"search"»`, `{ type: "tool", name: "search" }`),
    "a string whose repair the model would reject": {
      code: choosing(`«"required"»`, `model: "claude-opus-5-5", `),
      output: null,
      suggestions: [],
    },
    "a string whose repair one of two models would reject": {
      code: choosing(`«"required"»`, `model: process.argv[2] ? "claude-opus-5-5" : "claude-opus-5", `),
      output: null,
    },
    "a shared string is replaced at its use, and only on request": {
      code: request(`tools: [search], tool_choice: «CHOICE»`, `export const CHOICE = "auto";`),
      output: null,
      suggestions: [
        { output: request(`tools: [search], tool_choice: { type: "auto" }`, `export const CHOICE = "auto";`) },
      ],
    },
    "OpenAI's shape": fixed(
      "openAiShape",
      `{ type: «"function"», function: { name: search.name } }`,
      `{ type: "tool", name: search.name }`,
    ),
    "no type": fixed("missingType", `«{ name: "search" }»`, `{ type: "tool", name: "search" }`),
    "Converse's shape": fixed("missingType", `«{ any: {} }»`, `{ type: "any" }`),
    "OpenAI's word as the type": fixed("unknownType", `{ type: «"required"» }`, `{ type: "any" }`),
    "a misspelt type": { code: choosing(`{ type: «"atuo"» }`), output: null, suggestions: ["useType"] },
    "no name": { code: choosing(`«{ type: "tool" }»`), messageId: "missingName", output: null },
    "the AI SDK's key": fixed(
      "missingName",
      `«{ type: "tool", toolName: "search" }»`,
      `{ type: "tool", name: "search" }`,
    ),
    "disable_parallel_tool_use on none": fixed(
      "parallelOnNone",
      `{ type: "none", «disable_parallel_tool_use»: false }`,
      `{ type: "none" }`,
    ),
    "a key in camel case": fixed(
      "extraKey",
      `{ type: "any", «disableParallelToolUse»: true }`,
      `{ type: "any", disable_parallel_tool_use: true }`,
    ),
    "a name on auto": {
      code: choosing(`{ type: "auto", «name»: "search" }`),
      suggestions: [{ messageId: "removeKey", output: choosing(`{ type: "auto" }`) }],
    },
    "disable_parallel_tool_use on the request": {
      code: choosing(`{ type: "auto" }`, `«disable_parallel_tool_use»: true, `),
      messageId: "mishap",
    },
    "a misspelt name": {
      code: choosing(`{ type: "tool", name: «"serach"» }`),
      message: "`serach` is forced but is not in `tools`. The request will fail. Add the tool or force a declared one.",
      suggestions: [{ messageId: "useNearest", output: choosing(`{ type: "tool", name: "search" }`) }],
    },
    "a name like no other": { code: choosing(`{ type: "tool", name: «"refund"» }`), suggestions: [] },
    "any without tools": { code: request(`tool_choice: «{ type: "any" }»`), messageId: "noTools" },
    "a name with an empty list": {
      code: request(`tools: [], tool_choice: «{ type: "tool", name: "search" }»`),
      messageId: "noTools",
    },
    "a toolset": {
      code: request(`tools: [{ type: "browser_toolset_20260801" }], tool_choice: { type: "tool", name: «"browser"» }`),
      messageId: "toolset",
    },
    "a tool that only code may call": {
      code: request(`tools: [${codeOnly}], tool_choice: { type: "tool", name: «"search"» }`),
      messageId: "notDirect",
    },
    "no tokens to answer with": { code: choosing(`«{ type: "any" }»`, "max_tokens: 0, "), messageId: "noTokens" },
    "a misspelt name in the AI SDK": {
      ...aiSdk("claude-opus-5", `toolChoice: { type: "tool", toolName: «"lokup"» }`),
      suggestions: ["useNearest"],
    },
    "a word that the AI SDK throws on": { ...aiSdk("claude-opus-5", `toolChoice: «"any"»`), messageId: "mishap" },
    "a misspelt name in Converse": {
      ...converse("us.anthropic.claude-opus-5", `{ tool: { name: «"lokup"» } }`),
      suggestions: ["useNearest"],
    },
  },
});

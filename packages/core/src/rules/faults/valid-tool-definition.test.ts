import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { aiSdk, mcpServer, versions, withSchema, zodTool } from "../../../../../test/support/schemas.ts";
import rule from "./valid-tool-definition.ts";

const tools = (list: string, before = "") => request(`tools: [${list}],`, before);
const schema = `{ type: "object", properties: { city: { type: "string" } } }`;
const plain = (more: string) => withSchema(schema, more);
const beside = (more: string, of = schema) => tools(`search, { name: "book", input_schema: ${of}, ${more} }`);
const toolset = (more: string) => tools(`search, { type: "computer_toolset_20260801", ${more} }`);
const recursive = `{ type: "object", properties: { child: { $ref: "#" } } }`;
const members =
  "cursor_position double_click hold_key key left_click left_click_drag left_mouse_down left_mouse_up middle_click mouse_move right_click screenshot scroll triple_click type wait zoom";
const each = (config: string) => `{ ${members.replace(/\w+/g, `$&: { ${config} },`)} }`;

testRule(rule, {
  valid: {
    "every key of a tool": plain(`description: "Books.", type: "custom", input_examples: [], strict: false,
      cache_control: { type: "ephemeral" }, defer_loading: false, allowed_callers: ["direct"], eager_input_streaming: true`),
    "an extra key on a tool that isn't seen to be sent": `export const a = { name: "a", category: "x", input_schema: ${schema} };`,
    "an extra key that is taken out": tools(
      "sent",
      `const { category, ...sent } = { name: "a", category: "x", input_schema: ${schema} };`,
    ),
    "an extra key that JSON leaves out": plain("title: undefined, run() {}"),
    "an extra key that may be undefined": plain("title: process.env.TITLE"),
    "keys that an unknown spread may bring": tools("{ ...load() }"),
    "a built-in tool's own keys": tools(`{ type: "web_search_20250305", name: "web_search", max_uses: 3 }`),
    "a new built-in tool's keys": tools(`{ type: "spreadsheet_20270301", rows: 3 }`),
    "OpenAI's shape, sent to OpenAI": `import OpenAI from "openai";
new OpenAI().chat.completions.create({ model: "gpt-5", tools: [{ type: "function", function: { name: "a", description: "A.", parameters: ${schema} } }] });`,
    "a deferred tool beside a loaded one": beside("defer_loading: true, cache_control: null"),
    "deferred tools beside an unknown rest": tools(
      `{ name: "a", input_schema: ${schema}, defer_loading: true }, ...load()`,
    ),
    "a newer code execution caller": beside(`allowed_callers: ["code_execution_20270301"]`),
    "recursion for a direct caller": beside(`allowed_callers: ["direct"]`, recursive),
    "a toolset with every member deferred": toolset(`configs: ${each("defer_loading: true")}`),
    "a toolset with one member disabled": toolset("configs: { zoom: { enabled: false } }"),
    "an object as MCP output": mcpServer(`{ name: "a", inputSchema: ${schema}, outputSchema: ${schema} }`),
  },
  invalid: {
    "MCP's key": {
      code: tools(`{ name: "a", «inputSchema»: ${schema} }`),
      message:
        "The Messages API calls this key `input_schema`, not `inputSchema`. It will reject the request. Send it as `input_schema`.",
      output: tools(`{ name: "a", input_schema: ${schema} }`),
    },
    "OpenAI's key": { code: tools(`{ name: "a", «parameters»: ${schema} }`), output: /input_schema/ },
    "an unknown schema under the wrong key": { code: tools(`{ name: "a", «parameters»: load() }`), output: null },
    "a faulty schema under the wrong key": {
      code: tools(`{ name: "a", «parameters»: { type: "array" } }`),
      output: null,
    },
    "a misspelt key": { code: plain(`«descripton»: "Books."`), output: plain(`description: "Books."`) },
    "camel case": { code: plain(`«inputExamples»: [{ city: "Faro" }]`), output: /input_examples/ },
    "camel case, where the value would be rejected": { code: plain(`«inputExamples»: [{ city: 1 }]`), output: null },
    "an extra key": { code: plain(`«title»: "Book"`), messageId: "extraKey", output: null },
    "an output schema": {
      code: tools(`{ name: "a", input_schema: ${schema}, «output_schema»: ${schema} }`),
      output: null,
    },
    "a second copy of the schema": { code: plain(`«inputSchema»: ${schema}`), messageId: "extraKey" },
    "a description on a built-in tool": {
      code: tools(`{ type: "bash_20250124", name: "bash", «description»: "Runs it." }`),
      message: /is not a key of `bash_20250124`/,
    },
    "strict on an MCP toolset": { code: tools(`{ type: "mcp_toolset", mcp_server_name: "desk", «strict»: true }`) },
    "OpenAI's shape": {
      code: tools(`{ type: «"function"», function: { name: "a", description: "A.", parameters: ${schema} } }`),
      messageId: "openAiShape",
      output: /\[\{\s+name: "a",\s+description: "A.",\s+input_schema: \{ type: "object"/,
    },
    "OpenAI's flat shape": {
      code: tools(`{ type: «"function"», name: "a", parameters: ${schema} }`),
      output: tools(`{ name: "a", input_schema: ${schema} }`),
    },
    "OpenAI's shape without its type": { code: tools(`{ «function»: { name: "a", parameters: ${schema} } }`) },
    "OpenAI's shape with a name that Claude rejects": {
      code: tools(`{ type: «"function"», function: { name: "a.b", parameters: ${schema} } }`),
      output: null,
    },
    "no name": { code: tools(`«{ input_schema: ${schema} }»`), messageId: "missingName" },
    "no schema": { code: tools(`{ name: «"a"» }`), messageId: "missingSchema", suggestions: ["addSchema"] },
    "a list as MCP output": {
      code: mcpServer(`{ name: "a", inputSchema: ${schema}, outputSchema: { type: «"array"» } }`),
      messageId: "outputSchema",
    },
    "a deferred tool with a breakpoint": {
      code: beside(`defer_loading: true, «cache_control»: { type: "ephemeral" }`),
      messageId: "deferredCache",
    },
    "every tool deferred": {
      code: request(`«tools»: [{ name: "a", input_schema: ${schema}, defer_loading: true }],`),
      messageId: "allDeferred",
    },
    "an undated caller": { code: beside(`allowed_callers: [«"code_execution"»]`), messageId: "unknownCaller" },
    "recursion for a code execution caller": {
      code: beside(`allowed_callers: [«"code_execution_20260120"»]`, recursive),
      messageId: "recursiveCaller",
    },
    "a strict toolset": { code: toolset("strict: «true»"), messageId: "toolsetOption" },
    "a toolset deferred as a whole": { code: toolset("«defer_loading»: true"), messageId: "extraKey" },
    "one member deferred": {
      code: toolset("configs: { zoom: { defer_loading: «true» } }"),
      messageId: "mixedDeferral",
    },
    "every member disabled": { code: toolset(`«configs»: ${each("enabled: false")}`), messageId: "noMembers" },
    "a key that the Zod helper drops": {
      code: zodTool(`inputSchema: z.object({}), «inputExamples»: [{}], run: () => ""`),
      versions,
      output: /input_examples/,
    },
    "the key of AI SDK 4 in a later one": {
      code: aiSdk(`book: tool({ «parameters»: z.object({ city: z.string() }) })`),
      versions,
      messageId: "mishap",
    },
  },
});

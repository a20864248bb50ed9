import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { generating } from "../../../../../test/support/tool-source.ts";
import rule from "./valid-builtin-tool.ts";

const tools = (list: string) => request(`tools: [${list}],`);
const screen = `name: "computer", display_width_px: 1024, display_height_px: 768`;

testRule(rule, {
  valid: {
    "each type with its name": tools(`
      { type: "text_editor_20250728", name: "str_replace_based_edit_tool" },
      { type: "text_editor_20250124", name: "str_replace_editor" },
      { type: "tool_search_tool_regex", name: "tool_search_tool_regex" },
      { type: "browser_toolset_20260801" },
      { type: "mcp_toolset", mcp_server_name: "desk" }`),
    "a newer version, whatever its name": tools(`{ type: "text_editor_20270301", name: "editor" }`),
    "another key in AI SDK 5, which sends the right name": generating(
      "generateText",
      "tools: { shell: anthropic.tools.bash_20250124({}) }",
    ),
    "a new family": tools(`{ type: "spreadsheet_20270301", name: "spreadsheet" }`),
    "a custom tool": tools(`{ type: "custom", name: "bash", input_schema: { type: "object" } }`),
    "a null type": tools(`{ type: null, name: "bash", input_schema: { type: "object" } }`),
    "an unknown name or type": tools(
      `{ type: "bash_20250124", name: process.env.A }, { type: process.env.B, name: "b" }`,
    ),
    "keys that an unknown spread may bring": tools(`{ ...load(), type: "computer_20251124" }`),
    "a type of the author's own on a tool that isn't sent": `export const a = { type: "local", name: "a", input_schema: { type: "object" } };`,
    "dated computer use on a model that takes it": tools(`{ type: "computer_20251124", ${screen} }`),
    "dated computer use for Opus 5.5 on Bedrock": `import AnthropicBedrock from "@anthropic-ai/bedrock-sdk";
await new AnthropicBedrock().messages.create({
  model: "us.anthropic.claude-opus-5-5", tools: [{ type: "computer_20251124", ${screen} }] });`,
  },
  invalid: {
    "the name of an older version": {
      code: tools(`{ type: "text_editor_20250728", name: «"str_replace_editor"» }`),
      message:
        "`text_editor_20250728` must be named `str_replace_based_edit_tool`, not `str_replace_editor`. The Claude API will reject the request. Use that name.",
      output: tools(`{ type: "text_editor_20250728", name: "str_replace_based_edit_tool" }`),
    },
    "another key in AI SDK 4, which sends it as the name": {
      ...generating("generateText", "tools: { «shell»: anthropic.tools.bash_20250124({}) }"),
      versions: { ai: "4.3.19", "@ai-sdk/anthropic": "1.2.12" },
      messageId: "wrongKey",
      output: null,
    },
    "no name": {
      code: tools(`{ type: «"web_search_20250305"» }`),
      messageId: "missingName",
      output: /name: "web_search"/,
    },
    "a name on a toolset": {
      code: tools(`{ type: "computer_toolset_20260801", «name»: "computer" }`),
      output: tools(`{ type: "computer_toolset_20260801" }`),
    },
    "no screen size": {
      code: tools(`{ type: «"computer_20251124"», name: "computer" }`),
      message: /lacks `display_width_px` and `display_height_px`/,
    },
    "a misspelt family": {
      code: tools(`{ type: «"web_serach_20250305"», name: "web_search" }`),
      messageId: "misspeltType",
      suggestions: [{ title: "Use `web_search_20250305`." }],
    },
    "no date": {
      code: tools(`{ type: «"web_search"», name: "web_search" }`),
      suggestions: [{ title: "Use `web_search_20260318`." }],
    },
    "a date with dashes": {
      code: tools(`{ type: «"bash_2025-01-24"», name: "bash" }`),
      suggestions: [{ title: "Use `bash_20250124`." }],
    },
    "a past date that never was a version": { code: tools(`{ type: «"web_search_20250503"», name: "web_search" }`) },
    "a type on a custom tool": {
      code: tools(`{ type: «"tool"», name: "a", input_schema: { type: "object" } }`),
      messageId: "customType",
      output: tools(`{ name: "a", input_schema: { type: "object" } }`),
    },
    "dated computer use on a model that takes only the toolset": {
      code: request(`model: "claude-sonnet-5-5", tools: [{ type: «"computer_20251124"», ${screen} }],`),
      messageId: "rejectedVersion",
    },
    "a toolset twice": {
      code: tools(`{ type: "browser_toolset_20260801" }, { type: «"browser_toolset_20260801"» }`),
      messageId: "secondToolset",
    },
    "a tool with its toolset's name": {
      code: tools(`{ type: "browser_toolset_20260801" }, { name: «"browser"», input_schema: { type: "object" } }`),
      messageId: "reservedName",
    },
  },
});

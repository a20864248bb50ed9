import { OLDER_AI_SDK, aiSdk, converse, langChain } from "../../../../../test/support/other-sdks.ts";
import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./no-unsupported-forced-choice.ts";

const on = (model, props, before) => request(`model: ${model},\n  ${props}`, before);
const opus = (props, before) => on(`"claude-opus-5-5"`, props, before);
const ANY = `tools: [search], tool_choice: { type: "any" }`;
const MARKED = `tools: [search], tool_choice: «{ type: "any" }»`;
const withProperty = (schema) =>
  opus(`tools: [{ name: "save", input_schema: { type: "object", properties: { a: ${schema} } } }],
  tool_choice: «{ type: "any" }»`);

testRule(rule, {
  valid: {
    "a model whose id is a prefix of one that rejects it": on(`"claude-opus-5"`, ANY),
    "a model that is not in the table": on(`"claude-opus-5-5-mini"`, ANY),
    "an unknown model": on("process.env.MODEL", ANY),
    auto: opus(`tools: [search], tool_choice: { type: "auto" }`),
    "another base URL": opus(ANY).replace("Anthropic()", `Anthropic({ baseURL: "https://llm.example.com" })`),
    "forcing only on the other model": on(
      `fast ? "claude-haiku-4-5" : "claude-opus-5-5"`,
      `tools: [search], tool_choice: fast ? { type: "any" } : { type: "auto" }`,
      "const fast = process.argv.length > 2;",
    ),
    "a target that accepts it": { code: opus(ANY), targetModel: "claude-opus-5" },
    "an AI SDK that sends auto": aiSdk("claude-opus-5-5", `toolChoice: "required"`),
  },
  invalid: {
    "a constant tool": {
      code: opus(MARKED),
      message:
        "`tool_choice` forces a tool call, which `claude-opus-5-5` doesn't support. The request will be rejected. Use `auto` and ask for the tool in the prompt, or use structured output.",
      suggestions: [
        {
          messageId: "useStrictAuto",
          output: /\n {4}additionalProperties: false,\n {2}},\n {2}strict: true,\n[^]*"auto"/,
        },
        { messageId: "useAuto", output: opus(`tools: [search], tool_choice: { type: "auto" }`) },
        {
          messageId: "useStructuredOutput",
          output: /\n {2}output_config: { format: { type: "json_schema", schema: search.input_schema } }\n}/,
        },
      ],
    },
    "an inline tool, whose schema moves with its comments": {
      code: opus(`tools: [
    // The only tool.
    {
      name: "save",
      input_schema: {
        type: "object",
        properties: { count: { type: "integer", minimum: 1 } }, // In stock.
      },
    },
  ],
  tool_choice: «{ type: "tool", name: "save" }»,`),
      suggestions: [
        "useStrictAuto",
        "useAuto",
        {
          output: opus(`// The only tool.
  output_config: {
    format: {
      type: "json_schema",
      schema: {
        type: "object",
        properties: { count: { type: "integer", description: "At least 1." } }, // In stock.
        additionalProperties: false,
      },
    },
  },`),
        },
      ],
    },
    "a list in a constant, whose schema is copied and closed": {
      code: opus(
        `tools, tool_choice: «{ type: "any" }»`,
        `const tools = [{ name: "save", input_schema: { type: "object" } }];`,
      ),
      suggestions: [
        "useStrictAuto",
        "useAuto",
        { output: /\bschema: { type: "object", additionalProperties: false }/ },
      ],
    },
    "a wrapper whose other caller's schema can't be strict": {
      code: `import Anthropic from "@anthropic-ai/sdk";
        const ask = (model, input_schema) =>
          new Anthropic().messages.create({ model, tools: [{ name: "save", input_schema }], tool_choice: { type: "any" } });
        ask(«"claude-opus-5-5"», { type: "object" });
        ask("claude-opus-5", { type: "object", properties: { a: { not: { type: "null" } } } });`,
      suggestions: ["useAuto"],
    },
    "one call at a time stays so": {
      code: opus(`tools: load(), tool_choice: «{ type: "any", disable_parallel_tool_use: true }»`),
      suggestions: [{ output: opus(`tools: load(), tool_choice: { type: "auto", disable_parallel_tool_use: true }`) }],
    },
    "a schema that strict mode rejects": {
      code: withProperty(`{ oneOf: [{ type: "string" }] }`),
      suggestions: ["useAuto"],
    },
    "a schema that is partly unknown": { code: withProperty("load()"), suggestions: ["useAuto"] },
    "an object that takes any keys": { code: withProperty(`{ type: "object" }`), suggestions: ["useAuto"] },
    "two tools": {
      code: opus(`tools: [search, { ...search, name: "find" }], tool_choice: «{ type: "any" }»`),
      suggestions: ["useStrictAuto", "useAuto"],
    },
    "an output_config that would be lost": {
      code: opus(`output_config: { effort: "low" }, ${MARKED}`),
      suggestions: ["useStrictAuto", "useAuto"],
    },
    "the other branch stays": {
      code: opus(`tools: [search], tool_choice: «process.argv[2] ? { type: "any" } : { type: "none" }»`),
      suggestions: ["useStrictAuto", { output: /\? { type: "auto" } : { type: "none" }/ }],
    },
    "an imported tool that is closed already": {
      code: opus(`tools: [save], tool_choice: «{ type: "any" }»`, `import { save } from "./save.ts";`),
      files: {
        "save.ts": `export const save = { name: "save", input_schema: { type: "object", additionalProperties: false } };`,
      },
      suggestions: [{ output: /\[{ ...save, strict: true }\]/ }, "useAuto", { output: /schema: save.input_schema/ }],
    },
    "Bedrock, where strict is not confirmed": {
      code: on(`"us.anthropic.claude-opus-5-5"`, MARKED).replace("@anthropic-ai/sdk", "@anthropic-ai/bedrock-sdk"),
      suggestions: ["useAuto"],
    },
    "a target model": {
      code: on("process.env.MODEL", MARKED),
      targetModel: "claude-sonnet-5-5",
      message: /sonnet-5-5/,
    },
    "a configured model": {
      code: on(`"claude-opus-6"`, MARKED),
      config: { models: { "claude-opus-6": { forcing: false } } },
    },
    "an older AI SDK": {
      ...aiSdk("claude-opus-5-5", `toolChoice: «"required"»`, OLDER_AI_SDK),
      message: /^`toolChoice` forces/,
      suggestions: [{ messageId: "useAuto", output: /toolChoice: "auto"/ }],
    },
    LangChain: {
      ...langChain(`model: "claude-opus-5-5"`, `bindTools([lookup], { tool_choice: «"any"» })`),
      suggestions: [{ output: /strict: true[^]*tool_choice: "auto"/ }, "useAuto"],
    },
    "forcing that LangChain implies": {
      ...langChain(`model: "claude-mythos-5-1"`, "«withStructuredOutput»(schema)"),
      messageId: "implied",
      suggestions: [],
    },
    Converse: {
      ...converse("us.anthropic.claude-opus-5-5", "«{ any: {} }»"),
      suggestions: [{ messageId: "useAuto", output: /toolChoice: { auto: {} }/ }],
    },
  },
});

import { aiSdk } from "../../../../../test/support/other-sdks.ts";
import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import rule from "./prefer-strict-tool.ts";

const tool = (name, more = "", value = `{ type: "string" }`) =>
  `{ name: "${name}", ${more}input_schema: { type: "object", properties: { id: ${value} }, additionalProperties: false } }`;
const send = (tools, choice = `{ type: "any" }`, model = "claude-opus-5") =>
  request(`model: "${model}", tools: [${tools}], tool_choice: ${choice}`);

testRule(rule, {
  valid: {
    auto: send(tool("save"), `{ type: "auto" }`),
    "a strict tool": send(tool("save", "strict: true, ")),
    "a tool that opts out": send(tool("save", "strict: false, ")),
    "a schema outside the subset": send(tool("save", "", `{ oneOf: [{ type: "string" }] }`)),
    "unknown tools may pass the limits": send(`${tool("save")}, ...load()`),
    "more tools than can be strict": send(Array.from({ length: 21 }, (_, index) => tool(`t${index}`))),
    "a model that is not in the table": send(tool("save"), undefined, "claude-opus-9"),
    "a model that rejects forcing": send(tool("save"), undefined, "claude-opus-5-5"),
    "a built-in tool": send(`{ type: "bash_20250124", name: "bash" }`),
  },
  invalid: {
    "the AI SDK": {
      ...aiSdk("claude-opus-5", `toolChoice: «"required"»`),
      suggestions: [{ output: /additionalProperties: false }\), strict: true }\)/ }],
    },
    "any of two": {
      code: send([tool("save"), tool("drop")], `«{ type: "any" }»`),
      message: /on `save` and `drop` so that/,
      suggestions: [{ messageId: "makeStrict", output: /strict: true },.*strict: true }\]/ }],
    },
    "only the forced tool": {
      code: send([tool("save"), tool("drop")], `«{ type: "tool", name: "drop" }»`),
      message: /on `drop` so that/,
    },
    "one of a factory's tools": {
      code: request(
        `tools: [make("save"), make("drop")], tool_choice: «{ type: "tool", name: "save" }»`,
        `const make = (name) => (${tool("x").replace(`name: "x"`, "name")});`,
      ),
      suggestions: [{ output: /strict: true/ }],
    },
  },
});

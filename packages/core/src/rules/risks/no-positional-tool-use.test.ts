import { testRule } from "../../../../../test/support/rule-tester.ts";
import { agent, create, fetched, PARAMS } from "../../../../../test/support/reply-source.ts";
import rule from "./no-positional-tool-use.ts";

const reading = (body, call = create(), before = "") => agent(`const reply = ${call}; ${body}`, before);

testRule(rule, {
  valid: {
    "a forced call": reading("return reply.content[0].input;", create(`tool_choice: { type: "any" }`)),
    "an unknown choice": reading("return reply.content[0].input;", create("tool_choice: options.choice")),
    "the first block as text": reading(`return reply.content[0].type === "text" ? reply.content[0].text : "";`),
    "the first of the calls": reading(`return reply.content.filter((block) => block.type === "tool_use")[0].input;`),
    "a block found by type": reading(`return reply.content.find((block) => block.type === "tool_use").input;`),
    "a short cut before a search": reading(
      `if (reply.content[0].type === "tool_use") return reply.content[0].input;
      return reply.content.find((block) => block.type === "tool_use")?.input;`,
    ),
    "a loop by index": reading(
      `for (let i = 0; i < reply.content.length; i++) if (reply.content[i].type === "tool_use") runTool(reply.content[i].input);`,
    ),
  },
  invalid: {
    "its input": {
      code: reading("return «reply.content[0]».input;"),
      messageId: "positional",
      suggestions: [{ messageId: "findByType", output: /reply\.content\.find\(/ }],
    },
    "a test of its type, under auto": {
      code: reading(
        `const block = «reply.content[0]»; if (block.type === "tool_use") return runTool(block.name, block.input);`,
        create(`tool_choice: { type: "auto" }`),
      ),
    },
    "a cast": { code: reading("const { input } = «reply.content[0]» as Anthropic.ToolUseBlock; return input;") },
    at: { code: reading("return «reply.content.at(0)».input;") },
    destructuring: { code: reading("const [«call»] = reply.content; return call.input;") },
    "a helper": { code: reading("return inputOf(reply);", create(), "const inputOf = (m) => «m.content[0]».input;") },
    "a stream's final message": {
      code: reading("return «reply.content[0]».input;", `await client.messages.stream({ ${PARAMS} }).finalMessage()`),
    },
    "a raw HTTP reply": { code: reading("return «reply.content?.[0]»?.input;", fetched()) },
  },
});

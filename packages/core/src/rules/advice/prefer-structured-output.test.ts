import { expect, test } from "vitest";
import { lintFiles } from "../../../../../test/support/project.ts";
import { rulesBeside, testRule } from "../../../../../test/support/rule-tester.ts";
import { agent, answer, create, fetched } from "../../../../../test/support/reply-source.ts";
import preferStrictTool from "./prefer-strict-tool.ts";
import rule from "./prefer-structured-output.ts";

const CHOICE = `{ type: "tool", name: "search" }`;
const FIND = `reply.content.find((block) => block.type === "tool_use")`;
const using = (body, call = create(`tool_choice: ${CHOICE}`)) => agent(`const reply = ${call}; ${body}`);

test("it speaks in place of prefer-strict-tool", () => {
  const files = { "main.ts": using(`return ${FIND}.input;`) };
  const idsWith = (alsoOn) =>
    lintFiles(files, { rules: rulesBeside(preferStrictTool, { alsoOn }) }).map((f) => f.ruleId);
  expect(idsWith([])).toEqual(["prefer-strict-tool"]);
  expect(idsWith([rule.id])).toEqual([rule.id]);
});

testRule(rule, {
  valid: {
    "a call that is answered": using(`const call = ${FIND}; ${answer("call")}`),
    "a call that is dispatched by name": using(`const call = ${FIND}; return runTool(call.name, call.input);`),
    "a reply that is handed on": using("return reply;"),
    "a call that is not forced": using(`return ${FIND}.input;`, create()),
    "a model without structured output": using(`return ${FIND}.input;`).replace("sonnet-4-6", "sonnet-4-0"),
    "a model on which forcing is a fault": using(`return ${FIND}.input;`).replace("sonnet-4-6", "opus-5-5"),
    "a choice among tools": using(`return ${FIND}.input;`, create(`tool_choice: { type: "any" }`)).replace(
      "[search]",
      `[search, { ...search, name: "browse" }]`,
    ),
  },
  invalid: {
    "only the input is read": {
      code: using(`return ${FIND}.input;`, create(`tool_choice: «${CHOICE}»`)),
      message: /^The forced tool is never run/,
    },
    "a wrapper, once for all of its callers": {
      code: `import Anthropic from "@anthropic-ai/sdk";
        export async function extract(tool) {
          const reply = await new Anthropic().messages.create({
            model: "claude-opus-5", tools: [tool], tool_choice: «{ type: "tool", name: tool.name }»,
          });
          return ${FIND}.input;
        }
        extract({ name: "save_name", input_schema: { type: "object" } });
        extract({ name: "save_date", input_schema: { type: "object" } });`,
    },
    "a check of the name first": {
      code: using(
        `for (const block of reply.content) if (block.type === "tool_use" && block.name === "search") return block.input;`,
        create(`tool_choice: «${CHOICE}»`),
      ),
    },
    "a lone tool under any, over raw HTTP": {
      code: using("return reply.content[0].input.query;", fetched(`tool_choice: «{ type: "any" }»`)),
    },
  },
});

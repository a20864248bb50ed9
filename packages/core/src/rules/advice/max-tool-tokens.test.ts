import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { GOOD_DESCRIPTION, sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./max-tool-tokens.ts";

const long = (characters) => `"Finds. ".repeat(${Math.ceil(characters / 7)})`;
const options = { maxPerTool: 200, maxPerSet: 300 };

testRule(rule, {
  valid: {
    "an ordinary tool": sending(tool("find_order")),
    "deferred tools, in the set's budget": {
      code: sending(tool("a", long(600)), tool("b", long(600), "", "defer_loading: true")),
      options,
    },
  },
  invalid: {
    "a long description": {
      code: sending(tool(`«"find_order"»`, long(7000))),
      message: /^`find_order` takes an estimated 17\d\d tokens, over the budget of 1500\./,
    },
    "long examples, said once of a lone tool": {
      code: sending(tool(`«"find_order"»`, GOOD_DESCRIPTION, "", `input_examples: [{ note: ${long(2000)} }]`)),
      options,
      messageId: "tool",
    },
    "Chinese, which takes more tokens a character": {
      code: sending(tool(`«"find_order"»`, `"查找订单。".repeat(50)`)),
      options,
    },
    "a set": {
      code: request(`tools: «[${tool("a", long(600))}, ${tool("b", long(600))}]»`),
      options,
      messageId: "set",
    },
  },
});

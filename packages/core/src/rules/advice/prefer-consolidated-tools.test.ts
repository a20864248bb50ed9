import { testRule } from "../../../../../test/support/rule-tester.ts";
import { GOOD_DESCRIPTION, sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./prefer-consolidated-tools.ts";

const named = (...names) => sending(...names.map((name) => tool(name)));
const FIVE = ["a", "b", "c", "d", "e"].map((key) => `${key}: { type: "string" }`).join(", ");
const withThird = (properties) =>
  sending(tool("review_pr"), tool("merge_pr"), tool("create_pr", GOOD_DESCRIPTION, properties));

testRule(rule, {
  valid: {
    "two tools": named("create_pr", "merge_pr"),
    "different resources": named("create_pr", "create_issue", "close_milestone"),
    "tools that only read": named("get_pr", "list_prs", "search_prs", "merge_pr"),
    "a large tool": withThird(FIVE),
    "a tool of unknown size": withThird("...load()"),
  },
  invalid: {
    "three small tools": {
      code: named(`«"create_pr"»`, "review_pr", "get_pr", "merge_pr"),
      message: /^`create_pr`, `review_pr` and `merge_pr` are small tools/,
    },
    "the verb last, in camel case": { code: named(`«"ticketOpen"»`, "ticketAssign", "ticketsClose") },
    "a lower threshold": { code: named(`«"create_pr"»`, "merge_pr"), options: { minTools: 2 } },
  },
});

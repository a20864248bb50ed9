import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { GOOD_DESCRIPTION, sending, serving, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./max-tools.ts";

const many = (count, prefix = "find", more = "") =>
  Array.from({ length: count }, (_, index) => tool(`${prefix}_${index}`, GOOD_DESCRIPTION, "", more)).join(",\n");
const options = { max: 3 };

testRule(rule, {
  valid: {
    "as many as the limit": sending(many(40)),
    "deferred tools": { code: sending(many(3), many(5, "rare", "defer_loading: true")), options },
    "tools that may be deferred": { code: sending(many(5, "rare", "defer_loading: isRare()")), options },
    "two lists that are never sent together": {
      code: request(`tools: process.env.ADMIN ? [${many(3)}] : [${many(3, "list")}]`),
      options,
    },
  },
  invalid: {
    "one too many": { code: request(`tools: «[${many(41)}]»`), message: /^41 tools are loaded at once/ },
    "too many before an unknown rest": { code: request(`tools: «[${many(4)}, ...load()]»`), options },
    "too many on one branch": {
      code: request(`tools: «[${many(2)}, ...(process.env.ADMIN ? [${many(2, "list")}] : [])]»`),
      options,
    },
    "a server": { code: serving(`«[${many(4)}]»`), options, messageId: "server" },
  },
});

import { testRule } from "../../../../../test/support/rule-tester.ts";
import { BUILT_IN, generating, sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./require-description.ts";

const described = (description) => sending(tool("find_order", description));

testRule(rule, {
  valid: {
    "a tool that the SDK makes up": generating("generateObject", "schema: z.object({ sku: z.string() })"),
    "a description": described(`"Finds an order."`),
    "a built-in tool": sending(BUILT_IN),
    "an unknown description": described("process.env.TEXT"),
    "a hole that may hold the text": described("`${process.env.TEXT}`"),
    "an unknown spread that may hold it": sending(
      `{ ...load(), name: "find_order", input_schema: { type: "object" } }`,
    ),
    "a to-do list": described(`"Todo list of the current user."`),
    "a Spanish sentence that starts with todo": described(`"Todo el historial de pedidos."`),
    "a tool about TODO comments": described(`"TODO comments in a file, with their lines."`),
  },
  invalid: {
    "a tool that is named by its key": generating(
      "generateText",
      "tools: { «refund»: tool({ inputSchema: z.object({}) }) }",
    ),
    "no description": {
      code: sending(`{ name: «"refund_order"», input_schema: { type: "object" } }`),
      message:
        "`refund_order` has no description. Claude may skip it or call it at the wrong time. Say what it does and when to use it.",
    },
    "a description set to undefined": { code: sending(tool(`«"find_order"»`, "undefined")), messageId: "missing" },
    "an empty one": { code: described(`«""»`), messageId: "empty" },
    "only space and dots": { code: described(`«" ... \\n"»`), messageId: "empty" },
    ...Object.fromEntries(
      ["TODO", "todo: write this", "[TBD]", "FIXME(ana) later", "Tool description here", "N/A"].map((text) => [
        `the placeholder ${text}`,
        { code: described(`«"${text}"»`), messageId: "placeholder" },
      ]),
    ),
  },
});

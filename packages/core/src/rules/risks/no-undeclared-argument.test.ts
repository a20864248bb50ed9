import { testRule } from "../../../../../test/support/rule-tester.ts";
import { aiSdk, mcpHighLevel, versions, zodTool } from "../../../../../test/support/schemas.ts";
import rule from "./no-undeclared-argument.ts";

const registered = (handler: string, schema = "{ order_id: z.string() }") => ({
  code: mcpHighLevel(`server.registerTool("get_order", { inputSchema: ${schema} }, ${handler});`),
  versions,
});

testRule(rule, {
  valid: {
    "a declared argument": registered("async ({ order_id }) => find(order_id)"),
    "a member of a declared argument": registered("async (args) => find(args.order_id.length)"),
    "a method of every object": registered(`async (args) => args.hasOwnProperty("order_id")`),
    "the handler's second parameter": registered("async (args, extra) => find(extra.signal)"),
    "a shape with an unknown part": registered("async ({ note }) => find(note)", "{ ...load(), id: z.string() }"),
    "an object that keeps other keys": registered(
      "async ({ note }) => find(note)",
      "z.looseObject({ id: z.string() })",
    ),
  },
  invalid: {
    "a member in another style": {
      ...registered("async (args) => find(«args.orderId»)"),
      message:
        "The handler reads `orderId`, which the tool's schema does not declare. Claude may never send it. Declare it, or read a declared parameter.",
      suggestions: [{ messageId: "useNearest", output: /find\(args\.order_id\)/ }],
    },
    "a destructured argument": {
      ...registered("async ({ «orderId» }) => find(orderId)"),
      suggestions: [{ output: /\{ order_id: orderId \}/ }],
    },
    "an AI SDK tool": {
      code: aiSdk(`book: tool({ inputSchema: z.object({ city: z.string() }), execute: ({ «nights» }) => nights })`),
      versions,
      suggestions: [],
    },
    "a tool of the Anthropic SDK's helper": {
      code: zodTool("inputSchema: z.object({ city: z.string() }), run: ({ «nights» }) => nights"),
      versions,
    },
  },
});

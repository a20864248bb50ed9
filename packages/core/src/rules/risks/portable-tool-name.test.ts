import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { mcpHighLevel, mcpServer, versions } from "../../../../../test/support/schemas.ts";
import rule from "./portable-tool-name.ts";

const served = (name: string) => mcpServer(`{ name: ${name}, inputSchema: { type: "object" } }`);

testRule(rule, {
  valid: {
    "a name that Claude accepts": served(`"feed-koi_2"`),
    "an unknown name": served("process.env.TOOL"),
    "a tool of the Messages API, where it is a fault": request(
      `tools: [{ name: "pond.feed", input_schema: { type: "object" } }],`,
    ),
  },
  invalid: {
    "a slash": {
      code: served(`«"pond/feed"»`),
      message:
        "MCP tool name `pond/feed` contains a slash. Claude may reject the request, unless the host rewrites the name. Use only letters, digits, `_` and `-`.",
      suggestions: [{ messageId: "rename", output: served(`"pond_feed"`) }],
    },
    "a dot, which MCP itself allows": {
      code: mcpHighLevel(`server.registerTool(«"pond.feed"», { description: "Feeds the koi." }, async () => ({}));`),
      versions,
      messageId: "characters",
    },
    "129 characters": { code: served(`«"${"a".repeat(129)}"»`), messageId: "length" },
    "an empty name": { code: served(`«""»`), messageId: "empty" },
  },
});

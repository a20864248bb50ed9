import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { aiSdk, mcpServer, versions, withProperties, withSchema } from "../../../../../test/support/schemas.ts";
import { forcing, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./prefer-input-examples.ts";

const guest = `{ type: "object", properties: { name: { type: "string" }, age: { type: "integer" } } }`;
const reported = (properties: string, more = "") =>
  request(`tools: [{ name: «"book"», input_schema: { type: "object", properties: { ${properties} } }, ${more} }],`);
const zodGuest = `tool({ inputSchema: z.object({ guest: z.object({ name: z.string(), age: z.number() }) }) })`;

testRule(rule, {
  valid: {
    "flat input": withProperties(`city: { type: "string" }, tags: { type: "array", items: { type: "string" } }`),
    "a tool with examples": withProperties(`guest: ${guest}`, `input_examples: [{ guest: { name: "Ana" } }]`),
    "optional settings beside required input": withSchema(
      `{ type: "object", properties: { city: { type: "string" }, guest: ${guest} }, required: ["city"] }`,
    ),
    "a point": withProperties(`to: { type: "object", properties: { x: { type: "number" }, y: { type: "integer" } } }`),
    "a lone forced tool": forcing(tool("book", undefined, `guest: ${guest}`)),
    "unknown examples": withProperties(`guest: ${guest}`, "input_examples: load()"),
    "a format that the description shows": withProperties(
      `day: { type: "string", format: "date", description: "A day, such as 2027-01-04." }`,
    ),
    "a format that can't be mistaken": withProperties(`to: { type: "string", format: "email", pattern: "@" }`),
    "an MCP tool, which can't carry examples": mcpServer(
      `{ name: "book", inputSchema: { type: "object", properties: { guest: ${guest} } } }`,
    ),
    "an AI SDK that can't send them": {
      code: aiSdk(`book: ${zodGuest}`),
      versions: { ...versions, ai: "5.0.304", "@ai-sdk/anthropic": "2.0.117" },
    },
  },
  invalid: {
    "a nested object, once for the tool": {
      code: reported(`guest: ${guest}, host: ${guest}`),
      message:
        "`book` takes nested input in `guest`, and has no examples. Add `input_examples` to show Claude a well-formed call.",
    },
    "a list of objects, and an empty list of examples": {
      code: reported(`guests: { type: "array", items: ${guest} }`, "input_examples: []"),
      messageId: "nested",
    },
    "a date": { code: reported(`day: { type: "string", format: "date-time" }`), messageId: "format" },
    "a pattern": { code: reported(`code: { type: "string", pattern: "^[A-Z]{3}$" }`), messageId: "format" },
    "the AI SDK, in its own spelling": { code: aiSdk(`«book»: ${zodGuest}`), versions, message: /`inputExamples`/ },
  },
});

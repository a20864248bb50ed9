import { testRule } from "../../../../../test/support/rule-tester.ts";
import { generating, GOOD_DESCRIPTION, sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./require-param-description.ts";

const taking = (properties, description = GOOD_DESCRIPTION) => sending(tool("find_order", description, properties));
const TEXT = `{ type: "string", description: "As printed on the receipt." }`;

testRule(rule, {
  valid: {
    "a tool that the SDK makes up": generating("generateObject", "schema: z.object({ sku: z.string() })"),
    "a described parameter": taking(`sku: ${TEXT}`),
    "one that the tool's description names": taking(
      `order_id: { type: "string" }`,
      `"Pass order_id from the receipt."`,
    ),
    "a common word marked as a name": taking(`to: { type: "string" }`, `"Sends mail. to: the address."`),
    "a name inside Chinese text": taking(`city: { type: "string" }`, `"参数city是城市名。"`),
    "a tool description with a hole": taking(`sku: { type: "string" }`, "`Finds. ${process.env.MORE}`"),
    "an unknown description": taking(`sku: { type: "string", description: process.env.SKU }`),
    "an unknown spread": taking(`sku: { ...load(), type: "string" }`),
    "a described branch": taking(`sku: { anyOf: [${TEXT}, { type: "null" }] }`),
    "unknown branches": taking(`sku: { oneOf: load() }, id: { anyOf: [{ type: "null" }, ...load()] }`),
    "described items": taking(`skus: { type: "array", items: ${TEXT} }`),
    "described fields": taking(`filter: { type: "object", properties: { sku: ${TEXT} } }`),
    "a described definition": taking(`sku: ${TEXT}, other: { $ref: "#/properties/sku" }`),
    "a choice among words": taking(`priority: { enum: ["high", "low", null] }`),
    "a range with a default": taking(`limit: { type: "integer", minimum: 1, maximum: 50, default: 20 }`),
    "a constant": taking(`kind: { const: "order" }`),
    "fields of a described parameter": taking(
      `at: { type: "object", description: "A point.", properties: { x: { type: "number" } } }`,
    ),
  },
  invalid: {
    "a choice among codes": { code: taking(`«grade»: { enum: ["A", "B"] }`) },
    "an object with no description, once, though one field is a choice among words": {
      code: taking(`«task»: { properties: { priority: { enum: ["high", "low"] }, due: {}, owner: {} } }`),
    },
    "a range alone": { code: taking(`«score»: { type: "number", minimum: 0, maximum: 1 }`) },
    "a Zod field": generating(
      "generateText",
      `tools: { find: tool({ description: "Finds.", inputSchema: z.object({ «sku»: z.string(), shop: z.string().describe("Its name.").nullable() }) }) }`,
    ),
    "no description": {
      code: taking(`«sku»: { type: "string" }, shop: ${TEXT}`),
      message: /^The parameter `sku` has no description\./,
    },
    "an empty one and a placeholder": {
      code: taking(`«sku»: { type: "string", description: "" }, «shop»: { type: "string", description: "TODO" }`),
    },
    "a name that is only part of a word": { code: taking(`«stat»: { type: "string" }`) },
    "a common word that is there by chance": { code: taking(`«to»: { type: "string" }`, `"Sends mail to a client."`) },
    "an object once, not each of its fields": {
      code: taking(`«filter»: { type: "object", properties: { sku: { type: "string" }, shop: { type: "string" } } }`),
    },
    "the bare field among described ones": {
      code: taking(`filter: { type: "object", properties: { sku: ${TEXT}, «shop»: { type: "string" } } }`),
      message: /`filter\.shop`/,
    },
    "nested fields, when asked": {
      code: taking(`at: { type: "object", description: "A point.", properties: { «x»: { type: "number" } } }`),
      options: { nested: true },
    },
  },
});

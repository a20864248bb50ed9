import { testRule } from "../../../../../test/support/rule-tester.ts";
import {
  aiSdk,
  mcpServer,
  versions,
  withProperties,
  withSchema,
  zodTool,
} from "../../../../../test/support/schemas.ts";
import rule from "./valid-input-schema.ts";

/** A case whose fix turns one set of properties into another. */
const fixes = (properties: string, fixed: string) => ({
  code: withProperties(properties),
  output: withProperties(fixed),
});
const union = `z.union([z.object({ a: z.string() }), z.object({ b: z.string() })])`;

testRule(rule, {
  valid: {
    "no properties": withSchema(`{ type: "object" }`),
    "null for the root's properties and required": withSchema(`{ type: "object", properties: null, required: null }`),
    "a draft-07 label": withSchema(`{ $schema: "http://json-schema.org/draft-07/schema#", type: "object" }`),
    "nested unions, bounds and empty schemas": withProperties(
      `a: { oneOf: [{ type: "string" }, {}] }, b: { type: "number", exclusiveMinimum: 0 }, c: true`,
    ),
    "a dot in a key, and an odd key further down": withProperties(`"a.b": { properties: { "c[d]": {} } }`),
    "parameters named like keywords": withProperties(`type: { type: "string" }, required: { type: "boolean" }`),
    "values that look like faulty schemas": withProperties(
      `a: { default: { type: "int" }, enum: [{ required: true }] }`,
    ),
    "keywords that the meta-schema doesn't know": withProperties(`a: { type: "string", nullable: true, optional: 1 }`),
    "an unknown schema": withSchema("load()"),
    "a type that an unknown spread may bring": withSchema("{ ...load(), properties: {} }"),
    "unknown values": withProperties(`a: { type: load(), minimum: load(), required: load() }, "b c": load()`),
    "a union for another maker's model": {
      code: aiSdk(`book: tool({ inputSchema: ${union} })`, `openai("gpt-5")`),
      versions,
    },
  },
  invalid: {
    "a tool on its own whose name comes from a library": {
      code: `import { NAME } from "names";
        export const tool = { name: NAME, description: "Finds it.", input_schema: { type: «"array"» } };`,
    },
    "a union at the root, which is not also a missing type": {
      code: withSchema(`{ «oneOf»: [{ type: "object" }, { type: "object" }] }`),
      messageId: "rootCombinator",
    },
    "an intersection at the root": {
      code: withSchema(`{ type: "object", «allOf»: [{ required: ["a"] }] }`),
      message: /is an intersection \(`allOf`\)/,
    },
    "a Zod union at the root": {
      code: aiSdk(`book: tool({ inputSchema: «${union}» })`),
      versions,
      messageId: "rootCombinator",
    },
    "a list at the root": { code: withSchema(`{ type: «"array"» }`), messageId: "rootNotObject", output: null },
    "a capital in the root type": {
      code: withSchema(`{ type: «"OBJECT"» }`),
      output: withSchema(`{ type: "object" }`),
    },
    "a string for a schema": { code: withSchema(`«"{}"»`), messageId: "rootNotObject" },
    "no root type": {
      code: withSchema(`«{ properties: {} }»`),
      messageId: "missingRootType",
      output: /type: "object"/,
    },
    "a reference at the root": {
      code: withSchema(`«{ $ref: "#/definitions/A", definitions: { A: { type: "object" } } }»`),
      messageId: "rootRef",
    },
    "parameters without an object around them": {
      code: withSchema(`«{ title: { type: "string" }, city: { type: "string" } }»`),
      messageId: "bareParameters",
      output: null,
    },
    "brackets in a key": { code: withProperties(`«"where[family]"»: { type: "string" }`), messageId: "propertyKey" },
    "a key of 65 characters": { code: withProperties(`«${"a".repeat(65)}»: {}`), messageId: "propertyKey" },
    int: {
      ...fixes(`nights: { type: «"int"» }`, `nights: { type: "integer" }`),
      message:
        'The type of `nights` is `"int"`, which JSON Schema does not have. The Claude API will reject the request. Use `integer`.',
    },
    "bool in a list of types": fixes(`a: { type: [«"bool"», "null"] }`, `a: { type: ["boolean", "null"] }`),
    "null without quotes": fixes(`a: { type: ["string", «null»] }`, `a: { type: ["string", "null"] }`),
    "TypeScript's any": fixes(`a: { type: «"any"», title: "A" }`, `a: { title: "A" }`),
    "TypeScript's list": fixes(`a: { type: «"string[]"» }`, `a: { type: "array", items: { type: "string" } }`),
    "a misspelt type": { code: withProperties(`a: { type: «"strng"» }`), output: null, suggestions: ["useType"] },
    "a type with no counterpart": { code: withProperties(`a: { type: «"date"» }`), output: null, suggestions: [] },
    "a dict that strict mode would reject as an open object": {
      code: withProperties(`a: { type: «"dict"» }`, "strict: true"),
      output: null,
    },
    "a bare type": { ...fixes(`tea: «"string"»`, `tea: { type: "string" }`), messageId: "notASchema" },
    "a bare type for items": fixes(`a: { items: «"number"» }`, `a: { items: { type: "number" } }`),
    "prose for a schema": { code: withProperties(`tea: «"The tea to brew"»`), output: null },
    "required: true": {
      code: withProperties(`a: { type: "string", required: «true» }`),
      messageId: "booleanRequired",
      output: withSchema(`{ type: "object", properties: { a: { type: "string" } }, required: ["a"] }`),
    },
    "required: true beside a list": {
      code: withSchema(
        `{ type: "object", properties: { a: { title: "A", required: «true» }, b: {} }, required: ["b"] }`,
      ),
      output: withSchema(`{ type: "object", properties: { a: { title: "A" }, b: {} }, required: ["b", "a"] }`),
    },
    "required: false": fixes(`a: { type: "string", required: «false» }`, `a: { type: "string" }`),
    "one name for a list": fixes(
      `a: { properties: { b: {} }, required: «"b"» }`,
      `a: { properties: { b: {} }, required: ["b"] }`,
    ),
    "required inside properties": { code: withProperties(`a: {}, «required»: ["a"]`), messageId: "misplacedKeyword" },
    "a name required twice": {
      ...fixes(`a: { required: ["b", «"b"»] }`, `a: { required: ["b"] }`),
      messageId: "repeated",
    },
    "draft 4's exclusive flag": {
      ...fixes(`a: { minimum: 0, exclusiveMinimum: «true» }`, `a: { exclusiveMinimum: 0 }`),
      messageId: "booleanExclusive",
    },
    "draft 7's tuple": {
      ...fixes(`a: { items: «[{}, {}]» }`, `a: { prefixItems: [{}, {}] }`),
      messageId: "tupleItems",
    },
    "a Zod tuple in draft 7": {
      code: aiSdk(`book: tool({ inputSchema: z.object({ at: «z.tuple([z.number(), z.number()])» }) })`),
      versions,
      messageId: "tupleItems",
      output: null,
    },
    "a number in quotes": { ...fixes(`a: { maxLength: «"9"» }`, `a: { maxLength: 9 }`), messageId: "keywordValue" },
    "an enum that is no list": { code: withProperties(`a: { enum: «"a, b"» }`), message: /It must be a list\./ },
    "a known part of a partly known schema": {
      code: withSchema(`{ ...load(), properties: { ...load(), a: { type: «"int"», title: load() } } }`),
    },
    "a constant that two parameters share, once": {
      code: withProperties("a: count, b: count", "", `const count = { type: «"int"» };`),
    },
    "an MCP server's tool": {
      code: mcpServer(`{ name: "a", inputSchema: { type: "object", properties: { a: { type: «"int"» } } } }`),
    },
    "a Zod type that the converter throws on": {
      code: zodTool(`inputSchema: z.object({ since: «z.date()» }), run: () => ""`),
      versions,
      messageId: "mishap",
    },
  },
});

import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { aiSdk, versions, withProperties, withSchema } from "../../../../../test/support/schemas.ts";
import rule from "./valid-input-examples.ts";

const booking = (example: string) =>
  withSchema(
    `{
      type: "object",
      properties: {
        nights: { type: "integer", minimum: 1 },
        board: { enum: ["breakfast", "half", "full"] },
        guests: { type: "array", items: { $ref: "#/$defs/guest" } },
      },
      required: ["nights"],
      additionalProperties: false,
      $defs: { guest: { type: "object", properties: { name: { type: "string" } }, required: ["name"] } },
    }`,
    `input_examples: [${example}]`,
  );
const single = (schema: string, value: string) => withProperties(`a: ${schema}`, `input_examples: [{ a: ${value} }]`);
const shapes = `{ oneOf: [
  { type: "object", properties: { kind: { const: "dot" }, size: { type: "number" } } },
  { type: "object", properties: { kind: { const: "line" }, size: { type: "string" } } },
] }`;

testRule(rule, {
  valid: {
    "a pattern with an anchor that JavaScript lacks": single(
      String.raw`{ type: "string", pattern: "\\Aab\\Z" }`,
      `"ab"`,
    ),
    "a matching example": booking(`{ nights: 2, board: "half", guests: [{ name: "Ana" }] }`),
    "a failed format": single(`{ type: "string", format: "uri" }`, `"www.example.com"`),
    "a multiple that floats get wrong": single("{ multipleOf: 0.1 }", "0.3"),
    "an unknown example": booking("load(), ...load()"),
    "an unknown value": booking("{ nights: load(), other: load() }"),
    "a key that an unknown spread may bring": booking("{ ...load() }"),
    "a partly known string": single(`{ enum: ["a1"] }`, "`a${process.env.N}`"),
    "a key that the schema's unknown part may declare": withSchema(
      `{ type: "object", properties: { ...load() }, additionalProperties: false }`,
      "input_examples: [{ a: 1 }]",
    ),
    "a value that the unknown part of an enum may hold": single(`{ enum: ["a", ...load()] }`, `"b"`),
    "examples on a client tool": request(
      `tools: [{ type: "bash_20250124", name: "bash", input_examples: [{ command: "ls" }] }],`,
    ),
  },
  invalid: {
    "a number in quotes": {
      code: booking(`{ nights: «"2"» }`),
      message:
        'The example\'s `nights` is `"2"`, but the schema asks for `integer`. The Claude API will reject the request. Correct the example or the schema.',
      suggestions: [{ messageId: "useValue", output: booking("{ nights: 2 }") }],
    },
    "a number in words": { code: booking(`{ nights: «"two"» }`), suggestions: [] },
    "a conversion that would break a bound": { code: booking(`{ nights: «"0"» }`), suggestions: [] },
    "one item for a list": {
      code: single(`{ type: "array", items: { type: "string" } }`, `«"x"»`),
      suggestions: [{ title: 'Use `["x"]`.' }],
    },
    "a misspelt enum value": {
      code: booking(`{ nights: 2, board: «"brekfast"» }`),
      messageId: "notAllowed",
      suggestions: [{ output: booking(`{ nights: 2, board: "breakfast" }`) }],
    },
    "a wrong type and enum value at once": { code: single(`{ type: "string", enum: ["1", "2"] }`, "«1»") },
    "a bound": { code: booking("{ nights: «0» }"), message: /^The example's `nights` must be >= 1\./ },
    "a value behind a reference": {
      code: booking(`{ nights: 2, guests: [{ name: "Ana" }, { name: «7» }] }`),
      message: /`guests\[1\]\.name`/,
    },
    "a missing key": {
      code: booking(`«{ board: "half" }»`),
      messageId: "missingKey",
      suggestions: [{ messageId: "addKey", output: booking(`{ board: "half", nights: 1 }`) }],
    },
    "a misspelt required key, once": {
      code: booking("{ «nigths»: 2 }"),
      messageId: "misspeltKey",
      suggestions: [{ messageId: "useKey", output: booking("{ nights: 2 }") }],
    },
    "a misspelt optional key": {
      code: booking(`{ nights: 2, «bord»: "half" }`),
      messageId: "extraKey",
      suggestions: ["useKey"],
    },
    "no branch of a union": {
      code: single(`{ anyOf: [{ type: "number" }, { type: "null" }] }`, `«"4"»`),
      messageId: "noBranch",
      suggestions: [{ title: "Use `4`." }],
    },
    "the branch that a tag picks": { code: single(shapes, `{ kind: "dot", size: «"4"» }`), messageId: "wrongType" },
    "two branches of oneOf": {
      code: single(`{ oneOf: [{ type: "number" }, { type: "integer" }] }`, "«1»"),
      message: /must match only one branch/,
    },
    "a known value beside unknown ones": { code: booking(`{ nights: «"two"», board: load() }, load()`) },
    "a partly known string for a number": { code: booking("{ nights: «`${process.env.N} nights`» }") },
    "an example that is no object": { code: booking(`«"two nights"»`), message: /^The example is/ },
    "no list": { code: withProperties("a: {}", "input_examples: «{ a: 1 }»"), messageId: "notAList" },
    "a server tool": {
      code: request(
        `tools: [{ type: "web_search_20250305", name: "web_search", «input_examples»: [{ query: "a" }] }],`,
      ),
      messageId: "unsupported",
    },
    "a toolset": { code: request(`tools: [{ type: "browser_toolset_20260801", «input_examples»: [{}] }],`) },
    "an AI SDK tool with a Zod schema": {
      code: aiSdk(`book: tool({ inputSchema: z.object({ n: z.number() }), inputExamples: [{ input: { n: «"2"» } }] })`),
      versions,
      messageId: "wrongType",
    },
    "an AI SDK example that is not wrapped in input": {
      code: aiSdk(`book: tool({ inputSchema: z.object({ n: z.number() }), inputExamples: [«{ n: 2 }»] })`),
      versions,
      messageId: "mishap",
    },
  },
});

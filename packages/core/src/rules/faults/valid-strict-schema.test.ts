import { request, testRule } from "../../../../../test/support/rule-tester.ts";
import { versions, withProperties, withSchema, zodTool } from "../../../../../test/support/schemas.ts";
import rule from "./valid-strict-schema.ts";

const closed = (properties: string, more = "") =>
  `{ type: "object", properties: { ${properties} }, additionalProperties: false${more && `, ${more}`} }`;
const strict = (properties: string, more = "") => withSchema(closed(properties, more), "strict: true");
const times = (count: number, make: (index: number) => string) =>
  Array.from({ length: count }, (_, n) => make(n)).join(", ");
const tool = (name: string, schema = closed(""), more = "") =>
  `{ name: "${name}", strict: true, input_schema: ${schema}, ${more} }`;
const optional = (count: number) => closed(times(count, (n) => `p${n}: { type: "string" }`));
const unions = (count: number) => closed(times(count, (n) => `p${n}: { type: ["string", "null"] }`));
const nullable = (model: string, key: string) =>
  request(`model: "${model}", tools: [${tool("a", closed(`a: { type: "string", ${key}: true }`))}],`);

testRule(rule, {
  valid: {
    "the supported subset": strict(
      `a: { anyOf: [{ type: "string", format: "date" }, { $ref: "#/$defs/b" }] }, b: { $ref: "#/$defs/b" },
       c: { type: "array", items: { enum: [1, null] }, minItems: 1 }, d: { type: "string", pattern: "^[\\\\b(?=]\\\\d+$" }`,
      `$defs: { b: { type: "integer" } }`,
    ),
    "keywords whose rejection isn't confirmed": strict(
      `a: { type: "string", minLength: 1, maxLength: 9, format: "cuid" }`,
    ),
    "parameters named like rejected keywords": strict(`minimum: { type: "number" }, not: { type: "boolean" }`),
    "a tool that isn't strict": withProperties(`a: { type: "integer", minimum: 1 }`, "strict: false"),
    "an unknown strict": withProperties(`a: { type: "integer", minimum: 1 }`, "strict: load()"),
    "an object that an unknown spread may close": withSchema(`{ ...load(), type: "object" }`, "strict: true"),
    "a bound that may be undefined": strict(`a: { type: "integer", maximum: load() }`),
    "a union at the root, which another rule reports": withSchema(`{ oneOf: [{ type: "object" }] }`, "strict: true"),
    "20 strict tools, and a deferred one": request(
      `tools: [${times(20, (n) => tool(`t${n}`))}, ${tool("late", closed(""), "defer_loading: true")}],`,
    ),
    "24 optional and 16 union parameters": request(`tools: [${tool("a", optional(8))}, ${tool("b", unions(16))}],`),
    "tools that are never sent together": request(
      `tools: [process.env.A ? ${tool("a", optional(20))} : ${tool("b", optional(20))}],`,
    ),
    "nullable before the 5.6 models": nullable("claude-opus-5-5", "nullable"),
  },
  invalid: {
    "an open root": {
      code: withSchema(`«{ type: "object", properties: { a: { type: "string" } } }»`, "strict: true"),
      messageId: "openObject",
      output: strict(`a: { type: "string" }`),
    },
    "an open object in a list": {
      code: strict(`a: { type: "array", items: «{ type: "object", properties: { b: { type: "string" } } }» }`),
      message: /`a\[\]` is open/,
    },
    "an open definition": {
      code: strict(`a: { $ref: "#/$defs/a" }`, `$defs: { a: «{ type: "object", properties: { b: { const: 1 } } }» }`),
    },
    "a free-form object, which closing would empty": { code: strict(`a: «{ type: "object" }»`), output: null },
    "extra keys allowed on purpose": {
      code: withSchema(`{ type: "object", properties: {}, additionalProperties: «true» }`, "strict: true"),
      output: null,
      suggestions: ["closeObject"],
    },
    "a record, once": {
      code: strict(`a: { type: "object", propertyNames: { type: "string" }, additionalProperties: «{}» }`),
      messageId: "extraKeys",
      suggestions: [],
    },
    "two bounds, once": {
      code: strict(`heat: { type: "integer", «minimum»: 60, maximum: 100, description: "Target heat." }`),
      message:
        "Strict mode does not support `minimum` and `maximum` in `heat`. The Claude API will reject the request. State the limit in the description, and check it in your code.",
      suggestions: [
        {
          messageId: "moveBounds",
          output: strict(`heat: { type: "integer", description: "Target heat. At least 60, at most 100." }`),
        },
      ],
    },
    "bounds of a list, with no description": {
      code: strict(`a: { type: "array", items: { type: "string" }, «minItems»: 2, uniqueItems: true }`),
      suggestions: [{ output: /description: "At least 2 items, no repeated items\."/ }],
    },
    "Zod's int": {
      code: zodTool(`strict: true, inputSchema: z.object({ n: «z.number().int()» }), run: () => ""`),
      versions,
      message: /Zod's `\.int\(\)` adds bounds/,
      suggestions: [],
    },
    oneOf: { code: strict(`a: { «oneOf»: [{ type: "string" }, { type: "number" }] }`), message: /Use `anyOf`/ },
    "a tuple, once": {
      code: strict(`a: { type: "array", «prefixItems»: [{ type: "number" }], minItems: 2, maxItems: 2 }`),
      messageId: "keyword",
    },
    "a lookahead and a word boundary": {
      code: strict(`a: { type: "string", pattern: «"^(?!x)\\\\w+\\\\b"» }`),
      message: /a lookahead or a word boundary/,
    },
    "a backreference": { code: strict(`a: { type: "string", pattern: «"(a)\\\\1"» }`), messageId: "pattern" },
    "an empty schema": { code: strict("a: «{}»"), messageId: "emptySchema" },
    "an object in an enum": { code: strict("a: { enum: [1, «{ b: 1 }»] }"), messageId: "complexEnum" },
    "a reference in allOf": {
      code: strict(`a: { allOf: [{ $ref: «"#/$defs/a"» }] }`, `$defs: { a: { type: "string" } }`),
      messageId: "refInAllOf",
    },
    "an external reference": { code: strict(`a: { $ref: «"https://schemas.invalid/a"» }`), messageId: "externalRef" },
    recursion: { code: strict(`a: { type: "array", items: { $ref: «"#"» } }`), messageId: "recursion" },
    "nullable on a 5.6 model": { code: nullable("claude-opus-5-6", "«nullable»"), messageId: "nullable" },
    "21 strict tools": {
      code: request(`«tools»: [${times(21, (n) => tool(`t${n}`))}],`),
      message: /more than 20 strict tools/,
    },
    "25 optional parameters, with the output format's": {
      code: request(
        `«tools»: [${tool("a", optional(20))}], output_config: { format: { type: "json_schema", schema: ${optional(5)} } },`,
      ),
      message: /more than 24 optional/,
    },
    "17 unions": { code: request(`«tools»: [${tool("a", unions(17))}],`), messageId: "overLimit" },
  },
});

// Inputs that could hang or end a host. Each is a module `input.js` that exports `tools`, with what it imports.

export interface Input {
  readonly files: Readonly<Record<string, string | Buffer>>;
  /** Symbolic links, to their targets. */
  readonly links?: Readonly<Record<string, string>>;
  /** What a user who sends these tools must be told. */
  readonly reason?: RegExp;
  /** Nothing need be said of it, but `list` must show that a tool was read only in part. */
  readonly isUnread?: boolean;
  /** The rules that must report errors. Any other error is a false one. */
  readonly errors?: readonly string[];
}

const DEPTH = 100_000;
const nested = (open: string, core: string, close = "") => open.repeat(DEPTH) + core + close.repeat(DEPTH);
const lines = (count: number, line: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => line(index)).join("\n");

const DESCRIPTION = `"Finds one order by its number. Use it when the customer asks about an order. It changes nothing."`;
const tool = (parts: string) =>
  `{ name: "find_order", description: ${DESCRIPTION}, input_schema: { type: "object" }, ${parts} }`;
const sending = (code: string, tools: string) => ({ "input.js": `${code}\nexport const tools = ${tools};\n` });
const described = (code: string, description = "value") => sending(code, `[${tool(`description: ${description}`)}]`);
const withSchema = (schema: string, examples = "undefined", code = "") =>
  sending(code, `[${tool(`input_schema: { type: "object", ${schema} }, input_examples: ${examples}`)}]`);
const doubling = (first: string, next: (last: string, index: number) => string, steps = 60) =>
  `const v0 = ${first};\n${lines(steps, (n) => `const v${n + 1} = ${next(`v${n}`, n)};`)}\nconst value = v${steps};`;
const tooDeep = (code: string): Input => ({ files: described(code), reason: /nested/ });
const endless = (code: string): Input => ({ files: described(code), reason: /Not checked/ });
const unread = (files: Input["files"]): Input => ({ files, isUnread: true });
const FROM_ELSEWHERE = `import { value } from "./other.js";`;
const ZOD = `import { z } from "zod";`;
const converted = (code: string) => sending(`${ZOD}\n${code}`, `[${tool("input_schema: z.toJSONSchema(value)")}]`);

export const INPUTS: Readonly<Record<string, Input>> = {
  "nested lists": tooDeep(`const value = ${nested("[", "1", "]")};`),
  "nested objects": tooDeep(`const value = ${nested("{a:", "1", "}")};`),
  "nested parentheses": tooDeep(`const value = ${nested("(", "1", ")")};`),
  "nested templates": tooDeep(`const value = ${nested("`${", "1", "}`")};`),
  "nested negations": tooDeep(`const value = ${nested("!", "1")};`),
  "nested arrows": tooDeep(`const value = ${nested("a=>", "1")};`),
  "nested conditionals": tooDeep(`const value = ${nested("a?1:", "1")};`),
  "nested else-ifs": tooDeep(`let value; ${nested("if(a);else ", ";")}`),
  "a long sum": tooDeep(`const value = ${nested('"a"+', '"a"')};`),
  "a long chain of calls": tooDeep(`const value = ${nested("", '"a"', ".trim()")};`),
  "nested JSON": {
    files: {
      ...sending(`import tool from "./tool.json";`, "[tool]"),
      "tool.json": `{ "name": "a", "input_schema": ${nested("[", "1", "]")} }`,
    },
    reason: /nested/,
  },
  "a long chain of constants": { files: described(doubling('"a"', (last) => last, 20_000)) },
  "a schema nested by a loop": unread(
    withSchema(
      "properties: { value }",
      "[{}]",
      `let value = {}; for (let i = 0; i < 15000; i++) value = { type: "array", items: value };`,
    ),
  ),

  "a string that doubles": endless(doubling('"ab"', (last) => `${last} + ${last}`)),
  "a string with holes that doubles": unread(
    described(doubling("`a${input}`", (last) => `\`\${${last}}b\${${last}}\``)),
  ),
  "a string that is repeated": endless(`const value = "ab".repeat(2 ** 27) + "a".padEnd(2 ** 28);`),
  "a string that replacing squares": endless(doubling('"aa"', (last) => `${last}.replaceAll("a", ${last})`, 12)),
  "many long strings": unread(
    described(
      `const value = Array.from({ length: 5000 }, (_, i) => (i + "ab".repeat(900000)).toUpperCase()).join("");`,
    ),
  ),
  "a list that doubles": {
    files: sending(
      doubling(`[{ ...unknown }]`, (last) => `[...${last}, ...${last}]`),
      "value",
    ),
    reason: /Not checked/,
  },
  "a list that doubles in depth and is flattened": unread(
    described(doubling('["a"]', (last) => `[${last}, ${last}]`).replace(/;$/, ".flat(Infinity).join();")),
  ),
  "a list that doubles in depth and is printed": unread(
    described(
      doubling('["a"]', (last) => `[${last}, ${last}]`),
      "JSON.stringify(value) + `${value}`",
    ),
  ),
  "a huge empty list": unread(described(`const value = new Array(2 ** 31).fill("a").join("");`)),
  "a schema that doubles": {
    files: withSchema(
      "properties: { value }",
      "[{}]",
      doubling('{ type: "string" }', (last) => `{ type: "object", properties: { a: ${last}, b: ${last} } }`),
    ),
    reason: /Not checked/,
  },
  "a Zod schema that doubles": unread(
    converted(doubling("z.string()", (last) => `z.object({ a: ${last}, b: ${last} })`)),
  ),
  "alternatives that double": unread(
    described(doubling('"a"', (last, n) => `${last} + (process.env.F${n} ? "b" : "c")`)),
  ),
  "tools that are each optional": {
    files: sending("", `[${lines(200, (n) => `...(process.env.F${n} ? [${tool(`name: "find_${n}"`)}] : []),`)}]`),
  },

  "an endless loop": unread(described(`let value = ""; while (true) value += "a";`)),
  "endless loops in one another": endless(`let value = 0; for (;;) for (;;) do value++; while (value);`),
  "a list that grows as it is read": {
    files: described(`const all = ["a"]; for (const a of all) all.push(a); const value = all.join();`),
  },
  "a set that grows as it is read": {
    files: described(`const all = new Set([0]); for (const a of all) all.add(a + 1); const value = [...all].join();`),
  },
  "an endless generator": unread(described(`function* all() { for (;;) yield "a"; } const value = [...all()].join();`)),
  "endless recursion": endless(`const more = (n) => more(n + 1) + more(n + 2); const value = more(0);`),
  "a getter that reads itself": unread(
    described(`const o = { get a() { return this.a + this.a; } }; const value = o.a;`),
  ),
  "classes that extend each other": {
    files: described(`class A extends B {} class B extends A {} const value = new A().a;`),
  },
  "an object that holds itself": unread(
    withSchema("properties", "[properties]", "const properties = {}; properties.a = { properties };"),
  ),
  "a Zod schema that holds itself": {
    files: converted("const loop = z.lazy(() => loop); const value = z.object({ loop, get a() { return value; } });"),
  },
  "an import cycle": unread({
    ...described(`${FROM_ELSEWHERE} export const back = value + "a";`),
    "other.js": `import { back } from "./input.js"; export const value = back + "b";`,
  }),
  "a cycle of re-exports": unread({
    ...described(`${FROM_ELSEWHERE} export * from "./other.js";`),
    "other.js": `export * from "./input.js"; export { value } from "./other.js";`,
  }),
  "a cycle of requires": unread({
    ...described(`const { value } = require("./a.cjs");`),
    "a.cjs": `module.exports = require("./b.cjs");`,
    "b.cjs": `module.exports = { ...require("./a.cjs") };`,
  }),
  "a long chain of imports": {
    files: {
      ...described(`import { value } from "./m0.js";`),
      ...Object.fromEntries(Array.from({ length: 1000 }, (_, n) => [`m${n}.js`, `export * from "./m${n + 1}.js";`])),
      "m1000.js": `export const value = ${DESCRIPTION};`,
    },
  },

  "a schema pattern that backtracks": {
    files: withSchema(`properties: { id: { type: "string", pattern: "^(a+)+$" } }`, `[{ id: "${"a".repeat(60)}!" }]`),
    errors: ["valid-input-examples"],
  },
  "a schema pattern that backtracks and looks ahead": {
    files: withSchema(
      `properties: { id: { pattern: "^(?=(a+)+$)(a|a)*\\\\1$" } }, patternProperties: { "^(?!b)(a*)*$": {} }`,
      `[{ id: "${"a".repeat(60)}!", "${"a".repeat(60)}!": 1 }]`,
    ),
  },
  "a regular expression that backtracks": {
    files: described(`const text = "${"a".repeat(60)}!";
      const value = text.replace(/^(a+)+$/, "") + text.split(/(a|a)*$b/) + /(a*)*b/.test(text) + text.match(new RegExp("(a+)+b"));`),
  },
  "a $ref loop": {
    files: withSchema(
      `properties: { id: { $ref: "#/$defs/a" } }, $defs: { a: { $ref: "#/$defs/b" }, b: { allOf: [{ $ref: "#/$defs/a" }] } }`,
      "[{ id: 1 }]",
    ),
  },
  "$refs that double": {
    files: withSchema(
      `properties: { id: { $ref: "#/$defs/d0" } }, $defs: { d60: { type: "number" },
      ${lines(60, (n) => `d${n}: { allOf: [{ $ref: "#/$defs/d${n + 1}" }, { $ref: "#/$defs/d${n + 1}" }] },`)} }`,
      "[{ id: 1 }]",
    ),
  },

  "__proto__ and constructor as keys": {
    files: withSchema(
      `properties: { ["__proto__"]: { type: "string" }, constructor: { type: "string" }, toString: { type: "string" } }`,
      `[{}, JSON.parse('{ "__proto__": "a", "constructor": "b" }')]`,
    ),
  },

  "a binary module": unread({ ...described(FROM_ELSEWHERE), "other.js": Buffer.from([0x47, 0, 0xff, 0xc3, 0, 0]) }),
  "a half-typed module": unread({ ...described(FROM_ELSEWHERE), "other.js": "export const value = { a: [`${" }),
  "a module that is too large": {
    files: { ...described(FROM_ELSEWHERE), "other.js": `export const value = "${"a".repeat(5_000_000)}";` },
    reason: /larger/,
  },
  "a module that is a folder": unread({ ...described(FROM_ELSEWHERE), "other.js/a.txt": "" }),
  "a module that is gone": { ...unread(described(FROM_ELSEWHERE)), links: { "other.js": "gone.js" } },
  "a loop of links": { files: described(FROM_ELSEWHERE), links: { "other.js": "b.js", "b.js": "other.js", up: "." } },
  "an import cycle through a link": {
    files: described(`export { value as next } from "./up/input.js"; import { next as value } from "./up/input.js";`),
    links: { up: "." },
  },
  "5,000 tools": {
    files: sending("", `[${lines(5000, (n) => `${tool(`name: "find_${n === 4999 ? "a.b" : n}"`)},`)}]`),
    errors: ["valid-tool-name"],
  },
  "5,000 tools from a loop": {
    files: sending("", `Array.from({ length: 5000 }, (_, n) => (${tool("name: `find_${n % 4999}`")}))`),
    errors: ["no-duplicate-tool-names"],
  },
};

/** Sends the input's tools, and then makes a mistake of its own that must still be found. */
export const IMPORTER = `import Anthropic from "@anthropic-ai/sdk";
import { tools } from "./input.js";
const client = new Anthropic();
await client.messages.create({ model: "claude-sonnet-4-6", max_tokens: 1024, messages: [], tools });
await client.messages.create({ model: "claude-2.1", max_tokens: 1024, messages: [] });
`;

import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { analyseFiles } from "../../../../../test/support/project.ts";
import { request } from "../../../../../test/support/request.ts";
import { entryOf, jsonOf } from "../../evaluator/data.ts";
import { append, keep, remove, renameKey, renameTool, setProperty, setValue } from "../../records/edits.ts";
import { toTextEdits } from "./index.ts";

/** The file after the edits, or `undefined` if they are refused. */
function edited(file, text, editsOf, { mode = "suggestion", files = {} } = {}) {
  const analysis = analyseFiles({ [file]: text, ...files }, file);
  const edits = toTextEdits([editsOf(analysis)].flat(), analysis.source, mode);
  return edits?.reduceRight((all, { range, text }) => all.slice(0, range[0]) + text + all.slice(range[1]), text);
}

const schemaAt = ({ tools }, ...keys) =>
  keys.reduce((data, key) => (typeof key === "number" ? data.items[key] : entryOf(data, key)), tools[0].schema).at;

describe("layout in scripts", () => {
  const tool = (schema) => `export const tool = { name: "t", input_schema: ${schema} };\n`;
  const add = (analysis) => setProperty(schemaAt(analysis), "z", { list: ["x"] });
  const drop =
    (...keys) =>
    (analysis) =>
      keys.map((key) => remove(schemaAt(analysis, key)));

  it.each([
    ["{}", add, `{ z: { list: ["x"] } }`],
    ["{ a: 1 }", add, `{ a: 1, z: { list: ["x"] } }`],
    [`{ "a": 1, }`, add, `{ "a": 1, "z": { list: ["x"] }, }`],
    ["{\n\ta: 1 // one\n}", add, `{\n\ta: 1, // one\n\tz: { list: ["x"] }\n}`],
    ["{\n    a: 1,\n    // last\n}", add, `{\n    a: 1,\n    z: { list: ["x"] },\n    // last\n}`],
    ["{ z: 1, a: 1 }", add, `{ z: { list: ["x"] }, a: 1 }`],
    ["{ a: 1, b: 2, c: 3 }", drop("a"), "{ b: 2, c: 3 }"],
    ["{ a: 1, b: 2, c: 3 }", drop("b", "c"), "{ a: 1 }"],
    ["{ a: 1, b: 2, c: 3 }", drop("a", "b"), "{ c: 3 }"],
    ["{ a: 1 }", drop("a"), "{}"],
    ["{\n  a: 1,\n  b: 2\n}", drop("b"), "{\n  a: 1\n}"],
    ["{\n  a: 1, // one\n  b: 2,\n}", drop("a"), "{\n  // one\n  b: 2,\n}"],
    ["{ a: /* one */ 1, b: 2 }", drop("a"), "{ /* one */ b: 2 }"],
    ["{\n  a: 1,\n  b: 2,\n}", (at) => [...drop("b")(at), add(at)], `{\n  a: 1,\n  z: { list: ["x"] },\n}`],
    [`{ a: ["x", "y"] }`, (at) => [remove(schemaAt(at, "a", 0)), append(schemaAt(at, "a"), "z")], `{ a: ["y", "z"] }`],
    ["{ a: 1 }", (at) => renameKey(schemaAt(at, "a"), "b-c"), `{ "b-c": 1 }`],
    ["{ a: 1 }", (at) => setProperty(schemaAt(at), "__proto__", 2), `{ a: 1, ["__proto__"]: 2 }`],
    ["{ a: 'x' as const }", (at) => setValue(schemaAt(at, "a"), "it's"), "{ a: 'it\\'s' as const }"],
    ["{ a: { b: f() } }", (at) => setValue(schemaAt(at, "a"), [keep(schemaAt(at, "a", "b"))]), "{ a: [f()] }"],
    ["{ a: 1, b: 2 }", (at) => renameKey(schemaAt(at, "a"), "b"), undefined],
    ["{ a: f() }", (at) => setValue(schemaAt(at, "a"), 1), undefined],
    ["{ a: { b: 1 } }", (at) => [setValue(schemaAt(at, "a"), 1), setValue(schemaAt(at, "a", "b"), 2)], undefined],
  ])("edits %j (%#)", (before, editsOf, after) => {
    expect(edited("main.ts", tool(before), editsOf, { mode: "fix" })).toBe(after && tool(after));
  });
});

describe("shared values", () => {
  const setModel = ({ requests }) => {
    const { model } = requests[0].possibilities.find((each) => jsonOf(each.model.id) === "old");
    return setValue(model.id.at, "new");
  };
  const files = {
    "m.ts": `export const M = "old"; export const base = { model: "old" }; export enum E { A = "old" }
      export const either = process.argv[2] ? base : { model: "other" }; export default base;`,
  };
  const IMPORT = `import settings, { M, M as N, E, base, either } from "./m.ts"; import * as all from "./m.ts";`;

  it.each([
    ["model: M", `const M = "old";`, "model: M", `const M = "new";`, true],
    ["model: M", `export const M = "old";`, `model: "new"`],
    ["model: M", `const M = "old"; log(M);`, `model: "new"`],
    ["model: M", `const M = "old"; const f = (M) => M;`, "model: M", `const M = "new"; const f = (M) => M;`, true],
    ["model", `export const model = "old";`, `model: "new"`],
    [`model: on ? M : "other"`, `export const M = "old";`, `model: on ? "new" : "other"`],
    ["model: M", `export const M = on ? "old" : "other";`, "model: M", `export const M = on ? "new" : "other";`],
    ["model: N", IMPORT, `model: "new"`],
    ["model: all.base.model", IMPORT, `model: "new"`],
    ["model: settings.model", IMPORT, `model: "new"`],
    ["model: E.A", IMPORT, `model: "new"`],
    ["model", `${IMPORT} const { model } = base;`, `model: "new"`],
    ["model: 0, ...base, stream: true", IMPORT, undefined],
    ["model: either.model", IMPORT, undefined],
  ])("changes %s after %s", (props, before, newProps, newBefore = before, isFixable = false) => {
    const code = request(props, before);
    const expected = newProps && request(newProps, newBefore);
    expect(edited("main.ts", code, setModel, { files })).toBe(expected);
    expect(edited("main.ts", code, setModel, { files, mode: "fix" })).toBe(isFixable ? expected : undefined);
  });

  it("fixes inside a shared tool, but not inside a shared schema", () => {
    const close = (analysis) => setProperty(schemaAt(analysis), "additionalProperties", false);
    const schema = `export const schema = { type: "object" }; export const tool = { name: "t", input_schema: schema };`;
    const tool = `export const tool = { name: "t", input_schema: { type: "object" } }; log(tool, tool);`;
    expect(edited("main.ts", schema, close, { mode: "fix" })).toBeUndefined();
    expect(edited("main.ts", schema, close)).toContain("additionalProperties: false");
    expect(edited("main.ts", tool, close, { mode: "fix" })).toContain("additionalProperties: false");
  });

  it("doesn't uncover a spread's value, or rename a key that is read", () => {
    const code = `const base = { strict: true };
      export const tool = { ...base, name: "t", strict: false, input_schema: {} }; log(tool.input_schema);`;
    expect(edited("main.ts", code, ({ tools }) => remove(tools[0].strict.at))).toContain("strict: undefined");
    expect(edited("main.ts", code, (analysis) => renameKey(schemaAt(analysis), "schema"))).toBeUndefined();
  });

  it("renames a tool with its uses", () => {
    const code = (name) => `const NAME = "${name}"; export const tool = { name: NAME, input_schema: {} };
      export const isIt = (block) => block.name === '${name}' || block.name === NAME || block.id === "a.b";`;
    expect(edited("main.ts", code("a.b"), ({ tools }) => renameTool(tools[0].name.at, "a.b", "a_b"))).toBe(code("a_b"));
  });
});

describe("data files", () => {
  const yaml = (schema) => `- name: t\n  input_schema:${schema}\n  description: d\n`;
  const BLOCK = "\n    a: 1 # one\n    b:\n    - x\n    - y";

  it.each([
    [BLOCK, (at) => setValue(schemaAt(at, "a"), "no"), `\n    a: "no" # one\n    b:\n    - x\n    - y`],
    [BLOCK, (at) => setValue(schemaAt(at, "a"), { c: [1] }), "\n    a:\n      c: [1] # one\n    b:\n    - x\n    - y"],
    [BLOCK, (at) => setValue(schemaAt(at, "b"), "z"), "\n    a: 1 # one\n    b: z"],
    [BLOCK, (at) => setProperty(schemaAt(at), "c", false), `${BLOCK}\n    c: false`],
    [BLOCK, (at) => append(schemaAt(at, "b"), "z"), `${BLOCK}\n    - z`],
    [BLOCK, (at) => remove(schemaAt(at, "a")), "\n    # one\n    b:\n    - x\n    - y"],
    [BLOCK, (at) => remove(schemaAt(at, "b")), "\n    a: 1 # one"],
    [BLOCK, (at) => remove(schemaAt(at, "b", 0)), "\n    a: 1 # one\n    b:\n    - y"],
    [BLOCK, (at) => renameKey(schemaAt(at, "a"), "c"), BLOCK.replace("a:", "c:")],
    ["\n    a: 1", (at) => remove(schemaAt(at, "a")), " {}"],
    ["\n    a:", (at) => setValue(schemaAt(at, "a"), 1), "\n    a: 1"],
    ["\n    a: |\n      x\n      y", (at) => setValue(schemaAt(at, "a"), "x\ny"), `\n    a: "x\\ny"`],
    [
      "\n    a:\n      b: 1\n      c: 2",
      (at) => setValue(schemaAt(at), { d: { e: keep(schemaAt(at, "a")) } }),
      "\n    d:\n      e:\n        b: 1\n        c: 2",
    ],
    [" { a: 'x', b: 2 }", (at) => [setValue(schemaAt(at, "a"), "it's"), remove(schemaAt(at, "b"))], " { a: 'it''s' }"],
    [" { a: 1 }", (at) => setProperty(schemaAt(at), "b", { c: "d, e" }), ` { a: 1, b: { c: "d, e" } }`],
    ["\n    a: &one { c: 1 }\n    b: *one", (at) => setValue(schemaAt(at, "b", "c"), 2), undefined],
  ])("edits the YAML %j (%#)", (before, editsOf, after) => {
    expect(edited("tools.yaml", yaml(before), editsOf)).toBe(after && yaml(after));
  });

  it("edits JSON with its own indentation and line ends", () => {
    const json = (more) => `{\r\n\t"name": "t",\r\n\t"input_schema": {\r\n\t\t"type": "object"${more}\r\n\t}\r\n}`;
    const editsOf = (analysis) => setProperty(schemaAt(analysis), "a", { b: "c" });
    expect(edited("tool.json", json(""), editsOf)).toBe(json(`,\r\n\t\t"a": { "b": "c" }`));
  });
});

it.each([
  ["main.ts", `export const tool = { name: "t", input_schema: { a: "x" } };`],
  ["main.ts", "export const tool = { name: 't', input_schema: { a: 'x' } };"],
  ["main.ts", "export const tool = { name: 't', input_schema: { a: `x` } };"],
  ["tool.json", `{ "name": "t", "input_schema": { "a": "x" } }`],
  ["tool.yaml", "name: t\ninput_schema:\n  a: x\n"],
  ["tool.yaml", "name: t\ninput_schema: { a: 'x' }\n"],
])("writes any text so that %s reads it back: %s", (file, code) => {
  const pieces = [
    "'",
    '"',
    "`",
    "${",
    "\\",
    "\n",
    "\r",
    "\u2028",
    "\0",
    "</script>",
    ": ",
    " #",
    "n",
    "é",
    "null",
    "*",
    " ",
  ];
  const texts = fc.array(fc.constantFrom(...pieces), { maxLength: 6 }).map((parts) => parts.join(""));
  const readsBack = fc.property(texts, (text) => {
    const output = edited(file, code, (at) => [setValue(schemaAt(at, "a"), text), setProperty(schemaAt(at), text, 1)]);
    expect(output).not.toContain("</script");
    expect(jsonOf(analyseFiles({ [file]: output }, file).tools[0].schema)).toEqual({ a: text, [text]: 1 });
  });
  fc.assert(readsBack, { seed: 1, numRuns: 40 });
});

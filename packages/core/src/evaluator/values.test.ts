import { describe, expect, test } from "vitest";
import { sending, withEvaluator } from "../../../../test/support/evaluate.ts";
import type { Files } from "../../../../test/support/project.ts";
import { type Data, entryOf } from "./data.ts";

/** `?` is an unknown value or a hole in a string, and `…` says that a list or an object may hold more. */
function shown(data: Data | undefined): unknown {
  switch (data?.kind) {
    case undefined:
      return undefined;
    case "primitive":
      return data.value;
    case "unknown":
      return "?";
    case "text":
      return data.parts.join("?");
    case "array":
      return [...data.items.map(shown), ...(data.gap ? ["…"] : [])];
    case "object":
      return Object.fromEntries([
        ...[...data.entries].map(([key, entry]) => [key, shown(entry)]),
        ...(data.gap ? [["…", "?"]] : []),
      ]);
  }
}

/** Each thing that `v` can be after the code. `lib` is a package of which nothing is known. */
function valuesOf(code: string, files: Files = {}): Set<unknown> {
  const text = `import * as lib from "some-library";\n${code};\n${sending("{ v }")}`;
  const all = withEvaluator(files, (evaluate) => evaluate(text)).map((data) => shown(entryOf(data, "v")));
  return new Set(new Map(all.map((value) => [JSON.stringify(value), value])).values());
}

/** A row is code, and then each value that it can give `v`. */
const TABLES: Record<string, [string, ...unknown[]][]> = {
  constants: [
    ['const a = "x", v = `${a}-${1 + 2}` + null', "x-3null"],
    ["const v = [2 ** 3, -7 % 4, 7 >> 1, 0x10, 1_000, typeof 1, !0]", [8, -3, 3, 16, 1000, "number", true]],
    ['const v = [0 || "a", 0 ?? "a", null ?? "b", "" && "c"]', ["a", 0, "b", ""]],
    ["const v = [null == undefined, null === undefined, 1 != 2, [] === []]", [true, false, true, false]],
    ["const { a: [, b = 2], ...rest } = { a: [1], c: 3 }; const v = [b, rest]", [2, { c: 3 }]],
    ['const v = { a: 1, ...{ a: 2, b: 3 }, ["b"]: 4, ...null }', { a: 2, b: 4 }],
    ["const v = { a: undefined, b() {}, c: [undefined] }", { c: [null] }],
    ["const o = { a: null }; const v = [o.a?.b.c ?? 1, o.f?.() ?? 2]", [1, 2]],
    ["const o = { a: 1, get b() { return this.a + 1; } }; const v = { ...o }", { a: 1, b: 2 }],
    ['const v = ["" == 0, "1" != 1]', [true, false]],
    ["const a = 1; let v; { const a = 2; v = a; }", 2],
    ["const v = String.raw`a\\n${1}`", "a\\n1"],
    ['import dedent from "dedent"; const v = dedent`\n    a\n      b\n  `', "a\n  b"],
  ],
  TypeScript: [
    ['const v = (<string>("a" as const) satisfies string)!', "a"],
    ['enum E { A, B = 5, C, D = "d" } const v = [E.A, E.C, E.D, E[5]]', [0, 6, "d", "B"]],
    ['enum E { A = "a", B = "b" } const v = Object.values(E)', ["a", "b"]],
    ['namespace N { const a = "a"; export const b = a + "b"; } const v = N.b', "ab"],
    ["class A { constructor(private readonly a = 1) {} b() { return this.a; } } const v = new A().b()", 1],
    ["function f(a: 1): 1; function f(a) { return a; } const v = f(1)", 1],
    ["declare const a: string; const v = a", "?"],
  ],
  functions: [
    ["const all = []; for (let n = 0; n < 2; n++) all.push(() => n); const v = all.map((get) => get())", [0, 1]],
    ["const v = f(1); function f(a, b = a + 1, ...c) { return [a, b, c]; }", [1, 2, []]],
    ["const add = (a) => (b) => a + b; const v = [add(1)(2), add(10)(2)]", [3, 12]],
    [
      "const f = ({ a = 1, b } = { b: 2 }) => [a, b]; const v = [f(), f({ a: 3, b: 4 })]",
      [
        [1, 2],
        [3, 4],
      ],
    ],
    [
      "function f(a) { return this.b + a; } const o = { b: 1 }; const v = [f.call(o, 1), f.apply(o, [2]), f.bind(o, 3)()]",
      [2, 3, 4],
    ],
    ["const f = (n) => (n < 2 ? 1 : n * f(n - 1)); const v = f(5)", 120],
    ["const f = async () => 1; const v = [await f(), await f().then((a) => a + 1)]", [1, 2]],
    ["const v = await Promise.all([Promise.resolve(1), 2])", [1, 2]],
  ],
  classes: [
    ['class A { set a(b) { this.b = b + "?"; } } const o = new A(); o.a = "a"; const v = o.b', "a?"],
    ["class A { a = 1; #b = 2; get c() { return this.a + this.#b; } } const v = new A().c", 3],
    [
      'class A { f() { return "a"; } } class B extends A { f() { return super.f() + "b"; } } const v = new B().f()',
      "ab",
    ],
    [
      "class A { constructor(a) { this.a = a; } } class B extends A {} const v = [new B(1).a, new B(2) instanceof A]",
      [1, true],
    ],
    ["class A { static a = 1; static f() { return this.a; } } const v = A.f()", 1],
  ],
  collections: [
    ["const v = [1, 2, 3].filter((a) => a > 1).map((a, at) => a * 10 + at)", [20, 31]],
    ["const v = [[1], [2, [3]]].flat().concat(4, [5]).slice(1, -1)", [2, [3], 4]],
    [
      "const a = [3, 1, 2]; const v = [a.find((b) => b < 3), a.indexOf(2), a.includes(4), a.at(-1), a.toSorted()]",
      [1, 2, false, 2, [1, 2, 3]],
    ],
    ['const v = ["a", "b"].reduce((all, key, at) => ({ ...all, [key]: at }), {})', { a: 0, b: 1 }],
    ["const v = Object.fromEntries(Object.entries({ a: 1 }).map(([key, a]) => [key + key, a]))", { aa: 1 }],
    ["const v = Object.keys({ b: 0, 2: 0, a: 0, 1: 0 })", ["1", "2", "b", "a"]],
    ['const v = [...new Set(["a", "b", "a"])]', ["a", "b"]],
    [
      'const m = new Map([["a", 1]]); m.set("b", 2).set("a", 3); const v = [[...m.values()], m.has("c"), m.size]',
      [[3, 2], false, 2],
    ],
    ["const v = Array.from({ length: 2 }, (_, at) => at)", [0, 1]],
    ["const v = JSON.parse(JSON.stringify({ a: [1], b: undefined }))", { a: [1] }],
  ],
  strings: [
    ['const v = " A.b c ".trim().toLowerCase().replace(/[^a-z]/g, "_").slice(0, 4)', "a_b_"],
    ['const v = "a-b".replace(/-(\\w)/, (_, letter) => letter.toUpperCase())', "aB"],
    ['const v = "a/b/c".split("/").reverse().join("__")', "c__b__a"],
    ['const v = [/^a/.test("ab"), "ab".startsWith("b"), "a1".match(/\\d/)[0], "é😀".length]', [true, false, "1", 3]],
  ],
  changes: [
    ["const v = []; const list = () => [1, 2]; list().forEach((a) => v.push(a))", [1, 2]],
    ["const v = { a: 1, b: 2 }; v.a++; v.c ??= 3; delete v.b", { a: 2, c: 3 }],
    ["const v = [1]; const same = v, copy = [...v]; same.push(2); copy.push(3)", [1, 2]],
    ["const v = { a: 1 }; Object.assign(v, { b: 2 }, { a: 3 })", { a: 3, b: 2 }],
    ["const v = { a: { b: 1 } }; structuredClone(v).a.b = 2; ({ ...v }).a.c = 3", { a: { b: 1, c: 3 } }],
    ["const v = []; function add(list, a) { list.push(a); } add(v, 1); add(v, 2)", [1, 2]],
    ["const v = []; for (let a = 0; a < 9; a++) { if (a === 1) continue; if (a > 2) break; v.push(a); }", [0, 2]],
    ["const v = {}; for (const key in { a: 0, b: 0 }) v[key] = key", { a: "a", b: "b" }],
    ["const v = []; [1, 2].forEach((a) => v.unshift(a))", [2, 1]],
    ['let v = ""; switch (2) { case 1: v += 1; case 2: v += 2; case 3: v += 3; break; default: v += 4; }', "23"],
  ],
  conditions: [
    ['const v = process.env.A ? "a" : "b"', "a", "b"],
    ['const v = process.env.A ?? "a"', "?", "a"],
    ["const { A } = process.env; const v = [A ? 1 : 2, process.env.A ? 3 : 4]", [1, 3], [2, 4]],
    ["const v = [process.env.A ? 1 : 2, process.env.B ? 3 : 4]", [1, 3], [1, 4], [2, 3], [2, 4]],
    ['const a = process.env.A; const v = [a === "x" ? 1 : 2, a === "y" ? 3 : 4]', [1, 4], [2, 3], [2, 4]],
    ["const v = { a: 1, ...(process.env.A && { b: 2 }) }", { a: 1 }, { a: 1, b: 2 }],
    ["const v = { a: 1 }; if (process.env.A) v.a = 2", { a: 1 }, { a: 2 }],
    ["function f(a) { if (a) return 1; if (a) return 2; return 3; } const v = f(process.env.A)", 1, 3],
    ["const v = { a: 1, b: 2 }[process.env.A] ?? 3", 1, 2, 3],
  ],
  "what is not known": [
    ["const v = lib.make()", "?"],
    ["const v = `a${lib.make()}b` + 1", "a?b1"],
    ["const v = [1, ...lib.make(), 2]", [1, 2, "…"], [1, "?", 2, "…"]],
    ["const v = { ...lib.make(), a: 1 }", { a: 1, "…": "?" }],
    ["const v = { a: 1, ...lib.make() }", { a: 1, "…": "?" }, { a: "?", "…": "?" }],
    ["const v = { a: 1 }; v[lib.make()] = 2; v.b = 3", { a: 1, b: 3, "…": "?" }, { a: "?", b: 3, "…": "?" }],
    ["const v = { a: 1 }; lib.change(v)", { a: 1 }, { a: "?", "…": "?" }],
    ["const v = { a: 1 }; console.log(v); JSON.stringify(v)", { a: 1 }],
    ["const v = [Math.random(), Date.now()]", ["?", "?"]],
    ["function* f() { yield 1; } const v = [...f()]", ["…"], ["?", "…"]],
    ["const v = new Proxy({ a: 1 }, { get: () => 2 }).a", "?"],
  ],
};

describe.each(Object.entries(TABLES))("%s", (_name, rows) => {
  test.each(rows)("%s", (code, ...values) => expect(valuesOf(code)).toEqual(new Set(values)));
});

test.each<[string, Files]>([
  ['import { a as v } from "./a.js"', { "a.ts": "const b = 1; export { b as a };" }],
  ['import v from "./a"', { "a/index.ts": "export default 1;" }],
  [
    'import { b } from "./a.js"; const v = b.c',
    { "a.js": 'export * as b from "./b.js";', "b.js": 'export * from "./c.js";', "c.js": "export const c = 1;" },
  ],
  ['const { a: v } = await import("./a.mjs")', { "a.mjs": "export const a = 1;" }],
  ['const v = require("./a.cjs")()', { "a.cjs": "module.exports = () => 1;" }],
  ['import v = require("./a")', { "a.ts": "export = 1;" }],
  ['import a from "./a.json" with { type: "json" }; const v = a.b[0]', { "a.json": '{ "b": [1] }' }],
  [
    'import { f } from "./a.js"; const v = f()',
    {
      "a.js": 'import { b } from "./b.js"; export const a = 1, f = () => b();',
      "b.js": 'import { a } from "./a.js"; export const b = () => a;',
    },
  ],
  [
    'import { E } from "./tsc.js"; const v = E.A',
    {
      "tsc.js": `Object.defineProperty(exports, "__esModule", { value: true }); exports.E = void 0;
      var E; (function (E) { E[E["A"] = 1] = "A"; })(E || (exports.E = E = {}));`,
    },
  ],
])("modules: %s", (code, files) => expect(valuesOf(code, files)).toEqual(new Set([1])));

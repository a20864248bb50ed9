import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect, test } from "vitest";
import { MAX_NESTING } from "../limits.ts";
import { parse } from "./index.ts";
import { isSurelyShallow } from "./nesting.ts";

const NESTINGS = [
  ["[", "]"],
  ["({a:", "})"],
  ["a=>", ""],
  ["!", ""],
  ["if(a)b;else ", ""],
  ["", ".b"],
  ["", "+a"],
  ["a?b:", ""],
  ["`${", "}`"],
  ["<a>{", "}</a>"],
  ["f(()=>{", "})"],
];

const nest = (open: string, close: string, depth: number) => `${open.repeat(depth)}a${close.repeat(depth)}`;

test.each(NESTINGS)("%s…%s is parsed up to the limit, and refused far past it", (open, close) => {
  expect(parse("a.tsx", nest(open, close, MAX_NESTING / 2 - 1))).toHaveProperty("program");
  expect(parse("a.tsx", nest(open, close, 100_000))).toMatchObject({ failure: "limit" });
});

test.each([
  ["A<", ">"],
  ["A<b,", ">"],
  ["new ", ""],
  ["keyof\n", ""],
  ["a=\n", ""],
  ["", "\n.b"],
  ["", "\nas b"],
  ["", "()"],
  ["", "``"],
  ["if(a)\n", ""],
  ["for await(a of b)\n", ""],
  ["if(a)b,c;else ", ""],
  ["if(a){}\nelse ", ""],
  ["do ", ";while(a)"],
  ["a:", ""],
  ["a:\n", ""],
  ["class extends ", "{}"],
  ["<a>", "</a>"],
  ["<a b=", "/>"],
  ['["]",', "]"],
  ["['\\']',", "]"],
  ["[`]`,", "]"],
  ["[/*]*/", "]"],
  ["[//]\n", "]"],
  ["[/[/\\]]]/,", "]"],
  ["{if(a)/}/;", "}"],
  ["{{}/}/;", "}"],
  ["[a++/", "/1]"],
  ["[a!/", "/1]"],
  ["[a.return/", "/1]"],
  ["[<a>]'</a>,", "]"],
  ["[<a b='\\'/>,", "]"],
])("the scanner is not fooled by %j…%j", (open, close) => {
  expect(isSurelyShallow(nest(open, close, 5000), true)).toBe(false);
});

test("chains that are each short enough add up", () => {
  expect(isSurelyShallow(nest("(", `${".b".repeat(400)})`, 100), false)).toBe(false);
});

test.each([
  "const a = b.c(d) / 2\n",
  "function a(){return/[(]/.test(b)}",
  "if (a) b(); else c();\n",
  'a = "((", b = `[${c}[`, /* { */\n',
  "export const A = <T,>(p: P<T>) => <a b='{' {...p}>it's ({p.c})</a>;\n",
  "type A = <T>(a: T) => B<T>;\n",
])("long flat code needs no trial: %j", (code) => {
  expect(isSurelyShallow(code.repeat(3000), true)).toBe(true);
});

test("a real minified file is parsed", () => {
  const path = createRequire(import.meta.url).resolve("prettier/plugins/typescript");
  expect(parse(path, readFileSync(path, "utf8"))).toHaveProperty("language", "script");
});

test("code that the scanner can't clear is parsed after its trial", () => {
  const code = `${"a();".repeat(300)}{}/b/.test(c)`;
  expect(isSurelyShallow(code, false)).toBe(false);
  expect(parse("a.ts", code)).toHaveProperty("language", "script");
  expect(parse("a.ts", `${code}(`)).toMatchObject({ failure: "syntax" });
});

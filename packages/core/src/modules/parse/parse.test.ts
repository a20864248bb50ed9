import fc from "fast-check";
import type { Expression } from "oxc-parser";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { MAX_NESTING } from "../limits.ts";
import type { Source } from "../source.ts";
import { parse } from "./index.ts";

function parsed(path: string, text: string): Source {
  const source = parse(path, text);
  if ("failure" in source) throw new Error(source.message);
  return source;
}

const documents = (source: Source) => source.program.body.map((statement) => statement.expression as Expression);
const slice = (text: string, { start, end }: { start: number; end: number }) => text.slice(start, end);

function valueOf(node): unknown {
  if (node.type === "Literal") return node.value;
  if (node.type === "ArrayExpression") return node.elements.map(valueOf);
  return Object.fromEntries(
    node.properties.flatMap((entry) =>
      entry.argument ? Object.entries(valueOf(entry.argument)) : [[entry.key.value, valueOf(entry.value)]],
    ),
  );
}

describe("scripts", () => {
  test.each([
    ["a.js", "export default <a b={1} />"],
    ["a.js", "if (done) return;\nmodule.exports = 010;"],
    ["a.js", "await run();"],
    ["a.cts", "export = 1;"],
    ["a.ts", "const a = <T>(b); @Injectable() class A { constructor(@Inject() private b: B) {} }"],
    ["a.d.ts", "export const a: number;"],
    ["command", "#!/usr/bin/env node\nrun(/(?<a>.)|(?<a>.)/v, 1n);"],
  ])("%s: %j", (path, text) => {
    expect(slice(text, parsed(path, text).program.body.at(-1))).toSatisfy((last) => text.endsWith(last));
  });

  test("a long run gives the same trees and errors as a short one", () => {
    const texts = [
      '#!/bin/x\n/* é */ import a from "😀"; f(<a>{(1n, /b/g)}</a> as B, `c${d}`);',
      '"😀"; let a = ;',
      "return",
    ];
    const short = texts.map((text) => parse("a.tsx", text));
    parsed("long.ts", " ".repeat(1_000_000));
    expect(texts.map((text) => parse("a.tsx", text))).toEqual(short);
  });

  test("offsets count UTF-16 units", () => {
    const text = '"😀é"; /* b */ c';
    const { program, comments } = parsed("a.ts", text);
    expect([slice(text, program.body[1]), comments]).toEqual(["c", [{ value: " b ", range: [7, 14] }]]);
    expect(parse("a.ts", '"😀"; let a = ;')).toMatchObject({ failure: "syntax", range: [14, 15] });
  });

  test.each([
    [
      "a.vue",
      '<!-- <script>no(</script> -->\n<p>é</p><script setup lang="ts" generic="T extends A<B>">one()</script>\n<script>two()</script>',
    ],
    [
      "a.svelte",
      '<script type="application/ld+json">{"a":1}</script><script module>one()</script>{#if a}<script>two()</script>',
    ],
    ["a.astro", '---\none()\n---\n<script src="a.js" /><p>a</p><script>two()</script>'],
  ])("the scripts of %s keep their offsets", (path, text) => {
    expect(
      documents(parsed(path, text))
        .filter(Boolean)
        .map((call) => slice(text, call)),
    ).toEqual(["one()", "two()"]);
  });
});

describe("data", () => {
  test("any JSON value survives as JSON and as YAML", () => {
    const property = fc.property(fc.json(), (json) => {
      const value = JSON.parse(json);
      for (const [path, text] of [
        ["a.json", json],
        ["a.yaml", stringify(value)],
      ]) {
        expect(JSON.stringify(valueOf(documents(parsed(path, text))[0]))).toBe(JSON.stringify(value));
      }
    });
    fc.assert(property, { seed: 1, numRuns: 200 });
  });

  test("JSON that is cut short fails at its end", () => {
    expect(parse("a.json", '{\n"a": \n')).toMatchObject({ failure: "syntax", range: [6, 7] });
  });

  test("JSON as people save it", () => {
    const text = '// é\r\n{ "__proto__": [-1, "😀\\n",], /* b */\r\n"c": null, }';
    const source = parsed("a.json", text);
    const [first, second] = documents(source)[0].properties;
    expect([slice(text, first), slice(text, second.value)]).toEqual(['"__proto__": [-1, "😀\\n",]', "null"]);
    expect(source.comments.map(({ value }) => value)).toEqual([" é", " b "]);
    expect(parsed("a.json", "\n").program.body).toEqual([]);
  });

  test("YAML ranges end where the value does", () => {
    const text = "a:\r\n  - b: 'é' # note\r\n\r\nc: |\r\n  # text\r\n\r\nd:\r\n---\r\n1: x";
    const source = parsed("a.yml", text);
    const [first, second] = documents(source);
    expect(first.properties.map((entry) => slice(text, entry.value))).toEqual(["- b: 'é'", "|\r\n  # text", ""]);
    expect([valueOf(first).d, second.properties[0].key.value]).toEqual([null, "1"]);
    expect(source.comments.map(({ range }) => text.slice(...range))).toEqual(["# note"]);
  });

  test("a lone carriage return ends a line of YAML", () => {
    expect(valueOf(documents(parsed("a.yaml", "a:\r  b: 1\rc: 2\r"))[0])).toEqual({ a: { b: 1 }, c: 2 });
  });

  test("YAML aliases and merge keys", () => {
    const text = "a: &a { x: 1, y: 1 }\nb: &b { y: 2, z: 2 }\nc: { x: 0, <<: [*a, *b] }\nd: [*a, k: v]";
    expect(valueOf(documents(parsed("a.yaml", text))[0])).toMatchObject({
      c: { x: 0, y: 1, z: 2 },
      d: [{ x: 1 }, { k: "v" }],
    });
  });

  test.each([
    ["a.json", '{\n"a": 1\n"b": 2}', '"b"'],
    ["a.json", '{"a": tru}', "tru"],
    ["a.yaml", "a: 1\n\tb: 2", "\tb"],
    ["a.yaml", "a: &a [*a]", "*a"],
  ])("a broken %s is blamed at the right line: %j", (path, text, culprit) => {
    const lineAt = (offset: number) => text.slice(0, offset).split("\n").length;
    const result = parse(path, text);
    expect(result).toMatchObject({ failure: "syntax", message: expect.stringMatching(/\w+ \w+/) });
    expect(lineAt(result.range[0])).toBe(lineAt(text.indexOf(culprit)));
  });

  test("aliases that multiply or nest are refused", () => {
    const levels = (count: number, list: (alias: string) => string) =>
      Array.from({ length: count }, (_, n) => `a${n}: &a${n} [${n ? list(`*a${n - 1}`) : 0}]`).join("\n");
    expect(
      parse(
        "a.yaml",
        levels(60, (alias) => `${alias}, ${alias}`),
      ).message,
    ).toContain("aliases");
    expect(
      parse(
        "a.yaml",
        levels(600, (alias) => alias),
      ).message,
    ).toContain("nested");
  });

  test.each([
    ["a.json", "[", "]"],
    ["a.yaml", "{a: ", "}"],
    ["a.yaml", "- ", ""],
  ])("%s nested by %j", (path, open, close) => {
    const nest = (depth: number) => parse(path, `${open.repeat(depth)}1${close.repeat(depth)}`);
    expect(nest(MAX_NESTING - 1)).toHaveProperty("program");
    for (const depth of [MAX_NESTING + 10, 100_000]) expect(nest(depth)).toMatchObject({ failure: "limit" });
  });
});

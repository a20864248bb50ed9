import fc from "fast-check";
import { expect, test } from "vitest";
import { openProject, TELLING } from "../../../../../test/support/modules.ts";
import { signs } from "../../adapters/signs.ts";
import type { Host } from "../host.ts";
import { parse } from "../parse/index.ts";
import { createProject } from "../project.ts";
import { HOPS_FROM_MAKER, MOST_HOPS } from "./signs.ts";

test.each([
  'import { tool } from "./t"',
  "import*as t from'./t.js'",
  'import t, { type A } from\n  "./t"',
  'import {\n  a, // from "elsewhere"\n  tool,\n} from "./t"',
  'import type { Deps } from "./t"',
  'import t = require("./t")',
  'export * as t from "./t"',
  'export { tool as default } from "./t"',
  "const t = __toESM(__require(`./t`))",
  'await import(/* webpackChunkName: "t" */ "./t")',
  'await import(\n  // late\n  "./t"\n)',
  'let deps: import("./t").Deps',
  'import tools from "./tools.json" with { type: "json" }',
])("follows %j", (code) => {
  const { reaches } = openProject({ "main.ts": code, "t.ts": TELLING, "tools.json": { input_schema: {} } });
  expect(reaches("main.ts")).toBe(true);
});

test("follows neither packages nor imports that give no value", () => {
  const { reaches } = openProject({
    "main.ts": 'import "./t"; import p from "p"; import q from "./node_modules/p/index.js"; import m from "./missing";',
    "t.ts": TELLING,
    "node_modules/p/index.js": TELLING,
  });
  expect(reaches("main.ts")).toBe(false);
});

test("judges a host's text in place of the file, without keeping it", () => {
  const { project, at, reaches } = openProject({ "main.ts": "", "t.ts": TELLING });
  expect(project.reaches(at("main.ts"), 'import t from "./t"')).toBe(true);
  expect(project.reaches(at("t.ts"), "")).toBe(false);
  expect([reaches("main.ts"), reaches("t.ts")]).toEqual([false, true]);
});

test.each([
  ["{ plain }", false],
  ["{ type Plain, renamed as r }", false],
  ["{ listed }", false],
  ["{ plain, tool }", true],
  ["{ ask }", true],
  ["{ generateText }", true],
  ["{ second }", true],
  ["{ default as d }", true],
  ["{ circular }", false],
  ["* as all", true],
])("through barrels, %s reaches: %s", (clause, expected) => {
  const { reaches } = openProject({
    "main.ts": `import ${clause} from "./index";`,
    "index.ts": `export * from "./inner"; export * from "./t"; export { generateText } from "ai";
      export { plain as renamed } from "./plain"; export { wrapper as ask } from "./wrapper";
      export { circular } from "./inner"; export default { input_schema: {} };`,
    "inner.ts": 'export * from "./plain"; export * from "./index"; export { circular } from "./index";',
    "plain.ts":
      "export const plain = 1;\nexport interface Plain {}\nconst a = 1;\nexport { a as listed, a as default };",
    "wrapper.ts": 'import { tool } from "./t";\nexport function wrapper() { return tool; }',
    "t.ts": `${TELLING}\nexport const first = 1, second = tool;`,
  });
  expect(reaches("main.ts")).toBe(expected);
});

function inMemory(textOf: (index: number) => string) {
  const host = {
    read: (path) => ({ content: textOf(Number(path)), stamp: 0 }),
    resolve: (specifier) => ({ kind: "file", path: specifier }),
    parse,
  } satisfies Partial<Host>;
  const project = createProject(host as unknown as Host, signs);
  return (index: number) => project.reaches(String(index));
}

const REQUEST = "module.exports = (client) => client.messages.create();";

test.each([
  [REQUEST, MOST_HOPS],
  [TELLING, MOST_HOPS - HOPS_FROM_MAKER],
])("follows a chain of imports to %j for %i hops", (last, hops) => {
  const reaches = inMemory((index) => (index < 20 ? `module.exports = require("${index + 1}")` : last));
  expect([reaches(20 - hops - 1), reaches(20 - hops)]).toEqual([false, true]);
});

test("agrees with a plain search on any graph, in any order of questions", () => {
  const index = fc.nat(15);
  const module = fc.record({ tells: fc.nat(15).map((n) => n === 0), imports: fc.array(index, { maxLength: 2 }) });
  const property = fc.property(
    fc.array(module, { minLength: 16, maxLength: 16 }),
    fc.array(index),
    (modules, questions) => {
      const reaches = inMemory(
        (n) => modules[n].imports.map((to) => `require("${to}");`).join("") + (modules[n].tells ? REQUEST : ""),
      );
      for (const question of questions) {
        let seen = [question];
        for (let hops = 0; hops < MOST_HOPS; hops++)
          seen = [...new Set(seen.flatMap((n) => [n, ...modules[n].imports]))];
        expect(reaches(question)).toBe(seen.some((n) => modules[n].tells));
      }
    },
  );
  fc.assert(property, { seed: 1, numRuns: 500 });
});

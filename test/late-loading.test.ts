import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith } from "./support/folder.ts";

const PROGRAM = `
const { ESLint } = require(${JSON.stringify(require.resolve("eslint"))});
const plugin = require(${JSON.stringify(join(import.meta.dirname, "../dist/eslint.js"))});
new ESLint({ overrideConfigFile: true, overrideConfig: plugin.configs.strict }).lintFiles("a.js").then(() => {
  const loaded = Object.keys(require.cache).flatMap((path) => /vendor-[a-z]+|oxc-[a-z]+/.exec(path) ?? []);
  console.log(JSON.stringify([...new Set(loaded)]));
});`;

/** The libraries that the built ESLint plugin has loaded once it has linted `a.js`. */
function loadedFor(files) {
  return JSON.parse(execFileSync(process.execPath, ["-e", PROGRAM], { cwd: folderWith(files), encoding: "utf8" }));
}

test("a file with no tool loads no parser and no validator", () => {
  expect(loadedFor({ "a.js": "export const a = 1;" })).toEqual([]);
});

test("a plain tool loads ajv only to check a configuration file, and never YAML", () => {
  const files = { "a.js": 'export const tool = { name: "a", input_schema: { type: "object" } };' };
  const heavy = (names) => names.filter((name) => /ajv|yaml/.test(name));
  expect(heavy(loadedFor(files))).toEqual([]);
  expect(heavy(loadedFor({ ...files, "tool-use.config.json": "{}" }))).toEqual(["vendor-ajv"]);
});

import { expect, test } from "vitest";
import { openProject } from "../../../../../test/support/modules.ts";

function isAtLeast5(files: Record<string, string | object>, name = "ai") {
  const { project, at } = openProject(files);
  return project.versionsOf(name, at("app/src/main.ts")).atLeast("5.0.0");
}

const asks = (range: string, name = "ai") => ({ "app/package.json": { dependencies: { [name]: range } } });

test.each([
  ["^5.1.0", true],
  ["5.0.0-beta.3", true],
  ["npm:ai@5", true],
  ["^4.3.0", false],
  ["4", false],
  [">=4", undefined],
  ["^4 || ^5", undefined],
  ["latest", undefined],
  ["*", undefined],
  ["npm:other@5", undefined],
])("the range %s", (range, expected) => {
  expect(isAtLeast5(asks(range))).toBe(expected);
});

test("nothing known", () => {
  expect(isAtLeast5({})).toBeUndefined();
});

test("the installed package wins, unless it is another project's", () => {
  expect(isAtLeast5({ ...asks("^4"), "app/node_modules/ai/package.json": { version: "5.0.1" } })).toBe(true);
  expect(isAtLeast5({ ...asks(">=4"), "node_modules/ai/package.json": { version: "5.0.1" } })).toBe(true);
  expect(isAtLeast5({ ...asks("^4"), "node_modules/ai/package.json": { version: "5.0.1" } })).toBe(false);
});

const LOCKFILES: [string, (name: string, version: string) => string][] = [
  [
    "package-lock.json",
    (name, version) => `    "node_modules/${name}": {\r\n      "version": "${version}"\r\n    },\r\n`,
  ],
  ["package-lock.json", (name, version) => `    "${name}": {\n      "version": "${version}"\n    },\n`],
  ["pnpm-lock.yaml", (name, version) => `  '${name}@${version}(zod@3.0.0)':\n`],
  ["pnpm-lock.yaml", (name, version) => `  /${name}/${version}:\n`],
  ["yarn.lock", (name, version) => `"${name}@>=3", "${name}@*":\n  version "${version}"\n`],
  ["yarn.lock", (name, version) => `"${name}@npm:>=3":\n  version: ${version}\n`],
  ["bun.lock", (name, version) => `    "${name}": ["${name}@${version}", ""],\n`],
  ["deno.lock", (name, version) => `    "${name}@${version}": {\n`],
];

test.each(LOCKFILES)("%s settles a range (%#)", (file, entry) => {
  const others = entry("openai", "4.0.0") + entry("@x/ai", "4.0.0") + entry("ai", "2.0.0");
  expect(isAtLeast5({ ...asks(">=3"), [file]: others + entry("ai", "5.2.0") })).toBe(true);
  expect(isAtLeast5({ ...asks(">=3"), [file]: entry("ai", "4.0.0") + entry("ai", "5.2.0") })).toBeUndefined();
  expect(isAtLeast5({ ...asks("latest", "@x/ai"), [file]: others }, "@x/ai")).toBe(false);
});

test("catalogs and the workspace's root", () => {
  const pnpm = { "pnpm-workspace.yaml": "catalog:\n  ai: ^5.0.0\ncatalogs:\n  old:\n    ai: ^4.0.0" };
  expect(isAtLeast5({ ...pnpm, ...asks("catalog:") })).toBe(true);
  expect(isAtLeast5({ ...pnpm, ...asks("catalog:old") })).toBe(false);
  expect(isAtLeast5({ "package.json": { workspaces: { catalog: { ai: "5" } } }, ...asks("catalog:") })).toBe(true);
  expect(isAtLeast5({ "package.json": { devDependencies: { ai: "5" } }, "app/package.json": {} })).toBe(true);
  const member = { "package.json": { workspaces: ["sdk"] }, "sdk/package.json": { name: "ai", version: "4.0.0" } };
  expect(isAtLeast5({ ...member, ...asks("workspace:*") })).toBe(false);
});

test("Deno's specifiers come before the manifest", () => {
  expect(isAtLeast5({ ...asks("^5"), "app/src/main.ts": 'import { tool } from "npm:ai@4.3";' })).toBe(false);
  expect(isAtLeast5({ "app/src/main.ts": 'import { tool } from "https://esm.sh/ai@5.0.1?dts";' })).toBe(true);
  expect(isAtLeast5({ "app/src/main.ts": 'import OpenAI from "npm:openai@5";' })).toBeUndefined();
  expect(isAtLeast5({ ...asks("^4"), "app/deno.json": { imports: { ai: "npm:ai@^5" } } })).toBe(true);
});

import { symlinkSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { openProject } from "../../../../../test/support/modules.ts";

test.each([
  ["./a", "a.ts"],
  ["./a.js", "a.ts"],
  ["./a.ts?raw", "a.ts"],
  ["./a/", "a/index.tsx"],
  ["./b.mjs", "b.mts"],
  ["./c.service", "c.service.js"],
  ["./d.json", "d.json"],
  [".", "index.ts"],
  ["./nothing", "missing"],
  ["./node_modules/zod/index.js", "package zod"],
  ["fs", "package node:fs"],
  ["node:fs/promises", "package node:fs/promises"],
  ["@scope/sdk/server/mcp.js", "package @scope/sdk/server/mcp"],
  ["@scope/sdk/server/index.js", "package @scope/sdk/server"],
  ["npm:@anthropic-ai/sdk@^0.30/helpers/zod", "package @anthropic-ai/sdk/helpers/zod"],
  ["jsr:@std/path@1", "package @std/path"],
  ["https://esm.sh/v135/@anthropic-ai/sdk@0.24.3?target=deno", "package @anthropic-ai/sdk"],
  ["https://cdn.jsdelivr.net/npm/ai@4/+esm", "package ai"],
  ["https://deno.land/x/zod@v3.22.4/mod.ts", "package zod"],
  ["https://example.com/zod.ts", "package https://example.com/zod.ts"],
  ["constructor", "package constructor"],
  ["", "missing"],
  ["./a\0", "missing"],
])("%j is %s", (specifier, expected) => {
  const files = [
    "a.ts",
    "a.js",
    "a/index.tsx",
    "b.mts",
    "c.service.js",
    "d.json",
    "index.ts",
    "node_modules/zod/index.js",
  ];
  const { resolve } = openProject(Object.fromEntries(files.map((file) => [file, ""])));
  expect(resolve(specifier)).toBe(expected);
});

test("an installed package that is linted reaches its own files only", () => {
  const { resolve } = openProject({ "node_modules/p/a.js": "", "node_modules/q/a.js": "" });
  expect(resolve("./a.js", "node_modules/p/main.js")).toBe("node_modules/p/a.js");
  expect(resolve("../q/a.js", "node_modules/p/main.js")).toBe("package q/a");
});

test("broken manifests don't lose relative imports", () => {
  const { resolve } = openProject({ "package.json": "{ broken", "tsconfig.json": "{ broken", "a.ts": "" });
  expect([resolve("./a"), resolve("zod")]).toEqual(["a.ts", "package zod"]);
});

describe("tsconfig", () => {
  test("keeps paths through comments, loops and an `extends` that is not installed", () => {
    const { resolve } = openProject({
      "app/tsconfig.json":
        '\uFEFF{ // ours\r\n "extends": ["@tsconfig/node20", "../config/base", "./tsconfig.json"], }',
      "config/base.json": {
        compilerOptions: {
          paths: { "#/*": ["../none/*", "../lib/*"], "#/deep/*": ["../other/*"], "own/*": ["${configDir}/src/*"] },
        },
      },
      "lib/a.ts": "",
      "lib/deep/a.ts": "",
      "other/a.ts": "",
      "app/src/a.ts": "",
    });
    const found = ["#/a.js", "#/deep/a", "own/a", "zod"].map((specifier) => resolve(specifier, "app/src/main.ts"));
    expect(found).toEqual(["lib/a.ts", "other/a.ts", "app/src/a.ts", "package zod"]);
  });

  test("reads baseUrl, jsconfig and references, nearest first", () => {
    const { resolve } = openProject({
      "jsconfig.json": { compilerOptions: { baseUrl: "src" } },
      "src/a.js": "",
      "web/tsconfig.json": { references: [{ path: "./tsconfig.app.json" }] },
      "web/tsconfig.app.json": { compilerOptions: { paths: { "app/*": ["./src/*"] } } },
      "web/src/a.ts": "",
    });
    expect([resolve("a"), resolve("a", "web/m.ts"), resolve("app/a", "web/m.ts")]).toEqual([
      "src/a.js",
      "package a",
      "web/src/a.ts",
    ]);
  });

  test("knows the aliases that frameworks generate", () => {
    const { resolve } = openProject({ "package.json": {}, "src/lib/a.ts": "" });
    expect([resolve("$lib/a"), resolve("@/lib/a"), resolve("~/b")]).toEqual([
      "src/lib/a.ts",
      "src/lib/a.ts",
      "missing",
    ]);
  });
});

test("package.json imports", () => {
  const { resolve } = openProject({
    "package.json": { imports: { "#lib/*": { import: "./dist/*.js" }, "#z": "zod" } },
    "src/a.ts": "",
  });
  expect([resolve("#lib/a"), resolve("#z"), resolve("#none")]).toEqual(["src/a.ts", "package zod", "missing"]);
});

test("Deno import maps", () => {
  const { resolve } = openProject({
    "deno.jsonc": '{ "imports": { "sdk": "npm:@anthropic-ai/sdk@0.30", "shared/": "./lib/" } /* ours */ }',
    "fn/deno.json": { importMap: "../maps/fn.json" },
    "maps/fn.json": { imports: { a: "../lib/a.ts" } },
    "lib/a.ts": "",
  });
  const found = ["sdk/helpers", "shared/a.ts", "a"].map((specifier) => resolve(specifier, "fn/index.ts"));
  expect(found).toEqual(["package @anthropic-ai/sdk/helpers", "lib/a.ts", "lib/a.ts"]);
});

test.each([
  { "pnpm-workspace.yaml": "packages:\n  - 'packages/*'" },
  { "package.json": { workspaces: ["./packages/**"] } },
  { "package.json": { workspaces: { packages: ["packages/*/"] } } },
])("workspace packages that are neither installed nor built: %j", (root) => {
  const { resolve } = openProject({
    ...root,
    "packages/a/package.json": { name: "@us/a", main: "dist/main.js" },
    "packages/a/src/main.ts": "",
    "packages/a/src/extra.ts": "",
    "packages/b/package.json": {
      name: "b",
      exports: { "./*": { types: "./dist/*.d.ts", require: "./dist/cjs/*.cjs" } },
    },
    "packages/b/src/x/index.ts": "",
    "packages/ai/package.json": { name: "ai" },
    "packages/ai/index.ts": "",
  });
  const found = ["@us/a", "@us/a/extra", "@us/a/dist/extra.js", "b/x", "ai"].map((name) =>
    resolve(name, "apps/web/main.ts"),
  );
  const extra = "packages/a/src/extra.ts";
  expect(found).toEqual(["packages/a/src/main.ts", extra, extra, "packages/b/src/x/index.ts", "package ai"]);
});

test("a `file:` dependency is the user's own code", () => {
  const { resolve } = openProject({
    "app/package.json": { dependencies: { lib: "file:../lib" } },
    "lib/package.json": {},
    "lib/index.js": "",
  });
  expect(resolve("lib", "app/main.ts")).toBe("lib/index.js");
});

test.skipIf(process.platform === "win32")("links keep the project's spelling, and loops end", () => {
  const { resolve, at } = openProject({ "real/src/a.ts": "", "real/b.ts": "" });
  symlinkSync("real", at("link"));
  symlinkSync(".", at("real/src/again"));
  symlinkSync("self.ts", at("real/self.ts"));
  expect(resolve("../b", "link/src/a.ts")).toBe("link/b.ts");
  expect(resolve("./again/again/a", "real/src/a.ts")).toBe("real/src/a.ts");
  expect(resolve("./again/a", "link/src/a.ts")).toBe("link/src/a.ts");
  expect(resolve("./self", "real/b.ts")).toBe("missing");
});

import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import json from "@eslint/json";
import tsParser from "@typescript-eslint/parser";
import { ESLint } from "eslint";
import svelteParser from "svelte-eslint-parser";
import { describe, expect, test } from "vitest";
import vueParser from "vue-eslint-parser";
import plugin from "../../../packages/eslint-plugin/src/index.ts";
import { folderWith } from "../../support/folder.ts";

const DESCRIPTION = "Returns the weather in one city. Use it when the user asks about the weather. It has no forecast.";
const MODEL = { "model.ts": 'export const MODEL: string = "claude-opus-5-5";' };
const script = (schemaKey) => `
import Anthropic from "@anthropic-ai/sdk";
import { MODEL } from "./model";
const tools = [{ name: "a.b", description: "${DESCRIPTION}", ${schemaKey}: { type: "object" as const } }];
async function ask(): Promise<void> {
  await new Anthropic().messages.create({ model: MODEL, max_tokens: 9, messages: [], tools, tool_choice: { type: "any" } });
}
ask();
`;

async function lint(files, file, config, fix = false) {
  const overrideConfig = [{ files: [file], ...config }, plugin.configs.recommended];
  const eslint = new ESLint({ cwd: folderWith(files), overrideConfigFile: true, overrideConfig, fix });
  const [{ messages, output }] = await eslint.lintFiles(file);
  const lines = (output ?? files[file]).replace("\uFEFF", "").split("\n");
  const found = messages.map(({ ruleId, line, column, endColumn }) => [
    ruleId,
    lines[line - 1].slice(column - 1, endColumn - 1),
  ]);
  return { found, output };
}

const BAD_NAME = ["tool-use/valid-tool-name", '"a.b"'];

describe.each([
  ["App.vue", vueParser, (code) => `<template><p>Olá {{ 1 }}</p></template>\n<script setup lang="ts">${code}</script>`],
  ["Old.vue", vueParser, (code) => `<script lang="ts">${code}export default {};</script>\n<template><p /></template>`],
  [
    "App.svelte",
    svelteParser,
    (code) =>
      `<script module lang="ts"></script><p>Olá</p>\n<script lang="ts">${code}$: n = 1;</script>{#if n}{n}{/if}`,
  ],
])("%s", (file, parser, component) => {
  const config = { languageOptions: { parser, parserOptions: { parser: tsParser } } };

  test("is linted and fixed at the right places, through its imports", async () => {
    const { found, output } = await lint({ ...MODEL, [file]: component(script("inputSchema")) }, file, config, true);
    expect(output).toBe(component(script("input_schema")));
    expect(found).toEqual([BAD_NAME, ["tool-use/no-unsupported-forced-choice", expect.stringContaining("any")]]);
  });
});

describe("@eslint/json", () => {
  const tool = (type) =>
    `{ "name": "a.b", "description": "${DESCRIPTION}",\n "input_schema": { "type": "object", "properties": { "n": { "type": "${type}", "description": "Número." } } } }`;
  const language = (name) => ({ plugins: { json }, language: `json/${name}` });

  test.each([
    ["tools.json", "json", (text) => `[${text}]`],
    ["tools.jsonc", "jsonc", (text) => `\uFEFF// Olá\n[${text}]\n`.replaceAll("\n", "\r\n")],
  ])("lints and fixes %s", async (file, name, saved) => {
    const result = await lint({ [file]: saved(tool("int")) }, file, language(name), true);
    expect(result).toEqual({ found: [BAD_NAME], output: saved(tool("integer")) });
  });

  test("other JSON stays silent, and disable comments hold", async () => {
    const files = {
      "package.json": '{ "name": "a.b", "description": "Tools.", "dependencies": { "@anthropic-ai/sdk": "*" } }',
      "tools.jsonc": `// eslint-disable-next-line tool-use/valid-tool-name\n${tool("integer")}`,
    };
    for (const file in files) expect((await lint(files, file, language("jsonc"))).found).toEqual([]);
  });
});

test("oxlint loads the built plugin, and keeps files apart while it lints and fixes", () => {
  const config = {
    categories: { correctness: "off" },
    jsPlugins: [{ name: "tool-use", specifier: join(import.meta.dirname, "../../../dist/eslint.js") }],
    rules: plugin.configs.recommended.rules,
  };
  const cwd = folderWith({
    ...MODEL,
    ".oxlintrc.json": JSON.stringify(config),
    "a.ts": script("input_schema"),
    "b.ts": "export const b = 1;",
    "c.ts": `\uFEFF// Olá\n${script("inputSchema")}`,
    "d.ts": `/* eslint-disable tool-use/valid-tool-name */${script("input_schema")}`,
  });
  const oxlint = (...args) =>
    spawnSync(process.execPath, [join(import.meta.dirname, "node_modules/oxlint/bin/oxlint"), ...args], { cwd });

  oxlint("--fix");
  expect(readFileSync(join(cwd, "c.ts"), "utf8")).toBe(`\uFEFF// Olá\n${script("input_schema")}`);
  const { diagnostics } = JSON.parse(oxlint("--format", "json").stdout.toString());
  expect(diagnostics.map(({ filename, code, labels }) => `${filename}:${labels[0].span.line} ${code}`).sort()).toEqual([
    "a.ts:4 tool-use(valid-tool-name)",
    "a.ts:6 tool-use(no-unsupported-forced-choice)",
    "c.ts:5 tool-use(valid-tool-name)",
    "c.ts:7 tool-use(no-unsupported-forced-choice)",
    "d.ts:6 tool-use(no-unsupported-forced-choice)",
  ]);
});

import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { rules } from "@tool-use/core";
import tsParser from "@typescript-eslint/parser";
import { ESLint as ESLint10 } from "eslint";
import { ESLint as ESLint9 } from "eslint9";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { folderWith, writeFiles } from "../../../test/support/folder.ts";
import plugin from "./index.ts";

const repository = join(import.meta.dirname, "../../..");
const CONFIG = "tool-use.config.json";
const DESCRIPTION = "Returns the weather in one city. Use it when the user asks about the weather. It has no forecast.";
const tool = (name, schemaKey = "input_schema") =>
  `{ name: "${name}", description: "${DESCRIPTION}", ${schemaKey}: { type: "object", properties: {} } }`;
const request = (props) =>
  `import Anthropic from "@anthropic-ai/sdk";\nnew Anthropic().messages.create({ max_tokens: 9, messages: [], ${props} });\n`;
const forcing = (model) => request(`model: ${model}, tools: [${tool("get_weather")}], tool_choice: { type: "any" }`);
const sending = (...tools) => request(`model: "claude-opus-5", tools: [${tools.join(", ")}]`);
const BAD_NAME = `export const tool = ${tool("a.b")};\n`;
const idsOf = (messages) => messages.map(({ ruleId }) => ruleId?.replace("tool-use/", ""));

test.each(rules.map((rule) => [rule.id, rule]))("%s says what it is, and has its page", (id, rule) => {
  const { meta } = plugin.rules[id];
  expect(meta.fixable).toBe(rule.fixable ? "code" : undefined);
  expect(meta.hasSuggestions).toBe(Boolean(rule.hasSuggestions || rule.fixable));
  expect(Object.keys(meta.schema[0]?.properties ?? {}).sort()).toEqual(
    Object.keys(rule.options?.defaults ?? {}).sort(),
  );
  expect(existsSync(join(repository, meta.docs.url.slice(meta.docs.url.lastIndexOf("/docs/"))))).toBe(true);
});

describe.each([
  ["ESLint 9", ESLint9],
  ["ESLint 10", ESLint10],
])("%s", (_, ESLint) => {
  function setUp(files, configs = [plugin.configs.recommended], options = {}) {
    const cwd = folderWith(files);
    const typescript = { files: ["**/*.ts"], languageOptions: { parser: tsParser } };
    const overrideConfig = [typescript, ...(typeof configs === "function" ? configs(cwd) : configs)];
    const eslint = new ESLint({ cwd, overrideConfigFile: true, overrideConfig, ...options });
    const result = async (file) => (await eslint.lintFiles(file))[0];
    return { cwd, eslint, result, lint: async (file) => (await result(file)).messages };
  }
  const only = (levels) => [{ plugins: { "tool-use": plugin }, rules: levels }];

  test.each(["six.js", "six.ts"])("finds the six faults in %s", async (file) => {
    const text = readFileSync(join(repository, "test/fixtures/six-faults.ts"), "utf8");
    const expected = text
      .split("\n")
      .flatMap((line, index) =>
        (/expect: (.*)/.exec(line)?.[1].split(", ") ?? []).map((id) => `${index + 1} tool-use/${id}`),
      );
    const messages = await setUp({ [file]: text }).lint(file);
    expect(messages.map(({ line, ruleId }) => `${line} ${ruleId}`).sort()).toEqual(expected.sort());
  });

  test("the presets give a risk its level", async () => {
    const files = { "a.js": 'export const tool = { name: "get_weather", input_schema: { type: "object" } };' };
    for (const [preset, severity] of Object.entries({ recommended: 1, strict: 2 })) {
      const messages = await setUp(files, [plugin.configs[preset]]).lint("a.js");
      expect(messages.find(({ ruleId }) => ruleId === "tool-use/require-description").severity).toBe(severity);
    }
  });

  test("each rule that is on runs once, and no other", async () => {
    const spies = ["require-description", "no-weak-description"].map((id) =>
      vi.spyOn(
        rules.find((rule) => rule.id === id),
        "tool",
      ),
    );
    onTestFinished(() => spies.forEach((spy) => spy.mockRestore()));
    const levels = { "tool-use/valid-tool-name": 2, "tool-use/require-description": 2, "tool-use/max-tools": 1 };
    expect(idsOf(await setUp({ "a.js": BAD_NAME }, only(levels)).lint("a.js"))).toEqual(["valid-tool-name"]);
    expect(spies.map((spy) => spy.mock.calls.length)).toEqual([1, 0]);
  });

  test("options come from ESLint, or else from the configuration file, and are checked", async () => {
    const files = {
      "a.js": sending(tool("get_a"), tool("get_b"), tool("get_c")),
      [CONFIG]: '{ "rules": { "max-tools": ["off", { "max": 2 }] } }',
    };
    const withMax = (...options) => setUp(files, only({ "tool-use/max-tools": [2, ...options] })).lint("a.js");
    expect(idsOf(await withMax())).toEqual(["max-tools"]);
    expect(await withMax({ max: 3 })).toEqual([]);
    await expect(withMax({ most: 3 })).rejects.toThrow("tool-use/max-tools");
  });

  test.each(["a.js", "a.ts"])("fixes %s, keeping its byte order mark and line ends", async (file) => {
    const saved = (key) => `\uFEFF// Olá\n${sending(tool("get_weather", key))}`.replaceAll("\n", "\r\n");
    const result = await setUp({ [file]: saved("inputSchema") }, undefined, { fix: true }).result(file);
    expect(result).toMatchObject({ output: saved("input_schema"), messages: [] });
  });

  test("a suggestion clears its finding, and users' braces stay text", async () => {
    const text = `export const tool = ${tool("a{{text}}")};`;
    const { eslint, lint } = setUp({ "a.js": text });
    const [{ message, column, suggestions }] = await lint("a.js");
    expect(message).toContain("a{{text}}");
    expect(column).toBe(text.indexOf('"a{') + 1);
    const { range, text: replacement } = suggestions[0].fix;
    const [after] = await eslint.lintText(text.slice(0, range[0]) + replacement + text.slice(range[1]));
    expect(idsOf(after.messages)).not.toContain("valid-tool-name");
  });

  test("ESLint applies disable comments itself, and so knows that they are used", async () => {
    const { result } = setUp({ "a.js": `// eslint-disable-next-line tool-use/valid-tool-name\n${BAD_NAME}` });
    const { messages, suppressedMessages } = await result("a.js");
    expect([messages, idsOf(suppressedMessages)]).toEqual([[], ["valid-tool-name"]]);
  });

  test("the configuration file's levels, ignores and target model hold", async () => {
    const config = { rules: { "valid-tool-name": "warn" }, ignores: ["gen"], targetModel: "claude-opus-5-5" };
    const files = { "a.js": BAD_NAME, "gen/a.js": BAD_NAME, "b.js": forcing('"claude-opus-5"') };
    const { lint } = setUp({ ...files, [CONFIG]: JSON.stringify(config) }, (cwd) => [plugin.fromConfigFile(cwd)]);
    expect(await lint("a.js")).toMatchObject([{ ruleId: "tool-use/valid-tool-name", severity: 1 }]);
    expect(await lint("gen/a.js")).toEqual([]);
    expect(idsOf(await lint("b.js"))).toEqual(["no-unsupported-forced-choice"]);
  });

  test("a bad configuration file is one error", async () => {
    const { lint } = setUp({ "a.js": sending(tool("get_weather")), [CONFIG]: '{ "presets": "strict" }' });
    expect(await lint("a.js")).toMatchObject([{ severity: 2, message: expect.stringMatching(/`presets`.*`preset`/) }]);
  });

  test("code that passes a limit is a warning, and the rest is still linted", async () => {
    const endless = `function all() { const list = []; for (;;) list.push(list.length); return list; }\n`;
    const deep = `export const deep = ${"[".repeat(100_000)}${"]".repeat(100_000)};`;
    const { lint } = setUp({
      "a.js": `${BAD_NAME}${endless}${request('model: "claude-opus-5", tools: all()')}`,
      "b.js": `import { deep } from "./deep.js";\n${BAD_NAME}${request('model: "claude-opus-5", tools: deep')}`,
      "deep.js": deep,
    });
    const messages = await lint("b.js");
    expect(messages.filter(({ severity }) => severity === 2)).toMatchObject([{ ruleId: "tool-use/valid-tool-name" }]);
    expect(messages.filter(({ severity }) => severity === 1)).toMatchObject([
      { message: expect.stringMatching(/^Not checked.*nested deeper/) },
    ]);
    expect(idsOf(await lint("a.js"))).toContain("valid-tool-name");
  });

  describe("in a long-lived process", () => {
    const caller = `import { MODEL } from "./model.js";\n${forcing("MODEL")}`;
    const model = (id) => ({ "model.js": `export const MODEL = "${id}";` });

    test("a change to an imported file is seen at once, from any importer", async () => {
      const { cwd, lint } = setUp({ "a.js": caller, "b.js": caller, ...model("claude-opus-5") });
      expect(await lint("a.js")).toEqual([]);
      writeFiles(cwd, model("claude-opus-5-5"));
      expect(idsOf(await lint("b.js"))).toEqual(["no-unsupported-forced-choice"]);
      writeFiles(cwd, model("claude-opus-4-8"));
      expect(await lint("b.js")).toEqual([]);
    });

    test.each(["a.js", "b.js"])("a function that becomes a wrapper is seen from %s", async (file) => {
      const call = 'import { ask } from "./ask.js";\nask("claude-opus-5-5");';
      const { cwd, lint } = setUp({ "a.js": call, "b.js": call, "ask.js": "export function ask() {}" });
      expect(await lint("a.js")).toEqual([]);
      const [imports, body] = forcing("model").split("\n");
      writeFiles(cwd, { "ask.js": `${imports}\nexport function ask(model) { ${body} }` });
      if (file === "b.js") await setTimeout(200);
      expect(idsOf(await lint(file))).toEqual(["no-unsupported-forced-choice"]);
    });

    test("a new configuration file is seen", async () => {
      const { cwd, lint } = setUp({ "a.js": BAD_NAME });
      expect(idsOf(await lint("a.js"))).toEqual(["valid-tool-name"]);
      writeFiles(cwd, { [CONFIG]: '{ "ignores": ["a.js"] }' });
      expect(await lint("a.js")).toEqual([]);
    });
  });
});

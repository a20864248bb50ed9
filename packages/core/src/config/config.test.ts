import { readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { rules } from "../rules/index.ts";
import { settingsOf } from "./config.ts";
import { createConfigFinder } from "./finder.ts";
import { createIgnoreTest } from "./ignores.ts";
import { parseConfig } from "./parse.ts";

const PATH = "/app/tool-use.config.json";
const errorOf = (config) => parseConfig(PATH, typeof config === "string" ? config : JSON.stringify(config)).error;

describe("settings", () => {
  test.each([
    [undefined, { fault: "error", risk: "warn", advice: undefined }],
    ["strict", { fault: "error", risk: "error", advice: "warn" }],
  ])("the preset %s gives each tier its level", (preset, levels) => {
    const settings = settingsOf({ preset });
    for (const { id, tier } of rules) expect(settings.rules.get(id)?.severity, id).toBe(levels[tier]);
  });

  test("a host's preset and model replace the file's, and the file's rules still hold", () => {
    const config = { preset: "recommended", targetModel: "claude-opus-5", rules: { "valid-tool-name": 0 } };
    const settings = settingsOf(config, { preset: "strict", targetModel: "claude-opus-5-5" });
    expect(settings.rules.get("require-description")).toEqual({ severity: "error" });
    expect(settings.rules.has("valid-tool-name")).toBe(false);
    expect(settings.targetModel).toBe("claude-opus-5-5");
  });

  test("a host's rules are the only ones, with their options over the file's", () => {
    const config = { rules: { "max-tools": ["off", { a: 1, b: 1 }] } };
    const given = new Map([["max-tools", { severity: "warn", options: { b: 2 } }]]);
    expect([...settingsOf(config, { rules: given }).rules]).toEqual([
      ["max-tools", { severity: "warn", options: { a: 1, b: 2 } }],
    ]);
  });
});

// Users have files like this one. Never edit it: add another for a new version.
test("a configuration written for 0.1 still opens, with the same meaning", () => {
  const path = join(import.meta.dirname, "../../../../test/fixtures/config/0.1.jsonc");
  const { config, error } = parseConfig(path, readFileSync(path, "utf8"));
  expect(error).toBeUndefined();
  const settings = settingsOf(config);
  expect(settings.rules.get("require-description")).toEqual({ severity: "warn" });
  expect(settings.rules.get("no-vague-tool-name")).toEqual({ severity: "warn" });
  expect(settings.rules.get("no-loose-schema")).toEqual({ severity: "warn" });
  expect(settings.rules.get("max-tools")).toEqual({ severity: "error", options: { max: 12 } });
  expect(settings.rules.has("no-weak-description")).toBe(false);
  expect(settings.targetModel).toBe("claude-private-1");
  expect(settings.models["claude-private-1"].forcing).toBe(false);
  expect(config.ignores).toEqual(["generated", "!generated/tools.ts"]);
});

describe("a bad file", () => {
  test.each([
    [{ presets: "strict" }, "presets", "Did you mean `preset`?"],
    [{ extends: "strict" }, "extends", "`preset`, `rules`, `ignores`"],
    [{ preset: "stirct" }, "preset", "Did you mean `strict`?"],
    [{ rules: { "valid-tool-names": "off" } }, "rules.valid-tool-names", "Did you mean `valid-tool-name`?"],
    [
      { rules: { "tool-use/weak-description": 0 } },
      "rules.tool-use/weak-description",
      "`tool-use/no-weak-description`",
    ],
    [{ rules: { "valid-tool-name": "warning" } }, "rules.valid-tool-name", "`off`, `warn`, `error`"],
    [{ rules: { "valid-tool-name": ["eror"] } }, "rules.valid-tool-name.0", "Did you mean `error`?"],
    [{ rules: { "valid-tool-name": [2, { max: 1 }] } }, "rules.valid-tool-name.1.max", "has no options"],
    [{ rules: { "max-tools": [2, { maxx: 1 }] } }, "rules.max-tools.1.maxx", "Did you mean `max`?"],
    [{ rules: { "max-tools": [2, { max: "9" }] } }, "rules.max-tools.1.max", "must be integer"],
    [{ rules: { "max-tools": 0, "tool-use/max-tools": 2 } }, "rules.max-tools", "Keep one"],
    [{ ignores: "dist" }, "ignores", "must be array"],
    [{ targetModel: "claude-opus-55x" }, "targetModel", "claude-opus-5-5"],
    [{ models: { "a/b": { forceing: true } } }, "models.a/b.forceing", "Did you mean `forcing`?"],
    ['{ "__proto__": { "preset": "strict" } }', "__proto__", "not a known key"],
    [{ rules: { constructor: "off" } }, "rules.constructor", "not a known rule"],
  ])("%j names its key and a way out", (config, key, advice) => {
    const error = errorOf(config);
    expect(error).toMatchObject({ path: PATH, key });
    for (const part of [PATH, key, advice]) expect(error.message).toContain(part);
  });

  test("points at the key", () => {
    const text = '{\n  "rules": {\n    "nope": 1\n  }\n}';
    const { line, range } = errorOf(text);
    expect([line, text.slice(...range)]).toEqual([3, '"nope"']);
  });

  test.each([
    ['{\n "preset": "strict"\n "rules": {} }', ":3: it is not valid JSON (comma expected)"],
    ["[]", "must hold an object"],
    ["{\0}\0", "not saved as UTF-8"],
    ["null", "must hold an object"],
    ["[".repeat(200_000), "nested too deeply"],
  ])("text that is no configuration says why (%#)", (text, reason) => {
    expect(errorOf(text).message).toContain(reason);
  });

  test("a key's control characters stay text", () => {
    expect(errorOf({ "a\n\u001b[31m": 1 }).message).toContain("a\\n\\u001b[31m");
  });
});

test.each(["", "// Nothing yet.\n", '{ /* why */ "preset": "strict",\r\n}'])("%j is a good file", (text) => {
  expect(errorOf(text)).toBeUndefined();
});

test.each([
  [["dist"], "dist/a/b.ts", true],
  [["dist/"], "dist/.hidden/b.ts", true],
  [["./dist"], "dist/b.ts", true],
  [["dist"], "src/dist/b.ts", false],
  [["dist"], "distant.ts", false],
  [["**/*.test.{js,ts}"], "a.test.ts", true],
  [["gen/**", "!gen/keep.ts"], "gen/keep.ts", false],
  [["gen/**", "!gen/keep.ts"], "gen/drop.ts", true],
  [["!keep.ts"], "other.ts", false],
  [["*.js"], "src/a.js", false],
])("ignores %j on %s: %s", (globs, file, ignored) => {
  expect(createIgnoreTest("/app", globs)(join("/app", file))).toBe(ignored);
});

test("the nearest file wins, and a change is seen after invalidation", () => {
  const files = new Map([[PATH, '{ "preset": "strict" }']]);
  const finder = createConfigFinder((path) => files.get(path));
  expect(finder.find("/app/a/b").config.preset).toBe("strict");
  expect(finder.find("/other").path).toBeUndefined();
  files.set("/app/a/tool-use.config.json", "{}");
  finder.invalidate();
  expect(finder.find("/app/a/b").config.preset).toBeUndefined();
  expect(finder.find("/app").path).toBe(PATH);
});

import { join, resolve } from "node:path";
import { CONFIG_FILE_NAME, type Preset, RULE_PREFIX, rules, type Settings, settingsOf } from "@tool-use/core";
import type { Linter } from "eslint";
import { name, version } from "../package.json";
import type { ToolUsePlugin } from "../types/eslint.js";
import { toEslintRule } from "./rule.ts";
import { freshLinter } from "./freshness.ts";

function flatConfig(label: string, settings: Settings): Linter.Config {
  const levels = rules.map(({ id }) => [RULE_PREFIX + id, settings.rules.get(id)?.severity ?? "off"] as const);
  return { name: RULE_PREFIX + label, plugins: { "tool-use": plugin }, rules: Object.fromEntries(levels) };
}

function presetConfig(preset: Preset): Linter.Config {
  return flatConfig(preset, settingsOf({ preset }));
}

/** Options stay in the file, where each linted file finds its nearest ones. */
function fromConfigFile(folder = "."): Linter.Config {
  const path = join(resolve(folder), CONFIG_FILE_NAME);
  return flatConfig(CONFIG_FILE_NAME, freshLinter().settingsFor(path).settings);
}

const configs = {} as Record<Preset, Linter.Config>;

const plugin: ToolUsePlugin = {
  meta: { name, version, namespace: "tool-use" },
  // typescript-eslint's rule type and ESLint's own describe the same object, but are not assignable to each other.
  rules: Object.fromEntries(rules.map((rule) => [rule.id, toEslintRule(rule)])) as unknown as ToolUsePlugin["rules"],
  configs,
  fromConfigFile,
};

configs.recommended = presetConfig("recommended");
configs.strict = presetConfig("strict");

export default plugin;
// What `require` returns, for a CommonJS configuration.
export { plugin as "module.exports" };

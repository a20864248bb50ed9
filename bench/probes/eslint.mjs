// Usage: eslint.mjs FILE_LIST.json [plugin]. ESLint with only its TypeScript parser, or with our plugin as well.
import { readFileSync } from "node:fs";
import parser from "@typescript-eslint/parser";
import { ESLint } from "eslint";

const [list, withPlugin] = process.argv.slice(2);
const config = [{ files: ["**/*.{js,jsx,mjs,cjs,ts,tsx,mts,cts}"], languageOptions: { parser } }];
if (withPlugin) config.push((await import("../../dist/eslint.js")).default.configs.recommended);

const eslint = new ESLint({ overrideConfigFile: true, overrideConfig: config, allowInlineConfig: false, stats: true });
const results = await eslint.lintFiles(JSON.parse(readFileSync(list, "utf8")));

const sum = (numbers) => numbers.reduce((total, number) => total + number, 0);
const passes = results.flatMap(({ stats }) => stats?.times.passes ?? []);
const inRules = sum(passes.flatMap(({ rules = {} }) => Object.values(rules).map(({ total }) => total)));
console.log(JSON.stringify({ inRules }));

// Real ESLint with the built plugin, in a process of its own: `node eslint-process.mjs <files…>` prints its results.
import typescriptParser from "@typescript-eslint/parser";
import { ESLint } from "eslint";
import plugin from "../../dist/eslint.js";

const overrideConfig = [
  { files: ["**/*.ts"], languageOptions: { parser: typescriptParser } },
  plugin.configs.recommended,
];
const results = await new ESLint({ overrideConfigFile: true, overrideConfig }).lintFiles(process.argv.slice(2));
console.log(JSON.stringify(results.map(({ filePath, messages }) => ({ filePath, messages }))));

import js from "@eslint/js";
import { defineConfig, globalIgnores } from "eslint/config";
import globals from "globals";
import tseslint from "typescript-eslint";

/** The stages of core, from left to right. One may import only from those before it. */
const STAGES = [
  ["text"],
  ["modules", "models"],
  ["evaluator"],
  ["records"],
  ["adapters"],
  ["rules"],
  ["config"],
  ["findings"],
  ["listing"],
  ["linter.ts"],
  ["editor"],
  ["index.ts"],
];

const HOST_LIBRARIES = { regex: "^(eslint|typescript)($|/)", message: "Core depends on no host." };

/** How a stage is named in an import depends on how deep the importer lies, so each depth has its own entry. */
function importOrder(stage, later) {
  const isFile = stage.endsWith(".ts");
  const names = later.map((name) => (name.endsWith(".ts") ? `${name.replace(".", "\\.")}$` : `${name}/`)).join("|");
  return (isFile ? [0] : [1, 2, 3, 4]).map((depth) => {
    const leftward = {
      regex: `^${isFile ? "\\./" : "\\.\\./".repeat(depth)}(${names})`,
      message: `Imports point only leftward, and this comes after ${stage}.`,
    };
    return {
      files: [`packages/core/src/${isFile ? stage : `${stage}/${"*/".repeat(depth - 1)}*.ts`}`],
      ignores: ["**/*.test.ts"],
      rules: { "no-restricted-imports": ["error", { patterns: [HOST_LIBRARIES, leftward] }] },
    };
  });
}

export default defineConfig(
  globalIgnores(["**/dist/", "**/fixtures/", "examples/"]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    rules: {
      eqeqeq: ["error", "always", { null: "ignore" }],
      "@typescript-eslint/no-unused-vars": ["error", { argsIgnorePattern: "^_", ignoreRestSiblings: true }],
      // `require` is how a library is loaded late and synchronously: see scripts/bundle.mjs.
      "@typescript-eslint/no-require-imports": ["error", { allow: ["^[^.]"] }],
    },
  },
  { files: ["**/*.{js,mjs,cjs}"], languageOptions: { globals: globals.node } },
  {
    files: ["packages/*/src/**/*.ts"],
    ignores: ["**/*.test.ts"],
    rules: {
      "@typescript-eslint/explicit-function-return-type": ["error", { allowExpressions: true }],
      "no-eval": "error",
      "no-new-func": "error",
    },
  },
  STAGES.slice(0, -1).flatMap((stages, index) =>
    stages.flatMap((stage) => importOrder(stage, STAGES.slice(index + 1).flat())),
  ),
);

import { spawnSync } from "node:child_process";
import { cpSync, existsSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath, pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
import { devDependencies, version } from "../../package.json";
import { writeFiles } from "../support/folder.ts";
import { ruleOf, startTsserver } from "../support/tsserver.ts";

const repository = join(import.meta.dirname, "../..");
const scratch = realpathSync(mkdtempSync(join(tmpdir(), "tool-use-install-")));
const clone = join(scratch, "clone");

const SIX_FAULTS = readFileSync(join(repository, "test/fixtures/six-faults.ts"), "utf8");
const EXPECTED = [...SIX_FAULTS.matchAll(/expect: (.*)/g)].flatMap(([, ids]) => ids.split(", ")).sort();

// A user's shell has nothing of the npm script that runs these tests.
const env = Object.fromEntries(
  Object.entries(process.env).filter(([name]) => !/^(npm_(?!config_registry)|INIT_CWD|NODE_(ENV|PATH))/.test(name)),
);

function run(cwd, command, args, status = 0) {
  const result = spawnSync(command, args, { cwd, env, encoding: "utf8" });
  expect(result.status, `${command} ${args.join(" ")}\n${result.stdout}\n${result.stderr}`).toBe(status);
  return result.stdout;
}

const npx = (cwd, args, status) => run(cwd, "npx", ["--no", "--", ...args], status);
const idsIn = (json) => JSON.parse(json).flatMap(({ messages }) => messages.map(({ ruleId }) => ruleId.split("/")[1]));

function pack(folder) {
  const [{ filename }] = JSON.parse(run(join(clone, folder), "npm", ["pack", "--json", "--pack-destination", scratch]));
  return join(scratch, filename);
}

// The working tree as a repository of its own, so that what is not committed yet is tested too.
beforeAll(() => {
  const files = run(repository, "git", ["ls-files", "-z", "--cached", "--others", "--exclude-standard"]).split("\0");
  for (const file of files) {
    if (file && existsSync(join(repository, file))) cpSync(join(repository, file), join(clone, file));
  }
  run(clone, "git", ["init", "--quiet"]);
  run(clone, "git", ["add", "."]);
  run(clone, "git", ["-c", "user.name=test", "-c", "user.email=test@example.com", "commit", "--quiet", "-m", "Test"]);
});

afterAll(() => rmSync(scratch, { recursive: true, force: true }));

test("`npm start` sets up a fresh clone without the SDKs, and takes paths from where it is run", () => {
  const args = ["start", "--silent", "--", "six-faults.ts", "--format", "json"];
  expect(idsIn(run(join(clone, "test/fixtures"), "npm", args, 1)).sort()).toEqual(EXPECTED);
  const installed = readdirSync(join(clone, "node_modules/.pnpm"));
  expect(installed.filter((name) => /^(@anthropic-ai|@langchain|@aws-sdk|oxlint|svelte)/.test(name))).toEqual([]);
});

const ALL_IN_ONE = { command: true, eslintPlugin: "tool-use-lint/eslint", tsPlugin: "tool-use-lint" };
const SEPARATE = { command: false, eslintPlugin: "eslint-plugin-tool-use", tsPlugin: "typescript-plugin-tool-use" };
const TOOLS = [`eslint@${devDependencies.eslint}`, `typescript@${devDependencies.typescript}`];
const plugins = () => [pack("packages/eslint-plugin"), pack("packages/ts-plugin")];

describe.each([
  { name: "the git repository", ...ALL_IN_ONE, packages: () => [`git+${pathToFileURL(clone)}`, ...TOOLS] },
  { name: "the tarball", ...ALL_IN_ONE, packages: () => [pack("."), ...TOOLS] },
  { name: "the two plugins' tarballs", ...SEPARATE, packages: () => [...plugins(), ...TOOLS] },
  {
    name: "all three tarballs beside TypeScript 7 and ESLint 9",
    ...ALL_IN_ONE,
    packages: () => [pack("."), ...plugins(), "typescript@7.1.2", "eslint@9.39.5"],
    hasTsserver: false,
  },
])("installed from $name", ({ packages, command, eslintPlugin, tsPlugin, hasTsserver = true }) => {
  let cwd;

  beforeAll(() => {
    cwd = mkdtempSync(join(scratch, "user-"));
    run(cwd, "npm", ["install", "--prefix", ".", "--save-dev", "--no-audit", "--no-fund", ...packages()]);
    const compilerOptions = {
      strict: true,
      noEmit: true,
      module: "nodenext",
      types: [],
      plugins: [{ name: tsPlugin }],
    };
    writeFiles(cwd, {
      "src/six.mjs": SIX_FAULTS,
      "src/six.ts": SIX_FAULTS,
      "src/tsconfig.json": JSON.stringify({ compilerOptions }),
      "tool-use.config.json": '{ "ignores": ["generated"] }',
      "eslint.config.mjs": `import toolUse from "${eslintPlugin}";\nexport default [toolUse.configs.recommended];`,
      "eslint.config.cjs": `module.exports = [require("${eslintPlugin}").fromConfigFile()];`,
      "tsconfig.json": JSON.stringify({ compilerOptions, include: ["types.*"] }),
      "types.mts": `
        import { defineConfig } from "eslint/config";
        import toolUse from "${eslintPlugin}";
        export default defineConfig(toolUse.configs.strict, toolUse.fromConfigFile(), { plugins: { other: toolUse } });
        // @ts-expect-error There is no such preset.
        toolUse.configs.loose;`,
      "types.cts": `
        import init = require("${tsPlugin}");
        export const service: { a: 1 } = init({ typescript: {} }).create({ languageService: { a: 1 } });
        // @ts-expect-error It needs TypeScript.
        init();`,
    });
  });

  if (command) {
    test("the command lints, reads YAML and explains", () => {
      expect(idsIn(npx(cwd, ["tool-use-lint", "src/six.ts", "--format", "json"], 1)).sort()).toEqual(EXPECTED);
      writeFiles(cwd, { "tool.yaml": "name: a.b\ninput_schema: { type: object }\n" });
      expect(npx(cwd, ["tool-use-lint", "tool.yaml"], 1)).toContain("valid-tool-name");
      expect(npx(cwd, ["tool-use-lint", "explain", "valid-tool-name"])).toContain("Incorrect");
      expect(npx(cwd, ["tool-use-lint", "--version"])).toContain(version);
    });
  }

  test.each(["eslint.config.mjs", "eslint.config.cjs"])("ESLint lints with %s, and links to real pages", (config) => {
    const output = npx(cwd, ["eslint", "--config", config, "--format", "json-with-metadata", "src/six.mjs"], 1);
    const { results, metadata } = JSON.parse(output);
    expect(idsIn(JSON.stringify(results)).sort()).toEqual(EXPECTED);
    for (const id of EXPECTED) {
      expect(readFileSync(fileURLToPath(metadata.rulesMeta[`tool-use/${id}`].docs.url), "utf8")).toContain(id);
    }
  });

  if (hasTsserver) {
    test("tsserver loads the plugin from tsconfig.json", async () => {
      const tsserverPath = join(cwd, "node_modules/typescript/lib/tsserver.js");
      const server = startTsserver({ tsserverPath, probeLocation: cwd, globalPlugins: [] });
      try {
        await server.open(join(cwd, "src/six.ts"));
        expect((await server.findings(join(cwd, "src/six.ts"))).map(ruleOf).sort()).toEqual(EXPECTED);
      } finally {
        await server.stop();
      }
    });
  }

  test("the types are right, and the configuration's schema ships", () => {
    npx(cwd, ["tsc", "-p", "."]);
    expect(existsSync(join(cwd, "node_modules", tsPlugin, "config.schema.json"))).toBe(true);
  });
});

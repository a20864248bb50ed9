import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BAD_NAME, folderWith, lint, REPOSITORY, run, script, WEAK } from "./run.ts";

describe("exit status", () => {
  test.each([
    ["a clean file", script(), [], 0],
    ["a warning", WEAK, [], 0],
    ["an error", BAD_NAME, [], 1],
    ["a warning within --max-warnings", WEAK, ["--max-warnings", "1"], 0],
    ["a warning past --max-warnings", WEAK, ["--max-warnings", "0"], 1],
    ["a warning that --quiet hides, past --max-warnings", WEAK, ["--quiet", "--max-warnings=0"], 1],
    ["a risk under the strict preset", WEAK, ["--preset", "strict"], 1],
  ])("%s", (_, code, args, status) => {
    expect(run(folderWith({ "a.ts": code }), args).status).toBe(status);
  });

  test.each([
    [["a.ts", "gone.ts"], '"gone.ts"'],
    [["src/**/*.ts"], "Patterns are not expanded"],
    [["--fromat", "json"], "--fromat"],
    [["--format", "xml"], "stylish, json, sarif, github"],
    [["--format"], "--format"],
    [["--preset", "all"], "recommended, strict"],
    [["--max-warnings", "few"], "whole number"],
    [["--fix", "-"], "standard input"],
    [["--min-coverage", "90"], "--min-coverage does not apply"],
    [["list", "--fix"], "--fix does not apply to `list`"],
    [["list", "--format", "sarif"], "table, json"],
    [["list", "--min-coverage", "101"], "from 0 to 100"],
    [["mcp"], "mcp -- node server.js"],
    [["mcp", "--timeout", "0", "--", "node"], "above 0"],
    [["lsp"], "lsp --stdio"],
    [["explain"], "valid-tool-name"],
    [["explain", "valid-tool-nam"], "Did you mean `valid-tool-name`?"],
    [["explain", "../../README"], "There is no rule"],
  ])("%j is wrong usage", (args, cause) => {
    const { status, stdout, stderr } = run(folderWith({ "a.ts": BAD_NAME }), args);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
});

describe("configuration", () => {
  test.each(["tool-use.config.json", "deep/er/tool-use.config.json"])("a bad %s is named with its key", (name) => {
    const { status, stdout, stderr } = run(folderWith({ [name]: '{ "presett": "strict" }', "deep/er/a.ts": "" }), []);
    expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
    expect(stderr).toMatch(/tool-use\.config\.json.*presett/);
  });

  test("its levels and disable comments hold", () => {
    const root = folderWith({
      "tool-use.config.json": JSON.stringify({ rules: { "no-weak-description": "error" } }),
      "a.ts": WEAK,
      "b.ts": `// eslint-disable-next-line tool-use/valid-tool-name\n${BAD_NAME}`,
    });
    expect(lint(root)).toMatchObject({ status: 1, found: ["a.ts:1 no-weak-description"] });
  });
});

test("--quiet shows errors only", () => {
  expect(lint(folderWith({ "a.ts": WEAK, "b.ts": BAD_NAME }), ["--quiet"]).found).toEqual(["b.ts:1 valid-tool-name"]);
});

test("after --, a subcommand's name is a path", () => {
  expect(lint(folderWith({ "list/a.ts": BAD_NAME }), ["--", "list"]).files).toEqual(["list/a.ts"]);
});

test("--version is the package's", () => {
  const { version } = JSON.parse(readFileSync(join(REPOSITORY, "package.json"), "utf8"));
  expect(run(REPOSITORY, ["--version"])).toEqual({ status: 0, stdout: `${version}\n`, stderr: "" });
});

test("--help has examples, and the manual has each of its options", () => {
  const { status, stdout } = run(REPOSITORY, ["--help"]);
  expect(status).toBe(0);
  expect(stdout).toContain("tool-use-lint mcp -- node");
  const manual = readFileSync(join(REPOSITORY, "docs/cli.md"), "utf8");
  expect(stdout.match(/--[a-z][a-z-]+/g)?.filter((option) => option !== "--help" && !manual.includes(option))).toEqual(
    [],
  );
});

describe("explain", () => {
  test("prints a rule's page from any folder", () => {
    const { status, stdout } = run(folderWith({}), ["explain", "tool-use/valid-tool-name"]);
    expect(status).toBe(0);
    expect(stdout).toMatch(/^# .*valid-tool-name[^]*## Why/);
    expect(stdout).not.toContain("<!--");
  });

  test("has a page for every rule that it lists", () => {
    const listed = [...run(REPOSITORY, ["explain"]).stderr.matchAll(/^ {2}([a-z-]+) /gm)].map(([, id]) => `${id}.md`);
    expect(listed).toContain("valid-tool-name.md");
    expect(readdirSync(join(REPOSITORY, "docs/rules"))).toEqual(expect.arrayContaining(listed));
  });
});

test("the examples show their mistakes", () => {
  expect(lint(join(REPOSITORY, "examples")).found).toEqual([
    "mcp-server/server.ts:8 portable-tool-name",
    "mcp-server/server.ts:13 require-param-description",
    "requests/forecast.yaml:17 valid-input-examples",
    "requests/forecast.yaml:18 valid-tool-choice",
    "support-agent/agent.ts:13 no-unsupported-forced-choice",
    "support-agent/tools.ts:4 valid-tool-name",
    "support-agent/tools.ts:15 no-weak-description",
    "support-agent/tools.ts:20 valid-input-schema",
  ]);
});

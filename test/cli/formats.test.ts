import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import { Ajv } from "ajv";
import addFormats from "ajv-formats";
import { ESLint } from "eslint";
import { describe, expect, test } from "vitest";
import { request } from "../support/request.ts";
import { BAD_NAME, CLI, ENV, folderWith, lint, run, script, tool, WEAK } from "./run.ts";

const FIXABLE = script({
  input_schema: { type: "object", properties: { n: { type: "int", description: "A count." } } },
});
const FORCED = {
  "models.ts": 'export const SMART = "claude-opus-5-5";\n',
  "agent.ts": request(
    `model: SMART, tools: [search],\n  tool_choice: { type: "any" }`,
    'import { SMART } from "./models";',
  ),
};

describe("stylish", () => {
  test("shows the code, the origin, the suggestions and what was checked", () => {
    const { stdout } = run(folderWith(FORCED), []);
    expect(stdout).toMatch(/^agent\.ts:\d+:\d+ {2}error {2}tool-use\/no-unsupported-forced-choice$/m);
    expect(stdout).toMatch(/\| {3}tool_choice: \{ type: "any" \}\n +\| +\^+\n/);
    expect(stdout).toMatch(/^ {2}models\.ts:1:22 {2}\S/m);
    expect(stdout).toMatch(/^ {2}Suggestion: .*auto/m);
    expect(stdout).toMatch(
      /1 error and 0 warnings\.\nChecked 1 tool and 1 request in 2 files\. Model table of \d{4}-\d\d-\d\d\.\n$/,
    );
  });

  test("underlines the right columns after tabs and wide characters", () => {
    const code = `export const t = {\n\t/* 注文 */ name: "a.b",\r\n input_schema: { type: "object" } };`;
    expect(run(folderWith({ "a.ts": code }), ["--quiet"]).stdout).toContain(
      `  2 |   /* 注文 */ name: "a.b",\n    | ${" ".repeat(19)}^^^^^\n`,
    );
  });

  test("clips a minified line", () => {
    const filler = "void 0;".repeat(20_000);
    const { stdout } = run(folderWith({ "a.min.js": filler + BAD_NAME.trim() + filler }), []);
    expect(stdout).toMatch(/1 \| ….*"orders\.find".*…\n/);
    expect(stdout.length).toBeLessThan(1000);
  });

  test("has colour only when it is asked for in a pipe", () => {
    const root = folderWith({ "a.ts": BAD_NAME });
    const piped = run(root, [], { env: { CI: "true" } });
    const forced = run(root, [], { env: { FORCE_COLOR: "1" } });
    expect(piped.stdout + piped.stderr).not.toContain("\x1b");
    expect(forced.stdout).toContain("\x1b[31m");
    expect(stripVTControlCharacters(forced.stdout)).toBe(piped.stdout);
  });

  // util-linux's `script` gives the command a real terminal.
  test.runIf(process.platform === "linux")("has colour in a terminal, unless NO_COLOR is set", () => {
    const cwd = folderWith({ "a.ts": BAD_NAME });
    const inTerminal = (more: object) => {
      const env = { PATH: process.env.PATH, TERM: "xterm-256color", NODE: process.execPath, CLI, ...more };
      return spawnSync("script", ["-qc", '"$NODE" "$CLI"', "/dev/null"], { cwd, env, encoding: "utf8" }).stdout;
    };
    expect(inTerminal({})).toContain("\x1b[31merror");
    expect(inTerminal({ NO_COLOR: "1" })).toMatch(/^a\.ts:1:\d+ {2}error {2}tool-use/m);
  });
});

describe("json", () => {
  test("has ESLint's counts, and ESLint's own formatter reads it", async () => {
    const { results } = lint(folderWith({ "a.ts": FIXABLE, "b.ts": WEAK, "c.ts": "" }));
    expect(results).toMatchObject([
      { errorCount: 1, fatalErrorCount: 0, warningCount: 0, fixableErrorCount: 1, fixableWarningCount: 0 },
      { errorCount: 0, warningCount: 1, messages: [{ ruleId: "tool-use/no-weak-description", severity: 1 }] },
      { errorCount: 0, warningCount: 0, messages: [] },
    ]);
    const formatter = await new ESLint({ overrideConfigFile: true }).loadFormatter("stylish");
    expect(await formatter.format(results)).toContain("2 problems (1 error, 1 warning)");
  });

  test("has a fix and a suggestion as one replacement each", () => {
    const renamed = request(
      `tools: [${JSON.stringify(tool({ name: "a.b" }))}], tool_choice: { type: "tool", name: "a.b" }`,
    );
    const [fixable, suggested] = lint(folderWith({ "a.ts": FIXABLE, "b.ts": renamed })).messages;
    const apply = (text: string, { range, text: put }: { range: number[]; text: string }) =>
      text.slice(0, range[0]) + put + text.slice(range[1]);
    expect(apply(FIXABLE, fixable!.fix!)).toBe(FIXABLE.replace('"int"', '"integer"'));
    expect(apply(renamed, suggested!.suggestions![0]!.fix)).toBe(renamed.replaceAll("a.b", "a_b"));
  });
});

describe("sarif", () => {
  test("is valid SARIF 2.1.0, with rules, origins and fixes", () => {
    const path = createRequire(import.meta.url).resolve("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json");
    // Its label names a draft that ajv no longer loads; its keywords mean the same in draft 7.
    const { $schema, id, ...schema } = JSON.parse(readFileSync(path, "utf8"));
    const validate = addFormats(new Ajv({ strict: false, unicodeRegExp: false })).compile(schema);

    const root = folderWith({ ...FORCED, "broken.ts": `${BAD_NAME}(`, "é [1]#/a b.ts": FIXABLE });
    const log = JSON.parse(run(root, ["--format", "sarif"]).stdout);
    validate(log);
    expect(validate.errors).toBeNull();
    expect(validate({ ...log, runs: [{ ...log.runs[0], results: [{ level: "fatal" }] }] })).toBe(false);

    const [{ tool, results }] = log.runs;
    expect(results).toMatchObject([
      { ruleId: "tool-use/no-unsupported-forced-choice", level: "error" },
      { ruleId: "not-checked" },
      { locations: [{ physicalLocation: { artifactLocation: { uri: "%C3%A9%20%5B1%5D%23/a%20b.ts" } } }], fixes: [{}] },
    ]);
    expect(JSON.stringify(results[0].relatedLocations)).toContain('"uri":"models.ts"');
    for (const { ruleId } of results) expect(tool.driver.rules).toContainEqual(expect.objectContaining({ id: ruleId }));

    // From another folder, the files have absolute addresses.
    validate(JSON.parse(run(folderWith({}), ["--format", "sarif", root]).stdout));
    expect(validate.errors).toBeNull();
  });
});

test("github has one command for each finding", () => {
  const lines = run(folderWith({ "a,b:100%.ts": BAD_NAME, "c.ts": WEAK }), ["--format", "github"]).stdout.split("\n");
  expect(lines).toEqual([
    expect.stringMatching(
      /^::error file=a%2Cb%3A100%25\.ts,line=1,endLine=1,col=29,endColumn=42,title=tool-use\/valid-tool-name::\S.*%0ASuggestion: /,
    ),
    expect.stringMatching(/^::warning file=c\.ts,/),
    "",
  ]);
});

describe("users' text stays text", () => {
  const text = "a\n::error::b\r\x1b[2J\x9b31m\u202e##[error]c [d](e) {0}";
  const files = {
    "::error::\x1b[1m\n.ts": `/* \x1b[2J ##[error] */ ${script({ name: text, description: text })}`,
    "b.json": JSON.stringify(tool({ name: "::error::b" })),
  };

  test.each([
    ["--format=stylish"],
    ["--format=json"],
    ["--format=sarif"],
    ["--format=github"],
    ["list"],
    ["list", "--format=json"],
    ["--target-model=claude-opus-5-5"],
  ])("with %s %s", (...args) => {
    const { stdout, stderr } = run(folderWith(files), args);
    expect(stdout).toContain("error::b");
    expect(stdout + stderr).not.toMatch(/(?!\n)\p{Cc}|\u202e/u);
    const others = (stdout + stderr).split("\n").filter((line) => !/^::(error|warning) file=/.test(line));
    expect(others.filter((line) => /^\s*::|##\[/.test(line))).toEqual([]);
  });

  test("in JSON it is unchanged once parsed", () => {
    expect(JSON.parse(run(folderWith(files), ["list", "--format=json"]).stdout).tools).toContainEqual(
      expect.objectContaining({ name: text }),
    );
  });

  test("in SARIF it makes no link", () => {
    const { stdout } = run(folderWith({ "a.ts": script({ name: "[a](b)" }) }), ["--format=sarif"]);
    expect(JSON.parse(stdout).runs[0].results[0].message.text).toContain("\\[a\\](b)");
  });
});

describe("a pipe", () => {
  const many = {
    "tools.json": JSON.stringify(
      Array.from({ length: 1500 }, (_, index) => tool({ name: `a.${index}` })),
      null,
      1,
    ),
  };

  test("gets all of a large output", () => {
    expect(lint(folderWith(many), ["--quiet"]).messages).toHaveLength(1500);
  });

  test("that closes early brings no stack, and keeps the exit status", async () => {
    const child = spawn(process.execPath, [CLI], { cwd: folderWith(many), env: ENV });
    let stderr = "";
    child.stderr.on("data", (chunk) => (stderr += chunk));
    child.stdout.once("data", () => child.stdout.destroy());
    const [status] = await once(child, "close");
    expect({ status, stderr }).toEqual({ status: 1, stderr: "" });
  });
});

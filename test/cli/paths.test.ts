import { execFileSync } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { BAD_NAME, folderWith, lint, script, tool } from "./run.ts";

const faulty = (...names: string[]) => Object.fromEntries(names.map((name) => [name, BAD_NAME]));
const BAD_TOOL = tool({ name: "orders.find" });
const BAD_YAML = `name: orders.find\ndescription: ${BAD_TOOL.description}\ninput_schema:\n  type: object\n`;

describe("a walk", () => {
  test("reads every kind of script, in dot folders too, but not node_modules or .git", () => {
    const read = [".claude/a.js", "b.mjs", "c.jsx", "d.mts", "e.tsx"];
    const root = folderWith(faulty(...read, "node_modules/x/a.js", "p/node_modules/a.js", ".git/a.js", "a.txt"));
    expect(lint(root).files).toEqual(read);
  });

  test("skips what git does", () => {
    const root = folderWith({
      ".gitignore": "\uFEFFdist\r\n*.gen.ts\r\n/top.ts\r\nbuild/\r\nUPPER.ts\r\n",
      "p/.gitignore": "!keep.gen.ts\n!dist\nlocal.ts\n",
      ...faulty("top.ts", "local.ts", "upper.ts", "a.gen.ts", "dist/a.ts", "q/build/a.ts", "q/top.ts"),
      ...faulty("p/keep.gen.ts", "p/b.gen.ts", "p/local.ts", "p/dist/a.ts", "p/dist/c.gen.ts"),
    });
    execFileSync("git", ["init", "--quiet"], { cwd: root });
    const listed = execFileSync(
      "git",
      ["-c", "core.ignorecase=false", "ls-files", "--others", "--exclude-per-directory=.gitignore", "*.ts"],
      { cwd: root },
    );
    expect(lint(root).files).toEqual(listed.toString().trim().split("\n"));
    expect(lint(join(root, "p")).files).toEqual(["dist/a.ts", "keep.gen.ts"]);
  });

  test.each([".git/HEAD", "package.json"])("heeds no .gitignore above the root that %s marks", (marker) => {
    const root = folderWith({
      ".gitignore": "a.ts\n",
      [`app/${marker}`]: "{}",
      "app/.gitignore": "b.ts\n",
      ...faulty("app/src/a.ts", "app/src/b.ts"),
    });
    expect(lint(join(root, "app/src")).files).toEqual(["a.ts"]);
  });

  test("skips the configuration's ignores", () => {
    const root = folderWith({
      "tool-use.config.json": '{ "ignores": ["**", "!src", "**/*.gen.ts"] }',
      ...faulty("old/a.ts", "src/a.ts", "src/a.gen.ts"),
    });
    expect(lint(root).files).toEqual(["src/a.ts"]);
    expect(lint(root, ["src"]).files).toEqual(["src/a.ts"]);
    expect(lint(root, ["old", "src/a.gen.ts"]).files).toEqual(["old/a.ts", "src/a.gen.ts"]);
  });

  test("ends in spite of loops, dangling links and pipes, and lints a linked file once", () => {
    const root = folderWith(faulty("src/a.ts"));
    const links = {
      "src/up": "..",
      "self.ts": "self.ts",
      "dangling.ts": "nowhere.ts",
      "alias.ts": "src/a.ts",
      "folder.ts": "src",
    };
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, name));
    execFileSync("mkfifo", [join(root, "pipe.ts")]);
    expect(lint(root, [".", "src", "src/up/src/a.ts"]).found).toEqual(["src/a.ts:1 valid-tool-name"]);
  });
});

describe("a path on the command line", () => {
  test.each(["dist", "dist/", "dist/*", "dist/**", "*"])("is read although .gitignore has %s", (pattern) => {
    const root = folderWith({ ".gitignore": pattern, ...faulty("dist/a.js", "dist/sub/b.js") });
    expect(lint(root).files).toEqual([]);
    expect(lint(root, ["dist"]).files).toEqual(["dist/a.js", "dist/sub/b.js"]);
    expect(lint(root, ["dist/sub/b.js"]).files).toEqual(["dist/sub/b.js"]);
  });

  test("is read inside node_modules", () => {
    const root = folderWith(faulty("node_modules/x/a.js", "node_modules/x/node_modules/y/a.js"));
    expect(lint(root, ["node_modules/x"]).files).toEqual(["node_modules/x/a.js"]);
  });

  test("of an unknown type is a script if it parses as one, and else only a warning", () => {
    const root = folderWith({ "bin/agent": `#!/usr/bin/env node\n${BAD_NAME}`, "README.md": "# Read me\n" });
    expect(lint(root, ["bin/agent"]).found).toEqual(["bin/agent:2 valid-tool-name"]);
    expect(lint(root, ["README.md"])).toMatchObject({
      status: 0,
      messages: [{ severity: 1, message: expect.stringContaining("Not checked") }],
    });
  });
});

describe("a file that doesn't parse", () => {
  test("gets one message, and the others are still linted", () => {
    const { status, found, messages } = lint(
      folderWith({ "a.ts": `${script()}const = ;\nlet (;\n`, "b.ts": BAD_NAME }),
    );
    expect({ status, found }).toEqual({ status: 1, found: ["a.ts:2 -", "b.ts:1 valid-tool-name"] });
    expect(messages[0]).toMatchObject({
      fatal: true,
      ruleId: null,
      message: expect.stringMatching(/^Parsing error: \w/),
    });
  });

  test.each([
    ["no-tools.ts", "const a = 1;\nconst = ;\n"],
    ["tools.json", '{ "name": "a",\n  "input_schema": { oops } }'],
    ["tools.yaml", "name: a\ninput_schema: ] oops\n"],
    ["other.json", '{\n"a" 1 }'],
  ])("%s is silent in a folder, and has its line when named", (name, text) => {
    const root = folderWith({ [name]: text });
    expect(lint(root)).toMatchObject({ status: 0, found: [] });
    expect(lint(root, [name])).toMatchObject({ status: 1, found: [`${name}:2 -`] });
  });

  test("because it is binary is said to be", () => {
    const root = folderWith({ "video.ts": Buffer.from([0x47, 0, 0xff, 0x10, 0, 0]) });
    expect(lint(root).found).toEqual([]);
    expect(lint(root, ["video.ts"])).toMatchObject({
      status: 1,
      messages: [{ message: expect.stringContaining("binary") }],
    });
  });
});

describe("past a limit", () => {
  test("a file is skipped with the reason, unless it is data with no sign of a tool", () => {
    const padding = " ".repeat(5_000_000);
    const { status, messages } = lint(
      folderWith({
        "deep.ts": `${script()}const a = ${"[".repeat(100_000)}${"]".repeat(100_000)};`,
        "large.json": JSON.stringify(tool()) + padding,
        "other.json": `[${padding}]`,
        "z.ts": BAD_NAME,
      }),
    );
    expect(status).toBe(1);
    expect(messages).toMatchObject([
      { file: "deep.ts", severity: 1, message: expect.stringMatching(/Not checked.*nested/) },
      { file: "large.json", severity: 1, message: expect.stringMatching(/Not checked.*larger/) },
      { file: "z.ts", severity: 2 },
    ]);
  });

  test("a value is skipped with the reason", () => {
    const code = `const more = (n) => more(n + 1) + more(n + 2);\nexport const t = { name: more(0), input_schema: { type: "object" } };\n`;
    const { status, messages } = lint(folderWith({ "a.ts": code }));
    expect(status).toBe(0);
    expect(messages).toContainEqual(
      expect.objectContaining({ ruleId: null, message: expect.stringContaining("Not checked") }),
    );
  });
});

describe("data files", () => {
  test("are linted as people save them, and others stay out of the results", () => {
    const pretty = JSON.stringify([BAD_TOOL], null, 2);
    const root = folderWith({
      "a.json": pretty,
      "b.jsonc": `\uFEFF${pretty.replace("[", "[ // Ferramentas de serviço").replace(/\n]$/, ",\n]").replaceAll("\n", "\r\n")}`,
      "c.yml": BAD_YAML,
      "package.json": '{ "name": "a.b", "description": "A", "dependencies": { "@anthropic-ai/sdk": "1" } }',
    });
    const { found, results, messages } = lint(root);
    expect(found).toEqual(["a.json:3 valid-tool-name", "b.jsonc:3 valid-tool-name", "c.yml:1 valid-tool-name"]);
    expect(messages.map(({ column, endColumn }) => [column, endColumn])).toEqual([
      [13, 26],
      [13, 26],
      [7, 18],
    ]);
    expect(results).toHaveLength(3);
  });
});

describe("standard input", () => {
  test.each([
    ["<stdin>.json:1", JSON.stringify(BAD_TOOL)],
    ["<stdin>.json:2", `\uFEFF// saved\r\n${JSON.stringify({ tools: [BAD_TOOL] })}`],
    ["<stdin>.yaml:2", `# saved\n${BAD_YAML}`],
    ["<stdin>.ts:2", `/* code */ const same = <T>(a: T) => a;\n${BAD_NAME}`],
    ["<stdin>.tsx:2", `const view = <p>Hello</p>;\n${BAD_NAME}`],
  ])("is recognised as %s", (place, input) => {
    expect(lint(folderWith({}), ["-"], { input }).found).toEqual([`${place} valid-tool-name`]);
  });

  test("that is broken gets its line", () => {
    expect(lint(folderWith({}), ["-"], { input: '{\n"a" 1}' })).toMatchObject({
      status: 1,
      found: ["<stdin>.json:2 -"],
    });
  });

  test("takes its imports from --stdin-filename", () => {
    const root = folderWith({ "src/names.ts": 'export const NAME = "orders";' });
    const input = `import { NAME } from "./names";\n${script().replace('"find_order"', 'NAME + ".find"')}`;
    expect(lint(root, ["-", "--stdin-filename", "src/new.ts"], { input }).found).toEqual([
      "src/new.ts:2 valid-tool-name",
    ]);
  });
});

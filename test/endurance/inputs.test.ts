import { once } from "node:events";
import { chmodSync, rmSync, symlinkSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BAD_NAME, CLI, folderWith, script } from "../cli/run.ts";
import { request } from "../editors/samples.ts";
import { PATIENCE } from "../support/fuzz.ts";
import { analyseFiles, lintFiles, withProject } from "../support/project.ts";
import { startTsserver } from "../support/tsserver.ts";
import { type Message, printedBy, throughCommand, throughEslint, throughTsserver } from "./hosts.ts";
import { IMPORTER, INPUTS } from "./inputs.ts";

const inputs = Object.entries(INPUTS).map(([name, input]) => ({ ...input, folder: name.replace(/\W+/g, "-") }));
const importers = inputs.map(({ folder }) => `${folder}/main.js`);
const HOSTS = { "the command": (root) => throughCommand(root), ESLint: throughEslint, tsserver: throughTsserver };

function folderOf(chosen: typeof inputs): string {
  const files = chosen.flatMap(({ folder, files }) =>
    Object.entries({ ...files, "main.js": IMPORTER }).map(([file, text]) => [`${folder}/${file}`, text]),
  );
  const root = folderWith(Object.fromEntries(files));
  for (const { folder, links = {} } of chosen)
    for (const [name, target] of Object.entries(links)) symlinkSync(target, join(root, folder, name));
  return root;
}

const errorsIn = (messages: Message[]) => [
  ...new Set(messages.flatMap(({ isError, rule }) => (isError ? [rule] : []))),
];

test.each(Object.keys(HOSTS))(
  "%s outlives every input, and says what it skips",
  { timeout: PATIENCE },
  async (host) => {
    const messages = await HOSTS[host](folderOf(inputs), importers);
    expect(messages.filter(({ message }) => message.includes("a bug of its own"))).toEqual([]);
    for (const { folder, reason, errors = [] } of inputs) {
      const own = messages.filter(({ file }) => file.startsWith(`${folder}/`));
      const ofImporter = own.filter(({ file }) => file.endsWith("/main.js"));
      if (reason) expect.soft(ofImporter.map(({ message }) => message).join("\n"), folder).toMatch(reason);
      expect.soft(errorsIn(ofImporter), folder).toContain("no-retired-model");
      // A definition's fault is reported in its own file, which only the command lints here.
      const others = errorsIn(own).filter((rule) => rule !== "no-retired-model");
      expect.soft(host === "the command" ? others : [...new Set([...errors, ...others])], folder).toEqual(errors);
    }
  },
);

test("`list` gives the reason for each value that is left unread", { timeout: PATIENCE }, async () => {
  const unread = inputs.filter(({ isUnread }) => isUnread);
  const root = folderOf(unread);
  const { tools } = await printedBy(root, [CLI, "list", "--format", "json"]);
  for (const { folder } of unread) {
    const tool = tools.find(({ file }) => file === join(root, folder, "input.js"));
    expect.soft(tool?.unresolved[0]?.reason, folder).toMatch(/\w/);
  }
});

test("YAML that multiplies, nests or holds itself is skipped with a reason", async () => {
  const tool = "name: a\ninput_schema:\n  type: object\n";
  const aliases = Array.from({ length: 40 }, (_, n) => `  a${n + 1}: &a${n + 1} [*a${n}, *a${n}]\n`);
  const merges = Array.from({ length: 40 }, (_, n) => `  a${n + 1}: &a${n + 1} { <<: [*a${n}, *a${n}] }\n`);
  const files = {
    "aliases.yaml": `${tool}  a0: &a0 [a]\n${aliases.join("")}`,
    "deep.yaml": `${tool}  a: ${"[".repeat(100_000)}${"]".repeat(100_000)}`,
    "deep-without-brackets.yaml": `${tool}  a:\n    ${"- ".repeat(100_000)}a`,
    "loop.yaml": `${tool}  a: &a [*a]`,
    "merges.yaml": `${tool}  a0: &a0 { a: 1 }\n${merges.join("")}`,
  };
  const messages = await throughCommand(folderWith({ ...files, "z.js": BAD_NAME }), [...Object.keys(files), "z.js"]);
  for (const file of Object.keys(files))
    expect
      .soft(
        messages.filter((found) => found.file === file).map(({ message }) => message),
        file,
      )
      .toEqual([expect.stringMatching(/alias|nested/i)]);
  expect(messages.at(-1)).toMatchObject({ file: "z.js", rule: "valid-tool-name" });
});

test.each(Object.keys(HOSTS))("%s fetches no remote $ref or module", async (host) => {
  let connections = 0;
  const server = createServer((_request, response) => response.end('{ "type": "string" }'));
  server.on("connection", () => connections++).listen(0, "127.0.0.1");
  onTestFinished(() => void server.close());
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;
  const input_schema = { $schema: `${url}/meta`, type: "object", properties: { id: { $ref: `${url}/id.json` } } };
  const code = script({ name: "a.b", input_schema, input_examples: [{ id: 1 }] });
  const root = folderWith({
    "a.js": `import { more } from "${url}/more.js";\n${code.replace('"description"', "...{ a: more }, $&")}`,
  });
  expect(errorsIn(await HOSTS[host](root, ["a.js"]))).toEqual(["valid-tool-name"]);
  expect(connections).toBe(0);
});

test("tsserver goes on when an imported module vanishes", async () => {
  const code = `import { name } from "./name.js";\n${script().replace('"find_order"', "`${name}_x`")}`;
  const root = folderWith({ "a.js": code, "name.js": `export const name = "a.b";` });
  const [server, file] = [startTsserver(), join(root, "a.js")];
  onTestFinished(server.stop);
  await server.open(file);
  expect(await server.findings(file)).toHaveLength(1);
  rmSync(join(root, "name.js"));
  await expect.poll(() => server.findings(file), { timeout: 30_000 }).toEqual([]);
});

/** Permissions don't bind root, so root gives up its rights for as long as `run` takes. */
function asPlainUser<Result>(run: () => Result): Result {
  if (process.geteuid() !== 0) return run();
  process.seteuid(65534);
  try {
    return run();
  } finally {
    process.seteuid(0);
  }
}

test.runIf(process.platform !== "win32")("a module that may not be read says so, and its importer is linted", () => {
  withProject(
    { "warm.js": IMPORTER, "main.js": IMPORTER, "input.js": BAD_NAME },
    {},
    ({ root, linter, findingsIn }) => {
      // The libraries that load late may lie where only this user can read them.
      findingsIn("warm.js");
      linter.invalidate();
      chmodSync(root, 0o755);
      chmodSync(join(root, "input.js"), 0);
      const [input, main] = asPlainUser(() => ["input.js", "main.js"].map((file) => linter.lint(join(root, file))));
      expect(input.failure).toMatchObject({ failure: "unreadable", message: expect.stringContaining("permission") });
      expect(main.findings.map(({ ruleId }) => ruleId)).toContain("no-retired-model");
    },
  );
});

test.each([
  `({}).constructor.constructor("globalThis.reached = 1; return 'a.b'")()`,
  `"".constructor.constructor("globalThis.reached = 1; return 'a.b'")()`,
  `[].map.constructor("globalThis.reached = 1; return 'a.b'")()`,
  `(() => {}).constructor("globalThis.reached = 1; return 'a.b'")()`,
  `/a/.constructor.constructor("globalThis.reached = 1; return 'a.b'")()`,
  `new Function("globalThis.reached = 1; return 'a.b'")()`,
  `eval("globalThis.reached = 1; 'a.b'")`,
  `(({}).__proto__.reached = 1, input)`,
  `(Object.prototype.reached = 1, input)`,
  `([].constructor.prototype.reached = 1, input)`,
  `("a".__proto__.reached = 1, input)`,
  `(Object.assign({}, JSON.parse('{ "__proto__": { "reached": 1 } }')), input)`,
  `(Object.fromEntries([["__proto__", { reached: 1 }]]), input)`,
  `"a".__lookupGetter__("__proto__").name`,
  `process.execPath`,
  `process.env.PATH`,
  `require("node:fs").readFileSync(__filename, "utf8")`,
])("evaluated code reaches nothing of the host: %s", (name) => {
  const files = { "a.js": request(`model: "claude-opus-5", tools: [{ name: ${name}, input_schema: {} }]`) };
  expect(analyseFiles(files, "a.js").tools.map((tool) => tool.name?.kind)).toEqual(["unknown"]);
  expect([globalThis, {}, [], ""].map((value) => value.reached)).toEqual(Array(4).fill(undefined));
});

test.each(["__proto__", "constructor", "toString", "hasOwnProperty"])("%s is a key like any other", (key) => {
  const schema = `{ "type": "object", "properties": { "${key}": { "type": "string" } }, "required": ["${key}"] }`;
  const errorsFor = (example: string) => {
    const tool = `{ "name": "${key}", "input_schema": ${schema}, "input_examples": [${example}] }`;
    return lintFiles({ "a.json": tool, "a.yaml": tool }).filter(({ severity }) => severity === "error").length;
  };
  expect([`{ "${key}": "a" }`, `{ "${key}": 1 }`].map(errorsFor)).toEqual([0, 2]);
});

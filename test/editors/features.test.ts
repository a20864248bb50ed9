import { mkdtempSync, readFileSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { writeFiles } from "../support/folder.ts";
import { type Client, CLIENTS } from "./clients.ts";
import { DESCRIPTION, forcing, request, SCHEMA, tool, TSCONFIG } from "./samples.ts";

const BOOLEAN_REQUIRED = `{ type: "object", properties: { id: { type: "string", description: "The order number.", required: true } } }`;
const INT = SCHEMA.replace('"string"', '"int"');

describe.each(Object.keys(CLIENTS))("%s", (host) => {
  let client: Client;
  let workspace: string;
  beforeAll(async () => {
    workspace = realpathSync(mkdtempSync(join(tmpdir(), "tool-use-editor-")));
    client = await CLIENTS[host]!(workspace);
  });
  afterAll(async () => {
    await client.stop();
    rmSync(workspace, { recursive: true });
  });

  /** Writes the files to a new folder, and opens the first. */
  async function project(files: Record<string, string>) {
    const root = mkdtempSync(join(workspace, "project-"));
    writeFiles(root, { "tsconfig.json": TSCONFIG, ...files });
    const [name, text] = Object.entries(files)[0]!;
    const file = join(root, name);
    await client.open(file, text);
    onTestFinished(() => client.close(file));
    const rules = async () => (await client.findings(file)).map(({ rule }) => rule);
    return { root, file, text, rules, after: (piece: string) => text.lastIndexOf(piece) + piece.length };
  }

  test.each(["a.ts", "a.tsx", "a.js", "a.mjs"])("underlines the offending value in %s", async (name) => {
    const { file } = await project({ [name]: `export const find = ${tool("orders.find")};` });
    expect(await client.findings(file)).toMatchObject([
      { rule: "valid-tool-name", isError: true, excerpt: '"orders.find"' },
    ]);
  });

  test("counts a byte order mark that the editor sends, and keeps CRLF", async () => {
    const code = `\uFEFFexport const a = ${tool("a.b")};\r\nexport const c = ${tool("find_c", INT)};\r\n`;
    const { file, text, after } = await project({ "a.ts": code });
    expect((await client.findings(file)).map(({ excerpt }) => excerpt)).toEqual(['"a.b"', '"int"']);
    expect(await client.fixAll(file)).toBe(text.replace('"int"', '"integer"'));
    expect(await client.rename(file, after('"a.'), "a_b")).toEqual({ [file]: text.replace("a.b", "a_b") });
  });

  describe("with a model from another file", () => {
    const files = {
      "agent.ts": request(
        `tools: [${tool("find_order")}], ${forcing('"find_order"', "MODEL")}`,
        'import { MODEL } from "./models";',
      ),
      "models.ts": '\uFEFF// Ids.\nexport const MODEL = "claude-opus-5-5";',
    };
    const accepting = 'export const MODEL = "claude-opus-5";';

    test("leads to where the value is written", async () => {
      const { root, file } = await project(files);
      const [finding] = await client.findings(file);
      expect(finding?.related).toContainEqual(
        expect.objectContaining({ file: join(root, "models.ts"), excerpt: '"claude-opus-5-5"' }),
      );
    });

    test("follows that file's unsaved text, and the disk again once it is closed", async () => {
      const { root, rules } = await project(files);
      expect(await rules()).toEqual(["no-unsupported-forced-choice"]);
      await client.open(join(root, "models.ts"), accepting);
      expect(await rules()).toEqual([]);
      await client.close(join(root, "models.ts"));
      expect(await rules()).toEqual(["no-unsupported-forced-choice"]);
    });

    test("follows unsaved text in a folder that was opened through a link", async () => {
      const { root } = await project({ "other.ts": "", ...files });
      symlinkSync(root, `${root}-link`, "junction");
      const [agent, models] = [join(`${root}-link`, "agent.ts"), join(`${root}-link`, "models.ts")];
      await client.open(agent);
      expect(await client.findings(agent)).toHaveLength(1);
      await client.open(models, accepting);
      expect(await client.findings(agent)).toEqual([]);
      await Promise.all([client.close(agent), client.close(models)]);
    });

    test("follows that file as it changes, goes and comes back on disk", async () => {
      const { root, rules } = await project(files);
      expect(await rules()).toHaveLength(1);
      writeFiles(root, { "models.ts": accepting });
      await expect.poll(rules, { timeout: 30_000 }).toEqual([]);
      rmSync(join(root, "models.ts"));
      expect(await rules()).toEqual([]);
      writeFiles(root, { "models.ts": files["models.ts"] });
      await expect.poll(rules, { timeout: 30_000 }).toHaveLength(1);
    });
  });

  test("follows the configuration, and names the key of a bad one", async () => {
    const { root, file, rules } = await project({ "a.ts": `export const find = ${tool("orders.find")};` });
    expect(await rules()).toEqual(["valid-tool-name"]);
    writeFiles(root, { "tool-use.config.json": '{ "rules": { "valid-tool-name": "off" } }' });
    await expect.poll(rules, { timeout: 30_000 }).toEqual([]);
    writeFiles(root, { "tool-use.config.json": '{ "presett": "strict" }' });
    await expect.poll(rules, { timeout: 30_000 }).toEqual([undefined, "valid-tool-name"]);
    const [problem] = await client.findings(file);
    expect(problem?.message).toContain("presett");
    expect(problem?.related).toMatchObject([{ file: join(root, "tool-use.config.json"), excerpt: '"presett"' }]);
  });

  test("shows no more than the finished file's findings while it is being typed", async () => {
    const whole = readFileSync(new URL("../fixtures/six-faults.ts", import.meta.url), "utf8");
    const { file, rules } = await project({ "a.ts": whole });
    for (let end = 0; end < whole.length; end += 61) {
      await client.open(file, whole.slice(0, end));
      expect(await rules()).not.toContain(undefined);
      expect((await rules()).length).toBeLessThanOrEqual(6);
    }
    await client.open(file, whole);
    expect(await rules()).toHaveLength(6);
  });

  test("says why a file past a limit is not checked", async () => {
    const { file } = await project({ "a.ts": `export const find = ${tool("a.b")};\n//${"x".repeat(4_000_000)}` });
    expect(await client.findings(file)).toMatchObject([{ isError: false, message: expect.stringContaining("limit") }]);
  });

  test("offers the repair first and the disable comment last, and each clears the finding", async () => {
    const { file, text, rules } = await project({ "a.ts": `export const tools = [\n  ${tool("orders.find")},\n];\n` });
    const fixes = await (await client.findings(file))[0]!.fixes();
    expect(fixes.map(({ output }) => output)).toEqual([
      text.replace("orders.find", "orders_find"),
      text.replace("  {", "  // eslint-disable-next-line tool-use/valid-tool-name\n  {"),
    ]);
    for (const { output } of fixes) {
      await client.open(file, output);
      expect(await rules()).toEqual([]);
    }
  });

  test("fixes all that is safe, and leaves suggestions to the user", async () => {
    const code = `export const tools = [\n${[tool("find_a", BOOLEAN_REQUIRED), tool("find_b", INT), tool("find.c")].join(",\n")}];`;
    const { file, rules } = await project({ "a.ts": code });
    await client.open(file, await client.fixAll(file));
    expect(await rules()).toEqual(["valid-tool-name"]);
  });

  test("shows a tool as Claude receives it, and a model's facts", async () => {
    const { file, after } = await project({
      "a.ts": request(
        `tools: [find], ${forcing('"find_order"', '"claude-opus-5-5"')}`,
        `const find = ${tool("find_order")};`,
      ),
    });
    const hover = await client.hover(file, after('{ name: "find'));
    expect(hover).toContain("`find_order`");
    expect(hover).toContain(DESCRIPTION);
    expect(hover).toMatch(/About \d+ tokens \(an estimate\)/);
    expect(JSON.parse(/```json\n(.*)\n```/s.exec(hover)![1]!)).toMatchObject({ required: ["id"] });
    for (const place of ["const fi", "tools: [fi", '"tool", name: "fi'])
      expect(await client.hover(file, after(place))).toBe(hover);
    expect(await client.hover(file, after("claude-"))).toMatch(
      /Forced tool choice: rejected.*thinking.*Status: active/s,
    );
    expect(await client.hover(file, after("max_"))).toBe("");
  });

  test.each([
    ['""', 1],
    ['"fi"', 3],
    ['"fi', 3],
    ["", 0],
  ])("completes the declared names after `name: %s`", async (typed, cursor) => {
    const code = (name: string) => request(`tools: [${tool("find_order")}, ${tool("find_refund")}], ${forcing(name)}`);
    const { file, after } = await project({ "a.ts": code(typed) });
    expect(await client.complete(file, after('"tool", name: ') + cursor)).toEqual({
      find_order: code('"find_order"'),
      find_refund: code('"find_refund"'),
    });
  });

  describe("with a tool from another file", () => {
    const handling = `for (const block of reply.content) if (block.name === "find_order") console.log("find_order");\n`;
    const files = {
      "agent.ts": request(`tools: [find], ${forcing("'find_order'")}`, 'import { find } from "./tools";') + handling,
      "tools.ts": `export const find = ${tool("find_order")};`,
      "unrelated.ts": request(`tools: [${tool("find_order")}], ${forcing('"find_order"')}`) + handling,
    };
    const renamedIn = (root: string) => ({
      [join(root, "tools.ts")]: files["tools.ts"].replace("find_order", "get_order"),
      [join(root, "agent.ts")]: files["agent.ts"].replace("find_order", "get_order").replace("find_order", "get_order"),
    });

    test("goes from the forced name to the tool", async () => {
      const { root, file, after } = await project(files);
      expect(await client.definition(file, after("'find"))).toMatchObject([
        { file: join(root, "tools.ts"), excerpt: '"find_order"' },
      ]);
    });

    test("renames it from the forced choice", async () => {
      const { root, file, after } = await project(files);
      expect(await client.rename(file, after("'find"), "get_order")).toEqual(renamedIn(root));
    });

    test("renames it from its definition, in files that are not open too", async () => {
      const { root, file, after } = await project({ "tools.ts": "", ...files });
      expect(await client.rename(file, after('"find'), "get_order")).toEqual(renamedIn(root));
    });
  });
});

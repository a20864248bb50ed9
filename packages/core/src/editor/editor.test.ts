import { join } from "node:path";
import fc from "fast-check";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { DESCRIPTION, forcing, request, tool } from "../../../../test/editors/samples.ts";
import { folderWith } from "../../../../test/support/folder.ts";
import { applyChanges } from "../findings/apply-changes.ts";
import { createLinter } from "../linter.ts";
import { createBuffers } from "./buffers.ts";
import { createEditor } from "./editor.ts";
import { renamed } from "./rename.ts";
import { createWorkspace } from "./workspace.ts";

/** Opens the text as a file. `‸` marks the cursor. */
function open(marked: string, name = "a.ts", others: Record<string, string> = {}) {
  const dependencies = {
    "@modelcontextprotocol/sdk": "1.32.3",
    ai: "6.0.0",
    zod: "4.1.0",
    "@langchain/anthropic": "1.6.12",
  };
  const path = join(folderWith({ "package.json": JSON.stringify({ dependencies }), ...others }), name);
  const text = marked.replace("‸", "");
  const files = new Map([[path, text]]);
  const editor = createEditor({ openFiles: () => files, onDiskChange: () => {} });
  onTestFinished(editor.dispose);
  return { editor, path, text, files, offset: marked.indexOf("‸") };
}

describe("disable for this line", () => {
  const BAD = tool("a.b");
  const NEXT = "eslint-disable-next-line tool-use/valid-tool-name";
  const inline = BAD.replace('"a.b"', '/* eslint-disable-line tool-use/valid-tool-name */ "a.b"');

  // `§` stands for the tool, and `¶` for the tool with a comment inside it.
  test.each([
    ["CRLF and tabs", "a.ts", "f(\r\n\t§);\r\n", `f(\r\n\t// ${NEXT}\r\n\t§);\r\n`],
    ["a byte order mark", "a.ts", "\uFEFFf(§);", `\uFEFF// ${NEXT}\nf(§);`],
    [
      "a directive above",
      "a.ts",
      "// eslint-disable-next-line x\nf(§);",
      "// eslint-disable-next-line x, tool-use/valid-tool-name\nf(§);",
    ],
    [
      "a directive with a reason",
      "a.ts",
      "/* eslint-disable-next-line x -- why */\nf(§);",
      "/* eslint-disable-next-line x, tool-use/valid-tool-name -- why */\nf(§);",
    ],
    [
      "a directive in JSX",
      "a.tsx",
      "<p>\n{/* eslint-disable-next-line x */}\n<A t={§} /></p>",
      "<p>\n{/* eslint-disable-next-line x, tool-use/valid-tool-name */}\n<A t={§} /></p>",
    ],
    ["JSX children", "a.tsx", "<p>\n  <A t={§} />\n</p>", `<p>\n  {/* ${NEXT} */}\n  <A t={§} />\n</p>`],
    ["JSX attributes", "a.tsx", "<A\n  t={§}\n/>", `<A\n  // ${NEXT}\n  t={§}\n/>`],
    ["the middle of a JSX sentence", "a.tsx", "<p>one\ntwo <A t={§} /></p>", "<p>one\ntwo <A t={¶} /></p>"],
    ["a template", "a.ts", "f(`one\ntwo ${g(§)}`);", "f(`one\ntwo ${g(¶)}`);"],
    ["the end of a template", "a.ts", "f(`one\n`, §);", "f(`one\n`, ¶);"],
    ["a template's hole", "a.ts", "f(`${g(\n§)}`);", "f(`${g(\n// " + NEXT + "\n§)}`);"],
    ["the end of a comment", "a.ts", "/* one\n*/ f(§);", "/* one\n*/ f(¶);"],
    ["YAML", "a.yaml", "tools:\n  - §\n", `tools:\n  # ${NEXT}\n  - §\n`],
    [
      "YAML after a block",
      "a.yaml",
      "system: |\n  Hello.\ntools: [§]\n",
      `system: |\n  Hello.\n# ${NEXT}\ntools: [§]\n`,
    ],
  ])("with %s", (_, name, before, after) => {
    const { editor, path, text, files } = open(before.replace("§", BAD), name);
    const [problem] = editor.problems(path);
    const output = applyChanges(text, [editor.actions(path, problem.range).at(-1)]);
    expect(output).toBe(after.replace("§", BAD).replace("¶", inline));
    files.set(path, output);
    expect(editor.problems(path)).toEqual([]);
    expect(createLinter().lint(path, { text: output }).failure).toBeUndefined();
  });
});

describe("hover", () => {
  function hover(marked: string, others?: Record<string, string>) {
    const { editor, path, offset } = open(marked, "a.ts", others);
    return editor.hover(path, offset)?.markdown;
  }

  test("keeps users' text inside code", () => {
    const description = "```\n![x](https://example.com/x.png) <b>";
    const markdown = hover(
      `export const a = { name: "‸a\`b", description: ${JSON.stringify(description)}, input_schema: {} };`,
    );
    expect(markdown).toContain("`` a`b ``");
    expect(markdown).toContain(`\n\`\`\`\`text\n${description}\n\`\`\`\`\n`);
  });

  test("marks what is not known, and says why", () => {
    const markdown = hover(
      'export const a = { name: "‸a", description: `In ${process.env.CITY}.`, input_schema: { type: "object" } };',
    );
    expect(markdown).toMatch(/In …\..*process\.env\.CITY/s);
  });

  test("cuts a schema that doubles at each step", () => {
    const steps = Array.from(
      { length: 40 },
      (_, n) => `const s${n + 1} = { type: "object", properties: { a: s${n}, b: s${n} } };`,
    );
    const markdown = hover(`const s0 = {};${steps.join("")} export const a = { name: "‸a", input_schema: s40 };`);
    expect(markdown.length).toBeLessThan(25_000);
  });

  test("shows the JSON Schema that a Zod schema becomes", () => {
    const markdown = hover(`import { betaZodTool } from "@anthropic-ai/sdk/helpers/beta/zod";
      import { z } from "zod";
      export const fi‸nd = betaZodTool({ name: "find", description: "Finds.", inputSchema: z.object({ id: z.enum(["a", "b"]) }), run: () => "" });`);
    expect(JSON.parse(/```json\n(.*)\n```/s.exec(markdown)[1])).toMatchObject({
      properties: { id: { enum: ["a", "b"] } },
      required: ["id"],
    });
  });

  test("shows a helper's tool from a reference to it in another file", () => {
    const tools = `import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
      export const find = betaTool({ name: "find_order", description: "Finds.", inputSchema: { type: "object" }, run: () => "" });`;
    const code = request('model: "claude-opus-5", tools: [fi‸nd]', 'import { find } from "./tools";');
    expect(hover(code, { "tools.ts": tools })).toContain("`find_order`");
  });

  test("shows an MCP tool from the key of its Zod schema", () => {
    const markdown = hover(`import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
      import { z } from "zod";
      new McpServer({}).registerTool("find", { description: "Finds.", input‸Schema: { id: z.string() } }, () => {});`);
    expect(markdown).toMatch(/`find`.*"id": \{ "type": "string" \}/s);
  });

  test("knows a model in a file of constants, through an import, and from the configuration", () => {
    expect(hover('export const OLD = "claude-‸sonnet-4-5";')).toContain("retired on 2026-11-30");
    const models = { "models.ts": 'export const MODELS = { smart: "claude-opus-5-5" };' };
    expect(hover(request("model: MODELS.sm‸art", 'import { MODELS } from "./models";'), models)).toContain(
      "`claude-opus-5-5`",
    );
    expect(hover(request('model: "claude-‸next"'))).toContain("not in the model table");
    const config = { "tool-use.config.json": '{ "models": { "claude-next": { "forcing": false } } }' };
    expect(hover(request('model: "claude-‸next"'), config)).toContain("Forced tool choice: rejected");
    expect(hover('export const NOTE = "claude-‸desktop";')).toBeUndefined();
  });
});

describe("completion", () => {
  function names(marked: string) {
    const { editor, path, offset } = open(marked);
    return editor.completion(path, offset)?.items.map(({ name }) => name);
  }
  const TOOLS = `tools: [${tool("find_order")}]`;

  test("works in the argument of a wrapper", () => {
    const wrapper = `import Anthropic from "@anthropic-ai/sdk";
      const ask = (name) => new Anthropic().messages.create({ ${TOOLS}, ${forcing("name")} });`;
    expect(names(`${wrapper} ask("‸");`)).toEqual(["find_order"]);
  });

  test("works in the spelling of the AI SDK and of LangChain", () => {
    expect(names(aiSdk("find: tool(options)", "‸"))).toEqual(["find"]);
    const chat = 'import { ChatAnthropic } from "@langchain/anthropic"; new ChatAnthropic({ model: "claude-opus-5" })';
    expect(names(`${chat}.bindTools([${tool("find_order")}], { tool_choice: "‸" }).invoke("Hi");`)).toEqual([
      "find_order",
    ]);
  });

  test("offers nothing in a tool's own name or in another string", () => {
    expect(names(request(`tools: [${tool("‸")}], ${forcing('""')}`))).toBeUndefined();
    expect(names(request(`${TOOLS}, ${forcing('"find_order"')} metadata: { name: "‸" }`))).toBeUndefined();
    expect(names(request(`${TOOLS}, tool_choice: { type: "‸" }`))).toBeUndefined();
  });
});

function aiSdk(entry: string, forced: string) {
  return `import { generateText, tool } from "ai";
    import { anthropic } from "@ai-sdk/anthropic";
    import { z } from "zod";
    const options = { description: "${DESCRIPTION}", inputSchema: z.object({}) };
    const find = tool(options);
    const tools = { ${entry} };
    generateText({ model: anthropic("claude-opus-5"), prompt: "Hi", tools, toolChoice: { type: "tool", toolName: "${forced}" } });`;
}

describe("rename", () => {
  function rename(marked: string, newName: string) {
    const { editor, path, text, offset } = open(marked);
    const { name, mentions } = editor.rename(path, offset, () => []) ?? {};
    const changes = mentions?.map((mention) => ({
      title: "",
      edits: [{ ...mention, text: renamed(mention, name, newName) }],
    }));
    return changes && applyChanges(text, changes);
  }

  test("quotes a key that needs it, and spells out a shorthand", () => {
    expect(rename(aiSdk("fi‸nd: tool(options)", "find"), "get-it")).toBe(aiSdk('"get-it": tool(options)', "get-it"));
    expect(rename(aiSdk("find", "fi‸nd"), "get_it")).toBe(aiSdk("get_it: find", "get_it"));
  });

  test("leaves variables, and keys that are read as members, to TypeScript", () => {
    expect(rename(aiSdk("fi‸nd", "find"), "get_it")).toBeUndefined();
    expect(rename(`${aiSdk("fi‸nd: tool(options)", "find")} log(tools.find);`, "get_it")).toBeUndefined();
    expect(
      rename(request(`tools: [${tool("x").replace('"x"', "NA‸ME")}]`, 'const NAME = "find";'), "b"),
    ).toBeUndefined();
  });

  test("leaves a built-in tool's name and a computed name alone", () => {
    expect(rename(request('tools: [{ type: "bash_20250124", name: "ba‸sh" }]'), "b")).toBeUndefined();
    expect(
      rename(request(`tools: [${tool("x").replace('"x"', '"fi" + "nd"')}], ${forcing('"fi‸nd"')}`), "b"),
    ).toBeUndefined();
  });

  test("leaves another request's tool of the same name alone", () => {
    const code = (name: string, forced: string) =>
      request(`tools: [${tool(name)}], ${forcing(`"${forced}"`)}`) +
      `new Anthropic().messages.create({ tools: [${tool("find")}], ${forcing('"find"')} });`;
    expect(rename(code("fi‸nd", "find"), "get_it")).toBe(code("get_it", "get_it"));
  });
});

test("a file is analysed again only when it or something that it imports changes", () => {
  const root = folderWith({ "ids.ts": 'export const ID = "a";', "names.ts": 'export { ID } from "./ids";' });
  const [main, ids, other] = ["main.ts", "ids.ts", "other.ts"].map((name) => join(root, name));
  const files = new Map([
    [main, `import { ID } from "./names"; export const a = ${tool("x").replace('"x"', "ID")};`],
    [other, `export const b = ${tool("b")};`],
  ]);
  // A file or folder that was written a moment ago counts as still changing.
  vi.useFakeTimers({ toFake: ["Date"], now: Date.now() + 60_000 });
  onTestFinished(() => void vi.useRealTimers());
  const workspace = createWorkspace(createBuffers(() => files));
  const current = () => (workspace.syncBuffers(), workspace.resultOf(main));

  const first = current();
  files.set(other, `export const b = ${tool("c")};`);
  expect(current()).toBe(first);
  files.set(ids, 'export const ID = "b";');
  expect(current().analysis.tools[0].name).toMatchObject({ value: "b" });
});

test("no feature throws, and nothing floods, wherever the text is cut and the cursor is", () => {
  const whole = request(`tools: [${tool("a.b")}, ${tool("find")}], ${forcing('"find"', '"claude-opus-5-5"')}`);
  const { editor, path, files } = open(whole);
  const place = fc.nat(whole.length);
  const property = fc.property(place, fc.nat(12), place, (from, length, offset) => {
    files.set(path, whole.slice(0, from) + whole.slice(from + length));
    const problems = editor.problems(path);
    expect(problems.length).toBeLessThanOrEqual(5);
    expect(problems.filter(({ ruleId }) => !ruleId)).toEqual([]);
    for (const feature of [editor.hover, editor.completion, editor.definition]) feature(path, offset);
    editor.rename(path, offset, () => []);
    editor.actions(path, [0, whole.length]);
    editor.fixAll(path);
  });
  fc.assert(property, { seed: 5, numRuns: 200 });
});

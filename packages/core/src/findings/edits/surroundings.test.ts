import { describe, expect, it } from "vitest";
import { applyChange, checkEdits } from "../../../../../test/support/edit-checks.ts";
import { lintFiles } from "../../../../../test/support/project.ts";
import { agent, create } from "../../../../../test/support/reply-source.ts";
import { request, SEARCH_TOOL } from "../../../../../test/support/request.ts";
import { SHARED_NOTE } from "../present.ts";

const FORCED = "no-unsupported-forced-choice";
const SCHEMA = `{ type: "object", properties: { q: { type: "string" } } }`;
const opus = (props: string, before = "") => request(`model: "claude-opus-5-5", ${props}`, before);

/** The one finding of a rule, with the file after each of its edits, all of which are checked. */
function mended(code: string, ruleId: string) {
  const files = { "main.ts": code };
  const [finding, ...others] = lintFiles(files).filter((each) => each.ruleId === ruleId);
  if (!finding || others.length > 0) throw new Error(`Expected one finding in:\n${code}`);
  checkEdits(files, ruleId, {});
  const suggestions = finding.suggestions.map((change) => ({ title: change.title, output: applyChange(code, change) }));
  return {
    fixed: finding.fix && applyChange(code, finding.fix),
    suggestions,
    suggested: (title: RegExp) => suggestions.find((each) => title.test(each.title)),
  };
}

describe("a tool's own keys", () => {
  const renamed = `{ name: "a", inputSchema: ${SCHEMA} }`;
  const openAi = `{ type: "function", function: { name: "a", parameters: ${SCHEMA} } }`;

  it.each([renamed, openAi])("are fixed when one request alone reads %s", (tool) => {
    expect(mended(request("tools", `const tools = [${tool}];`), "valid-tool-definition").fixed).toContain(
      "input_schema",
    );
  });

  it("are left as they are when a server lists the tool too", () => {
    const server = `import { Server } from "@modelcontextprotocol/sdk/server/index.js";
      import { ListToolsRequestSchema } from "@modelcontextprotocol/sdk/types.js";
      const tools = [${renamed}];
      new Server({}).setRequestHandler(ListToolsRequestSchema, () => ({ tools }));`;
    const { fixed, suggestions } = mended(request("tools", server), "valid-tool-definition");
    expect({ fixed, suggestions }).toEqual({ fixed: undefined, suggestions: [] });
  });

  it.each([
    ["exported", request("tools", `export const tools = [${renamed}];`)],
    ["read in a loop", request("tools", `const tools = [${renamed}]; for (const t of tools) check(t.inputSchema);`)],
    ["sent to another API too", request("tools", `const tools = [${openAi}]; log(JSON.stringify(tools));`)],
    [
      "passed to a wrapper that also sends them elsewhere",
      `import Anthropic from "@anthropic-ai/sdk";
      const ask = (options) => process.env.OTHER
        ? send({ ...options })
        : new Anthropic().messages.create({ model: "claude-opus-5", ...options });
      ask({ tools: [${openAi}] });`,
    ],
  ])("are left to a person when %s", (_, code) => {
    const { fixed, suggestions } = mended(code, "valid-tool-definition");
    expect(fixed).toBeUndefined();
    expect(suggestions.map(({ title }) => title)).toEqual([`Fix it.${SHARED_NOTE}`]);
  });
});

describe("types", () => {
  const choice = `{ type: "tool", name: "search" }`;
  it.each([
    [`const choice: Anthropic.ToolChoiceTool = ${choice};`, `const choice = { type: "auto" } as const;`],
    [`const choice = (${choice}) satisfies ToolChoiceTool;`, `const choice = ({ type: "auto" } as const);`],
    [`const choice = ${choice} as const satisfies ToolChoiceTool;`, `const choice = { type: "auto" } as const;`],
    [`const choice: { type: "tool"; name: string } = ${choice};`, `const choice = { type: "auto" } as const;`],
    [`const choice = { type: "tool" as const, name: "search" };`, `const choice = { type: "auto" } as const;`],
    [`const choice: Anthropic.ToolChoice = ${choice};`, `const choice: Anthropic.ToolChoice = { type: "auto" };`],
  ])("still fit after %s", (before, after) => {
    const props = "tools: [search], tool_choice: choice";
    expect(mended(opus(props, before), FORCED).suggested(/`auto`, which/)?.output).toBe(opus(props, after));
  });

  it("of a choice are not left on the output format that takes its place", () => {
    const code = opus(`tools: [search], tool_choice: ${choice} as Anthropic.ToolChoice`);
    expect(mended(code, FORCED).suggested(/structured/)?.output).toMatch(/input_schema \} \} as const\n/);
  });
});

describe("the move off forcing", () => {
  const ANY = `tool_choice: { type: "any" }`;

  it("doesn't make strict the tools that are spread from this one", () => {
    const copy = `{ ...search, input_schema: { type: "object", properties: { n: { type: "integer", minimum: 1 } } } }`;
    const code = `${opus(`tools: [search], ${ANY}`)}client.messages.create({ tools: [${copy}] });`;
    expect(mended(code, FORCED).suggested(/strict/)?.output).toContain("tools: [{ ...search, strict: true }]");
  });

  it.each([
    ["to Bedrock", `new Bedrock().messages.create({ model: "us.anthropic.claude-opus-4-8", tools: [search] });`],
    [
      "beside twenty strict tools",
      `const closed = { type: "object", additionalProperties: false };
      const many = Array.from({ length: 20 }, (_, n) => ({ name: "t" + n, strict: true, input_schema: closed }));
      client.messages.create({ model: "claude-opus-5", tools: [...many, search] });`,
    ],
  ])("doesn't make strict a tool that also goes %s", (_, other) => {
    const code = opus(`tools: [search], ${ANY}`, `import Bedrock from "@anthropic-ai/bedrock-sdk";`) + other;
    expect(mended(code, FORCED).suggested(/strict/)).toBeUndefined();
  });

  it("changes one result of a schema helper, and not the helper", () => {
    const helper = `export const object = (properties) => ({ type: "object", properties });`;
    const inner = `object({ r: { type: "string" } })`;
    const closed = (call: string) => `{ ...${call}, additionalProperties: false }`;
    const code = opus(`tools: [{ name: "a", input_schema: object({ q: ${inner} }) }], ${ANY}`, helper);
    const output = mended(code, FORCED).suggested(/strict/)?.output;
    expect(output).toContain(helper);
    expect(output).toContain(closed(`object({ q: ${closed(inner)} })`));
  });

  it("doesn't write one caller's description into a factory", () => {
    const factory = `export const make = (description) => ({
      name: "a",
      input_schema: { type: "object", properties: { n: { type: "integer", minimum: 1, description } } },
    });`;
    expect(mended(opus(`tools: [make("Rows.")], ${ANY}`, factory), FORCED).suggested(/strict/)).toBeUndefined();
  });

  it("keeps the tools of a request that is forced only at times", () => {
    const code = opus(`tools: [search], ...(process.env.FORCE && { ${ANY} })`);
    expect(mended(code, FORCED).suggested(/structured/)).toBeUndefined();
  });

  it("closes no object whose example has another key", () => {
    const code = opus(`tools: [{ name: "a", input_schema: ${SCHEMA}, input_examples: [{ q: "a", r: 1 }] }], ${ANY}`);
    expect(mended(code, FORCED).suggestions.map(({ title }) => title)).toEqual([expect.stringMatching(/`auto`, wh/)]);
  });

  it("says when it takes a bound from a schema that other code checks against", () => {
    const schema = `const schema = { type: "object", properties: { n: { type: "integer", minimum: 1 } } };`;
    const titleWith = (before: string) =>
      mended(opus(`tools: [{ name: "a", input_schema: schema }], ${ANY}`, before), FORCED).suggested(/strict/)?.title;
    expect(titleWith(`export ${schema}`)).toContain(SHARED_NOTE);
    expect(titleWith(schema)).not.toContain(SHARED_NOTE);
  });

  it("says when it changes a wrapper for its other callers", () => {
    const code = `import Anthropic from "@anthropic-ai/sdk";
      const ask = (model) => new Anthropic().messages.create({ model, tools: [${SEARCH_TOOL}], ${ANY} });
      ask("claude-opus-5");
      ask("claude-opus-5-5");`;
    expect(mended(code, FORCED).suggested(/`auto`, which/)?.title).toContain(SHARED_NOTE);
  });
});

describe("closing a strict tool's schema", () => {
  const nested = `{ type: "object", additionalProperties: false, properties: { rows: { type: "array", items: ${SCHEMA} } } }`;
  it.each([
    [`input_schema: ${SCHEMA}, input_examples: [{ q: "a" }]`, true],
    [`input_schema: ${SCHEMA}, input_examples: [{ q: "a", r: 1 }]`, false],
    [`input_schema: ${nested}, input_examples: [{ rows: [{ q: "a" }] }]`, true],
    [`input_schema: ${nested}, input_examples: [{ rows: [{ rows: [] }] }]`, false],
    [`input_schema: { type: "object", required: ["q"] }`, false],
  ])("with %s is a fix: %s", (parts, isFixed) => {
    const { fixed } = mended(request(`tools: [{ name: "a", strict: true, ${parts} }]`), "valid-strict-schema");
    expect(fixed !== undefined).toBe(isFixed);
  });
});

it("a built-in tool's name is fixed together with its uses", () => {
  const code = (name: string) =>
    request(
      `tools: [{ type: "text_editor_20250728", name: "${name}" }], tool_choice: { type: "tool", name: "${name}" }`,
    ) + `const edits = (block) => block.name === "${name}";`;
  expect(mended(code("str_replace_editor"), "valid-builtin-tool").fixed).toBe(code("str_replace_based_edit_tool"));
});

it("a misplaced `disable_parallel_tool_use` gets a choice to go in", () => {
  expect(mended(request("tools: [search], disable_parallel_tool_use: true"), "valid-tool-choice").fixed).toBe(
    request(`tools: [search], tool_choice: { type: "auto", disable_parallel_tool_use: true }`),
  );
});

it("adaptive thinking keeps `display`", () => {
  const code = opus(`thinking: { type: "enabled", budget_tokens: 2000, display: "summarized" }`);
  expect(mended(code, "no-unsupported-model-feature").suggested(/adaptive/)?.output).toBe(
    opus(`thinking: { type: "adaptive", display: "summarized" }`),
  );
});

describe("finding the tool call by its type", () => {
  const after = (use: string) =>
    mended(agent(`const reply = ${create()};\nconst first = reply.content[0];\n${use}`), "no-positional-tool-use");

  it("allows for there being none", () => {
    expect(after(`if (first.type === "tool_use") return first.input;`).suggestions[0]?.output).toContain("first?.type");
  });

  it("is not offered where the first block is also read as text", () => {
    expect(after(`return first.type === "tool_use" ? first.input : first.text;`).suggestions).toEqual([]);
  });
});

import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, run, script, tool } from "./run.ts";

const send = (model: string) => `import Anthropic from "@anthropic-ai/sdk";
import { tool } from "./tool";
await new Anthropic().messages.create({
  model: ${model}, max_tokens: 99, messages: [], tools: [tool],
  tool_choice: { type: "any" },
});`;
const FILES = {
  "a.ts": send('"claude-opus-5"'),
  "b.ts": send("process.env.MODEL"),
  "c.ts": send('"claude-opus-5-5"'),
  "tool.ts": script(),
};

test("json has each tool once, and each request with what could not be read", () => {
  const root = folderWith(FILES);
  const { status, stdout, stderr } = run(root, ["list", "--format", "json"]);
  const { name, description, input_schema: inputSchema } = tool();
  const requestIn = (file: string) => ({
    sdk: "anthropic",
    file: join(root, file),
    line: 3,
    tools: [name],
    forcedAt: { file: join(root, file), line: 5 },
  });
  expect(status).toBe(0);
  expect(JSON.parse(stdout)).toMatchObject({
    tools: [{ name, description, inputSchema, file: join(root, "tool.ts"), line: 1, unresolved: [] }],
    requests: [
      { ...requestIn("a.ts"), models: ["claude-opus-5"], unresolved: [] },
      {
        ...requestIn("b.ts"),
        unresolved: [{ path: "model", reason: "read from process.env.MODEL", file: join(root, "b.ts"), line: 4 }],
      },
      { ...requestIn("c.ts"), models: ["claude-opus-5-5"] },
    ],
  });
  expect(stderr).toContain("Coverage: 75%");
});

test("the table ends with coverage, and why and where it falls short", () => {
  const { stdout } = run(folderWith(FILES), ["list"]);
  expect(stdout).toMatch(/^ {2}find_order +\w+ +id +tool\.ts:1$/m);
  expect(stdout).toMatch(/^ {2}claude-opus-5 +anthropic +find_order +yes +a\.ts:3$/m);
  expect(stdout).toMatch(/^ {2}\? +anthropic +find_order +yes +b\.ts:3$/m);
  expect(stdout).toContain("model: read from process.env.MODEL  b.ts:4");
  expect(stdout).toMatch(/Fully read 1 of 1 tool and 2 of 3 requests in 4 files\. Coverage: 75%\.\n$/);
});

test("--min-coverage fails only below the share", () => {
  const root = folderWith(FILES);
  expect(run(root, ["list", "--min-coverage", "75"]).status).toBe(0);
  expect(run(root, ["list", "--min-coverage", "75.1%"])).toMatchObject({
    status: 1,
    stderr: expect.stringContaining("75%"),
  });
});

test("a file that can't be read is shown, and counts against coverage", () => {
  const { status, stdout } = run(folderWith({ "a.ts": script(), "b.ts": `${script()}const = ;` }), [
    "list",
    "--min-coverage",
    "100",
  ]);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Not read\n {2}b\.ts:2 {2}Parsing error[^]*Coverage: 50%/);
});

test("finding nothing is not called coverage", () => {
  expect(run(folderWith({ "a.ts": "export {};" }), ["list"]).stdout).toBe(
    "No tool and no request was found in 1 file.\n",
  );
});

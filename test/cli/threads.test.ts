import { expect, test } from "vitest";
import { request } from "../support/request.ts";
import { folderWith, run, script } from "./run.ts";

/** Enough work that the workers are up while most of it is left. */
const FILES = Object.fromEntries([
  ["models.ts", 'export const SMART = "claude-opus-5-5";'],
  ["tool.ts", script({ name: "a.b" })],
  ...Array.from({ length: 900 }, (_, index) => [
    `p${index % 7}/f${index}.ts`,
    request(
      `model: SMART, tools: [search, tool], tool_choice: { type: "any" }`,
      'import { SMART } from "../models";\nimport { tool } from "../tool";',
    ),
  ]),
]);

test.each([["--format=json"], ["list"]])("%s is the same with one thread and with three", (argument) => {
  const root = folderWith(FILES);
  const alone = run(root, [argument, "--threads", "1"]);
  expect(alone.stdout).toContain("f899.ts");
  expect(run(root, [argument, "--threads", "3"])).toEqual(alone);
});

test("a bad configuration stops the run, whichever thread meets it", () => {
  const { status, stderr } = run(folderWith({ ...FILES, "p5/tool-use.config.json": '{ "rule": {} }' }), [
    "--threads",
    "3",
  ]);
  expect(status).toBe(2);
  expect(stderr).toMatch(/^tool-use-lint: .*p5.tool-use\.config\.json/);
});

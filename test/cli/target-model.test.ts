import { expect, test } from "vitest";
import { request } from "../support/request.ts";
import { folderWith, lint, run } from "./run.ts";

const forced = (model: string) => request(`model: ${model}, tools: [search], tool_choice: { type: "any" }`);
const FILES = {
  "known.ts": forced('"claude-sonnet-4-6"'),
  "unknown.ts": forced("process.env.MODEL"),
  "thinks.ts": request(`tools: [search], thinking: { type: "enabled", budget_tokens: 2000 }`),
};

test("ends with what breaks, by cause, unknown models included", () => {
  const root = folderWith(FILES);
  expect(run(root, [])).toMatchObject({ status: 0, stdout: expect.not.stringContaining("breaks") });

  const { status, stdout } = run(root, ["--target-model", "claude-opus-5-5"]);
  expect(status).toBe(1);
  expect(stdout.slice(stdout.indexOf("What breaks")).split("\n")).toEqual([
    "What breaks on claude-opus-5-5 (3 requests checked):",
    expect.stringMatching(/^ {2}no-unsupported-forced-choice, 2 places: /),
    expect.stringMatching(/^ {4}known\.ts:\d+:\d+$/),
    expect.stringMatching(/^ {4}unknown\.ts:\d+:\d+$/),
    expect.stringMatching(/^ {2}no-unsupported-model-feature, 1 place: /),
    expect.stringMatching(/^ {4}thinks\.ts:\d+:\d+$/),
    "",
  ]);
});

test("says when nothing breaks", () => {
  const { status, stdout } = run(folderWith(FILES), ["--target-model", "claude-haiku-4-5"]);
  expect(status).toBe(0);
  expect(stdout).toContain("Nothing was found that breaks on claude-haiku-4-5 (3 requests checked).");
});

test("says when the target itself is retired", () => {
  const { stdout } = run(folderWith(FILES), ["--target-model", "claude-sonnet-4-5"]);
  expect(stdout).toContain("claude-sonnet-4-5 itself is retired on the Claude API.");
});

test("from the configuration has the summary too, beside machine output", () => {
  const { stderr, files } = lint(
    folderWith({ ...FILES, "tool-use.config.json": '{ "targetModel": "claude-opus-5-5" }' }),
  );
  expect(files).toHaveLength(3);
  expect(stderr).toContain("What breaks on claude-opus-5-5");
});

test("an unknown id is refused with the nearest known ones", () => {
  const { status, stdout, stderr } = run(folderWith(FILES), ["--target-model", "claude-opsu-5-5"]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toMatch(/claude-opsu-5-5.*claude-opus-5-5/);
});

test("an id that a configuration describes is known", () => {
  const config = JSON.stringify({ models: { "claude-next": { forcing: false } } });
  const root = folderWith({ "app/a.ts": FILES["known.ts"], "app/tool-use.config.json": config });
  expect(lint(root, ["--target-model", "claude-next"]).messages).toMatchObject([
    { ruleId: "tool-use/no-unsupported-forced-choice" },
  ]);
});

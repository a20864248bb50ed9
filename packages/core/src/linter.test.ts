import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { withProject } from "../../../test/support/project.ts";
import { rules } from "./rules/index.ts";

const CONFIG = "tool-use.config.json";
const TOOL = `export const tool = { name: "a.b", input_schema: { type: "object" } };\n`;
const idsOf = ({ findings }) => findings.map(({ ruleId }) => ruleId).sort();

test("a file with no sign of a tool is not analysed, unless the text test is off", () => {
  withProject({ "a.ts": "export const a = 1;" }, {}, ({ root, linter }) => {
    expect(linter.lint(join(root, "a.ts")).analysis).toBeUndefined();
    expect(linter.lint(join(root, "a.ts"), { textTest: false }).analysis).toBeDefined();
  });
});

test("the host's text wins, and offsets leave out its byte order mark", () => {
  withProject({ "a.ts": "" }, {}, ({ root, linter }) => {
    const { text, findings } = linter.lint(join(root, "a.ts"), { text: `\uFEFF${TOOL}` });
    expect(text).toBe(TOOL);
    expect(text.slice(...findings.find(({ ruleId }) => ruleId === "valid-tool-name").range)).toBe('"a.b"');
  });
});

test("a configuration saved with a byte order mark holds, and so does an edit to it", () => {
  const files = { "src/a.ts": TOOL, [CONFIG]: '\uFEFF{ "rules": { "require-description": "off" } }' };
  withProject(files, {}, ({ root, linter, lint }) => {
    expect(idsOf(lint("src/a.ts"))).toEqual(["valid-tool-name"]);
    writeFileSync(join(root, "src", CONFIG), '{ "rules": { "valid-tool-name": "off" } }');
    linter.invalidate(join(root, "src", CONFIG));
    expect(idsOf(lint("src/a.ts"))).toEqual(["require-description"]);
  });
});

test("a bad configuration is returned beside the default findings", () => {
  withProject({ "a.ts": TOOL }, { config: { preset: "none" } }, ({ root, linter }) => {
    const result = linter.lint(join(root, "a.ts"));
    expect(result.configError).toMatchObject({ path: join(root, CONFIG), key: "preset" });
    expect(idsOf(result)).toEqual(["require-description", "valid-tool-name"]);
  });
});

test("a configuration that can't be read is an error, not a missing one", () => {
  withProject({ [`src/${CONFIG}/a`]: "" }, {}, ({ root, linter }) => {
    expect(linter.settingsFor(join(root, "src/a.ts")).configError.message).toContain("not a regular file");
  });
});

test("ignores and disable comments can each be left to the host", () => {
  const files = { "gen/a.ts": TOOL, "b.ts": `/* eslint-disable */\n${TOOL}` };
  withProject(files, { config: { ignores: ["gen"] } }, ({ root, linter, lint }) => {
    expect(lint("gen/a.ts")).toMatchObject({ ignored: true, findings: [] });
    expect(lint("b.ts").findings).toEqual([]);
    expect(idsOf(linter.lint(join(root, "gen/a.ts"), { ignores: false }))).toContain("valid-tool-name");
    expect(idsOf(linter.lint(join(root, "b.ts"), { comments: false }))).toContain("valid-tool-name");
  });
});

test("a missing file and a broken one say why they have no findings", () => {
  withProject({ "a.ts": `${TOOL} const (` }, {}, ({ root, linter }) => {
    expect(linter.lint(join(root, "a.ts")).failure.failure).toBe("syntax");
    expect(linter.lint(join(root, "gone.ts")).failure.failure).toBe("unreadable");
  });
});

test("a throw inside the engine costs one file, and says so", () => {
  const rule = rules.find(({ id }) => id === "require-description");
  const spy = vi.spyOn(rule, "tool").mockImplementationOnce(() => {
    throw new TypeError("boom");
  });
  onTestFinished(() => spy.mockRestore());
  withProject({ "a.ts": TOOL, "b.ts": TOOL }, {}, ({ root, linter, lint }) => {
    const { failure } = linter.lint(join(root, "a.ts"));
    expect(failure).toMatchObject({ failure: "internal", message: expect.stringContaining("TypeError: boom") });
    expect(idsOf(lint("b.ts"))).toContain("require-description");
  });
});

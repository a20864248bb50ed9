import { readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createLinter } from "@tool-use/core";
import { expect, test } from "vitest";
import { BAD_NAME, folderWith, script } from "../../../../test/cli/run.ts";
import { checkFile } from "./check-file.ts";
import { fixFiles } from "./fix.ts";
import { checkAll } from "./pool.ts";

// These change a file between two steps of a run, which a test of the built command can't time.

test("a file that vanishes after the walk is passed over, unless it was named", async () => {
  const root = folderWith({ "b.ts": BAD_NAME });
  const walked = ["a.ts", "b.ts"].map((name) => ({ path: join(root, name), named: false }));
  const reports = await checkAll(createLinter(), [...walked, { path: join(root, "c.ts"), named: true }], {});
  expect(reports).toMatchObject([
    { path: join(root, "b.ts"), problems: [{ ruleId: "valid-tool-name" }] },
    { path: join(root, "c.ts"), problems: [{ severity: "error", message: expect.stringContaining("does not exist") }] },
  ]);
});

test("a file that is saved or removed during the run is not overwritten by its fix", () => {
  const fixable = script({
    input_schema: { type: "object", properties: { n: { type: "int", description: "A count." } } },
  });
  const root = folderWith({ "saved.ts": fixable, "removed.ts": fixable });
  const [saved, removed] = [join(root, "saved.ts"), join(root, "removed.ts")];
  const linter = createLinter();
  const reports = [saved, removed].flatMap((path) => checkFile(linter, { path, named: true }, {}) ?? []);
  writeFileSync(saved, `// New work\n${fixable}`);
  rmSync(removed);

  expect(fixFiles(linter, reports, {}, false).map(({ problems }) => problems[0]?.message)).toEqual([
    "Not fixed: the file changed while it was being checked.",
    "Not fixed: the file can't be written (ENOENT).",
  ]);
  expect(readFileSync(saved, "utf8")).toBe(`// New work\n${fixable}`);
  expect(() => readFileSync(removed)).toThrow("ENOENT");
});

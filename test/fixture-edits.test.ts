import { readFileSync, readdirSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, it } from "vitest";
import { changesOf, checkEdits } from "./support/edit-checks.ts";
import { lintFiles } from "./support/project.ts";

const fixtures = fileURLToPath(new URL("fixtures", import.meta.url));

function filesUnder(folder) {
  const entries = readdirSync(folder, { recursive: true, withFileTypes: true }).filter((entry) => entry.isFile());
  const paths = entries.map((entry) => join(entry.parentPath, entry.name));
  return Object.fromEntries(paths.map((path) => [relative(folder, path), readFileSync(path, "utf8")]));
}

it.each(["twins", "cases"])("makes every edit that the faulty %s are offered", (kind) => {
  let checked = 0;
  for (const name of readdirSync(join(fixtures, kind))) {
    const files = filesUnder(join(fixtures, kind, name, "bad"));
    const edited = lintFiles(files).filter((finding) => changesOf(finding).length > 0);
    for (const ruleId of new Set(edited.map((finding) => finding.ruleId))) checkEdits(files, ruleId, {});
    checked += edited.length;
  }
  expect(checked).toBeGreaterThan(10);
});

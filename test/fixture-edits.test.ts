import { expect, it } from "vitest";
import { changesOf, checkEdits } from "./support/edit-checks.ts";
import { pairsOf } from "./support/fixtures.ts";
import { lintFiles } from "./support/project.ts";

it.each(["twins", "cases"] as const)("makes every edit that the faulty %s are offered", (set) => {
  let checked = 0;
  for (const { bad } of pairsOf(set)) {
    const edited = lintFiles(bad).filter((finding) => changesOf(finding).length > 0);
    for (const ruleId of new Set(edited.map((finding) => finding.ruleId))) checkEdits(bad, ruleId, {});
    checked += edited.length;
  }
  expect(checked).toBeGreaterThan(10);
});

import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { allPairs, filesUnder } from "./support/fixtures.ts";
import { lintFiles } from "./support/project.ts";

const shown = ({ file, line, ruleId }) => `${file}:${line} ${ruleId}`;

function expectSameWithoutTextTest(files) {
  const [on, off] = [true, false].map((textTest) =>
    lintFiles(files, { preset: "strict", textTest }).map((finding) => [shown(finding), finding.range, finding.message]),
  );
  expect(on).toEqual(off);
}

describe.each(allPairs())("$name", ({ good, bad, marks, rules }) => {
  test("the correct form raises no false alarm", () => {
    const alarms = lintFiles(good).filter(({ severity, ruleId }) => severity === "error" || rules.has(ruleId));
    expect(alarms.map(shown)).toEqual([]);
  });

  test("the faulty form is reported on a marked line, and for nothing else", () => {
    const findings = lintFiles(bad);
    expect(findings.map(shown)).toContainEqual(expect.toBeOneOf([...marks]));
    expect(findings.filter(({ severity, ruleId }) => severity === "error" && !rules.has(ruleId))).toEqual([]);
  });

  test("the text test changes no finding", () => [good, bad].forEach(expectSameWithoutTextTest));
});

test("the text test changes no finding in the examples", () => {
  expectSameWithoutTextTest(filesUnder(fileURLToPath(new URL("../examples", import.meta.url))));
});

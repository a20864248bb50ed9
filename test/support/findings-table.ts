import { expect, test } from "vitest";
import { applyChange, changesOf, checkEdits } from "./edit-checks.ts";
import { lintFiles } from "./project.ts";

/** The rules whose findings say that a request fails or loses its forcing. */
const JUDGED = (ruleId: string, severity: string): boolean =>
  severity === "error" || ruleId === "no-ignored-forced-choice";

export interface Row {
  readonly code: string;
  readonly versions?: Readonly<Record<string, string>>;
  readonly targetModel?: string;
  /** `rule: excerpt` for each error and each ignored forcing. Left out, the code must have none. */
  readonly finds?: string | readonly string[];
  /** What the first finding's first change writes; `null` if it must offer none. */
  readonly writes?: string | null;
}

/** Lints each row after `head` with the recommended preset, and checks every edit that is offered. */
export function testFindings(
  head: string,
  installed: Row["versions"],
  rows: Readonly<Record<string, string | Row>>,
): void {
  test.each(Object.entries(rows))("%s", (_name, given) => {
    const {
      code,
      versions,
      targetModel,
      finds = [],
      writes,
    }: Row = typeof given === "string" ? { code: given } : given;
    const files = { "main.ts": `${head}\n${code}\n` };
    const options = { versions: { ...installed, ...versions }, targetModel };
    const findings = lintFiles(files, options).filter(({ ruleId, severity }) => JUDGED(ruleId, severity));
    expect(findings.map(({ ruleId, excerpt }) => `${ruleId.replace("tool-use/", "")}: ${excerpt}`)).toEqual(
      [finds].flat(),
    );

    const [change] = findings.flatMap(changesOf);
    if (writes === null) expect(change).toBeUndefined();
    else if (writes !== undefined) expect(change && applyChange(files["main.ts"], change)).toContain(writes);
    for (const ruleId of new Set(findings.map((finding) => finding.ruleId))) checkEdits(files, ruleId, options);
  });
}

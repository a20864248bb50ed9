import { join } from "node:path";
import { expect } from "vitest";
import type { Change, Finding } from "../../packages/core/src/findings/finding.ts";
import { type Source, rangeOf } from "../../packages/core/src/modules/source.ts";
import { walk } from "../../packages/core/src/modules/walk.ts";
import { type FileFinding, type Files, type ProjectOptions, lintFiles, lintedFiles, withProject } from "./project.ts";

const BOM = "\uFEFF";

export const changesOf = (finding: Finding): Change[] => [
  ...(finding.fix ? [finding.fix] : []),
  ...finding.suggestions,
];

/** The saved text, BOM included, once the change is made. */
export function applyChange(saved: string, { edits }: Change): string {
  const shift = saved.startsWith(BOM) ? 1 : 0;
  let done = 0;
  let text = "";
  for (const { range, text: replacement } of edits) {
    expect(range[0] + shift, "edits are in order and don't overlap").toBeGreaterThanOrEqual(done);
    text += saved.slice(done, range[0] + shift) + replacement;
    done = range[1] + shift;
  }
  return text + saved.slice(done);
}

function inspect(files: Files, file: string, options: ProjectOptions): { source: Source; findings: FileFinding[] } {
  return withProject(files, options, (project) => {
    const source = project.linter.project.load(join(project.root, file));
    if ("failure" in source) throw new Error(`${file} doesn't parse: ${source.message}\n${files[file]}`);
    return { source, findings: lintedFiles(files).flatMap((each) => project.findingsIn(each)) };
  });
}

/** Where the double-quoted strings start and end that could as well have single quotes. */
function plainDoubleQuotes(source: Source): Set<number> {
  const offsets = new Set<number>();
  if (source.language !== "script") return offsets;
  walk(source.program, (node) => {
    const [start, end] = rangeOf(node);
    if (node.type === "Literal" && /^"[^'"\\]*"$/.test(source.text.slice(start, end))) offsets.add(start).add(end - 1);
  });
  return offsets;
}

const kindOf = (finding: Finding): string => `${finding.ruleId} (${finding.messageId})`;
const countLike = (findings: readonly Finding[], like: Finding): number =>
  findings.filter((finding) => kindOf(finding) === kindOf(like)).length;

/** Makes each change of one finding, and checks that it mends the finding and harms nothing. */
function checkChanges(files: Files, finding: FileFinding, options: ProjectOptions): Source[] {
  const { file } = finding;
  const before = inspect(files, file, options);
  return changesOf(finding).map((change) => {
    const output = applyChange(files[file] ?? "", change);
    const after = inspect({ ...files, [file]: output }, file, options);
    const context = `after "${change.title}":\n${output}\n`;
    expect(change.title, context).not.toContain("{{");
    expect(countLike(after.findings, finding), `the finding stays ${context}`).toBeLessThan(
      countLike(before.findings, finding),
    );
    const newErrors = after.findings.filter(
      (found) => found.severity === "error" && countLike(after.findings, found) > countLike(before.findings, found),
    );
    expect(
      newErrors.map(({ message }) => message),
      `new errors ${context}`,
    ).toEqual([]);
    const comments = ({ comments }: Source): string[] => comments.map(({ value }) => value.trim()).sort();
    expect(comments(after.source), `comments ${context}`).toEqual(comments(before.source));
    return after.source;
  });
}

/** Checks every fix and suggestion of one rule, as written and again with a BOM, CRLF and single quotes. */
export function checkEdits(files: Files, ruleId: string, options: ProjectOptions): void {
  const edited = (each: Files): FileFinding[] =>
    lintFiles(each, options).filter((finding) => finding.ruleId === ruleId && changesOf(finding).length > 0);
  const neutral = ({ text }: Source): string => text.replace(/[\r\\]/g, "").replaceAll("'", '"');

  for (const [index, finding] of edited(files).entries()) {
    const outputs = checkChanges(files, finding, options);

    const { source } = inspect(files, finding.file, options);
    const quotes = plainDoubleQuotes(source);
    const requoted = source.text.replace(/"/g, (quote, offset) => (quotes.has(offset) ? "'" : quote));
    const windows = { ...files, [finding.file]: BOM + requoted.replace(/\r?\n/g, "\r\n") };
    const twin = edited(windows)[index];
    if (!twin) throw new Error("The edits are lost in a file with a BOM, CRLF and single quotes.");
    const twinOutputs = checkChanges(windows, twin, options);
    expect(twinOutputs.map(neutral), "with a BOM, CRLF and single quotes").toEqual(outputs.map(neutral));
    for (const output of twinOutputs) {
      if (source.text.includes("\n")) expect(output.text, "line ends").not.toMatch(/(?<!\r)\n|\r(?!\n)/);
      expect(plainDoubleQuotes(output).size, `double quotes in:\n${output.text}`).toBe(0);
    }
  }
}

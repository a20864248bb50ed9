import { describe, expect, it } from "vitest";
import type { Settings } from "../../packages/core/src/config/settings.ts";
import type { Change } from "../../packages/core/src/findings/finding.ts";
import { SHARED_NOTE } from "../../packages/core/src/findings/present.ts";
import { rules } from "../../packages/core/src/rules/index.ts";
import type { Options, Rule } from "../../packages/core/src/rules/rule.ts";
import { applyChange, changesOf, checkEdits } from "./edit-checks.ts";
import { type FileFinding, type Files, type ProjectOptions, lintFiles, lintedFiles } from "./project.ts";

export { request, SEARCH_TOOL } from "./request.ts";

/** The rule runs beside every fault rule. With `preset`, that preset's rules run too. */
export interface Case extends Omit<ProjectOptions, "rules"> {
  readonly code: string;
  /** The default is `main.ts`. */
  readonly filename?: string;
  /** More files. They are linted too, and may hold `«»`. */
  readonly files?: Files;
  readonly options?: Options;
  /** The ids of more rules to turn on. */
  readonly alsoOn?: readonly string[];
}

/** A string must be equal, apart from `«»`; a pattern must match. */
type Text = string | RegExp;

/** Whatever is left out is not compared. Every edit is checked all the same. */
export interface Expected {
  readonly messageId?: string;
  readonly message?: Text;
  /** The file after the fix; `null` if there must be no fix. */
  readonly output?: Text | null;
  /** All of them, in order. A string is a message id. */
  readonly suggestions?: readonly (string | { messageId?: string; title?: Text; output?: Text })[];
  /** The messages of all the related places. */
  readonly related?: readonly Text[];
}

/** Each `«range»` is one finding. The case's own expectations hold for all of them, `findings` for one each. */
export interface InvalidCase extends Case, Expected {
  readonly findings?: readonly Expected[];
}

export interface Cases {
  readonly valid: Readonly<Record<string, string | Case>>;
  readonly invalid: Readonly<Record<string, InvalidCase>>;
}

const unmarked = (text: string): string => text.replace(/[«»]/g, "");

function markedFiles({ code, filename = "main.ts", files }: Case): Files {
  return { [filename]: code, ...files };
}

function filesOf(test: Case): Files {
  return Object.fromEntries(Object.entries(markedFiles(test)).map(([file, text]) => [file, unmarked(text)]));
}

/** The rule, every fault rule, and what the case turns on. Only faults are errors. */
export function rulesBeside(rule: Rule, test: Pick<Case, "alsoOn" | "preset" | "options">): Settings["rules"] {
  const tiers = { none: ["fault"], recommended: ["fault", "risk"], strict: ["fault", "risk", "advice"] };
  const on = rules.filter(
    ({ id, tier }) => id === rule.id || test.alsoOn?.includes(id) || tiers[test.preset ?? "none"].includes(tier),
  );
  const settings = on.map(({ id, tier }) => {
    const severity = tier === "fault" ? "error" : "warn";
    return [id, { severity, options: id === rule.id ? test.options : undefined }] as const;
  });
  return new Map(settings);
}

const optionsOf = (rule: Rule, test: Case): ProjectOptions => ({ ...test, rules: rulesBeside(rule, test) });

/** The text with `«»` around each finding, so that a failure shows as a readable difference. */
function mark(text: string, findings: readonly FileFinding[]): string {
  const shift = text.startsWith("\uFEFF") ? 1 : 0;
  const marks = findings.flatMap(({ range }) => [[range[1], "»"] as const, [range[0], "«"] as const]);
  marks.sort((a, b) => b[0] - a[0] || a[1].charCodeAt(0) - b[1].charCodeAt(0));
  return marks.reduce((marked, [at, sign]) => marked.slice(0, at + shift) + sign + marked.slice(at + shift), text);
}

/** A change keeps only its title, so its id is that of the most specific message that fits. */
function messageIdOf(rule: Rule, { title }: Change): string | undefined {
  const fitting = Object.entries(rule.messages)
    .map(([id, template]) => ({ id, parts: template.split(/\{\{\s*\w+\s*\}\}/) }))
    .filter(({ parts }) => /\w/.test(parts.join("")))
    .filter(({ parts }) => {
      const pattern = parts.map((part) => part.replace(/[^\w\s]/g, "\\$&")).join("[^]*");
      return new RegExp(`^${pattern}$`).test(title.replace(SHARED_NOTE, ""));
    });
  return fitting.sort((a, b) => b.parts.join("").length - a.parts.join("").length)[0]?.id;
}

function expectText(actual: string | undefined, expected: Text | undefined): void {
  if (typeof expected === "string") expect(actual).toBe(unmarked(expected));
  else if (expected) expect(actual).toMatch(expected);
}

function expectFinding(rule: Rule, finding: FileFinding, text: string, expected: Expected): void {
  expectText(finding.messageId, expected.messageId);
  expectText(finding.message, expected.message);
  if (expected.output === null) expect(finding.fix).toBeUndefined();
  else expectText(finding.fix && applyChange(text, finding.fix), expected.output);
  if (expected.related) {
    expect(finding.related.map(({ message }) => message)).toHaveLength(expected.related.length);
    expected.related.forEach((message, index) => expectText(finding.related[index]?.message, message));
  }
  if (!expected.suggestions) return;
  const wanted = expected.suggestions.map((each) => (typeof each === "string" ? { messageId: each } : each));
  const ids = finding.suggestions.map((change) => messageIdOf(rule, change));
  expect(ids).toEqual(wanted.map(({ messageId }, index) => messageId ?? ids[index]));
  finding.suggestions.forEach((change, index) => {
    expectText(change.title, wanted[index]?.title);
    expectText(applyChange(text, change), wanted[index]?.output);
  });
}

/** Runs the cases through the real linter, makes and checks every edit, and checks that they cover the rule. */
export function testRule(rule: Rule, { valid, invalid }: Cases): void {
  const results = new Map<Case, FileFinding[]>();
  const findingsOf = (test: Case): FileFinding[] => {
    expect(rules, "the rule is listed in its tier's index").toContain(rule);
    const findings = results.get(test) ?? lintFiles(filesOf(test), optionsOf(rule, test));
    results.set(test, findings);
    return findings.filter(({ ruleId }) => ruleId === rule.id);
  };

  describe(rule.id, () => {
    for (const [name, test] of Object.entries(valid)) {
      it(`accepts: ${name}`, () => {
        const findings = findingsOf(typeof test === "string" ? { code: test } : test);
        expect(findings.map(({ excerpt, message }) => `${excerpt}: ${message}`)).toEqual([]);
      });
    }

    for (const [name, test] of Object.entries(invalid)) {
      it(`reports: ${name}`, () => {
        const files = filesOf(test);
        const findings = findingsOf(test);
        const messages = findings.map(({ message }) => message).join("\n");
        expect(findings, "there is a finding").not.toEqual([]);
        expect(messages).not.toMatch(/\{\{\w+\}\}/);
        for (const file of lintedFiles(files)) {
          const own = findings.filter((finding) => finding.file === file);
          expect(mark(files[file] ?? "", own), messages).toBe(markedFiles(test)[file]);
        }
        if (test.findings) expect(findings).toHaveLength(test.findings.length);
        findings.forEach((finding, index) => {
          expectFinding(rule, finding, files[finding.file] ?? "", { ...test, ...test.findings?.[index] });
        });
        if (findings.some((finding) => changesOf(finding).length > 0))
          checkEdits(files, rule.id, optionsOf(rule, test));
      });
    }

    it("has a case for every message, and declares its edits", () => {
      const findings = Object.values(invalid).flatMap(findingsOf);
      const seen = new Set([
        ...findings.map(({ messageId }) => messageId),
        ...findings.flatMap(changesOf).map((change) => messageIdOf(rule, change)),
      ]);
      expect(
        Object.keys(rule.messages).filter((id) => !seen.has(id)),
        "messages without a case",
      ).toEqual([]);
      expect(Boolean(rule.fixable), "fixable").toBe(findings.some(({ fix }) => fix));
      // A fix that isn't safe to apply unseen is offered as a suggestion, so a fixable rule may have some undeclared.
      const suggestions = findings.flatMap((finding) => finding.suggestions);
      const own = suggestions.filter((change) => !rule.fixable || rule.hasSuggestions || messageIdOf(rule, change));
      expect(Boolean(rule.hasSuggestions), "hasSuggestions").toBe(own.length > 0);
    });
  });
}

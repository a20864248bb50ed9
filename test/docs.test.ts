import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { describe, expect, it, onTestFinished } from "vitest";
import { rules } from "../packages/core/src/rules/index.ts";
import { lintFiles } from "./support/project.ts";
import { rulesBeside } from "./support/rule-tester.ts";

const root = fileURLToPath(new URL("..", import.meta.url));

const VERSIONS = {
  "@ai-sdk/amazon-bedrock": "5.0.152",
  "@ai-sdk/anthropic": "4.0.129",
  "@anthropic-ai/sdk": "1.25.0",
  "@langchain/anthropic": "1.6.12",
  "@langchain/core": "1.5.7",
  "@modelcontextprotocol/sdk": "1.32.3",
  ai: "7.1.24",
  zod: "4.7.2",
};

/** The code blocks of a section. After its language, a fence may have `options={…}` and `versions={…}`. */
function examplesUnder(heading, page) {
  const section = page.split(/^## /m).find((part) => part.startsWith(`${heading}\n`)) ?? "";
  return [...section.matchAll(/^```(\w+)(.*)\n([^]*?)^```$/gm)].map(([, language, info, code]) => ({
    files: { [`main.${language}`]: code },
    ...Object.fromEntries([...info.matchAll(/(\w+)=(\S+)/g)].map(([, key, json]) => [key, JSON.parse(json)])),
  }));
}

describe.each(rules)("the page of $id", (rule) => {
  const page = readFileSync(join(root, "docs/rules", `${rule.id}.md`), "utf8");
  const lint = ({ files, options, versions }) =>
    lintFiles(files, { versions: { ...VERSIONS, ...versions }, rules: rulesBeside(rule, { options }) });

  it("has its sections, and names every option", () => {
    const options = rule.options ? ["Options"] : [];
    const headings = [...page.matchAll(/^## (.*)/gm)].map(([, heading]) => heading);
    expect(headings).toEqual(["Why", "Incorrect", "Correct", "Not reported", ...options, "When to turn it off"]);
    for (const option of Object.keys(rule.options?.schema ?? {})) expect(page).toContain(`\`${option}\``);
  });

  it("has incorrect examples that the rule reports", () => {
    const examples = examplesUnder("Incorrect", page);
    expect(examples).not.toEqual([]);
    for (const example of examples) expect(lint(example).map(({ ruleId }) => ruleId)).toContain(rule.id);
  });

  it("has correct examples that draw neither the rule nor a fault", () => {
    const examples = examplesUnder("Correct", page);
    expect(examples).not.toEqual([]);
    for (const example of examples) expect(lint(example).map(({ message }) => message)).toEqual([]);
  });
});

describe("the generated parts", () => {
  const check = (docs) =>
    spawnSync(process.execPath, [join(root, "scripts/generate-docs.mjs"), "--check", "--docs", docs], {
      encoding: "utf8",
    });

  it("are up to date", () => {
    expect(check(join(root, "docs"))).toMatchObject({ status: 0, stderr: "" });
  });

  it("fail the check when they are stale", () => {
    const docs = mkdtempSync(join(tmpdir(), "tool-use-docs-"));
    onTestFinished(() => rmSync(docs, { recursive: true }));
    cpSync(join(root, "docs"), docs, { recursive: true });
    const page = join(docs, "rules/no-retired-model.md");
    writeFileSync(page, readFileSync(page, "utf8").replace("| fault", "| risk"));
    expect(check(docs)).toMatchObject({ status: 1, stderr: expect.stringContaining("no-retired-model.md is stale") });
  });
});

import { spawnSync } from "node:child_process";
import { cpSync, readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import typescriptParser from "@typescript-eslint/parser";
import { ESLint } from "eslint";
import { expect, test } from "vitest";
import { createLineIndex } from "../../packages/core/src/modules/lines.ts";
import { folderWith } from "../support/folder.ts";
import { CLIENTS } from "./clients.ts";
import { TSCONFIG } from "./samples.ts";

const FIXTURES = fileURLToPath(new URL("../fixtures", import.meta.url));
const DIST = new URL("../../dist/", import.meta.url);

interface Seen {
  file: string;
  rule: string | undefined;
  isError: boolean;
  message: string;
  range: readonly number[];
  /** The file's text after the fix, and after each suggestion. */
  outputs: string[];
}

const textOf = (path: string) => readFileSync(path, "utf8").replace(/^\uFEFF/, "");
const keyOf = ({ file, range, rule, message }: Seen) => `${file} ${String(range[0]).padStart(6)} ${rule} ${message}`;

function fromResults(root: string, results: ESLint.LintResult[]): Seen[] {
  return results.flatMap(({ filePath, messages }) => {
    const text = textOf(filePath);
    const { offsetAt } = createLineIndex(text);
    return messages.map(({ ruleId, severity, message, line, column, endLine, endColumn, fix, suggestions = [] }) => ({
      file: relative(root, filePath),
      rule: ruleId?.replace("tool-use/", ""),
      isError: severity === 2,
      message,
      range: [offsetAt({ line, column }), offsetAt({ line: endLine!, column: endColumn! })],
      outputs: [...(fix ? [fix] : []), ...suggestions.map((suggestion) => suggestion.fix)].map(
        ({ range, text: put }) => text.slice(0, range[0]) + put + text.slice(range[1]),
      ),
    }));
  });
}

async function throughEslint(root: string, files: string[]): Promise<Seen[]> {
  const { default: plugin } = await import(new URL("eslint.js", DIST).href);
  const overrideConfig = [
    { files: ["**/*.{ts,tsx}"], languageOptions: { parser: typescriptParser } },
    plugin.configs.recommended,
  ];
  return fromResults(root, await new ESLint({ cwd: root, overrideConfigFile: true, overrideConfig }).lintFiles(files));
}

function throughCommand(root: string, files: string[]): Seen[] {
  const args = [fileURLToPath(new URL("cli.js", DIST)), "--format", "json", ...files];
  const { stdout } = spawnSync(process.execPath, args, { cwd: root, encoding: "utf8", maxBuffer: 1 << 28 });
  return fromResults(root, JSON.parse(stdout));
}

async function throughEditor(host: string, root: string, files: string[]): Promise<Seen[]> {
  const client = await CLIENTS[host]!(root);
  const seen: Seen[] = [];
  try {
    let previous: string | undefined;
    for (const file of files) {
      const path = join(root, file);
      await client.open(path);
      if (previous) await client.close(previous);
      previous = path;
      for (const { rule, isError, message, range, fixes } of await client.findings(path)) {
        const outputs = (await fixes()).filter(({ title }) => !/^(Disable tool-use|Fix all)/.test(title));
        seen.push({ file, rule, isError, message, range, outputs: outputs.map(({ output }) => output) });
      }
    }
  } finally {
    await client.stop();
  }
  return seen;
}

/** What the command reports, once every other host has been seen to report the same. */
async function agreedFindings(root: string): Promise<Seen[]> {
  const files = readdirSync(root, { recursive: true, encoding: "utf8" }).filter((file) => /\.[jt]sx?$/.test(file));
  const sorted = (seen: Seen[]) => seen.sort((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1));
  const expected = sorted(throughCommand(root, files));
  expect(sorted(await throughEslint(root, files)), "ESLint").toEqual(expected);
  const editors = Object.keys(CLIENTS);
  const answers = await Promise.all(editors.map((host) => throughEditor(host, root, files)));
  for (const [index, seen] of answers.entries()) expect(sorted(seen), editors[index]).toEqual(expected);
  return expected;
}

test("every host gives six-faults.ts exactly its six findings, and its repair none", async () => {
  const faulty = textOf(join(FIXTURES, "six-faults.ts"));
  const repaired = faulty
    .replace("weather.now", "weather_now")
    .replace(
      "Gets the tide.",
      "Returns today's tides for one port. Use it when the user asks about the sea level. It gives no waves.",
    )
    .replace('"three"', "3")
    .replace(/ *anyOf: .*\n/, "")
    .replace('{ type: "tool", name: "get_forcast" }', '{ type: "auto" }');
  const marks = faulty.split("\n").flatMap((text, index) => {
    return (/\/\/ expect: (.*)/.exec(text)?.[1]?.split(", ") ?? []).map((rule) => `faulty.ts:${index + 1} ${rule}`);
  });

  const found = await agreedFindings(
    folderWith({ "faulty.ts": faulty, "repaired.ts": repaired, "tsconfig.json": TSCONFIG }),
  );
  const { positionAt } = createLineIndex(faulty);
  expect(marks).toHaveLength(6);
  expect(found.map(({ file, range, rule }) => `${file}:${positionAt(range[0]!).line} ${rule}`).sort()).toEqual(
    marks.sort(),
  );
});

test.each(["twins", "cases"])(
  "every host gives the same rules, ranges and edits on the %s",
  { timeout: 600_000 },
  async (set) => {
    const root = folderWith({ "tsconfig.json": TSCONFIG });
    cpSync(join(FIXTURES, set), root, { recursive: true });
    const found = await agreedFindings(root);

    // Agreement on silence would prove nothing.
    const silent = readdirSync(join(FIXTURES, set)).filter(
      (name) => !found.some(({ file }) => file.startsWith(join(name, "bad"))),
    );
    expect(silent).toEqual([]);
    expect(found.some(({ outputs }) => outputs.length > 0)).toBe(true);
  },
);

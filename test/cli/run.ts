import { spawnSync } from "node:child_process";
import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import type { ESLint } from "eslint";
import { onTestFinished } from "vitest";

export const REPOSITORY = fileURLToPath(new URL("../..", import.meta.url));
export const CLI = join(REPOSITORY, "dist/cli.js");

/** The runner's own wishes about colour must not reach the command. */
export const ENV = { ...process.env, FORCE_COLOR: undefined, NO_COLOR: undefined };

/** A folder with these files, which lasts until the test ends. */
export function folderWith(files: Record<string, string | Buffer>): string {
  const root = realpathSync(mkdtempSync(join(tmpdir(), "tool-use-cli-")));
  onTestFinished(() => rmSync(root, { recursive: true, force: true }));
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(root, name)), { recursive: true });
    writeFileSync(join(root, name), content);
  }
  return root;
}

interface RunOptions {
  input?: string | Buffer;
  env?: Record<string, string>;
}

export function run(cwd: string, args: string[], { input = "", env }: RunOptions = {}) {
  const options = {
    cwd,
    input,
    env: { ...ENV, ...env },
    encoding: "utf8",
    maxBuffer: 1 << 28,
    timeout: 100_000,
  } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [CLI, ...args], options);
  return { status, stdout, stderr };
}

/** Runs with `--format json`. `found` has a `file:line rule` for each message. */
export function lint(cwd: string, args: string[] = [], options?: RunOptions) {
  const { status, stdout, stderr } = run(cwd, ["--format", "json", ...args], options);
  if (status !== 0 && status !== 1) throw new Error(`Exit status ${status}: ${stderr}`);
  const results = JSON.parse(stdout) as ESLint.LintResult[];
  const messages = results.flatMap(({ filePath, messages }) =>
    messages.map((message) => ({ ...message, file: relative(cwd, filePath) })),
  );
  const found = messages.map(({ file, line, ruleId }) => `${file}:${line} ${ruleId?.replace("tool-use/", "") ?? "-"}`);
  return { status, stderr, results, messages, found, files: [...new Set(messages.map(({ file }) => file))] };
}

/** A tool that no fault or risk rule reports, until `changes` spoil it. */
export function tool(changes: object = {}) {
  return {
    name: "find_order",
    description: "Finds one order by its number. Use it when the customer asks about an order. It changes nothing.",
    input_schema: {
      type: "object",
      properties: { id: { type: "string", description: "The order number." } },
      required: ["id"],
    },
    ...changes,
  };
}

/** A one-line script that defines this tool. */
export function script(changes?: object): string {
  return `export const tool = ${JSON.stringify(tool(changes))};\n`;
}

export const BAD_NAME = script({ name: "orders.find" });
export const WEAK = script({ description: "Finds an order." });

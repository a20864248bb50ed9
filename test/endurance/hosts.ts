// The hosts as real processes with a small heap. A host that dies or hangs fails the test.
import { execFile } from "node:child_process";
import { join, relative } from "node:path";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";
import type { ESLint } from "eslint";
import { CLI, ENV } from "../cli/run.ts";
import { PATIENCE } from "../support/fuzz.ts";
import { ruleOf, startTsserver } from "../support/tsserver.ts";

const SMALL_HEAP = "--max-old-space-size=512";
const ESLINT = fileURLToPath(new URL("../support/eslint-process.mjs", import.meta.url));

export interface Message {
  readonly file: string;
  readonly rule: string | undefined;
  readonly isError: boolean;
  readonly message: string;
}

/** What a script prints as JSON. Exit status 1 only means that there are findings. */
export async function printedBy(cwd: string, args: readonly string[]) {
  const options = { cwd, env: ENV, maxBuffer: 1 << 29, timeout: PATIENCE };
  const { stdout } = await promisify(execFile)(process.execPath, [SMALL_HEAP, ...args], options).catch((error) => {
    if (error.code === 1 && error.stdout && !error.stderr) return error;
    throw new Error(`The process ended with ${error.signal ?? error.code}: ${error.stderr}`);
  });
  return JSON.parse(stdout);
}

async function messagesOf(root: string, args: readonly string[]): Promise<Message[]> {
  const results: ESLint.LintResult[] = await printedBy(root, args);
  return results.flatMap(({ filePath, messages }) =>
    messages.map(({ ruleId, severity, message }) => ({
      file: relative(root, filePath).replaceAll("\\", "/"),
      rule: ruleId?.replace("tool-use/", ""),
      isError: severity === 2,
      message,
    })),
  );
}

export const throughCommand = (root: string, paths = ["."]) => messagesOf(root, [CLI, "--format", "json", ...paths]);

export const throughEslint = (root: string, files: readonly string[]) => messagesOf(root, [ESLINT, ...files]);

export async function throughTsserver(root: string, files: readonly string[]): Promise<Message[]> {
  const server = startTsserver({ nodeArguments: [SMALL_HEAP] });
  const messages: Message[] = [];
  try {
    // TypeScript itself dies of some of the imported modules, so it is kept from opening them.
    const options = { allowJs: true, noResolve: true, noLib: true, types: [] };
    await server.request("compilerOptionsForInferredProjects", { options });
    for (const file of files) {
      await server.open(join(root, file));
      for (const found of await server.findings(join(root, file)))
        messages.push({ file, rule: ruleOf(found), isError: found.category === "error", message: found.text });
      await server.close(join(root, file));
    }
  } finally {
    await server.stop();
  }
  return messages;
}

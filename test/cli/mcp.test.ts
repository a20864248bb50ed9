import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { folderWith, lint, run } from "./run.ts";

const server = (name: string, ...args: string[]) => [
  "--",
  process.execPath,
  join(import.meta.dirname, "servers", name),
  ...args,
];

async function expectStopped(root: string) {
  const pid = Number(readFileSync(join(root, "pid"), "utf8"));
  await expect.poll(() => isRunning(pid), { timeout: 10_000 }).toBe(false);
}

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

test.each(["either-protocol", "new-protocol-only"])(
  "lints a real server (%s), calls no tool, and stops it",
  async (way) => {
    const root = folderWith({});
    const { status, messages } = lint(root, ["mcp", ...server("official.mjs", way)], {
      env: { TOOL_NAME: "notes.search" },
    });
    expect(status).toBe(0);
    expect(messages.map(({ ruleId }) => ruleId)).toEqual([
      "tool-use/portable-tool-name",
      "tool-use/require-param-description",
    ]);
    for (const { message } of messages) expect(message).toContain("`notes.search`");
    expect(existsSync(join(root, "called"))).toBe(false);
    await expectStopped(root);
  },
);

test("reads all pages as one list, with a tool that the client's own schema refuses", () => {
  const root = folderWith({});
  const { status, stdout } = run(root, ["mcp", ...server("by-hand.mjs", "pages")]);
  expect(status).toBe(1);
  expect(stdout).toContain("tool-use/no-duplicate-tool-names");
  expect(stdout).toMatch(/tool-use\/valid-input-schema\n.*`find_many`/);
  expect(stdout).toContain("Checked 3 tools");
  expect(readFileSync(join(root, "methods"), "utf8")).toBe(
    `initialize\nnotifications/initialized\n${"tools/list\n".repeat(3)}`,
  );
});

test.each([
  ["silent", "did not list its tools within 3 s"],
  [
    "dies",
    "ended before it had listed its tools.\nThe end of its standard error:\n  \\u{1b}[31mNOTES_TOKEN is not set",
  ],
  ["repeats", "the same `nextCursor` twice"],
  ["endless", "may page for ever"],
  ["malformed", "without a `tools` array"],
  ["toolless", "offers no tools"],
  ["fails", "The database is down"],
])("a server that goes wrong (%s) gets a clear error and is stopped", async (way, cause) => {
  const root = folderWith({});
  const timeout = cause.includes("within") ? ["--timeout", "3"] : [];
  const { status, stdout, stderr } = run(root, ["mcp", ...timeout, ...server("by-hand.mjs", way)]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: "" });
  expect(stderr).toContain(cause);
  await expectStopped(root);
});

test("a server that hangs and won't exit is stopped, also behind a launcher", async () => {
  const root = folderWith({});
  const [, ...command] = server("by-hand.mjs", "hangs");
  const { status, stderr } = run(root, ["mcp", "--timeout", "3", "--", "sh", "-c", '"$@"; true', "sh", ...command]);
  expect(status).toBe(2);
  expect(stderr).toContain("did not list its tools within 3 s");
  await expectStopped(root);
});

test("a command that does not exist is named", () => {
  expect(run(folderWith({}), ["mcp", "--", "./no-such-server"])).toMatchObject({
    status: 2,
    stderr: "tool-use-lint: The server `./no-such-server` could not be started: no such command.\n",
  });
});

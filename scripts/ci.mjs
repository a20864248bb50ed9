// Runs every check, goes on past failures, and ends with the count of real results.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

const reports = mkdtempSync(join(tmpdir(), "tool-use-ci-"));
const report = join(reports, "vitest.json");
const VITEST = ["--", "--reporter=default", "--reporter=json", `--outputFile.json=${report}`];
const NPX = ["npx", "--no", "--"];

// `npm test` comes first because it installs what the others need.
const CHECKS = {
  tests: ["npm", "test", ...VITEST],
  ESLint: [...NPX, "eslint", "--max-warnings", "0", "."],
  types: [...NPX, "tsc", "-p", "."],
  formatting: [...NPX, "prettier", "--check", "."],
  "generated docs": ["node", "scripts/generate-docs.mjs", "--check"],
  installs: ["npm", "run", "test:install", ...VITEST],
  "real editors": ["bash", "test/editors/run.sh"],
};

/** What a check says of its own tests: in Vitest's report, or in a last line like ours. */
function ownCounts(output) {
  if (!existsSync(report)) return /(\d+) passed, (\d+) failed\s*$/.exec(output)?.slice(1).map(Number);
  const { numPassedTests, numFailedTests } = JSON.parse(readFileSync(report, "utf8"));
  rmSync(report);
  return [numPassedTests, numFailedTests];
}

/** A check with no tests of its own counts as one, and so does a failure outside every test. */
async function run(name, [command, ...args]) {
  console.log(`\n== ${name}`);
  const child = spawn(command, args, { stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk)).pipe(process.stdout);
  const [status] = await once(child, "close").catch((error) => [console.error(error.message)]);
  const [passed, failed] = ownCounts(output) ?? [Number(status === 0), 0];
  return { name, passed, failed: Math.max(failed, Number(status !== 0)) };
}

const results = [];
for (const [name, command] of Object.entries(CHECKS)) results.push(await run(name, command));
rmSync(reports, { recursive: true });

const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
console.log();
for (const { name, failed } of results) console.log(`${failed > 0 ? "FAIL" : "ok  "} ${name}`);
console.log(`${total("passed")} passed, ${total("failed")} failed`);
process.exitCode = total("failed") > 0 ? 1 : 0;

// Runs every check, goes on past failures, and ends with the count of real results.
import { spawnSync } from "node:child_process";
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

/** A Vitest run counts test by test. Any other check counts as one, and so does a failure outside every test. */
function count(succeeded) {
  if (!existsSync(report)) return { passed: Number(succeeded), failed: Number(!succeeded) };
  const { numPassedTests, numFailedTests } = JSON.parse(readFileSync(report, "utf8"));
  rmSync(report);
  return { passed: numPassedTests, failed: Math.max(numFailedTests, Number(!succeeded)) };
}

const results = Object.entries(CHECKS).map(([name, [command, ...args]]) => {
  console.log(`\n== ${name}`);
  const { status, error } = spawnSync(command, args, { stdio: ["ignore", "inherit", "inherit"] });
  if (error) console.error(error.message);
  return { name, ...count(status === 0) };
});
rmSync(reports, { recursive: true });

const total = (key) => results.reduce((sum, result) => sum + result[key], 0);
console.log();
for (const { name, failed } of results) console.log(`${failed > 0 ? "FAIL" : "ok  "} ${name}`);
console.log(`${total("passed")} passed, ${total("failed")} failed`);
process.exitCode = total("failed") > 0 ? 1 : 0;

// Sets up a fresh clone with only Node and npm: installs what is missing, then builds. It prints to stderr alone.
// With --all it also installs what only the tests and the editor extension need.
import { execSync } from "node:child_process";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const PRODUCT = [
  "tool-use-lint",
  "@tool-use/core",
  "@tool-use/cli",
  "eslint-plugin-tool-use",
  "typescript-plugin-tool-use",
];
/** Each holds the lockfile that was last installed from: by pnpm run by hand, by us in full, and by us in part. */
const [BY_HAND, FULL, PARTIAL] = [".pnpm/lock.yaml", ".full-lock.yaml", ".partial-lock.yaml"];

function read(file) {
  return existsSync(join(root, file)) ? readFileSync(join(root, file), "utf8") : undefined;
}

function install(all) {
  const lock = read("pnpm-lock.yaml");
  const enough = all ? [BY_HAND, FULL] : [BY_HAND, FULL, PARTIAL];
  if (enough.some((file) => read(`node_modules/${file}`) === lock)) return;
  const pnpm = JSON.parse(read("package.json")).packageManager;
  const filters = all ? "" : PRODUCT.map((name) => `--filter ${name}`).join(" ");
  execSync(`npx --yes ${pnpm} install --frozen-lockfile --prod=false --config.confirmModulesPurge=false ${filters}`, {
    cwd: root,
    stdio: ["ignore", 2, 2],
    // `npm pack --dry-run` and `npm install -g` hand their flags down.
    env: { ...process.env, TOOL_USE_BOOTING: "1", npm_config_dry_run: "false", npm_config_global: "false" },
  });
  writeFileSync(join(root, "node_modules", all ? FULL : PARTIAL), lock);
}

// `pnpm install` runs this again, as the `prepare` script.
if (!process.env.TOOL_USE_BOOTING) {
  const afterPnpm =
    process.env.npm_lifecycle_event === "prepare" && process.env.npm_config_user_agent?.startsWith("pnpm/");
  if (!afterPnpm) install(process.argv.includes("--all"));
  await import("./build.mjs");
}

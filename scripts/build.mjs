// Bundles the hosts into dist/, unless nothing has changed since the last build.
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "..");
const dist = join(root, "dist");
const STAMP = ".build.json";

function fingerprint() {
  const packages = readdirSync(join(root, "packages")).map((name) => join("packages", name));
  const folders = ["scripts", ...packages.flatMap((folder) => [join(folder, "src"), join(folder, "types")])];
  const files = folders
    .filter((folder) => existsSync(join(root, folder)))
    .flatMap((folder) => readdirSync(join(root, folder), { recursive: true }).map((file) => join(folder, file)))
    .filter((file) => /(?<!\.test)\.(m?js|c?ts|json)$/.test(file));
  const hash = createHash("sha256");
  for (const file of ["package.json", "pnpm-lock.yaml", ...files.sort()]) {
    const stats = statSync(join(root, file), { throwIfNoEntry: false });
    hash.update(`${file} ${stats?.size} ${stats?.mtimeMs}\n`);
  }
  return hash.digest("hex");
}

/** A host that starts during a build never sees half a file. */
function writeAtomically(name, content) {
  const temporary = join(dist, `.${name}.${process.pid}`);
  writeFileSync(temporary, content, { mode: name === "cli.js" ? 0o755 : 0o644 });
  renameSync(temporary, join(dist, name));
}

const inputs = fingerprint();
const last = existsSync(join(dist, STAMP)) ? JSON.parse(readFileSync(join(dist, STAMP), "utf8")) : undefined;

if (last?.inputs !== inputs || !last.files.every((name) => existsSync(join(dist, name)))) {
  const { bundle, hosts } = await import("./bundle.mjs");
  const results = await Promise.allSettled(Object.keys(hosts).map(bundle));
  const files = new Map(results.flatMap((result) => [...(result.value ?? [])]));
  mkdirSync(dist, { recursive: true });
  // Entries come first in esbuild's output, and must not appear before the chunks that they import.
  for (const [name, content] of [...files].reverse()) writeAtomically(name, content);

  const failure = results.find(({ status }) => status === "rejected");
  if (failure) {
    rmSync(join(dist, STAMP), { force: true });
    // esbuild has printed its own errors.
    if (!failure.reason.errors) console.error(failure.reason);
    process.exit(1);
  }
  for (const name of readdirSync(dist)) {
    if (!files.has(name) && !name.startsWith(".")) rmSync(join(dist, name), { force: true, recursive: true });
  }
  writeAtomically(STAMP, JSON.stringify({ inputs, files: [...files.keys()] }));
}

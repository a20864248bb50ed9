// Packs the extension for one platform: node packages/vscode/pack.mjs [--target darwin-arm64] [--out FILE]
import { execFileSync, execSync } from "node:child_process";
import { copyFileSync, cpSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";

// Fetched when it is needed, since it would add some 250 packages to every install.
const VSCE = "@vscode/vsce@3.9.2";
const TARGETS = ["linux", "alpine", "darwin", "win32"].flatMap((os) => [`${os}-x64`, `${os}-arm64`]);

const here = import.meta.dirname;
const root = join(here, "../..");
const readJson = (path) => JSON.parse(readFileSync(path, "utf8"));

const { values } = parseArgs({ options: { target: { type: "string" }, out: { type: "string" } } });
const { target = `${process.platform}-${process.arch}` } = values;
if (!TARGETS.includes(target)) {
  console.error(`Unknown target "${target}". Use one of: ${TARGETS.join(", ")}.`);
  process.exit(2);
}
const out = resolve(process.env.INIT_CWD ?? ".", values.out ?? `tool-use-${target}.vsix`);
execFileSync(process.execPath, [join(root, "scripts/boot.mjs"), "--all"], { stdio: ["ignore", 2, 2] });

const stage = mkdtempSync(join(tmpdir(), "tool-use-vsix-"));
const run = (command) => execSync(command, { cwd: stage, stdio: ["ignore", 2, 2] });

try {
  const { build } = await import("esbuild");
  await build({
    entryPoints: [join(here, "src/extension.ts")],
    outfile: join(stage, "extension.cjs"),
    bundle: true,
    minify: true,
    platform: "node",
    target: "node20",
    external: ["vscode"],
  });
  for (const name of readdirSync(join(root, "dist")).filter((file) => /^(cli|vendor-)/.test(file))) {
    cpSync(join(root, "dist", name), join(stage, "server", name));
  }
  for (const name of ["LICENSE", "config.schema.json"]) copyFileSync(join(root, name), join(stage, name));
  copyFileSync(join(here, "README.md"), join(stage, "README.md"));
  cpSync(join(root, "docs/rules"), join(stage, "docs/rules"), { recursive: true });

  const { version, dependencies } = readJson(join(root, "package.json"));
  const manifest = { ...readJson(join(here, "package.json")), version, dependencies, devDependencies: undefined };
  writeFileSync(join(stage, "package.json"), JSON.stringify(manifest, null, 2));
  writeFileSync(join(stage, ".vscodeignore"), "**/*.d.ts\npackage-lock.json\n");

  // The parser and the resolver are native, and npm picks their builds by these three.
  const [os, cpu] = target.split("-");
  const platform = os === "alpine" ? "--os=linux --libc=musl" : `--os=${os}${os === "linux" ? " --libc=glibc" : ""}`;
  run(`npm install --ignore-scripts --no-audit --no-fund --prefer-offline --cpu=${cpu} ${platform}`);
  for (const scope of ["@oxc-parser", "@oxc-resolver"]) {
    // npm skips an optional package that it fails to get, and says nothing.
    const builds = readdirSync(join(stage, "node_modules", scope)).filter((name) => name.includes(`-${cpu}`));
    if (builds.length === 0) throw new Error(`npm installed no ${scope} build for ${target}.`);
  }
  run(`npx --yes --prefer-offline ${VSCE} package --target ${target} --allow-missing-repository --out packed.vsix`);
  copyFileSync(join(stage, "packed.vsix"), out);
  console.log(out);
} finally {
  rmSync(stage, { recursive: true, force: true });
}

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";

const root = join(import.meta.dirname, "../../..");

export async function checkNeovim({ bin, scratch, check }) {
  const folder = join(scratch, "neovim");
  const project = join(folder, "project");
  mkdirSync(join(project, "node_modules/.bin"), { recursive: true });
  writeFileSync(join(project, "package.json"), "{}");
  symlinkSync(join(root, "dist/cli.js"), join(project, "node_modules/.bin/tool-use-lint"));
  copyFileSync(join(root, "test/fixtures/six-faults.ts"), join(project, "weather.ts"));
  const [, snippet] = /```lua\n(.*?)```/s.exec(readFileSync(join(root, "docs/editors.md"), "utf8"));
  writeFileSync(join(folder, "init.lua"), snippet);

  const homes = ["CONFIG", "DATA", "STATE", "CACHE"].map((kind) => [`XDG_${kind}_HOME`, folder]);
  const output = execFileSync(
    join(bin, "nvim"),
    ["--headless", "-i", "NONE", "-u", join(folder, "init.lua"), "-l", join(import.meta.dirname, "neovim.lua")],
    { cwd: project, encoding: "utf8", timeout: 300_000, env: { ...process.env, ...Object.fromEntries(homes) } },
  );
  const { before, after, line } = JSON.parse(output);

  await check("Neovim shows the six findings, set up as the docs say", () => {
    assert.deepEqual(before.toSorted(), [
      "tool-use no-unsupported-forced-choice",
      "tool-use no-weak-description",
      "tool-use valid-input-examples",
      "tool-use valid-input-schema",
      "tool-use valid-tool-choice",
      "tool-use valid-tool-name",
    ]);
  });
  await check("Neovim applies a quick fix, and its finding goes", () => {
    assert.match(line, /"weather_now"/);
    assert.deepEqual(after.toSorted(), before.toSorted().slice(0, -1));
  });
}

import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { availableParallelism, cpus, loadavg, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import type { Context, Section } from "./section.ts";
import { application, monorepo } from "./sections/command.ts";
import { lsp, tsserver } from "./sections/editor.ts";
import { plugin, pluginImport } from "./sections/plugin.ts";
import { scaling } from "./sections/scaling.ts";

const SECTIONS: Record<string, Section> = {
  monorepo,
  application,
  plugin,
  import: pluginImport,
  tsserver,
  lsp,
  scaling,
};

const HELP = `Usage: npm run bench -- [folder] [--only SECTION,…] [--runs N] [--scale FACTOR]

Times each interface beside its peer. Sections: ${Object.keys(SECTIONS).join(", ")}.
A folder, which is only read, replaces the generated trees of monorepo, application and plugin.
--runs is how many timed runs give each median (5). --scale multiplies every generated size (1).`;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    only: { type: "string", default: Object.keys(SECTIONS).join() },
    runs: { type: "string", default: "5" },
    scale: { type: "string", default: "1" },
    help: { type: "boolean" },
  },
});
const names = values.only.split(",");
const [runs, scale] = [Number(values.runs), Number(values.scale)];
if (values.help || !names.every((name) => Object.hasOwn(SECTIONS, name)) || !(runs >= 1 && scale > 0)) {
  console.log(HELP);
  process.exit(values.help ? 0 : 2);
}

const context: Context = {
  folder: positionals[0] && realpathSync(resolve(process.env.INIT_CWD ?? ".", positionals[0])),
  scratch: realpathSync(mkdtempSync(join(tmpdir(), "tool-use-bench-"))),
  runs,
  sized: (size) => Math.max(1, Math.round(size * scale)),
};

const machine = `${availableParallelism()} cores of ${cpus()[0]?.model}, load ${loadavg()[0]?.toFixed(1)}`;
console.log(`Node ${process.version}, ${machine}. Medians of ${runs} runs, taken in turn with the peer's.\n`);
console.log("| section | what | ours | beside | result | target | met |\n|---|---|---|---|---|---|---|");
try {
  for (const name of names) {
    for await (const { what, ours, beside, result, target, met } of SECTIONS[name]?.(context) ?? []) {
      console.log(`| ${[name, what, ours, beside, result, target, met ? "yes" : "**no**"].join(" | ")} |`);
    }
  }
} finally {
  rmSync(context.scratch, { recursive: true });
}

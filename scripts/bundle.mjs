import { readFileSync } from "node:fs";
import { basename, dirname, join } from "node:path";
import { build } from "esbuild";

const root = join(import.meta.dirname, "..");
const NATIVE = ["oxc-parser", "oxc-resolver"];

const common = {
  absWorkingDir: root,
  outdir: "dist",
  bundle: true,
  write: false,
  platform: "node",
  target: "node20",
  mainFields: ["module", "main"],
  external: NATIVE,
  logLevel: "warning",
};

const esm = {
  format: "esm",
  banner: {
    js: 'import { createRequire as __createRequire } from "node:module"; const require = __createRequire(import.meta.url);',
  },
};

const cjs = { format: "cjs", outExtension: { ".js": ".cjs" } };

/** The esbuild options of each host. */
export const hosts = {
  cli: {
    ...esm,
    entryPoints: { cli: "packages/cli/src/main.ts", worker: "packages/cli/src/worker.ts" },
    splitting: true,
    chunkNames: "cli-[name]-[hash]",
  },
  // Every run of ESLint pays for reading it, tools or none.
  eslint: { ...esm, entryPoints: { eslint: "packages/eslint-plugin/src/index.ts" }, minify: true },
  "ts-plugin": {
    ...cjs,
    entryPoints: { "ts-plugin": "packages/ts-plugin/src/index.ts" },
    define: { "import.meta.url": "__moduleUrl" },
    banner: { js: '"use strict"; const __moduleUrl = require("node:url").pathToFileURL(__filename).href;' },
    // tsserver calls the module itself, and skips a default export.
    footer: { js: "module.exports = module.exports.default;" },
  },
};

const DECLARATIONS = {
  eslint: "packages/eslint-plugin/types/eslint.d.ts",
  "ts-plugin": "packages/ts-plugin/types/ts-plugin.d.cts",
};

/** A package that our source `require`s is wanted late, so it gets a file of its own that is not parsed until then. */
function lateLibraries(found) {
  return {
    name: "late-libraries",
    setup(bundler) {
      bundler.onResolve({ filter: /^[^./]/ }, ({ path, kind, importer }) => {
        const isOurs = !importer.slice(root.length).includes("node_modules");
        const isExternal = path.startsWith("node:") || NATIVE.some((name) => path.startsWith(name));
        if (kind !== "require-call" || !isOurs || isExternal) return undefined;
        const name = `vendor-${path.replace(/\.c?js(on)?$/, "").replace(/\W+/g, "-")}`;
        found.set(name, { path, resolveDir: dirname(importer) });
        return { path: `./${name}.cjs`, external: true };
      });
    },
  };
}

/** The files of one host's bundle, as a map from name to content. */
export async function bundle(host) {
  const late = new Map();
  const { outputFiles } = await build({ ...common, ...hosts[host], plugins: [lateLibraries(late)] });
  const files = new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
  const declarations = DECLARATIONS[host];
  if (declarations) files.set(basename(declarations), readFileSync(join(root, declarations)));
  for (const [name, { path, resolveDir }] of late) {
    const stdin = { contents: `module.exports = require(${JSON.stringify(path)});`, resolveDir };
    const library = await build({ ...common, ...cjs, stdin });
    files.set(`${name}.cjs`, library.outputFiles[0].contents);
  }
  return files;
}

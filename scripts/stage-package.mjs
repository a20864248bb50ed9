// The `prepack` script of the two plugins' own packages: copies in the named bundles and what ships with them.
import { cpSync, readdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import "./boot.mjs";

const root = join(import.meta.dirname, "..");
const libraries = readdirSync(join(root, "dist")).filter((name) => name.startsWith("vendor-"));
const bundles = [...process.argv.slice(2), ...libraries].map((name) => join("dist", name));

for (const folder of ["dist", "docs"]) rmSync(folder, { recursive: true, force: true });
for (const path of [...bundles, "docs", "LICENSE", "config.schema.json"]) {
  cpSync(join(root, path), path, { recursive: true });
}

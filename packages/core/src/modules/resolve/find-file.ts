import { basename, dirname, extname, join, sep } from "node:path";
import type { ResolverFactory } from "oxc-resolver";
import { oxcResolver } from "../libraries.ts";
import type { Layout } from "./layout.ts";

const EXTENSIONS = [".ts", ".tsx", ".js", ".jsx", ".mts", ".mjs", ".cts", ".cjs", ".json", ".d.ts"];
const ALIASES: Record<string, string[]> = {
  ".js": [".ts", ".tsx", ".js", ".jsx", ".d.ts"],
  ".jsx": [".tsx", ".jsx"],
  ".mjs": [".mts", ".mjs"],
  ".cjs": [".cts", ".cjs"],
};

function createNativeResolver(): ResolverFactory {
  return new (oxcResolver().ResolverFactory)({
    extensions: EXTENSIONS,
    extensionAlias: ALIASES,
  });
}

/** Most imports name a plain file, which the folder's listing shows in a tenth of the resolver's time. */
function listedFile(layout: Layout, folder: string, name: string): string | undefined {
  const entries = layout.entriesIn(folder);
  const extension = extname(name);
  const aliases = ALIASES[extension];
  const stem = aliases ? name.slice(0, -extension.length) : name;
  if (!aliases && entries.has(name)) return undefined;
  for (const ending of aliases ?? EXTENSIONS) {
    const isFile = entries.get(stem + ending);
    if (isFile !== undefined) return isFile ? join(layout.realPath(folder), stem + ending) : undefined;
  }
  return undefined;
}

/** The real path of the file that an import of `path` loads. */
export function findFile(layout: Layout, path: string): string | undefined {
  const folder = dirname(path);
  if (!layout.exists(folder)) return undefined;
  const listed = path.endsWith(sep) ? undefined : listedFile(layout, folder, basename(path));
  if (listed !== undefined) return listed;
  const request = `./${basename(path)}${path.endsWith(sep) ? "/" : ""}`;
  const { path: found, error } = layout.memo(createNativeResolver, "").sync(folder, request);
  if (found === undefined || dirname(found) !== folder) layout.watch(path);
  // The resolver refuses everything under a package.json that is half typed.
  return error?.includes("JSON") ? guessFile(path, (file) => layout.exists(file)) : found?.replace(/\?.*/, "");
}

/** For files that the resolver can't see, such as a buffer that was never saved. */
export function guessFile(path: string, exists: (path: string) => boolean): string | undefined {
  const stems = [path.replace(/\.[cm]?jsx?$/, ""), join(path, "index")];
  return [...stems.flatMap((stem) => EXTENSIONS.map((extension) => stem + extension)), path].find(exists);
}

/** A project that is opened through a link keeps the spelling that its editor uses, as the importer's folder has it. */
export function respell(layout: Layout, realPath: string, folder: string): string {
  if (realPath.startsWith(folder + sep)) return realPath;
  let [link, real] = [folder, layout.realPath(folder)];
  while (link !== real && basename(link) === basename(real) && link !== dirname(link)) {
    [link, real] = [dirname(link), dirname(real)];
  }
  return link !== real && realPath.startsWith(real + sep) ? join(link, realPath.slice(real.length)) : realPath;
}

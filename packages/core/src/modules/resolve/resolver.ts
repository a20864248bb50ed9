import { isBuiltin } from "node:module";
import { dirname, isAbsolute, join, resolve, sep } from "node:path";
import type { Overlay } from "../disk.ts";
import type { Resolution } from "../project-types.ts";
import { applyImportMap, IMPORT_MAPS } from "./deno.ts";
import { findFile, guessFile, respell } from "./find-file.ts";
import { filesAbove, type Layout } from "./layout.ts";
import { cleanSpecifier, hasScheme, isRelative, parseSpecifier } from "./specifier.ts";
import { aliasTargets, TYPESCRIPT_CONFIGS } from "./tsconfig.ts";
import {
  entryTargets,
  findLocalPackage,
  manifestsAbove,
  mappedTargets,
  withSources,
  WORKSPACE_ROOTS,
} from "./workspace.ts";

const MISSING: Resolution = { kind: "missing" };
const INSTALLED = `${sep}node_modules${sep}`;
const settingsAbove = filesAbove(...TYPESCRIPT_CONFIGS, ...IMPORT_MAPS, ...WORKSPACE_ROOTS);

/**
 * A specifier becomes candidate paths by the manifests alone, and oxc-resolver finds the file that a path means.
 * So `node_modules` is never searched, and a project resolves the same whether or not it is installed.
 */
export function createResolver(layout: Layout, overlay?: Overlay): (specifier: string, importer: string) => Resolution {
  function firstFile(folder: string, paths: readonly string[]): Resolution | undefined {
    for (const path of paths) {
      const real = layout.memo(findFile, path);
      const found = real
        ? respell(layout, real, folder)
        : overlay && guessFile(path, (file) => overlay(file) !== undefined);
      if (found === undefined) continue;
      const installed = found.lastIndexOf(INSTALLED);
      if (installed < 0) return { kind: "file", path: found };
      const specifier = found.slice(installed + INSTALLED.length).replaceAll(sep, "/");
      // An installed package that is itself being linted may still import its own files.
      const root = join(found.slice(0, installed), INSTALLED, parseSpecifier(specifier)?.name ?? "", sep);
      return (folder + sep).startsWith(root) ? { kind: "file", path: found } : asPackage(specifier);
    }
    return undefined;
  }

  function resolveIn(folder: string, specifier: string): Resolution {
    if (isRelative(specifier) || isAbsolute(specifier)) {
      const asFolder = /(?:^|\/)\.{0,2}$/.test(specifier);
      return firstFile(folder, [resolve(folder, specifier) + (asFolder ? sep : "")]) ?? MISSING;
    }
    const mapped = applyImportMap(layout, specifier, folder);
    if (mapped !== undefined) return isAbsolute(mapped) ? resolveIn(folder, mapped) : asPackage(mapped);
    if (hasScheme(specifier)) return asPackage(specifier);

    const aliased = firstFile(folder, aliasTargets(layout, specifier, folder));
    if (aliased?.kind === "package" && parseSpecifier(specifier)) return asPackage(specifier);
    if (specifier.startsWith("#")) return aliased ?? resolvePrivate(folder, specifier);
    const local = findLocalPackage(layout, specifier, folder);
    const found =
      aliased ?? (local && firstFile(folder, layout.memo(entryTargets, `${local.manifest}\0${local.subpath}`)));
    return local && found?.kind === "file" ? { ...found, ofPackage: true } : (found ?? resolveBare(folder, specifier));
  }

  function resolvePrivate(folder: string, specifier: string): Resolution {
    const [manifest] = layout.memo(manifestsAbove, folder);
    if (manifest === undefined) return MISSING;
    const targets = mappedTargets(layout.fields(manifest), "imports", specifier);
    const bare = targets.find((target) => !isRelative(target) && !target.startsWith("#"));
    const paths = targets.filter(isRelative).flatMap((target) => withSources(dirname(manifest), target));
    return firstFile(folder, paths) ?? (bare === undefined ? MISSING : resolveIn(folder, bare));
  }

  /** Next.js, Nuxt and SvelteKit define these aliases in files that they generate, or that only a bundler reads. */
  function resolveBare(folder: string, specifier: string): Resolution {
    const [, alias, rest = ""] = /^(@|~~?|\$lib)(\/.*|$)/.exec(specifier) ?? [];
    if (alias === undefined) return asPackage(specifier);
    const [manifest] = layout.memo(manifestsAbove, folder);
    const bases = alias === "$lib" ? ["src/lib"] : ["src", "app", "."];
    return (
      (manifest &&
        firstFile(
          folder,
          bases.map((base) => join(dirname(manifest), base, rest)),
        )) ||
      MISSING
    );
  }

  const createFolderCache = (): Map<string, Resolution> => new Map();

  return (specifier, importer) => {
    // A bare specifier means the same in every folder under the same settings.
    const [settings = importer] = isRelative(specifier) ? [] : layout.memo(settingsAbove, dirname(importer));
    const folder = dirname(settings);
    const cache = layout.memo(createFolderCache, folder);
    let resolution = cache.get(specifier);
    if (!resolution) {
      resolution = resolveIn(folder, specifier);
      // A buffer that was never saved can appear with no change on disk.
      if (resolution !== MISSING || !overlay) cache.set(specifier, resolution);
    }
    return resolution;
  };
}

function asPackage(specifier: string): Resolution {
  if (isBuiltin(specifier)) return { kind: "package", specifier: specifier.replace(/^(?:node:)?/, "node:") };
  const parsed = parseSpecifier(specifier);
  if (parsed) return { kind: "package", specifier: cleanSpecifier(parsed) };
  return hasScheme(specifier) ? { kind: "package", specifier } : MISSING;
}

import { dirname, isAbsolute, join, resolve } from "node:path";
import { ancestorsOf, fieldsOf, filesAbove, stringAt, stringsOf, type Fields, type Layout } from "./layout.ts";
import { isRelative } from "./specifier.ts";
import { findLocalPackage } from "./workspace.ts";

// The resolver's own reader rejects a whole configuration if one `extends` is not installed, which is the rule
// in a fresh clone. This one keeps whatever it can read.

interface Options {
  baseUrl?: string;
  paths?: { readonly patterns: Fields; readonly folder: string };
}

export const TYPESCRIPT_CONFIGS = ["tsconfig.json", "jsconfig.json"];
const configsAbove = filesAbove(...TYPESCRIPT_CONFIGS);

/** The paths that `paths` and `baseUrl` offer for a specifier, best first. */
export function aliasTargets(layout: Layout, specifier: string, folder: string): string[] {
  const [config] = layout.memo(configsAbove, folder);
  if (config === undefined) return [];
  return layout
    .memo(optionsWithReferences, config)
    .flatMap(({ baseUrl, paths }) => [
      ...(paths ? substitute(paths.patterns, specifier).map((target) => resolve(baseUrl ?? paths.folder, target)) : []),
      ...(baseUrl === undefined ? [] : [join(baseUrl, specifier)]),
    ]);
}

/** An exact pattern wins, then the one with the longest prefix. */
function substitute(patterns: Fields, specifier: string): string[] {
  if (Object.hasOwn(patterns, specifier)) return stringsOf(patterns[specifier]);
  let best = { star: -1, pattern: "", middle: "" };
  for (const pattern in patterns) {
    const star = pattern.indexOf("*");
    if (star <= best.star || !specifier.startsWith(pattern.slice(0, star))) continue;
    const suffix = pattern.slice(star + 1);
    if (specifier.endsWith(suffix))
      best = { star, pattern, middle: specifier.slice(star, specifier.length - suffix.length) };
  }
  return stringsOf(patterns[best.pattern]).map((target) => target.replace("*", () => best.middle));
}

/** A configuration may leave its files to those that it refers to, as Vite's `tsconfig.app.json` shows. */
function optionsWithReferences(layout: Layout, config: string): Options[] {
  const folder = dirname(config);
  const references = [layout.fields(config).references]
    .flat()
    .flatMap((reference) => stringsOf(fieldsOf(reference).path))
    .map((path) => resolve(folder, path))
    // One in another folder has a configuration nearer to its own files.
    .filter((path) => path.endsWith(".json") && (dirname(path) === folder || !path.endsWith("tsconfig.json")));
  return [config, ...references].map((path) => optionsOf(layout, path, dirname(path), new Set()));
}

function optionsOf(layout: Layout, config: string, configDir: string, seen: Set<string>): Options {
  if (seen.has(config)) return {};
  seen.add(config);
  const folder = dirname(config);
  const fields = layout.fields(config);
  const options: Options = {};
  for (const parent of stringsOf(fields.extends)) {
    const path = findExtended(layout, parent, folder);
    if (path) Object.assign(options, optionsOf(layout, path, configDir, seen));
  }
  const expand = (path: string): string => path.replace("${configDir}", () => configDir);
  const baseUrl = stringAt(fields.compilerOptions, "baseUrl");
  const { paths } = fieldsOf(fields.compilerOptions);
  if (baseUrl !== undefined) options.baseUrl = resolve(folder, expand(baseUrl));
  if (paths) {
    const entries = Object.entries(fieldsOf(paths)).map(([key, value]) => [key, stringsOf(value).map(expand)] as const);
    options.paths = { patterns: Object.fromEntries(entries), folder };
  }
  return options;
}

function findExtended(layout: Layout, specifier: string, folder: string): string | undefined {
  const isPath = isRelative(specifier) || isAbsolute(specifier);
  const local = isPath ? undefined : findLocalPackage(layout, specifier, folder);
  const bases = isPath
    ? [resolve(folder, specifier)]
    : local
      ? [local.folder + local.subpath]
      : ancestorsOf(folder).map((above) => join(above, "node_modules", specifier));
  return bases
    .flatMap((base) => (base.endsWith(".json") ? [base] : [`${base}.json`, join(base, "tsconfig.json")]))
    .find((path) => layout.exists(path));
}

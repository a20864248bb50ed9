import { dirname, join, resolve } from "node:path";
import { glob, packageMaps } from "../libraries.ts";
import { fieldsOf, filesAbove, stringAt, stringsOf, type Fields, type Layout } from "./layout.ts";
import { parseSpecifier } from "./specifier.ts";

/** A package whose source is the user's own. */
export interface LocalPackage {
  readonly manifest: string;
  readonly folder: string;
  readonly subpath: string;
}

export const manifestsAbove = filesAbove("package.json");
export const WORKSPACE_ROOTS = ["pnpm-workspace.yaml", "package.json", "lerna.json", "deno.json", "deno.jsonc"];
export const rootsAbove = filesAbove(...WORKSPACE_ROOTS);

const DEPENDENCIES = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];
const OUTPUT_FOLDER = /^(?:\.\/)?(?:dist|build|lib|out|esm|cjs)(?:\/(?:esm|cjs|es|mjs|types|src))*\//;

/** What the nearest manifest that names a package asks for. */
export function findDependency(
  layout: Layout,
  name: string,
  folder: string,
): { range: string; folder: string } | undefined {
  for (const manifest of layout.memo(manifestsAbove, folder)) {
    const fields = layout.fields(manifest);
    for (const group of DEPENDENCIES) {
      const range = stringAt(fields[group], name);
      if (range !== undefined) return { range, folder: dirname(manifest) };
    }
  }
  return undefined;
}

/** Works from the manifests alone, so nothing needs to be installed. */
export function findLocalPackage(layout: Layout, specifier: string, folder: string): LocalPackage | undefined {
  const { name, subpath = "" } = parseSpecifier(specifier) ?? {};
  const manifest = name && findManifest(layout, name, folder);
  return manifest ? { manifest, folder: dirname(manifest), subpath } : undefined;
}

function findManifest(layout: Layout, name: string, folder: string): string | undefined {
  const dependency = findDependency(layout, name, folder);
  const linked = dependency && /^(?:file:|link:|portal:|workspace:(?=\.))(.*)/.exec(dependency.range)?.[1];
  if (linked) {
    const manifest = resolve(dependency.folder, linked, "package.json");
    return layout.exists(manifest) ? manifest : undefined;
  }
  for (const root of layout.memo(rootsAbove, folder)) {
    const fields = layout.fields(root);
    // A package may import itself by name, through its `exports`.
    const member = fields.name === name && fields.exports ? root : layout.memo(membersOf, root).get(name);
    if (member) return member;
  }
  return undefined;
}

function membersOf(layout: Layout, root: string): Map<string, string> {
  const { packages, workspaces, workspace } = layout.fields(root);
  const lists = [packages, workspaces, fieldsOf(workspaces).packages, workspace, fieldsOf(workspace).members];
  const patterns = lists.flatMap(stringsOf).map((pattern) => pattern.replace(/\/$/, ""));
  const members = new Map<string, string>();
  if (patterns.length === 0) return members;
  const cwd = dirname(root);
  for (const pattern of patterns) layout.watch(resolve(cwd, pattern.replace(/\*.*/, "")));
  const manifests = glob().globSync(
    patterns.map((pattern) => `${pattern}/{package.json,deno.json,deno.jsonc}`),
    { cwd, ignore: ["**/node_modules/**"], expandDirectories: false, followSymbolicLinks: false },
  );
  for (const manifest of manifests.sort().map((path) => join(cwd, path))) {
    layout.watch(dirname(dirname(manifest)));
    const name = stringAt(layout.fields(manifest), "name");
    if (name !== undefined && !members.has(name)) members.set(name, manifest);
  }
  return members;
}

/** The paths that may hold a local package's module, best first. The key is its manifest and the subpath. */
export function entryTargets(layout: Layout, key: string): string[] {
  const [manifest = "", subpath = ""] = key.split("\0");
  const folder = dirname(manifest);
  const fields = layout.fields(manifest);
  const plain = subpath
    ? [`.${subpath}`, `./src${subpath}`]
    : [...[fields.source, fields.module, fields.main, fields.types].flatMap(stringsOf), "./src/index", "./index"];
  return [...mappedTargets(fields, "exports", `.${subpath}`), ...plain].flatMap((target) =>
    withSources(folder, target),
  );
}

/** What `exports` or `imports` gives, under each way of loading. */
export function mappedTargets(fields: Fields, map: "exports" | "imports", entry: string): string[] {
  if (!fields[map]) return [];
  const conditions = [["source", "development", "import"], ["require"], ["types"]];
  return conditions.flatMap((names) => {
    try {
      return (
        packageMaps()[map]({ name: "\0", [map]: fields[map] }, entry, {
          unsafe: true,
          conditions: [...names, "node"],
        }) ?? []
      );
    } catch {
      return [];
    }
  });
}

/** Source comes before its build, which may be absent or stale and is no place for a finding. */
export function withSources(folder: string, target: string): string[] {
  if (!OUTPUT_FOLDER.test(target) || /(?<!\.d)\.[cm]?tsx?$/.test(target)) return [resolve(folder, target)];
  const stem = target.replace(OUTPUT_FOLDER, "").replace(/(?:\.d)?\.[cm]?[jt]s$/, "");
  return [join(folder, "src", stem), resolve(folder, target), join(folder, stem)];
}

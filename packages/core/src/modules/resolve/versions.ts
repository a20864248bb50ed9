import { dirname, join } from "node:path";
import { semver } from "../libraries.ts";
import type { Versions } from "../project-types.ts";
import { applyImportMap } from "./deno.ts";
import { ancestorsOf, fieldsOf, filesAbove, stringAt, type Layout } from "./layout.ts";
import { parseSpecifier } from "./specifier.ts";
import { findDependency, findLocalPackage, rootsAbove } from "./workspace.ts";

const lockfilesAbove = filesAbove(
  "pnpm-lock.yaml",
  "package-lock.json",
  "npm-shrinkwrap.json",
  "yarn.lock",
  "bun.lock",
  "deno.lock",
);

export function versionsOf(layout: Layout, name: string, importer: string, specifiers: readonly string[]): Versions {
  const pinned = specifiers.flatMap((specifier) => rangeIn(specifier, name) ?? []);
  return pinned.length > 0 ? fromRanges(pinned) : layout.memo(findVersions, `${name}\0${dirname(importer)}`);
}

function rangeIn(specifier: string, name?: string): string | undefined {
  const parsed = parseSpecifier(specifier);
  return name === undefined || parsed?.name === name ? parsed?.range : undefined;
}

function findVersions(layout: Layout, key: string): Versions {
  const [name = "", folder = ""] = key.split("\0");
  const dependency = findDependency(layout, name, folder);
  const mapped = rangeIn(applyImportMap(layout, name, folder) ?? "");
  const range = mapped ?? (dependency && expandRange(layout, name, dependency.range, dependency.folder));
  // What a folder further up has installed or locked may be another project's.
  const fits = (version: string): boolean =>
    !range || !semver().validRange(range) || semver().satisfies(released(version), released(range));

  for (const above of ancestorsOf(folder)) {
    const version = stringAt(layout.fields(join(above, "node_modules", name, "package.json")), "version");
    if (version && ((above === dependency?.folder && !mapped) || fits(version))) return fromRanges([version]);
  }
  const local = findLocalPackage(layout, name, folder);
  const own = local && stringAt(layout.fields(local.manifest), "version");
  if (own && fits(own)) return fromRanges([own]);

  const [lockfile] = layout.memo(lockfilesAbove, folder);
  const locked = lockfile ? layout.memo(lockedVersions, `${name}\0${lockfile}`).filter(fits) : [];
  return fromRanges(locked.length > 0 || range === undefined ? locked : [range]);
}

/** Looks through `catalog:` and `npm:`. */
function expandRange(layout: Layout, name: string, range: string, folder: string): string | undefined {
  if (range.startsWith("npm:")) return rangeIn(range, name);
  if (!range.startsWith("catalog:")) return range;
  const catalog = range.slice("catalog:".length) || "default";
  return layout
    .memo(rootsAbove, folder)
    .flatMap((root) => [layout.fields(root), fieldsOf(layout.fields(root).workspaces)])
    .flatMap((fields) => [fieldsOf(fields.catalogs)[catalog], catalog === "default" && fields.catalog])
    .map((entries) => stringAt(entries, name))
    .find(Boolean);
}

/** Every version of a package in a lockfile. Parsing one in full would take longer than most runs. */
function lockedVersions(layout: Layout, key: string): string[] {
  const [name = "", lockfile = ""] = key.split("\0");
  const escaped = name.replace(/[^\w@/-]/g, "\\$&");
  const entry = lockfile.endsWith(".json")
    ? String.raw`(?:"|node_modules/)${escaped}": \{\s*"version": "`
    : lockfile.endsWith("yarn.lock")
      ? String.raw`^"?${escaped}@.*:\s+version:? "?`
      : String.raw`(?:^ {2}['"]?/?|^ {4}"|\[")${escaped}[@/]`;
  const matches = (layout.text(lockfile) ?? "").matchAll(new RegExp(String.raw`${entry}(\d+\.\d+\.\d+)`, "gm"));
  return [...new Set([...matches].map(([, version = ""]) => version))];
}

/** A beta of version 5 behaves as version 5 does. */
function released(range: string): string {
  return range.replace(/(?<=\d+\.\d+\.\d+)-[\w.-]+/g, "");
}

function fromRanges(ranges: readonly string[]): Versions {
  const answers = new Map<string, boolean | undefined>();
  function answer(version: string): boolean | undefined {
    const { intersects, validRange } = semver();
    const possible = ranges.map(released);
    if (!possible.every((range) => validRange(range))) return undefined;
    const above = possible.some((range) => intersects(range, `>=${released(version)}`));
    const below = possible.some((range) => intersects(range, `<${released(version)}`));
    return above === below ? undefined : above;
  }
  return {
    atLeast(version) {
      if (!answers.has(version)) answers.set(version, answer(version));
      return answers.get(version);
    },
  };
}

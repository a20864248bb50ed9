import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { FileReader, Stamp } from "../host.ts";
import { yaml } from "../libraries.ts";
import { jsonValueOf } from "../parse/json.ts";
import { readableText } from "../source.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** The folders and manifests around the user's code, and all that is worked out from them. */
export interface Layout {
  /** Caches `compute` by key until anything that the layout has looked at changes. */
  memo<T>(compute: (layout: Layout, key: string) => T, key: string): T;
  /** Notes that answers depend on this file or folder. */
  watch(path: string): void;
  exists(path: string): boolean;
  /** For each name in a folder, whether it is a plain file. It is as fresh as the answer of `exists` for the folder. */
  entriesIn(folder: string): ReadonlyMap<string, boolean>;
  /** The manifests, settings and lockfiles in a folder. */
  manifestsIn(folder: string): ReadonlySet<string>;
  text(path: string): string | undefined;
  /** A JSON or YAML file's fields; none if it is missing or broken. */
  fields(path: string): Fields;
  realPath(path: string): string;
  readonly refresh: (path?: string) => boolean;
}

const MANIFEST = /^(?:package|[jt]sconfig|deno|import_map|lerna|pnpm-|npm-|yarn|bun).*\.(?:jsonc?|yaml|lock)$/;
const MAX_LOCKFILE_SIZE = 64_000_000;

/** A single run never refreshes, so stamps are taken only if the host is long-lived, or once it has refreshed. */
export function createLayout(reader: FileReader, isLongLived: boolean): Layout {
  const stamps = new Map<string, Stamp>();
  const memos = new Map<unknown, Map<string, unknown>>();
  const listings = new Map<string, { stamp: Stamp; readonly names: ReadonlySet<string> }>();

  function list(_: Layout, folder: string): ReadonlySet<string> {
    const stamp = isLongLived ? reader.stamp(folder) : NaN;
    const names = listManifests(folder);
    listings.set(folder, { stamp, names });
    return names;
  }

  function hasChanged(path: string): boolean {
    const listing = listings.get(path);
    if (!listing && !stamps.has(path)) return false;
    const stamp = reader.stamp(path);
    if (stamps.has(path)) return stamps.get(path) !== stamp;
    if (!listing || listing.stamp === stamp) return false;
    // The folders above a project, such as the home folder, change all the time in ways that don't matter.
    listing.stamp = stamp;
    return !isDeepStrictEqual(listing.names, listManifests(path));
  }

  const layout: Layout = {
    memo<T>(compute: (layout: Layout, key: string) => T, key: string): T {
      let results = memos.get(compute);
      if (!results) memos.set(compute, (results = new Map<string, unknown>()));
      const known = results.get(key);
      if (known !== undefined || results.has(key)) return known as T;
      const result = compute(layout, key);
      results.set(key, result);
      return result;
    },
    watch(path) {
      if (isLongLived && !stamps.has(path)) stamps.set(path, reader.stamp(path));
    },
    exists: (path) => layout.memo(checkExists, path),
    text: (path) => (layout.exists(path) ? readableText(reader.read(path, MAX_LOCKFILE_SIZE).content) : undefined),
    entriesIn: (folder) => layout.memo(listEntries, folder),
    manifestsIn: (folder) => layout.memo(list, folder),
    fields: (path) => layout.memo(readFields, path),
    realPath: (path) => layout.memo(findRealPath, path),
    refresh(path) {
      const paths = path === undefined ? new Set([...stamps.keys(), ...listings.keys()]) : ancestorsOf(path);
      if (isLongLived && ![...paths].some(hasChanged)) return false;
      isLongLived = true;
      stamps.clear();
      listings.clear();
      memos.clear();
      return true;
    },
  };
  return layout;
}

function checkExists(layout: Layout, path: string): boolean {
  layout.watch(path);
  return existsSync(path);
}

function listEntries(_: Layout, folder: string): Map<string, boolean> {
  const entries = new Map<string, boolean>();
  try {
    for (const entry of readdirSync(folder, { withFileTypes: true })) entries.set(entry.name, entry.isFile());
  } catch {
    // It is no folder, or can't be read.
  }
  return entries;
}

function listManifests(folder: string): Set<string> {
  try {
    return new Set(readdirSync(folder).filter((name) => MANIFEST.test(name)));
  } catch {
    return new Set();
  }
}

function readFields(layout: Layout, path: string): Fields {
  const text = layout.text(path);
  if (text === undefined) return {};
  try {
    return fieldsOf(/\.ya?ml$/.test(path) ? yaml().parse(text, { logLevel: "error" }) : jsonValueOf(text));
  } catch {
    return {};
  }
}

function findRealPath(_: Layout, path: string): string {
  return existsSync(path) ? realpathSync.native(path) : path;
}

/** The path itself, then each folder above it. */
export function ancestorsOf(path: string): string[] {
  const paths = [path];
  for (let parent; (parent = dirname(path)) !== path; path = parent) paths.push(parent);
  return paths;
}

/** A function for `memo` that gives the files with these names in a folder and above it, nearest first. */
export function filesAbove(...names: string[]): (layout: Layout, folder: string) => readonly string[] {
  return function find(layout, folder): readonly string[] {
    const here = names.filter((name) => layout.manifestsIn(folder).has(name)).map((name) => join(folder, name));
    const above = dirname(folder) === folder ? [] : layout.memo(find, dirname(folder));
    return here.length > 0 ? [...here, ...above] : above;
  };
}

export function fieldsOf(value: unknown): Fields {
  return typeof value === "object" && value !== null ? (value as Fields) : {};
}

export function stringAt(value: unknown, key: string): string | undefined {
  const field = fieldsOf(value)[key];
  return typeof field === "string" ? field : undefined;
}

/** A string, or the strings of a list. */
export function stringsOf(value: unknown): string[] {
  return [value].flat().filter((item) => typeof item === "string");
}

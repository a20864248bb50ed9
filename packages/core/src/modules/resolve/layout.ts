import { readdirSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { ABSENT, stampOnDisk } from "../disk.ts";
import type { FileReader, Stamp } from "../host.ts";
import { yaml } from "../libraries.ts";
import { jsonValueOf } from "../parse/json.ts";

export type Fields = Readonly<Record<string, unknown>>;

/** The folders and manifests around the user's code, and all that is worked out from them. */
export interface Layout {
  /** Caches `compute` by key until anything that the layout has looked at changes. */
  memo<T>(compute: (layout: Layout, key: string) => T, key: string): T;
  /** Notes that answers depend on this file or folder, and says whether it exists. */
  watch(path: string): boolean;
  /** The JSON, YAML and lock files in a folder. */
  manifestsIn(folder: string): ReadonlySet<string>;
  text(path: string): string | undefined;
  /** A JSON or YAML file's fields; none if it is missing or broken. */
  fields(path: string): Fields;
  realPath(path: string): string;
  readonly refresh: (path?: string) => boolean;
}

const MAX_LOCKFILE_SIZE = 64_000_000;

export function createLayout(reader: FileReader): Layout {
  const stamps = new Map<string, Stamp>();
  const memos = new Map<unknown, Map<string, unknown>>();
  const hasChanged = (path: string): boolean => stamps.has(path) && stamps.get(path) !== reader.stamp(path);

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
      if (!stamps.has(path)) stamps.set(path, reader.stamp(path));
      return stamps.get(path) !== ABSENT;
    },
    text(path) {
      const content = layout.watch(path) ? reader.read(path, MAX_LOCKFILE_SIZE).content : undefined;
      return typeof content === "string" ? content : undefined;
    },
    manifestsIn: (folder) => layout.memo(listManifests, folder),
    fields: (path) => layout.memo(readFields, path),
    realPath: (path) => layout.memo(findRealPath, path),
    refresh(path) {
      if (!(path === undefined ? [...stamps.keys()] : ancestorsOf(path)).some(hasChanged)) return false;
      stamps.clear();
      memos.clear();
      return true;
    },
  };
  return layout;
}

function listManifests(layout: Layout, folder: string): Set<string> {
  layout.watch(folder);
  try {
    return new Set(readdirSync(folder).filter((name) => /\.(?:jsonc?|yaml|lock)$/.test(name)));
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
  return stampOnDisk(path) === ABSENT ? path : realpathSync.native(path);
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

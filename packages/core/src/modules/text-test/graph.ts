import type { Resolution } from "../project-types.ts";
import { namesIn, type Link } from "./scan.ts";
import type { Signs } from "./signs.ts";

export interface Modules extends Pick<Signs, "hopsFrom"> {
  linksOf(path: string): readonly Link[];
  exportsOf(path: string): readonly string[];
  resolve(specifier: string, importer: string): Resolution;
}

/** A name as one module exports it. With no name, all of the module. */
export interface Origin {
  readonly path: string;
  readonly name?: string;
}

interface Giver extends Origin {
  /** No other file of the user's stands behind it, and the name is the barrel's own. */
  readonly isLast?: boolean;
}

/** Where each name of a barrel comes from, through any depth of `export *`. */
type Table = Map<string, readonly Giver[]>;

/** For one name. It keeps the recursion shallow, and is past what the evaluator follows. */
const MOST_REEXPORTS = 1000;

export type Import = Pick<Link, "specifier" | "list">;

/** Where imports take their values from. */
export interface Supply {
  readonly origins: readonly Origin[];
  /** How far the nearest of the libraries' values is from a request. */
  readonly hops: number;
}

export interface Graph {
  supplyOf(importer: string, imports: readonly Import[], typeName?: string): Supply;
  surelyExports(path: string, name: string): boolean;
}

const WHOLE = [{ name: undefined }];

/**
 * In a monorepo nearly every file imports a barrel that also passes on something telling, so a name is followed
 * through `export … from` to the module that declares it. Where that module is not found, it stays the barrel's.
 */
export function createGraph(modules: Modules): Graph {
  const tables = new Map<string, Table | undefined>();

  function tableOf(barrel: string): Table | undefined {
    if (!tables.has(barrel)) {
      tables.set(barrel, modules.linksOf(barrel).some(({ kind }) => kind !== "import") ? tabulate(barrel) : undefined);
    }
    return tables.get(barrel);
  }

  function tabulate(barrel: string): Table {
    const table: Table = new Map();
    const starred = new Set([barrel]);
    for (const path of starred) {
      const here = [{ path, isLast: true }];
      const add = (name: string, givers: readonly Giver[] = here): void => {
        if (name !== "default" || path === barrel) table.set(name, table.get(name)?.concat(givers) ?? givers);
      };
      for (const name of modules.exportsOf(path)) add(name);
      for (const { kind, specifier, list = "" } of modules.linksOf(path)) {
        if (kind === "import") continue;
        const found = modules.resolve(specifier, path);
        const target = found.kind === "file" ? found.path : undefined;
        if (kind === "star" && target) starred.add(target);
        for (const { name, alias } of namesIn(list)) add(alias, target ? [{ path: target, name }] : undefined);
      }
    }
    return table;
  }

  function addDeclarers(path: string, name: string, declarers: Origin[], seen?: Set<Giver>): void {
    const givers = tableOf(path)?.get(name);
    if (!givers) declarers.push({ path, name });
    for (const giver of givers ?? []) {
      if (giver.isLast) declarers.push({ path: giver.path, name });
      else if (!(seen ??= new Set()).has(giver) && seen.size < MOST_REEXPORTS)
        addDeclarers(giver.path, giver.name!, declarers, seen.add(giver));
    }
  }

  function supplyOf(importer: string, imports: readonly Import[], typeName?: string): Supply {
    const origins: Origin[] = [];
    let hops = Infinity;
    for (const { specifier, list } of imports) {
      const found = modules.resolve(specifier, importer);
      if (found.kind === "missing") continue;
      for (const { name } of list === undefined ? WHOLE : namesIn(list)) {
        if (found.kind === "package") {
          hops = Math.min(hops, modules.hopsFrom(found.specifier, typeName ?? name, typeName !== undefined));
        } else if (name === undefined) origins.push({ path: found.path });
        else addDeclarers(found.path, name, origins);
      }
    }
    return { origins, hops };
  }

  return {
    supplyOf,
    surelyExports: (path, name) => tableOf(path)?.has(name) ?? modules.exportsOf(path).includes(name),
  };
}

import { namesIn, type Link } from "./scan.ts";

export interface Modules {
  linksOf(path: string): readonly Link[];
  exportsOf(path: string): readonly string[];
  /** The user's file that a link leads to. */
  targetOf(link: Link, importer: string): string | undefined;
}

/** A name as one module exports it. With no name, all of the module. */
interface Origin {
  readonly path: string;
  readonly name?: string;
}

/**
 * Gives the modules that a file's imports take values from. In a monorepo nearly every file imports a barrel that
 * also passes on something telling, so a name is followed through `export … from` to the module that declares it.
 * Where that module is not found, the whole barrel counts.
 */
export function createGraph(modules: Modules): (path: string, links: readonly Link[]) => Generator<string, void> {
  const tables = new Map<string, Map<string, Origin[]> | undefined>();

  /** Where each name of a barrel comes from, through any depth of `export *`. */
  function tableOf(barrel: string): Map<string, Origin[]> | undefined {
    if (!tables.has(barrel)) {
      tables.set(barrel, modules.linksOf(barrel).some(({ kind }) => kind !== "import") ? tabulate(barrel) : undefined);
    }
    return tables.get(barrel);
  }

  function tabulate(barrel: string): Map<string, Origin[]> {
    const table = new Map<string, Origin[]>();
    const starred = new Set([barrel]);
    for (const path of starred) {
      const add = (name: string, origin: Origin): void => {
        if (name === "default" && path !== barrel) return;
        if (!table.get(name)?.push(origin)) table.set(name, [origin]);
      };
      for (const name of modules.exportsOf(path)) add(name, { path });
      for (const link of modules.linksOf(path)) {
        const target = link.kind === "import" ? undefined : modules.targetOf(link, path);
        if (link.kind === "star" && target) starred.add(target);
        if (link.kind !== "export") continue;
        // A library's name may be told by the word in this module's specifier.
        for (const { name, alias } of namesIn(link.list ?? "")) add(alias, target ? { path: target, name } : { path });
      }
    }
    return table;
  }

  function* declarers(start: Origin): Generator<string, void> {
    const origins = new Set([start]);
    for (const { path, name } of origins) {
      const next = name === undefined ? undefined : tableOf(path)?.get(name);
      if (next) for (const origin of next) origins.add(origin);
      else yield path;
    }
  }

  return function* (path, links) {
    for (const link of links) {
      const target = modules.targetOf(link, path);
      if (target === undefined) continue;
      if (link.list === undefined || !tableOf(target)) yield target;
      else for (const { name } of namesIn(link.list)) yield* declarers({ path: target, name });
    }
  };
}

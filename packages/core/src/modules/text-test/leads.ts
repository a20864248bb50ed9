import type { Graph, Origin, Supply } from "./graph.ts";
import type { Imported, Unit } from "./signs.ts";
import type { Ties, Use } from "./ties.ts";

interface Options {
  readonly graph: Graph;
  /** What a file's text tells: its words count as a library's value would. */
  supplyOf(path: string): Supply;
  textOf(path: string): string;
  /** Parses the file. */
  tiesOf(path: string): Ties | undefined;
}

/** How code uses what it imports. That matters for a class, of which most members lead nowhere. */
interface Manner {
  reads(key: string): boolean;
  /** It may make an instance, or hand one to code that calls any member. */
  readonly passesOn: boolean;
}

/** Each question is whether something is within `hops` of a request. */
export interface Leads {
  /** By the file's text alone, which says yes whenever `unitsWithin` finds something. */
  fileLeads(path: string, hops: number): boolean;
  textLeads(supply: Supply, text: string, hops: number): boolean;
  importLeads(importer: string, imported: Imported, hops: number): boolean;
  unitsWithin(path: string, ties: Ties, hops: number): ReadonlySet<Unit>;
}

const ANY_MANNER: Manner = { reads: () => true, passesOn: true };

function mannerOf({ unit, typeName }: Use): Manner {
  return { reads: (key) => unit.keys.has(key), passesOn: typeName === undefined || unit.describes };
}

/**
 * Follows imports name by name, and classes member by member. One function that calls a model does not make its
 * neighbours in `utils.ts` telling, nor the hundreds of files that import those. A module is parsed for this only
 * if its text leads somewhere. Each step uses up a hop, so cycles end, and no answer depends on earlier questions.
 */
export function createLeads({ graph, supplyOf, textOf, tiesOf }: Options): Leads {
  /** For each file: the most hops that are known to be too few, and the fewest that are known to do. */
  const bounds = new Map<string, { tooFew: number; enough: number }>();
  const solutions = new WeakMap<Ties, ReadonlySet<Unit>[]>();
  const supplies = new WeakMap<Imported, Supply>();

  function fileLeads(path: string, hops: number): boolean {
    if (hops < 0) return false;
    let known = bounds.get(path);
    if (!known) bounds.set(path, (known = { tooFew: -1, enough: Infinity }));
    if (hops > known.tooFew && hops < known.enough) {
      const manner = { reads: (key: string) => textOf(path).includes(key), passesOn: true };
      if (supplyLeads(supplyOf(path), manner, hops)) known.enough = Math.min(known.enough, hops);
      else known.tooFew = hops;
    }
    return hops >= known.enough;
  }

  function supplyLeads(supply: Supply, manner: Manner, hops: number): boolean {
    return supply.hops <= hops || supply.origins.some((origin) => exportLeads(origin, manner, hops - 1));
  }

  function supplyBehind(importer: string, imported: Imported, typeName?: string): Supply {
    const imports = [{ specifier: imported.specifier, list: imported.name }];
    let supply = supplies.get(imported);
    if (!supply) supplies.set(imported, (supply = graph.supplyOf(importer, imports)));
    return typeName === undefined || supply.hops === Infinity ? supply : graph.supplyOf(importer, imports, typeName);
  }

  function exportLeads({ path, name }: Origin, manner: Manner, hops: number): boolean {
    if (!fileLeads(path, hops)) return false;
    const ties = tiesOf(path);
    if (!ties) return true;
    const near = unitsWithin(path, ties, hops);
    const exported = name === undefined ? undefined : ties.skeleton.exports.get(name);
    if (exported === undefined) return near.size > 0;

    const unitLeads = (unit: Unit): boolean =>
      near.has(unit) ||
      unit.members.some((member) =>
        [member, ...member.writes].some((part) => near.has(part) && part.fields.some(manner.reads)),
      ) ||
      // Whoever gets the instance is taken to be one more hop away.
      (manner.passesOn &&
        unit.members.some((member) => near.has(member) && unitsWithin(path, ties, hops - 1).has(member)));
    const passedOn = (imported?: Imported): boolean =>
      imported !== undefined && supplyLeads(supplyBehind(path, imported), manner, hops);
    if (typeof exported !== "string") return "specifier" in exported ? passedOn(exported) : unitLeads(exported);
    return (ties.setters.get(exported) ?? []).some(unitLeads) || passedOn(ties.skeleton.imports.get(exported));
  }

  function solve(path: string, ties: Ties, hops: number): ReadonlySet<Unit> {
    if (hops < 0) return new Set();
    const nearer = unitsWithin(path, ties, hops - 1);
    const near = new Set(nearer);
    for (const unit of nearer) for (const dependant of ties.dependants.get(unit) ?? []) near.add(dependant);
    for (const [unit, distance] of ties.telling) if (distance <= hops) near.add(unit);
    for (const [imported, uses] of ties.uses) {
      if (!supplyLeads(supplyBehind(path, imported), ANY_MANNER, hops)) continue;
      for (const use of uses) {
        if (supplyLeads(supplyBehind(path, imported, use.typeName), mannerOf(use), hops)) near.add(use.unit);
      }
    }
    for (const { holder } of near) if (holder) near.add(holder);
    return near;
  }

  function unitsWithin(path: string, ties: Ties, hops: number): ReadonlySet<Unit> {
    let solved = solutions.get(ties);
    if (!solved) solutions.set(ties, (solved = []));
    return (solved[hops + 1] ??= solve(path, ties, hops));
  }

  return {
    fileLeads,
    unitsWithin,
    textLeads: (supply, text, hops) =>
      supplyLeads(supply, { reads: (key) => text.includes(key), passesOn: true }, hops),
    importLeads: (importer, imported, hops) => supplyLeads(supplyBehind(importer, imported), ANY_MANNER, hops),
  };
}

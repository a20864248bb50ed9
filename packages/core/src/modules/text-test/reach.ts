import { isDeepStrictEqual } from "node:util";
import { isData } from "../file-kinds.ts";
import type { Files, Revision } from "../files.ts";
import type { Project, Resolution } from "../project-types.ts";
import { findAt, readableText, type Source } from "../source.ts";
import { createGraph, type Modules, type Supply } from "./graph.ts";
import { createLeads, type Leads } from "./leads.ts";
import { scanExports, scanImports, type Link } from "./scan.ts";
import { HOPS_FROM_LOOKALIKE, HOPS_FROM_MAKER, MOST_HOPS, type Signs } from "./signs.ts";
import { tie, type Ties } from "./ties.ts";
import { createWordTest } from "./words.ts";

interface Summary {
  /** How far its words are from a request. */
  readonly hops: number;
  readonly links: readonly Link[];
  /** Joined by commas, as a list of many small strings would take more room than all the rest. */
  readonly exports: string;
}

interface Options extends Pick<Project, "load" | "resolve"> {
  readonly files: Files;
  readonly signs: Signs;
}

type Reach = Pick<Project, "tells" | "reaches" | "surelyExports" | "importLeads" | "codeLeads" | "invalidate">;

/** An asset, or prose that only looks like an import. */
const NO_MODULE = /\.(?:s?css|less|svg|png|jpe?g|gif|webp)$|^[^.@~#].*[\s(]/;
/** A file that can't be read passes the test, so that linting it says why, but those that import it don't. */
const UNREAD: Summary = { hops: MOST_HOPS, links: [], exports: "" };
const NO_FILE: Resolution = { kind: "missing" };

/**
 * Whether code, or anything that it takes values from, leads to a tool or a request. This keeps what `leads.ts`
 * needs to know of each file: a summary and its ties last as long as its revision, and the graph of imports until
 * a summary or a resolution may have changed.
 */
export function createReach({ files, signs, load, resolve }: Options): Reach {
  const hopsInScript = createWordTest(
    [signs.words, 0],
    [signs.makerWords, HOPS_FROM_MAKER],
    [signs.faintWords, HOPS_FROM_LOOKALIKE],
  );
  const hopsInData = createWordTest([signs.dataWords, HOPS_FROM_MAKER]);
  const byRevision = new WeakMap<Revision, Summary>();
  const allTies = new WeakMap<Summary | Source, Ties | undefined>();
  /** The summaries that the verdicts rest on. */
  const summaries = new Map<string, Summary>();
  const supplies = new Map<string, Supply>();
  const changed = new Set<string>();
  const modules: Modules = {
    hopsFrom: signs.hopsFrom,
    linksOf: (path) => summaryOf(path).links,
    exportsOf: (path) => summaryOf(path).exports.split(","),
    resolve: (specifier, importer) => (NO_MODULE.test(specifier) ? NO_FILE : resolve(specifier, importer)),
  };
  let graph = createGraph(modules);
  let leads: Leads | undefined;

  function textOf(path: string): string {
    return readableText(files.contentOf(path)) ?? "";
  }

  function summarise(path: string, text: string): Summary {
    return isData(path)
      ? { hops: hopsInData(text), links: [], exports: "" }
      : { hops: hopsInScript(text), links: scanImports(text), exports: scanExports(text) };
  }

  function summaryOf(path: string): Summary {
    let summary = summaries.get(path);
    if (summary) return summary;
    const known = files.revisionOf(path);
    summary = known && byRevision.get(known);
    if (!summary) {
      const { revision, content } = files.skim(path);
      summary = typeof content === "string" ? summarise(path, content) : UNREAD;
      byRevision.set(revision, summary);
    }
    summaries.set(path, summary);
    return summary;
  }

  function supplyFrom(path: string, { hops, links }: Summary): Supply {
    const imported = graph.supplyOf(path, hops === 0 ? [] : links);
    return hops < imported.hops ? { ...imported, hops } : imported;
  }

  function supplyOf(path: string): Supply {
    let supply = supplies.get(path);
    if (!supply) supplies.set(path, (supply = supplyFrom(path, summaryOf(path))));
    return supply;
  }

  function tiesIn(source: Source): Ties {
    let ties = allTies.get(source);
    if (!ties) {
      const tells = hopsInScript(source.text) < Infinity;
      ties = tie(signs.skeletonOf(source), ({ range }) =>
        tells ? hopsInScript(source.text.slice(...range)) : Infinity,
      );
      allTies.set(source, ties);
    }
    return ties;
  }

  function tiesOf(path: string): Ties | undefined {
    const summary = summaryOf(path);
    if (!allTies.has(summary)) {
      const source = isData(path) ? undefined : load(path);
      allTies.set(summary, !source || "failure" in source ? undefined : tiesIn(source));
    }
    return allTies.get(summary);
  }

  function forget(): void {
    summaries.clear();
    supplies.clear();
    changed.clear();
    graph = createGraph(modules);
    leads = undefined;
  }

  /** Most edits leave a file's imports, exports and words as they were, and so the graph. */
  function absorbChanges(): void {
    for (const path of changed) {
      const before = summaries.get(path);
      summaries.delete(path);
      if (!isDeepStrictEqual(before, summaryOf(path))) forget();
    }
    changed.clear();
    leads = undefined;
  }

  function currentLeads(): Leads {
    if (changed.size > 0) absorbChanges();
    return (leads ??= createLeads({ graph, supplyOf, textOf, tiesOf }));
  }

  return {
    tells: (text, path) => (path && isData(path) ? hopsInData : hopsInScript)(text) < Infinity,
    reaches(path, text) {
      const { fileLeads, textLeads } = currentLeads();
      if (text === undefined || text === files.cachedContentOf(path)) return fileLeads(path, MOST_HOPS);
      return textLeads(supplyFrom(path, summarise(path, text)), text, MOST_HOPS);
    },
    surelyExports(path, name) {
      if (changed.size > 0) absorbChanges();
      return graph.surelyExports(path, name);
    },
    importLeads: (importer, imported) => currentLeads().importLeads(importer, imported, MOST_HOPS),
    codeLeads(source, offset, hops = MOST_HOPS) {
      if (source.language !== "script") return true;
      const ties = tiesIn(source);
      const near = currentLeads().unitsWithin(source.path, ties, hops);
      if (offset === undefined) return near.size > 0;
      const statement = findAt(ties.skeleton.statements, offset, (unit) => unit.range[0]);
      if (!statement) return false;
      const member = findAt(statement.members, offset, (unit) => unit.range[0]);
      return member ? near.has(member) : near.has(statement) || statement.members.some((unit) => near.has(unit));
    },
    invalidate(path) {
      if (path === undefined) forget();
      else if (summaries.has(path)) changed.add(path);
    },
  };
}

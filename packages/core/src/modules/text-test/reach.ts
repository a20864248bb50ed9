import { isDeepStrictEqual } from "node:util";
import { kindOf } from "../file-kinds.ts";
import type { Files, Revision } from "../files.ts";
import type { Project } from "../project-types.ts";
import { createGraph, type Modules } from "./graph.ts";
import { scanExports, scanImports, type Link } from "./scan.ts";

interface Summary {
  readonly tells: boolean;
  readonly links: readonly Link[];
  /** Read only for barrels and what they pass on. */
  exports?: readonly string[];
}

interface Visit {
  readonly index: number;
  readonly targets: Iterator<string, void>;
  /** The earliest open module that this one leads back to. */
  earliest: number;
}

interface Options extends Pick<Project, "tells" | "resolve"> {
  readonly files: Files;
}

/** An asset, or prose that only looks like an import. */
const NO_MODULE = /\.(?:s?css|less|svg|png|jpe?g|gif|webp)$|^[^.@~#].*[\s(]/;

/**
 * Whether a file, or anything that it takes values from, holds a telling word. A file's summary lasts as long as
 * its revision; verdicts last until a summary or a resolution may have changed.
 */
export function createReach({ files, tells, resolve }: Options): Pick<Project, "reaches" | "invalidate"> {
  const byRevision = new WeakMap<Revision, Summary>();
  /** The summaries that the verdicts rest on. */
  const summaries = new Map<string, Summary>();
  const verdicts = new Map<string, boolean>();
  const changed = new Set<string>();
  const modules: Modules = {
    linksOf: (path) => summaryOf(path).links,
    exportsOf: (path) => (summaryOf(path).exports ??= scanExports(textOf(path))),
    targetOf({ specifier }, importer) {
      const resolution = NO_MODULE.test(specifier) ? undefined : resolve(specifier, importer);
      return resolution?.kind === "file" ? resolution.path : undefined;
    },
  };
  let targetsOf = createGraph(modules);

  function textOf(path: string): string {
    const content = files.contentOf(path);
    return typeof content === "string" ? content : "";
  }

  function summarise(path: string, text: string): Summary {
    const kind = kindOf(path);
    return { tells: tells(text), links: kind === "json" || kind === "yaml" ? [] : scanImports(text) };
  }

  function summaryOf(path: string): Summary {
    let summary = summaries.get(path);
    if (summary) return summary;
    const revision = files.revisionOf(path);
    summary = byRevision.get(revision) ?? summarise(path, textOf(path));
    byRevision.set(revision, summary);
    summaries.set(path, summary);
    return summary;
  }

  function forget(): void {
    summaries.clear();
    verdicts.clear();
    changed.clear();
    targetsOf = createGraph(modules);
  }

  /** Most edits leave a file's imports, exports and words as they were, and so every verdict. */
  function absorbChanges(): void {
    for (const path of changed) {
      const before = summaries.get(path);
      summaries.delete(path);
      if (before?.exports) modules.exportsOf(path);
      if (!isDeepStrictEqual(before, summaryOf(path))) forget();
    }
    changed.clear();
  }

  /** Tarjan's search for cycles, so that a module is settled only with all of its cycle. */
  function search(root: string): boolean {
    const open = new Map<string, number>();
    const order: string[] = [];
    const visits: Visit[] = [];
    const settle = (from: number, verdict: boolean): void => {
      for (const path of order.splice(from)) verdicts.set(path, verdict);
    };
    const enter = (path: string): boolean => {
      const known = verdicts.get(path);
      if (known !== undefined) return known;
      const { tells, links } = summaryOf(path);
      if (tells) return true;
      const index = order.push(path) - 1;
      open.set(path, index);
      visits.push({ index, earliest: index, targets: targetsOf(path, links) });
      return false;
    };

    let found = enter(root);
    for (let visit; !found && (visit = visits.at(-1));) {
      const { done, value: target } = visit.targets.next();
      if (done) {
        visits.pop();
        const caller = visits.at(-1);
        if (visit.earliest === visit.index) settle(visit.index, false);
        else if (caller) caller.earliest = Math.min(caller.earliest, visit.earliest);
      } else {
        const index = verdicts.has(target) ? undefined : open.get(target);
        if (index === undefined) found = enter(target);
        else visit.earliest = Math.min(visit.earliest, index);
      }
    }
    // Every module that is still open leads to the one that tells.
    settle(0, true);
    return found;
  }

  return {
    reaches(path, text) {
      if (changed.size > 0) absorbChanges();
      if (text === undefined || text === files.cachedContentOf(path)) return search(path);
      const own = summarise(path, text);
      if (own.tells) return true;
      for (const target of targetsOf(path, own.links)) if (search(target)) return true;
      return false;
    },
    invalidate(path) {
      if (path === undefined) forget();
      else if (summaries.has(path)) changed.add(path);
    },
  };
}

import { append } from "../text/multimap.ts";
import type { Inventory, ListedRequest, ListedTool, Location } from "./types.ts";

function byLocation(a: Location, b: Location): number {
  return a.file === b.file ? a.line - b.line : a.file < b.file ? -1 : 1;
}

/** Keeps each tool once, as the file that knows most about it sees it. */
function mergeTools(tools: readonly ListedTool[]): ListedTool[] {
  const worth = ({ name, trace, unresolved }: ListedTool): number =>
    (name === null ? 0 : 10) + (trace?.standing ?? 0) * 2 + Number(unresolved.length === 0);
  const kept: ListedTool[] = [];
  const keptByMark = new Map<string, ListedTool[]>();
  const literals = new Set<string>();
  for (const tool of tools.toSorted((a, b) => worth(b) - worth(a) || byLocation(a, b))) {
    const { standing = 0, literal = JSON.stringify([tool.file, tool.line]), marks = [] } = tool.trace ?? {};
    const named = `${literal}\0${tool.name}`;
    // Tools that share one description are still different tools, unless one is an earlier form of the other.
    const isSame = (other: ListedTool): boolean =>
      other.name === tool.name || tool.name === null || (other.trace?.standing ?? 0) > standing;
    const isKnown =
      marks.length > 0 ? marks.some((mark) => keptByMark.get(mark)?.slice(0, 50).some(isSame)) : literals.has(literal);
    if (isKnown || (tool.name !== null && literals.has(named))) continue;
    kept.push(tool);
    literals.add(literal).add(named);
    for (const mark of marks) append(keptByMark, mark, tool);
  }
  return kept;
}

function signatureOf({ models, tools, forcedAt, unresolved }: ListedRequest): string {
  return JSON.stringify([
    models.toSorted(),
    tools.toSorted(),
    forcedAt,
    [...new Set(unresolved.map(({ path }) => path))].sort(),
  ]);
}

/**
 * A wrapper's request is listed at the calls that tell it something, and at the wrapper itself when none does.
 * A call that adds nothing to what the wrapper says alone is not listed again.
 */
function mergeRequests(requests: readonly ListedRequest[]): ListedRequest[] {
  const byTrace = new Map(requests.map((request) => [request.trace?.join() ?? "", request]));
  const callers = new Map<ListedRequest | undefined, ListedRequest[]>();
  for (const request of requests) {
    const inner = request.trace
      ?.map((_, start, trace) => start > 0 && byTrace.get(trace.slice(start).join()))
      .find(Boolean);
    append(callers, inner || undefined, request);
  }
  const addsTo = (request: ListedRequest): boolean =>
    (callers.get(request) ?? []).some((caller) => signatureOf(caller) !== signatureOf(request) || addsTo(caller));
  const shown = (request: ListedRequest): ListedRequest[] =>
    addsTo(request) ? callers.get(request)!.flatMap(shown) : [request];
  const all = (callers.get(undefined) ?? []).flatMap(shown);
  return [
    ...new Map(
      all.map((request) => [JSON.stringify([request.file, request.line, request.sdk]) + signatureOf(request), request]),
    ).values(),
  ];
}

function withoutTrace<T extends ListedTool | ListedRequest>(entry: T): T {
  const shown: { trace?: unknown } = { ...entry };
  delete shown.trace;
  return shown as T;
}

export function mergeInventories(inventories: readonly Inventory[]): Inventory {
  return {
    tools: mergeTools(inventories.flatMap(({ tools }) => tools))
      .sort(byLocation)
      .map(withoutTrace),
    requests: mergeRequests(inventories.flatMap(({ requests }) => requests))
      .sort(byLocation)
      .map(withoutTrace),
  };
}

import type { Node } from "oxc-parser";
import { rangeOf, type Source } from "../modules/source.ts";
import { append } from "../text/multimap.ts";
import type { Machine } from "./machine.ts";
import { outlineOf, type Part } from "./syntax/outline.ts";

/** The top-level statements of a file that may lead to a tool or a request. Other functions run only for their result. */
export type Relevance = ReadonlySet<Part>;

/** Whether an import may bring a tool, a client or a request with it. */
export function isTellingImport(m: Machine, specifier: string, importer: Source): boolean {
  const resolution = m.project.resolve(specifier, importer.path);
  if (resolution.kind === "file") return m.project.reaches(resolution.path);
  return resolution.kind === "package" && m.project.tells(`"${resolution.specifier}"`);
}

function findRelevance(m: Machine, source: Source): Relevance {
  const { parts } = outlineOf(source);
  const relevant = new Set(
    parts.filter(
      ({ node, specifiers }) =>
        m.project.tells(source.text.slice(...rangeOf(node))) ||
        specifiers.some((specifier) => isTellingImport(m, specifier, source)),
    ),
  );
  if (relevant.size === 0) return relevant;
  const users = new Map<string, Part[]>();
  for (const part of parts) for (const name of part.sets) users.set(name, []);
  for (const part of parts) for (const name of part.mentions) if (users.has(name)) append(users, name, part);
  for (const { sets } of relevant) {
    for (const name of sets) {
      for (const user of users.get(name) ?? []) relevant.add(user);
      users.delete(name);
    }
  }
  return relevant;
}

/** The top-level statement that holds a node. */
export function partOf(source: Source, node: Node): Part | undefined {
  const { parts } = outlineOf(source);
  const [start] = rangeOf(node);
  let low = 0;
  for (let high = parts.length - 1; low < high;) {
    const middle = (low + high) >> 1;
    if (rangeOf(parts[middle]!.node)[1] <= start) low = middle + 1;
    else high = middle;
  }
  return parts[low];
}

export function isRelevant(m: Machine, source: Source, node: Node): boolean {
  let relevance = m.relevance.get(source);
  if (!relevance) m.relevance.set(source, (relevance = findRelevance(m, source)));
  const part = partOf(source, node);
  return part !== undefined && relevance.has(part);
}

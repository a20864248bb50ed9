import type { Node } from "oxc-parser";
import { findAt, rangeOf, type Source } from "../modules/source.ts";
import type { Machine } from "./machine.ts";
import { outlineOf, type Part } from "./syntax/outline.ts";

/** The top-level statement that holds a node. */
export function partOf(source: Source, node: Node): Part | undefined {
  return findAt(outlineOf(source).parts, rangeOf(node)[0], (part) => part.unit.range[0]);
}

/** Whether the code around a node may lead to a tool or a request. Other functions run only for their result. */
export function isRelevant(m: Machine, source: Source, node: Node): boolean {
  return m.project.codeLeads(source, rangeOf(node)[0]);
}

/** Whether a function is within so many hops of a request. */
export function isNearRequest(m: Machine, source: Source, node: Node, hops: number): boolean {
  return m.project.codeLeads(source, rangeOf(node)[0], hops);
}

/** Whether a function of the analysed file reads a variable that the file writes, so that the time of a call matters. */
export function readsWrittenVariable(m: Machine, source: Source, node: Node): boolean {
  if (source !== m.source) return false;
  const { written } = outlineOf(source);
  for (const name of partOf(source, node)?.unit.variables ?? []) if (written.has(name)) return true;
  return false;
}

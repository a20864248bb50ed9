import { type Site, originOf } from "../../evaluator/data.ts";
import type { Request } from "../../records/request.ts";
import type { RequestUse } from "../rule.ts";

/** Names the place where a value is written. */
export const homeOf = (at: Site | undefined): object | undefined => at && originOf(at.trail).node;

/** All that an edit to this request may change: its own possibilities, and those of a wrapper's other callers. */
export function neighboursOf(request: Request, { possibilities, inFile }: RequestUse): Request[] {
  const home = homeOf(request.at);
  return [...new Set([...possibilities, ...inFile.filter(({ at }) => homeOf(at) === home)])];
}

import { ALWAYS, type Condition } from "../../evaluator/conditions.ts";
import { type Data, type ObjectData, entryOf, lacks, stringOf } from "../../evaluator/data.ts";
import type { Request } from "../../records/request.ts";
import { itemsOf } from "../shared/schema-walk.ts";
import { blocksOf } from "./blocks.ts";

export interface Breakpoint {
  /** The value of `cache_control`. */
  readonly control: ObjectData;
  readonly on: "tool" | "block" | "request";
  readonly when: Condition;
}

function breakpoint(control: Data | undefined, on: Breakpoint["on"], when = ALWAYS): Breakpoint[] {
  return control?.kind === "object" ? [{ control, on, when }] : [];
}

/** The breakpoints that are certain to be sent, in the order in which the cache reads them. */
export function breakpointsOf(request: Request): Breakpoint[] {
  return [
    ...request.tools.tools.flatMap((tool) => breakpoint(tool.cacheControl, "tool", tool.when)),
    ...blocksOf(request).flatMap((block) => breakpoint(entryOf(block, "cache_control"), "block")),
    ...breakpoint(request.cacheControl, "request"),
  ];
}

export function ttlOf({ control }: Breakpoint): string | undefined {
  return lacks(control, "ttl") ? "5m" : stringOf(control.entries.get("ttl"));
}

/** The breakpoint of the last known block, on which a request-level one may land. */
export function lastBlockControlOf({ messages }: Request): { control: Data | undefined; isCertain: boolean } {
  const content = entryOf(itemsOf(messages).at(-1), "content");
  const isCertain = [messages, content].every((list) => list?.kind === "array" && !list.gap);
  return { control: entryOf(itemsOf(content).at(-1), "cache_control"), isCertain };
}

import type { Inventory, Unresolved } from "./types.ts";

export { mergeInventories } from "./merge.ts";
export { inventoryOf } from "./of-file.ts";
export type { Inventory } from "./types.ts";

interface Count {
  readonly total: number;
  readonly read: number;
}

export interface Coverage {
  readonly tools: Count;
  readonly requests: Count;
}

function count(entries: readonly { readonly unresolved: readonly Unresolved[] }[]): Count {
  return { total: entries.length, read: entries.filter(({ unresolved }) => unresolved.length === 0).length };
}

export function coverageOf(inventory: Inventory): Coverage {
  return { tools: count(inventory.tools), requests: count(inventory.requests) };
}

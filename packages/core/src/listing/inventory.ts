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
  /** From 0 to 1; 1 when nothing was found. */
  readonly share: number;
}

function count(entries: readonly { readonly unresolved: readonly Unresolved[] }[]): Count {
  return { total: entries.length, read: entries.filter(({ unresolved }) => unresolved.length === 0).length };
}

export function coverageOf(inventory: Inventory): Coverage {
  const [tools, requests] = [count(inventory.tools), count(inventory.requests)];
  const total = tools.total + requests.total;
  return { tools, requests, share: total === 0 ? 1 : (tools.read + requests.read) / total };
}

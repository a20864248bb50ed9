import type { Standing } from "../adapters/survey.ts";
import type { Json } from "../evaluator/data.ts";
import type { Sdk } from "../records/tool.ts";

export interface Location {
  readonly file: string;
  readonly line: number;
}

export interface Unresolved extends Location {
  readonly path: string;
  readonly reason: string;
}

/** `null` means absent or not fully known. */
export interface ListedTool extends Location {
  readonly name: string | null;
  readonly description: string | null;
  readonly inputSchema: Json;
  readonly sdk: Sdk;
  readonly unresolved: readonly Unresolved[];
  /** Only in one file's inventory: how to know the same tool as other files see it. */
  readonly trace?: { readonly standing: Standing; readonly literal: string; readonly marks: readonly string[] };
}

export interface ListedRequest extends Location {
  readonly sdk: Sdk;
  readonly models: readonly string[];
  readonly tools: readonly string[];
  readonly forcedAt: Location | null;
  readonly unresolved: readonly Unresolved[];
  /** Only in one file's inventory: the calls that lead to it, outermost first, and the library call last. */
  readonly trace?: readonly string[];
}

export interface Inventory {
  readonly tools: readonly ListedTool[];
  readonly requests: readonly ListedRequest[];
}

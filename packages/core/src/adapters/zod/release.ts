import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Context } from "../adapter.ts";

/** The versions of the `zod` package at which some output changes, oldest first. */
const MILESTONES = [
  "3.0.0",
  "3.24.0",
  "3.25.0",
  "4.0.0",
  "4.1.0",
  "4.1.13",
  "4.2.0",
  "4.3.0",
  "4.4.0",
  "4.5.0",
  "4.6.0",
  "4.7.0",
] as const;

type Milestone = (typeof MILESTONES)[number];
export type Major = 3 | 4;

export const ZOD_MODULES = /^(zod(\/.*)?|@zod\/mini)$/;

/** A run of versions with one behaviour. The package holds both APIs from 3.25, so `major` names the API. */
export class Release {
  private nextChange = Infinity;

  constructor(
    readonly major: Major,
    private readonly index: number,
  ) {}

  since(milestone: Milestone): boolean {
    const index = MILESTONES.indexOf(milestone);
    if (index > this.index) this.nextChange = Math.min(this.nextChange, index);
    return index <= this.index;
  }

  /** Whether a later release would have given the same answer to everything asked of this one. */
  standsFor(later: Release): boolean {
    return later.major === this.major && later.index < this.nextChange;
  }
}

function majorByPath({ module }: SymbolRef): Major | undefined {
  if (/^zod\/v3\b/.test(module)) return 3;
  return /\/(v4|mini)\b/.test(module) ? 4 : undefined;
}

/** Whether the value was made by calling something of Zod's, or has one of its types. */
export function isZod(ref: Ref): boolean {
  const { symbol } = ref;
  return symbol !== undefined && ZOD_MODULES.test(symbol.module) && symbol.path.includes("()");
}

/** Whether the value is a raw shape: an object with at least one Zod schema among its values. */
export function isZodShape(ref: Ref): boolean {
  return leadingSymbol(ref) !== undefined && ref.kind === "object";
}

/** The symbol whose import decides the version of a schema or a raw shape. */
export function leadingSymbol(ref: Ref): SymbolRef | undefined {
  if (ref.kind !== "object") return isZod(ref) ? ref.symbol : undefined;
  const key = ref.keys().find((candidate) => isZod(ref.get(candidate)));
  return key === undefined ? undefined : ref.get(key).symbol;
}

export function majorOf(symbol: SymbolRef, context: Context): Major | undefined {
  const named = majorByPath(symbol);
  if (named) return named;
  const isFour = context.versions("zod", symbol).atLeast("4.0.0");
  return isFour === undefined ? undefined : isFour ? 4 : 3;
}

/** The API of a schema or a raw shape; `undefined` when it is neither, or when the versions leave it open. */
export function zodMajor(ref: Ref, context: Context): Major | undefined {
  const symbol = leadingSymbol(ref);
  return symbol && majorOf(symbol, context);
}

/** Every release that the symbol may come from, oldest first. */
export function releasesOf(symbol: SymbolRef, context: Context): Release[] {
  const versions = context.versions("zod", symbol);
  const named = majorByPath(symbol);
  const reached = MILESTONES.map((milestone) => versions.atLeast(milestone));
  const first = named ? MILESTONES.indexOf("3.25.0") : 0;
  return MILESTONES.flatMap((milestone, index) => {
    const possible = index >= first && reached[index + 1] !== true && (index === first || reached[index] !== false);
    return possible ? [new Release(named ?? (milestone.startsWith("4") ? 4 : 3), index)] : [];
  });
}

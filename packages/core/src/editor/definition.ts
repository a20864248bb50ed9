import type { LintResult } from "../linter.ts";
import type { Range } from "../modules/source.ts";
import { cursorAt } from "./cursor.ts";
import {
  declaresName,
  distinctLocations,
  type Location,
  locationOf,
  namePlaceOf,
  toolsReferredTo,
} from "./tool-names.ts";

export interface Definition {
  /** The name under the cursor. */
  readonly range: Range;
  readonly targets: readonly Location[];
}

export function definitionAt({ analysis }: LintResult, offset: number): Definition | undefined {
  const cursor = analysis && cursorAt(analysis.source, offset);
  if (!cursor) return undefined;
  const tools = toolsReferredTo(analysis, cursor).filter((tool) => !declaresName(cursor, tool));
  const targets = distinctLocations(tools.map((tool) => locationOf(namePlaceOf(tool))));
  return targets.length > 0 ? { range: cursor.range, targets } : undefined;
}

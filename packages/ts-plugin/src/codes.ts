import { rules } from "@tool-use/core";

/** Of a bad configuration, and of code that was not checked. */
const GENERAL_CODE = 8_800_000;

/**
 * tsserver wants a number, and editors ask for fixes by it. It comes from the id's letters, so that a new rule
 * changes no other's.
 */
export function codeOf(ruleId: string | undefined): number {
  if (ruleId === undefined) return GENERAL_CODE;
  let hash = 0;
  for (const letter of ruleId) hash = (hash * 31 + letter.charCodeAt(0)) % 99_991;
  return GENERAL_CODE + 1 + hash;
}

export const CODES: readonly number[] = rules.map(({ id }) => codeOf(id));

import type { Rule } from "../rule.ts";

export const faults: readonly Rule[] = [];

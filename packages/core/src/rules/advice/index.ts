import type { Rule } from "../rule.ts";

export const advice: readonly Rule[] = [];

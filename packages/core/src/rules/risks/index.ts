import type { Rule } from "../rule.ts";

export const risks: readonly Rule[] = [];

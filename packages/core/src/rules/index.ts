import { advice } from "./advice/index.ts";
import { faults } from "./faults/index.ts";
import { risks } from "./risks/index.ts";
import type { Rule } from "./rule.ts";

export const rules: readonly Rule[] = [...faults, ...risks, ...advice];

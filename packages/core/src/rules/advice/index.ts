import type { Rule } from "../rule.ts";
import consistentAnnotations from "./consistent-annotations.ts";
import maxToolTokens from "./max-tool-tokens.ts";
import noOverlappingTools from "./no-overlapping-tools.ts";
import preferConsolidatedTools from "./prefer-consolidated-tools.ts";
import preferNamespacedNames from "./prefer-namespaced-names.ts";
import requireWhenToUse from "./require-when-to-use.ts";

export const advice: readonly Rule[] = [
  requireWhenToUse,
  noOverlappingTools,
  preferConsolidatedTools,
  preferNamespacedNames,
  consistentAnnotations,
  maxToolTokens,
];

import type { Rule } from "../rule.ts";
import consistentAnnotations from "./consistent-annotations.ts";
import maxToolTokens from "./max-tool-tokens.ts";
import noLooseSchema from "./no-loose-schema.ts";
import noOverlappingTools from "./no-overlapping-tools.ts";
import noRawToolResult from "./no-raw-tool-result.ts";
import noSkippedThinking from "./no-skipped-thinking.ts";
import preferConsolidatedTools from "./prefer-consolidated-tools.ts";
import preferInputExamples from "./prefer-input-examples.ts";
import preferNamespacedNames from "./prefer-namespaced-names.ts";
import preferStrictTool from "./prefer-strict-tool.ts";
import preferStructuredOutput from "./prefer-structured-output.ts";
import preferToolChoiceNone from "./prefer-tool-choice-none.ts";
import requireWhenToUse from "./require-when-to-use.ts";

export const advice: readonly Rule[] = [
  requireWhenToUse,
  noLooseSchema,
  noOverlappingTools,
  preferInputExamples,
  preferConsolidatedTools,
  preferNamespacedNames,
  preferStructuredOutput,
  preferStrictTool,
  preferToolChoiceNone,
  noSkippedThinking,
  noRawToolResult,
  consistentAnnotations,
  maxToolTokens,
];

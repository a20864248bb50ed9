import type { Rule } from "../rule.ts";
import noDuplicateToolNames from "./no-duplicate-tool-names.ts";
import noForcedChoiceWithThinking from "./no-forced-choice-with-thinking.ts";
import noRetiredModel from "./no-retired-model.ts";
import noUnsupportedForcedChoice from "./no-unsupported-forced-choice.ts";
import noUnsupportedModelFeature from "./no-unsupported-model-feature.ts";
import validBuiltinTool from "./valid-builtin-tool.ts";
import validCacheControl from "./valid-cache-control.ts";
import validInputExamples from "./valid-input-examples.ts";
import validInputSchema from "./valid-input-schema.ts";
import validStrictSchema from "./valid-strict-schema.ts";
import validToolChoice from "./valid-tool-choice.ts";
import validToolDefinition from "./valid-tool-definition.ts";
import validToolName from "./valid-tool-name.ts";

export const faults: readonly Rule[] = [
  validToolName,
  noDuplicateToolNames,
  validToolDefinition,
  validInputSchema,
  validInputExamples,
  validStrictSchema,
  validBuiltinTool,
  validToolChoice,
  noUnsupportedForcedChoice,
  noForcedChoiceWithThinking,
  noUnsupportedModelFeature,
  validCacheControl,
  noRetiredModel,
];

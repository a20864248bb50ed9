import type { Rule } from "../rule.ts";
import handleParallelToolUse from "./handle-parallel-tool-use.ts";
import maxTools from "./max-tools.ts";
import noDanglingReference from "./no-dangling-reference.ts";
import noDeprecatedModel from "./no-deprecated-model.ts";
import noForcedChoiceInLoop from "./no-forced-choice-in-loop.ts";
import noHiddenInstructions from "./no-hidden-instructions.ts";
import noIgnoredForcedChoice from "./no-ignored-forced-choice.ts";
import noPositionalToolUse from "./no-positional-tool-use.ts";
import noReasoningParam from "./no-reasoning-param.ts";
import noUndeclaredArgument from "./no-undeclared-argument.ts";
import noVagueToolName from "./no-vague-tool-name.ts";
import noWeakDescription from "./no-weak-description.ts";
import portableToolName from "./portable-tool-name.ts";
import requireDescription from "./require-description.ts";
import requireParamDescription from "./require-param-description.ts";

export const risks: readonly Rule[] = [
  requireDescription,
  noWeakDescription,
  requireParamDescription,
  noDanglingReference,
  portableToolName,
  noReasoningParam,
  noVagueToolName,
  noIgnoredForcedChoice,
  noForcedChoiceInLoop,
  handleParallelToolUse,
  noPositionalToolUse,
  noUndeclaredArgument,
  noHiddenInstructions,
  noDeprecatedModel,
  maxTools,
];

import type { Rule } from "../rule.ts";
import maxTools from "./max-tools.ts";
import noHiddenInstructions from "./no-hidden-instructions.ts";
import noReasoningParam from "./no-reasoning-param.ts";
import noVagueToolName from "./no-vague-tool-name.ts";
import noWeakDescription from "./no-weak-description.ts";
import requireDescription from "./require-description.ts";
import requireParamDescription from "./require-param-description.ts";

export const risks: readonly Rule[] = [
  requireDescription,
  noWeakDescription,
  requireParamDescription,
  noReasoningParam,
  noVagueToolName,
  noHiddenInstructions,
  maxTools,
];

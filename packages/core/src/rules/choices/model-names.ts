import { stringOf } from "../../evaluator/data.ts";
import type { ModelFacts } from "../../models/types.ts";
import type { ModelUse } from "../../records/request.ts";
import type { Report } from "../rule.ts";
import { code } from "../shared/show-data.ts";

/** How a message names the request's model. */
export function modelLabel({ id, retargeted }: ModelUse, facts: ModelFacts): string {
  return code(retargeted ? facts.id : (stringOf(id) ?? facts.id));
}

/** The model as a cause of a finding. A target model is written nowhere in the code. */
export function modelCause({ id, retargeted }: ModelUse): NonNullable<Report["involves"]> {
  return retargeted ? [] : [{ at: id.at, label: "The model is set here" }];
}

import type { Failure, Site } from "../evaluator/data.ts";
import type { Edit } from "./edits.ts";

/** A mistake that only the SDK's adapter can know of: the SDK throws, drops the value, or sends something invalid. */
export interface Mishap extends Failure {
  /** Picks the rule: `valid-tool-definition`, `valid-input-schema`, `valid-input-examples` or `valid-tool-choice`. */
  readonly topic: "definition" | "schema" | "examples" | "choice";
  readonly at: Site;
  /** Point at the key of the value. */
  readonly onKey?: boolean;
  /** Keeps the author's meaning. */
  readonly fix?: readonly Edit[];
}

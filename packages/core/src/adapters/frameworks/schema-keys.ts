import type { Ref } from "../../evaluator/ref-types.ts";
import { renameKey } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";

const SCHEMA_KEYS = ["inputSchema", "parameters", "input_schema", "schema"];

/** A schema under a key that the SDK does not read, while the right key is missing. */
export function misplacedSchema(
  definition: Ref,
  rightKey: string,
  { reader, outcome, fits }: { reader: string; outcome: string; fits: (schema: Ref) => boolean },
): Mishap | undefined {
  if (definition.get(rightKey).kind !== "absent") return undefined;
  const key = SCHEMA_KEYS.find((each) => ["object", "symbol"].includes(definition.get(each).kind));
  if (key === undefined) return undefined;
  const schema = definition.get(key);
  return {
    topic: "definition",
    problem: `${reader} reads a tool's schema from \`${rightKey}\`, not \`${key}\`.`,
    outcome,
    remedy: `Put the schema under \`${rightKey}\`.`,
    at: schema.at,
    onKey: true,
    fix: fits(schema) ? [renameKey(schema.at, rightKey)] : undefined,
  };
}

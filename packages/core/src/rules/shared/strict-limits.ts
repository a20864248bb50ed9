import { entryOf, type Data } from "../../evaluator/data.ts";
import { appliedBy } from "./schema-refs.ts";
import { entriesOf, isPresent, requiredOf, type SchemaNode } from "./schema-walk.ts";

/** What one request may hold, summed over its strict tools and its output format. */
export const STRICT_LIMITS = { tools: 20, optional: 24, unions: 16 } as const;

export interface StrictLoad {
  /** Parameters that are not required. */
  optional: number;
  /** Parameters with `anyOf` or a list of types. */
  unions: number;
}

/** What an object's own parameters are certain to add. That nested ones count too is not confirmed. */
export function strictLoadOf(schema: Data | undefined): StrictLoad {
  const required = schema && requiredOf(schema);
  const parameters = [...entriesOf(entryOf(schema, "properties"))].filter(([, parameter]) => isPresent(parameter));
  return {
    optional: required ? parameters.filter(([name]) => !required.has(name)).length : 0,
    unions: parameters.filter(([, parameter]) => isUnion(parameter)).length,
  };
}

function isUnion(schema: Data | undefined): boolean {
  return isPresent(entryOf(schema, "anyOf")) || entryOf(schema, "type")?.kind === "array";
}

/** Past this many subschemas, counting each use of a `$ref`, a schema is taken to be over the limits. */
const MOST_NODES = 5000;

/**
 * Whether a request with these strict schemas may pass a limit. It counts all that the API may count, nested
 * parameters and each use of a `$ref` too, so `false` means that an edit is safe.
 */
export function exceedsStrictLimits(schemas: readonly Data[]): boolean {
  if (schemas.length > STRICT_LIMITS.tools) return true;
  let optional = 0;
  let unions = 0;
  for (const root of schemas) {
    const nodes: SchemaNode[] = [{ schema: root, path: "" }];
    for (const node of nodes) {
      if (nodes.length > MOST_NODES) return true;
      optional += strictLoadOf(node.schema).optional;
      if (isUnion(node.schema)) unions++;
      for (const next of appliedBy(root, node)) nodes.push(next);
    }
  }
  return optional > STRICT_LIMITS.optional || unions > STRICT_LIMITS.unions;
}

import { entryOf, isValue, lacks, type Data } from "../../evaluator/data.ts";
import { failuresIn } from "../../records/parts.ts";
import { type MetaFault, metaFaultsOf } from "./meta-schema.ts";
import { COMBINATORS } from "./schema-keywords.ts";
import { entriesOf, isPresent } from "./schema-walk.ts";

/** Why the root of a schema is not the plain object that a tool needs. */
export interface RootFault {
  readonly kind: "combinator" | "not-a-schema" | "missing-type" | "wrong-type";
  readonly value: Data;
  readonly keyword?: string;
}

/** One fault at most: a union has no `type` because it is a union. */
export function rootFaultOf(root: Data): RootFault | undefined {
  if (root.kind === "unknown") return undefined;
  if (root.kind !== "object") return { kind: "not-a-schema", value: root };
  for (const keyword of COMBINATORS) {
    const value = root.entries.get(keyword);
    if (isPresent(value)) return { kind: "combinator", value, keyword };
  }
  if (lacks(root, "type")) return { kind: "missing-type", value: root };
  const type = root.entries.get("type");
  const mayBeObject = !isPresent(type) || type.kind === "text" || isValue(type, "object");
  return mayBeObject ? undefined : { kind: "wrong-type", value: type };
}

/** The top-level parameters whose key the API rejects. Nested keys are not known to be checked. */
export function badKeysOf(root: Data): [key: string, schema: Data][] {
  return [...entriesOf(entryOf(root, "properties"))].filter(
    ([key, schema]) => isPresent(schema) && !/^[\w.-]{1,64}$/.test(key),
  );
}

/** The SDK's types allow `null` for the root's `properties` and `required`, and its `mcpTool` sends that. */
export function keywordFaultsOf(root: Data): MetaFault[] {
  const nullable = [entryOf(root, "properties"), entryOf(root, "required")];
  return metaFaultsOf(root).filter(({ value }) => !(isValue(value, null) && nullable.includes(value)));
}

/** Whether `valid-input-schema` has something to say of it. An edit must not put such a schema to use. */
export function isFaultySchema(root: Data): boolean {
  return (
    rootFaultOf(root) !== undefined ||
    [failuresIn, badKeysOf, keywordFaultsOf].some((faults) => faults(root).length > 0)
  );
}

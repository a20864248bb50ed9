import { entryOf, type Data } from "../../evaluator/data.ts";
import { IN_PLACE } from "./schema-keywords.ts";
import { referencedBy, targetOf } from "./schema-refs.ts";
import { childrenOf, entriesOf, isOpen, walkFrom } from "./schema-walk.ts";

const cache = new WeakMap<Data, ReadonlySet<string> | undefined>();

/**
 * The properties that a schema declares, itself or in a branch or a `$ref`. `undefined` if there may be more:
 * a part is unknown, or it describes keys that it doesn't name.
 */
export function declaredKeysOf(root: Data, schema: Data): ReadonlySet<string> | undefined {
  if (!cache.has(schema)) cache.set(schema, collect(root, schema));
  return cache.get(schema);
}

function collect(root: Data, schema: Data): Set<string> | undefined {
  const parts = walkFrom({ schema, path: "" }, (node) => [
    ...childrenOf(node).filter(({ keyword = "" }) => IN_PLACE.has(keyword)),
    ...referencedBy(root, node),
  ]).map((node) => node.schema);
  if (parts.some((part) => mayDeclareMore(root, part))) return undefined;
  return new Set(parts.flatMap((part) => [...entriesOf(entryOf(part, "properties")).keys()]));
}

function mayDeclareMore(root: Data, schema: Data): boolean {
  const extra = entryOf(schema, "additionalProperties");
  const properties = entryOf(schema, "properties");
  return (
    isOpen(schema) ||
    typeof targetOf(root, schema) === "string" ||
    (extra !== undefined && extra.kind !== "primitive") ||
    (properties !== undefined && properties.kind !== "object") ||
    entryOf(schema, "patternProperties") !== undefined ||
    ["properties", ...IN_PLACE].some((keyword) => isOpen(entryOf(schema, keyword)))
  );
}

import { entryOf, type Data } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";
import { IN_PLACE } from "./schema-keywords.ts";
import { appliedBy } from "./schema-refs.ts";
import { isPresent, itemsOf, walkFrom } from "./schema-walk.ts";

function hasUndeclaredKey(root: Data, schemas: readonly Data[], value: Data): boolean {
  const applied = schemas
    .flatMap((schema) =>
      walkFrom({ schema, path: "" }, (node) =>
        appliedBy(root, node).filter(({ keyword = "" }) => keyword === "$ref" || IN_PLACE.has(keyword)),
      ),
    )
    .map(({ schema }) => schema);
  const under = (keyword: string): Data[] => applied.flatMap((schema) => entryOf(schema, keyword) ?? []);
  if (value.kind === "array") return value.items.some((item) => hasUndeclaredKey(root, under("items"), item));
  // Below the root, an object without properties is never closed.
  if (value.kind !== "object" || (under("properties").length === 0 && !schemas.includes(root))) return false;
  return [...value.entries].some(([key, entry]) => {
    const declared = under("properties").flatMap((properties) => entryOf(properties, key) ?? []);
    return declared.length === 0 ? isPresent(entry) : hasUndeclaredKey(root, declared, entry);
  });
}

/** Whether an example uses a key that the schema doesn't declare, and so would fail once its objects are closed. */
export function closingBreaksExamples({ schema, examples }: Tool): boolean {
  return schema !== undefined && itemsOf(examples).some((example) => hasUndeclaredKey(schema, [schema], example));
}

import { entryOf, isValue, jsonOf, lacks, stringOf, type Data, type ObjectData } from "../../evaluator/data.ts";
import { append, keep, remove, renameKey, setProperty, setValue, type Edit } from "../../records/edits.ts";
import { nearest } from "../../text/nearest.ts";
import { missesOf, type MetaFault } from "./meta-schema.ts";
import { KEYWORDS, TYPES } from "./schema-keywords.ts";
import { requiredOf, typesOf } from "./schema-walk.ts";

/** What other languages call JSON Schema's types. */
const OTHER_NAMES: Readonly<Record<string, string>> = {
  string: "str text",
  integer: "int int32 int64 long bigint",
  number: "float double decimal",
  boolean: "bool",
  array: "list",
  object: "dict map record",
};

/** The JSON Schema type that a word certainly stands for. */
export function typeMeantBy(word: string | undefined): string | undefined {
  const lower = word?.toLowerCase() ?? "";
  const byOtherName = TYPES.find((type) => OTHER_NAMES[type]?.split(" ").includes(lower));
  return TYPES.includes(lower) ? lower : byOtherName;
}

/**
 * Edits that say in valid JSON Schema what a fault's author meant. With `isStrict`, none that would bring in
 * something that strict mode rejects.
 */
export function repairOf(fault: MetaFault, isStrict: boolean): Edit[] | undefined {
  const { node, keyword, value } = fault;
  if (fault.repeated) return [remove(value.at)];
  if (keyword === undefined) return repairBareType(fault, isStrict);
  if (node.schema.kind !== "object") return undefined;
  if (keyword === "type") return repairType(node.schema, value, isStrict);
  if (node.schema.entries.get(keyword) !== value) return undefined;
  if (keyword === "required") return repairRequired(fault);
  if (isStrict) return undefined;
  if (keyword.startsWith("exclusive") && typeof jsonOf(value) === "boolean") {
    return repairExclusive(node.schema, keyword, value);
  }
  const digits = stringOf(value) ?? "";
  const number: Data = { kind: "primitive", value: Number(digits), at: value.at };
  const isNumber = String(number.value) === digits && missesOf(keyword, number).length === 0;
  return isNumber ? [setValue(value.at, number.value)] : undefined;
}

function allowedType(word: string | undefined, isStrict: boolean): string | undefined {
  const type = typeMeantBy(word);
  return isStrict && type === "object" ? undefined : type;
}

/** `tea: "string"`, or the list form of `items`. */
function repairBareType({ node, value }: MetaFault, isStrict: boolean): Edit[] | undefined {
  const holder = node.parent?.schema;
  if (node.keyword === "items" && value.kind === "array") {
    // A list of one is more likely a slip for "each item" than a tuple.
    const isTuple = value.items.length > 1 && lacks(holder, "additionalItems") && lacks(holder, "prefixItems");
    const holdsSchemas = value.items.every(({ kind }) => kind === "object");
    return isTuple && holdsSchemas && !isStrict ? [renameKey(value.at, "prefixItems")] : undefined;
  }
  const type = allowedType(stringOf(value), isStrict);
  const opensObject = isStrict && node.keyword !== "properties" && node.keyword !== "items";
  return type && !opensObject && !isMisplacedKeyword({ node, value }) ? [setValue(value.at, { type })] : undefined;
}

/** A keyword of the object that has slipped into its `properties`, such as `required: ["a"]`. */
export function isMisplacedKeyword({ node, value }: Pick<MetaFault, "node" | "value">): boolean {
  if (node.keyword !== "properties" || node.schema !== value) return false;
  if (node.key === "type") return isValue(value, "object");
  return node.key === "required" && value.kind === "array";
}

function repairType(schema: ObjectData, value: Data, isStrict: boolean): Edit[] | undefined {
  const word = stringOf(value);
  const type = isValue(value, null) && schema.entries.get("type") !== value ? "null" : allowedType(word, isStrict);
  if (type) return typesOf(schema).includes(type) ? undefined : [setValue(value.at, type)];
  if (schema.entries.get("type") !== value) return undefined;
  if (word === "any" || word === "unknown") return isStrict ? undefined : [remove(value.at)];
  const itemType = word?.endsWith("[]") && lacks(schema, "items") && allowedType(word.slice(0, -2), isStrict);
  return itemType ? [setValue(value.at, "array"), setProperty(schema.at, "items", { type: itemType })] : undefined;
}

/** The type that a misspelt one is close to. It is a guess, so it is only suggested. */
export function guessType({ node, value }: MetaFault, isStrict: boolean): string | undefined {
  const type = allowedType(nearest(stringOf(value) ?? "", TYPES), isStrict);
  return type && !typesOf(node.schema).includes(type) ? type : undefined;
}

function repairRequired({ node, value }: MetaFault): Edit[] | undefined {
  const name = stringOf(value);
  if (name !== undefined) {
    return entryOf(entryOf(node.schema, "properties"), name) ? [setValue(value.at, [name])] : undefined;
  }
  if (isValue(value, false)) return [remove(value.at)];
  const holder = node.parent?.schema;
  const listed = holder && requiredOf(holder);
  if (!isValue(value, true) || node.keyword !== "properties" || !listed) return undefined;
  const key = String(node.key);
  const list = entryOf(holder, "required");
  if (listed.has(key)) return [remove(value.at)];
  return [remove(value.at), list ? append(list.at, key) : setProperty(holder.at, "required", [key])];
}

/** Draft 4's flag beside `minimum` becomes the bound itself. */
function repairExclusive(schema: ObjectData, keyword: string, flag: Data): Edit[] | undefined {
  if (isValue(flag, false)) return [remove(flag.at)];
  const bound = schema.entries.get(keyword.slice("exclusive".length).toLowerCase());
  return bound && typeof jsonOf(bound) === "number" ? [setValue(flag.at, keep(bound.at)), remove(bound.at)] : undefined;
}

/** Whether a root with no `type` is a schema at all, and not a bare map of parameters. */
export function readsAsSchema(root: ObjectData): boolean {
  if (root.entries.get("properties")?.kind === "object") return true;
  return [...root.entries].every(([key, value]) => KEYWORDS.has(key) && missesOf(key, value).length === 0);
}

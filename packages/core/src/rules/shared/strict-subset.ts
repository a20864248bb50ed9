import { entryOf, isValue, jsonOf, lacks, stringOf, type Data, type ObjectData } from "../../evaluator/data.ts";
import { remove, setProperty, type Edit } from "../../records/edits.ts";
import { featuresOf } from "./pattern-features.ts";
import { isFaultySchema } from "./schema-faults.ts";
import { DEFINITIONS, IN_PLACE } from "./schema-keywords.ts";
import { appliedBy, recursiveRefOf, targetOf } from "./schema-refs.ts";
import {
  acceptsAnything,
  isOpen,
  isPresent,
  itemsOf,
  type SchemaNode,
  subschemasOf,
  typesOf,
  walkFrom,
} from "./schema-walk.ts";

/** Something that strict mode is confirmed to reject. */
export interface StrictViolation {
  readonly kind:
    | "open-object"
    | "allows-extra-keys"
    | "bounds"
    | "keyword"
    | "pattern"
    | "empty-schema"
    | "complex-enum"
    | "ref-in-all-of"
    | "external-ref"
    | "recursion";
  readonly node: SchemaNode;
  /** The value to point at. */
  readonly value: Data;
  /** The keywords, or the features of a pattern, that are rejected. */
  readonly names: readonly string[];
}

/** How each bound reads in a description. */
const BOUNDS: ReadonlyMap<string, (value: string) => string> = new Map<string, (value: string) => string>([
  ["minimum", (value) => `at least ${value}`],
  ["exclusiveMinimum", (value) => `more than ${value}`],
  ["maximum", (value) => `at most ${value}`],
  ["exclusiveMaximum", (value) => `less than ${value}`],
  ["multipleOf", (value) => `a multiple of ${value}`],
  ["minItems", (value) => `at least ${value} items`],
  ["maxItems", (value) => (value === "1" ? "at most 1 item" : `at most ${value} items`)],
  ["uniqueItems", () => "no repeated items"],
]);

const REJECTED: ReadonlySet<string> = new Set([
  ...["propertyNames", "minProperties", "dependentRequired", "unevaluatedProperties", "if"],
  ...["prefixItems", "contains", "oneOf", "not"],
]);

/** The keywords whose subschemas are judged too. Under any other, the keyword itself is the one mistake. */
const FOLLOWED: ReadonlySet<string> = new Set(["properties", "items", "anyOf", "allOf", "oneOf", "$ref"]);

/** What strict mode is certain to reject in the known parts of a schema. */
export function strictViolations(schema: Data): StrictViolation[] {
  const root = { schema, path: "" };
  const nodes = walkFrom(root, (node) => appliedBy(schema, node).filter(({ keyword = "" }) => FOLLOWED.has(keyword)));
  const violations = nodes.flatMap((node) => violationsAt(schema, node));
  const recursion = recursiveRefOf(schema);
  return recursion ? [...violations, { kind: "recursion", node: root, value: recursion, names: [] }] : violations;
}

function violationsAt(root: Data, node: SchemaNode): StrictViolation[] {
  const { schema } = node;
  if (schema.kind !== "object") return [];
  const found: StrictViolation[] = [];
  const add = (kind: StrictViolation["kind"], value: Data | undefined, names: readonly string[] = []): void => {
    if (value) found.push({ kind, node, value, names });
  };
  const present = [...schema.entries].filter(([, value]) => isPresent(value));

  const isObject = !node.parent || typesOf(schema).includes("object");
  const extra = schema.entries.get("additionalProperties");
  const allowsExtra = isValue(extra, true) || extra?.kind === "object";
  if (allowsExtra) add("allows-extra-keys", extra);
  else if (isObject && lacks(schema, "additionalProperties")) add("open-object", schema);

  for (const [keyword, value] of present) {
    // A record's `propertyNames` is part of its being open.
    if (REJECTED.has(keyword) && !(allowsExtra && keyword === "propertyNames")) add("keyword", value, [keyword]);
  }
  // A tuple's length is part of its being a tuple.
  const bounds = schema.entries.has("prefixItems") ? [] : present.filter(([key, value]) => isBound(key, value));
  const boundNames = bounds.map(([keyword]) => keyword);
  add("bounds", bounds[0]?.[1], boundNames);

  const pattern = schema.entries.get("pattern");
  const features = featuresOf(stringOf(pattern) ?? "")?.rejected ?? [];
  if (features.length > 0) add("pattern", pattern, features);

  add("complex-enum", itemsOf(schema.entries.get("enum")).find(isComplex));
  const ref = schema.entries.get("$ref");
  if (targetOf(root, schema) === "external") add("external-ref", ref);
  else if (node.keyword === "allOf" && isPresent(ref)) add("ref-in-all-of", ref);

  if (acceptsAnything(schema) && node.parent && node.keyword !== "allOf") add("empty-schema", schema);
  return found;
}

function isComplex(value: Data): boolean {
  return value.kind === "object" || value.kind === "array";
}

function isBound(keyword: string, data: Data): boolean {
  if (!BOUNDS.has(keyword) || data.kind !== "primitive") return false;
  if (keyword === "uniqueItems") return data.value === true;
  return typeof data.value === "number" && (keyword !== "minItems" || data.value > 1);
}

function requiresUndeclared(schema: ObjectData): boolean {
  const declared = entryOf(schema, "properties");
  return itemsOf(schema.entries.get("required")).some((name) => {
    const key = stringOf(name);
    return key !== undefined && (!declared || lacks(declared, key));
  });
}

/** Whether `additionalProperties: false` leaves the object with every key that the author declared for it. */
export function closesSafely({ schema, parent, keyword = "" }: SchemaNode): boolean {
  if (schema.kind !== "object") return false;
  const sharesKeys = IN_PLACE.has(keyword) && (keyword === "allOf" || !lacks(parent?.schema, "properties"));
  const takesOtherKeys = [...schema.entries.keys()].some(
    (key) => IN_PLACE.has(key) || key === "$ref" || key === "patternProperties",
  );
  // Below the root, an object without properties is meant to take any.
  const properties = schema.entries.get("properties");
  const isFreeForm = parent && (!properties || (properties.kind === "object" && !properties.entries.size));
  return !sharesKeys && !takesOtherKeys && !isFreeForm && !requiresUndeclared(schema);
}

export function closeObject(schema: Data): Edit {
  return setProperty(schema.at, "additionalProperties", false);
}

/** Edits that take the bounds out and say them in the description; `undefined` if that isn't known text. */
export function moveBounds({ node: { schema }, names }: StrictViolation): Edit[] | undefined {
  const description = lacks(schema, "description") ? "" : stringOf(entryOf(schema, "description"))?.trimEnd();
  if (description === undefined || schema.kind !== "object") return undefined;
  const bounds = [...schema.entries].filter(([keyword]) => names.includes(keyword));
  const words = bounds.map(([keyword, value]) => BOUNDS.get(keyword)?.(JSON.stringify(jsonOf(value)))).join(", ");
  const sentence = `${words.charAt(0).toUpperCase()}${words.slice(1)}.`;
  const joint = description === "" ? "" : /[.!?]$/.test(description) ? " " : ". ";
  return [
    ...bounds.map(([, value]) => remove(value.at)),
    setProperty(schema.at, "description", description + joint + sentence),
  ];
}

const FORMATS: ReadonlySet<string> = new Set([
  ...["date-time", "time", "date", "duration"],
  ...["email", "hostname", "uri", "ipv4", "ipv6", "uuid"],
]);

/** The keywords that are confirmed to be supported with any value that the other checks let through. */
const SUPPORTED: ReadonlySet<string> = new Set([
  ...["type", "properties", "required", "additionalProperties", "items", "enum", "anyOf", "allOf"],
  ...["$schema", "default", "description", "title", ...DEFINITIONS],
]);

/**
 * Edits after which strict mode is certain to accept the schema: objects are closed, and bounds move into
 * descriptions. Empty if it is accepted as it is. `undefined` if anything unknown or unconfirmed would remain.
 */
export function editsToMakeStrict(schema: Data): Edit[] | undefined {
  if (schema.kind !== "object" || isFaultySchema(schema) || recursiveRefOf(schema)) return undefined;
  const edits: Edit[] = [];
  for (const node of subschemasOf(schema)) {
    if (node.keyword === "additionalProperties" && isValue(node.schema, false)) continue;
    if (node.schema.kind !== "object" || !isConfirmed(schema, node.schema)) return undefined;
    for (const violation of violationsAt(schema, node)) {
      const mend = mendOf(violation);
      if (!mend) return undefined;
      edits.push(...mend);
    }
  }
  return edits;
}

function mendOf(violation: StrictViolation): Edit[] | undefined {
  if (violation.kind === "bounds") return moveBounds(violation);
  return violation.kind === "open-object" && closesSafely(violation.node) ? [closeObject(violation.value)] : undefined;
}

/** Whether each keyword of a schema is confirmed to be supported, or is one that `violationsAt` reports. */
function isConfirmed(root: Data, schema: ObjectData): boolean {
  const has = (keyword: string): boolean => schema.entries.has(keyword);
  const types = typesOf(schema);
  if (schema.gap || !["type", "enum", "const", "anyOf", "allOf", "$ref"].some(has)) return false;
  if (has("anyOf") && has("type")) return false;
  if (has("properties") && !types.includes("object")) return false;
  if (types.includes("array") && !has("items")) return false;
  if (requiresUndeclared(schema) || itemsOf(schema.entries.get("required")).some(isOpen)) return false;

  return [...schema.entries].every(([keyword, value]) => {
    // Prose can't change the verdict, so it need not be known.
    if (keyword === "description" || keyword === "title") return true;
    if (isOpen(value)) return false;
    if (keyword === "format") return FORMATS.has(stringOf(value) ?? "");
    if (keyword === "pattern") return featuresOf(stringOf(value) ?? "")?.simple === true;
    if (keyword === "$ref") return typeof targetOf(root, schema) === "object";
    if (keyword === "const" || keyword === "default") return !isComplex(value);
    if (keyword === "enum" || keyword === "type") return itemsOf(value).every((item) => !isOpen(item));
    return SUPPORTED.has(keyword) || keyword === "minItems" || isBound(keyword, value);
  });
}

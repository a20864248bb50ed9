/** What the JSON Schema 2020-12 meta-schema asks of a keyword's value. */
export type ValueKind =
  | "schema"
  | "schema-list"
  | "schema-map"
  | "types"
  | "names"
  | "names-map"
  | "dependency-map"
  | "boolean-map"
  | "string"
  | "id"
  | "anchor"
  | "boolean"
  | "number"
  | "positive"
  | "count"
  | "list"
  | "any";

const KEYWORDS_BY_KIND: Readonly<Record<ValueKind, string>> = {
  schema:
    "items contains additionalProperties propertyNames if then else not unevaluatedItems unevaluatedProperties contentSchema",
  "schema-list": "allOf anyOf oneOf prefixItems",
  "schema-map": "properties patternProperties dependentSchemas $defs definitions",
  types: "type",
  names: "required",
  "names-map": "dependentRequired",
  "dependency-map": "dependencies",
  "boolean-map": "$vocabulary",
  string:
    "$schema $ref $dynamicRef $recursiveRef $comment title description pattern format contentEncoding contentMediaType",
  id: "$id",
  anchor: "$anchor $dynamicAnchor $recursiveAnchor",
  boolean: "uniqueItems deprecated readOnly writeOnly",
  number: "minimum maximum exclusiveMinimum exclusiveMaximum",
  positive: "multipleOf",
  count: "minLength maxLength minItems maxItems minContains maxContains minProperties maxProperties",
  list: "enum examples",
  any: "const default",
};

/** Every keyword of the meta-schema. */
export const KEYWORDS: ReadonlyMap<string, ValueKind> = new Map(
  Object.entries(KEYWORDS_BY_KIND).flatMap(([kind, keywords]) =>
    keywords.split(" ").map((keyword) => [keyword, kind as ValueKind] as const),
  ),
);

export const TYPES: readonly string[] = ["string", "number", "integer", "boolean", "array", "object", "null"];

export const COMBINATORS: readonly string[] = ["oneOf", "anyOf", "allOf"];

/** Their subschemas describe the same value as the schema that holds them. */
export const IN_PLACE: ReadonlySet<string> = new Set([
  ...COMBINATORS,
  ...["if", "then", "else", "not", "dependentSchemas", "dependencies"],
]);

export const DEFINITIONS: ReadonlySet<string> = new Set(["$defs", "definitions"]);

/** They say something about a value, and rule none out. */
export const ANNOTATIONS: ReadonlySet<string> = new Set([
  ...["$schema", "$comment", "title", "description", "default", "examples"],
  ...["deprecated", "readOnly", "writeOnly"],
]);

import { stringOf, type Data } from "../../evaluator/data.ts";
import { KEYWORDS, TYPES, type ValueKind } from "./schema-keywords.ts";
import { subschemasOf, type SchemaNode } from "./schema-walk.ts";

/** A known value that the JSON Schema 2020-12 meta-schema rejects, whatever the unknown parts are. */
export interface MetaFault {
  /** The schema that holds the keyword; without one, what stands in place of a schema. */
  readonly node: SchemaNode;
  readonly keyword?: string;
  /** The smallest wrong value. */
  readonly value: Data;
  /** What belongs there: "a number". */
  readonly expected: string;
  /** It is right in itself, and comes twice in a list. */
  readonly repeated?: boolean;
}

type Miss = Pick<MetaFault, "value" | "expected" | "repeated">;
type Check = (value: Data) => Miss[];

// The meta-schema is applied by keyword, not by a validator: that judges partly known schemas, and loads nothing.
// `meta-schema.test.ts` holds the verdicts to ajv's.
export function metaFaultsOf(root: Data): MetaFault[] {
  return subschemasOf(root).flatMap((node): MetaFault[] => {
    if (node.schema.kind !== "object") return schema(node.schema).map((miss) => ({ node, ...miss }));
    return [...node.schema.entries].flatMap(([keyword, value]) =>
      missesOf(keyword, value).map((miss) => ({ node, keyword, ...miss })),
    );
  });
}

/** What is wrong with a keyword's own value. The subschemas in it are not looked at. */
export function missesOf(keyword: string, value: Data): Miss[] {
  return CHECKS[KEYWORDS.get(keyword) ?? "any"](value);
}

function must(expected: string, holds: (value: Data) => boolean): Check {
  return (value) => (value.kind === "unknown" || holds(value) ? [] : [{ value, expected }]);
}

function text(expected: string, holds: (value: string) => boolean = () => true): Check {
  return must(expected, (value) => {
    const known = stringOf(value);
    return value.kind === "text" || (known !== undefined && holds(known));
  });
}

function number(expected: string, holds: (value: number) => boolean = Number.isFinite): Check {
  return must(expected, (data) => data.kind === "primitive" && typeof data.value === "number" && holds(data.value));
}

function isBoolean(data: Data): boolean {
  return data.kind === "primitive" && typeof data.value === "boolean";
}

function isFilledList(data: Data): boolean {
  return data.kind === "array" && (data.items.length > 0 || data.gap !== undefined);
}

function mapOf(expected: string, entry: Check): Check {
  const notAnObject = must(expected, () => false);
  return (value) => (value.kind === "object" ? [...value.entries.values()].flatMap(entry) : notAnObject(value));
}

function distinct(items: readonly Data[], item: Check): Miss[] {
  const seen = new Set<string | undefined>();
  return items.flatMap((value) => {
    const name = stringOf(value);
    const repeated = name !== undefined && seen.has(name);
    seen.add(name);
    return repeated ? [{ value, expected: "a list without repeats", repeated }] : item(value);
  });
}

const anything: Check = () => [];
const schema = must("a schema object", (value) => value.kind === "object" || isBoolean(value));
const boolean = must("`true` or `false`", isBoolean);
const typeName = text("a JSON Schema type", (name) => TYPES.includes(name));
const propertyName = text("a list of property names");
const notNames = must("a list of property names", () => false);
const names: Check = (value) => (value.kind === "array" ? distinct(value.items, propertyName) : notNames(value));

const CHECKS: Readonly<Record<ValueKind, Check>> = {
  schema: anything,
  "schema-list": must("a list of at least one schema", isFilledList),
  "schema-map": mapOf("an object that maps names to schemas", anything),
  types: (value) => (value.kind === "array" && isFilledList(value) ? distinct(value.items, typeName) : typeName(value)),
  names,
  "names-map": mapOf("an object that maps names to lists of names", names),
  "dependency-map": mapOf("an object", (value) => (value.kind === "array" ? names(value) : [])),
  "boolean-map": mapOf("an object", boolean),
  string: text("a string"),
  id: text("a URI without a fragment", (id) => /^[^#]*#?$/.test(id)),
  anchor: text("a plain name", (anchor) => /^[A-Za-z_][\w.-]*$/.test(anchor)),
  boolean,
  number: number("a number"),
  positive: number("a number above 0", (value) => Number.isFinite(value) && value > 0),
  count: number("a whole number of 0 or more", (value) => Number.isInteger(value) && value >= 0),
  list: must("a list", (value) => value.kind === "array"),
  any: anything,
};

import { entryOf, lacks, stringOf, type Data } from "../../evaluator/data.ts";
import { ANNOTATIONS, DEFINITIONS, KEYWORDS } from "./schema-keywords.ts";

/** A value that stands where a schema belongs. It may be of any kind: a boolean, unknown, or a mistake. */
export interface SchemaNode {
  readonly schema: Data;
  readonly parent?: SchemaNode;
  /** The keyword of `parent` that holds it. */
  readonly keyword?: string;
  /** Its name or index under that keyword. */
  readonly key?: string | number;
  /** The way to it as an author would say it: `lines[].sku`. Empty for the root and its branches. */
  readonly path: string;
}

/** An entry of some `properties`. */
export interface Parameter extends SchemaNode {
  readonly name: string;
  /** The schema that declares it. */
  readonly parent: SchemaNode;
}

const walks = new WeakMap<Data, readonly SchemaNode[]>();

/** The root and every subschema that is written in it, parents first. A `$ref` is not followed. */
export function subschemasOf(root: Data): readonly SchemaNode[] {
  let nodes = walks.get(root);
  if (!nodes) walks.set(root, (nodes = walkFrom({ schema: root, path: "" }, childrenOf)));
  return nodes;
}

/** Every node that `next` leads to from `start`, each once, parents first. */
export function walkFrom(start: SchemaNode, next: (node: SchemaNode) => readonly SchemaNode[]): SchemaNode[] {
  const seen = new Map<Data, SchemaNode>();
  const pending = [start];
  for (let node = pending.pop(); node; node = pending.pop()) {
    if (seen.has(node.schema)) continue;
    seen.set(node.schema, node);
    for (const child of next(node).toReversed()) pending.push(child);
  }
  return [...seen.values()];
}

/** The direct subschemas of a node. */
export function childrenOf(parent: SchemaNode): SchemaNode[] {
  if (parent.schema.kind !== "object") return [];
  return [...parent.schema.entries].flatMap(([keyword, value]) =>
    heldBy(keyword, value).map(([key, schema]) => ({
      schema,
      parent,
      keyword,
      key,
      path: pathOf(parent.path, keyword, key),
    })),
  );
}

function heldBy(keyword: string, value: Data): (readonly [key: string | number | undefined, schema: Data])[] {
  switch (KEYWORDS.get(keyword)) {
    case "schema":
      return [[undefined, value]];
    case "schema-list":
      return value.kind === "array" ? [...value.items.entries()] : [];
    case "schema-map":
      return value.kind === "object" ? [...value.entries] : [];
    case "dependency-map":
      return value.kind === "object" ? [...value.entries].filter(([, entry]) => entry.kind !== "array") : [];
    default:
      return [];
  }
}

function pathOf(path: string, keyword: string, key: string | number | undefined): string {
  if (DEFINITIONS.has(keyword)) return String(key);
  if (keyword === "properties") return path ? `${path}.${String(key)}` : String(key);
  if (keyword === "additionalProperties" || keyword === "patternProperties") return path ? `${path}.*` : "*";
  return keyword === "items" || keyword === "prefixItems" ? `${path}[${String(key ?? "")}]` : path;
}

/** How a message names a node, in the middle of a sentence. */
export function labelOf(node: SchemaNode): string {
  return node.path ? `\`${node.path}\`` : "the input schema";
}

/** The parameters at every depth, those of branches and definitions too. A top-level one has `path === name`. */
export function parametersOf(root: Data): Parameter[] {
  return subschemasOf(root).flatMap(({ parent, ...node }) =>
    parent && node.keyword === "properties" ? [{ ...node, parent, name: String(node.key) }] : [],
  );
}

export function itemsOf(data: Data | undefined): readonly Data[] {
  return data?.kind === "array" ? data.items : [];
}

export function entriesOf(data: Data | undefined): ReadonlyMap<string, Data> {
  return data?.kind === "object" ? data.entries : new Map();
}

/** Whether the value is certain to be sent: an unknown one may be `undefined`. */
export function isPresent(data: Data | undefined): data is Exclude<Data, { kind: "unknown" }> {
  return data !== undefined && data.kind !== "unknown";
}

/** The known names in a schema's `type`. */
export function typesOf(schema: Data | undefined): string[] {
  const type = entryOf(schema, "type");
  return (type?.kind === "array" ? type.items : [type]).flatMap((name) => stringOf(name) ?? []);
}

/** Whether it is an object that is certain to hold nothing but annotations. */
export function acceptsAnything(schema: Data): boolean {
  return schema.kind === "object" && !schema.gap && [...schema.entries.keys()].every((key) => ANNOTATIONS.has(key));
}

/** The names that a schema requires, or `undefined` if they are not all known. */
export function requiredOf(schema: Data): ReadonlySet<string> | undefined {
  if (lacks(schema, "required")) return new Set();
  const required = entryOf(schema, "required");
  if (required?.kind !== "array" || required.gap) return undefined;
  const names = required.items.map(stringOf);
  return names.every((name) => name !== undefined) ? new Set(names) : undefined;
}

/** Whether the value itself is unknown, or has holes, keys or items that are. Its parts are not looked at. */
export function isOpen(data: Data | undefined): boolean {
  return data !== undefined && data.kind !== "primitive" && data.gap !== undefined;
}

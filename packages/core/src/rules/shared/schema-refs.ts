import { unescape } from "node:querystring";
import { entryOf, lacks, stringOf, type Data, type ObjectData } from "../../evaluator/data.ts";
import { DEFINITIONS, KEYWORDS } from "./schema-keywords.ts";
import { childrenOf, isOpen, subschemasOf, type SchemaNode } from "./schema-walk.ts";

/** The schema that a `$ref` points at, or why there is none. */
export type RefTarget = Data | "missing" | "external" | "unknown";

/** What the schema's own `$ref` points at; `undefined` if it has none. */
export function targetOf(root: Data, schema: Data): RefTarget | undefined {
  const ref = entryOf(schema, "$ref");
  if (!ref) return undefined;
  const written = stringOf(ref);
  return written === undefined ? "unknown" : resolveRef(root, written);
}

/** Looks a `$ref` up inside `root`. Nothing is ever fetched. */
export function resolveRef(root: Data, ref: string): RefTarget {
  const { named, hasInnerIds, complete } = namesIn(root);
  const byName = named.get(ref);
  if (byName) return byName;
  // An inner `$id` moves the base that a reference starts from.
  if (hasInnerIds) return "unknown";
  const local = ref.startsWith("#") || ref === "";
  if (!local) return complete && lacks(root, "$id") ? "external" : "unknown";
  if (ref.length > 1 && !ref.startsWith("#/")) return complete ? "missing" : "unknown";

  let target = root;
  for (const segment of ref.split("/").slice(1)) {
    if (target.kind === "unknown" || (target.kind === "array" && target.gap)) return "unknown";
    const key = unescape(segment).replaceAll("~1", "/").replaceAll("~0", "~");
    const next = target.kind === "array" ? target.items[Number(key)] : entryOf(target, key);
    if (!next) return target.kind === "object" && target.gap ? "unknown" : "missing";
    target = next;
  }
  return target;
}

interface Names {
  /** By the `$ref` that reaches them: an `$id`, or `#` and an anchor. */
  readonly named: ReadonlyMap<string, ObjectData | "unknown">;
  readonly hasInnerIds: boolean;
  /** No unknown part can hold one more. */
  readonly complete: boolean;
}

const names = new WeakMap<Data, Names>();

function namesIn(root: Data): Names {
  const cached = names.get(root);
  if (cached) return cached;
  const named = new Map<string, ObjectData | "unknown">();
  let hasInnerIds = false;
  let complete = true;
  for (const { schema, parent } of subschemasOf(root)) {
    if (isOpen(schema)) complete = false;
    if (schema.kind !== "object") continue;
    for (const [keyword, value] of schema.entries) {
      const kind = KEYWORDS.get(keyword);
      if (kind?.startsWith("schema") && isOpen(value)) complete = false;
      if (kind !== "id" && kind !== "anchor") continue;
      if (kind === "id" && parent) hasInnerIds = true;
      const name = stringOf(value);
      const ref = kind === "id" ? name : name && `#${name}`;
      if (ref === undefined) complete = false;
      else named.set(ref, named.has(ref) ? "unknown" : schema);
    }
  }
  names.set(root, { named, hasInnerIds, complete });
  return { named, hasInnerIds, complete };
}

/** The schema, then each one that its chain of `$ref`s leads to. It ends early at a loop or at one that isn't found. */
export function refChainOf(root: Data, schema: Data): Data[] {
  const chain = new Set([schema]);
  for (const link of chain) {
    const target = targetOf(root, link);
    if (typeof target === "object") chain.add(target);
  }
  return [...chain];
}

/** The node that its `$ref` points at, as a list of none or one. */
export function referencedBy(root: Data, node: SchemaNode): SchemaNode[] {
  const schema = targetOf(root, node.schema);
  return typeof schema === "object" ? [{ schema, parent: node, keyword: "$ref", path: node.path }] : [];
}

/** The subschemas that apply to some part of an input: definitions count only where a `$ref` leads to them. */
export function appliedBy(root: Data, node: SchemaNode): SchemaNode[] {
  return [...childrenOf(node).filter(({ keyword = "" }) => !DEFINITIONS.has(keyword)), ...referencedBy(root, node)];
}

/** A `$ref` through which the schema contains itself, if there is one. */
export function recursiveRefOf(root: Data): Data | undefined {
  const finished = new Set<Data>();
  const open = new Set<Data>();
  const pending: { node: SchemaNode; leaving?: boolean }[] = [{ node: { schema: root, path: "" } }];
  for (let step = pending.pop(); step; step = pending.pop()) {
    const { node, leaving } = step;
    if (leaving) {
      open.delete(node.schema);
      finished.add(node.schema);
    } else if (open.has(node.schema)) {
      let last: SchemaNode | undefined = node;
      while (last && last.keyword !== "$ref") last = last.parent;
      return entryOf(last?.parent?.schema, "$ref");
    } else if (!finished.has(node.schema)) {
      open.add(node.schema);
      pending.push({ node, leaving: true });
      for (const next of appliedBy(root, node)) pending.push({ node: next });
    }
  }
  return undefined;
}

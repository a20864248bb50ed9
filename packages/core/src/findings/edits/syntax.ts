import type { Node } from "oxc-parser";
import { isWithin, type Source, rangeOf } from "../../modules/source.ts";
import { forEachChild, walk } from "../../modules/walk.ts";
import { append } from "../../text/multimap.ts";

export type NodeOf<Type extends Node["type"]> = Extract<Node, { type: Type }>;

export interface TreeIndex {
  readonly parents: ReadonlyMap<Node, Node>;
  readonly identifiers: ReadonlyMap<string, readonly Node[]>;
  /** Nodes with two parents, as a YAML alias makes them. */
  readonly aliased: ReadonlySet<Node>;
  /** The quote that most of the file's strings have. */
  readonly quote: string;
}

const indexes = new WeakMap<Source, TreeIndex>();

/** Built only for files in which something is to be edited. */
export function indexOf(source: Source): TreeIndex {
  const known = indexes.get(source);
  if (known) return known;
  const parents = new Map<Node, Node>();
  const identifiers = new Map<string, Node[]>();
  const aliased = new Set<Node>();
  let singleQuoteLead = 0;
  const pending: Node[] = [source.program];
  for (let next = pending.pop(); next; next = pending.pop()) {
    const node = next;
    if (node.type === "Identifier") {
      append(identifiers, node.name, node);
    } else if (node.type === "Literal" && parents.get(node)?.type !== "JSXAttribute") {
      const first = source.text[rangeOf(node)[0]];
      singleQuoteLead += Number(first === "'") - Number(first === '"');
    }
    forEachChild(node, (child) => {
      if (!parents.has(child)) {
        parents.set(child, node);
        pending.push(child);
      } else if (source.language === "yaml") aliased.add(child);
    });
  }
  const index = { parents, identifiers, aliased, quote: singleQuoteLead > 0 ? "'" : '"' };
  indexes.set(source, index);
  return index;
}

export const parentOf = (source: Source, node: Node): Node | undefined => indexOf(source).parents.get(node);

export function* ancestorsOf(source: Source, node: Node): Generator<Node> {
  for (let parent = parentOf(source, node); parent; parent = parentOf(source, parent)) yield parent;
}

/** The expression that this one only dresses up: `x as const`, `x!`, `Object.freeze(x)`. */
function innerOf(node: Node): Node | undefined {
  switch (node.type) {
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSNonNullExpression":
    case "TSTypeAssertion":
    case "ChainExpression":
      return node.expression;
    case "CallExpression": {
      const { callee } = node;
      const isFreeze = callee.type === "MemberExpression" && keyOf(callee) === "freeze";
      return isFreeze ? node.arguments[0] : undefined;
    }
    default:
      return undefined;
  }
}

export function unwrap(node: Node): Node {
  const inner = innerOf(node);
  return inner ? unwrap(inner) : node;
}

/** The node with all that `unwrap` would take off it. */
export function outermost(source: Source, node: Node): Node {
  const parent = parentOf(source, node);
  return parent && innerOf(parent) === node ? outermost(source, parent) : node;
}

/** The node that takes this one's value, past all that only dresses it up. */
export const userOf = (source: Source, node: Node): Node | undefined => parentOf(source, outermost(source, node));

export function literalText(node: Node): string | undefined {
  if (node.type === "Literal") return typeof node.value === "string" ? node.value : undefined;
  if (node.type !== "TemplateLiteral" || node.expressions.length > 0) return undefined;
  return node.quasis[0]?.value.cooked ?? undefined;
}

/** The key of a property, a field or a member access, unless it is computed from something. */
export function keyOf(node: Node | undefined): string | undefined {
  if (node?.type !== "Property" && node?.type !== "PropertyDefinition" && node?.type !== "MemberExpression") {
    return undefined;
  }
  const key = node.type === "MemberExpression" ? node.property : node.key;
  if (key.type === "Literal") return String(key.value);
  return !node.computed && (key.type === "Identifier" || key.type === "PrivateIdentifier") ? key.name : undefined;
}

const membersByKey = new WeakMap<Node, Map<string | undefined, Node[]>>();

/** An object's members with this key. Under `undefined` are its spreads and computed keys. */
export function membersUnder(object: Node, key: string | undefined): readonly Node[] {
  if (object.type !== "ObjectExpression") return [];
  const members = membersByKey.get(object) ?? new Map<string | undefined, Node[]>();
  if (members.size === 0) for (const member of object.properties) append(members, keyOf(member), member);
  membersByKey.set(object, members);
  return members.get(key) ?? [];
}

export function propertyOf(object: Node, key: string): NodeOf<"Property"> | undefined {
  const property = membersUnder(object, key).at(-1);
  return property?.type === "Property" ? property : undefined;
}

export function isFunction(node: Node): boolean {
  return /^(?:ArrowFunctionExpression|FunctionExpression|FunctionDeclaration)$/.test(node.type);
}

export const functionAround = (source: Source, node: Node): Node | undefined =>
  [...ancestorsOf(source, node)].find(isFunction);

export const isEntrySpread = (source: Source, node: Node): boolean =>
  node.type === "SpreadElement" && parentOf(source, node)?.type === "ObjectExpression";

export function identifiersIn(root: Node): Node[] {
  const found: Node[] = [];
  walk(root, (node) => {
    if (node.type === "Identifier") found.push(node);
  });
  return found;
}

export function contains(outer: Node, inner: Node): boolean {
  return isWithin(rangeOf(inner), rangeOf(outer));
}

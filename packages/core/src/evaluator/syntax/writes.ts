import type { Node } from "oxc-parser";
import { walk } from "../../modules/walk.ts";
import { calleeName, staticKey, targetsOf, unwrap } from "./nodes.ts";

/** A write, as far as its syntax tells. */
export interface Write {
  readonly node: Node;
  /** A variable, or `this`. */
  readonly root: string;
  /** The keys from the root to what is written; `undefined` for a computed one. */
  readonly keys: readonly (string | undefined)[];
  /** `assign` replaces what the keys name; `add` and `change` alter its content. */
  readonly kind: "assign" | "add" | "change";
  /** It is `Object.assign`. */
  readonly extendsObject?: boolean;
  /** The whole new value of an `assign`. */
  readonly value?: Node;
  /** The variables of the functions between the write and the root's declaration. */
  readonly locals: ReadonlySet<string>[];
}

/** They run their callback at once. */
export const LIST_METHODS = new Set(["forEach", "map", "flatMap", "filter", "reduce", "some", "every", "find"]);

const ADDS = new Set(["push", "unshift", "add", "set"]);
const REMOVES = new Set(["pop", "shift", "splice", "delete", "clear", "fill"]);
const WHOLE_ASSIGNMENTS = new Set(["=", "??=", "||=", "&&="]);
const NONE: readonly Write[] = [];

export function isMutator(method: string): boolean {
  return ADDS.has(method) || REMOVES.has(method) || method === "sort" || method === "reverse";
}

function writeTo(target: Node, node: Node, kind: Write["kind"], value?: Node): readonly Write[] {
  const keys: (string | undefined)[] = [];
  let root = unwrap(target);
  for (; root.type === "MemberExpression"; root = unwrap(root.object))
    keys.push(staticKey(root.property, root.computed));
  if (root.type !== "Identifier" && root.type !== "ThisExpression") return NONE;
  return [
    { node, root: root.type === "Identifier" ? root.name : "this", keys: keys.reverse(), kind, value, locals: [] },
  ];
}

/** The writes that this one node makes. */
export function writesOf(node: Node): readonly Write[] {
  switch (node.type) {
    case "AssignmentExpression": {
      const value = WHOLE_ASSIGNMENTS.has(node.operator) ? node.right : undefined;
      return targetsOf(node.left).flatMap((target) =>
        writeTo(target, node, "assign", target === node.left ? value : undefined),
      );
    }
    case "UpdateExpression":
      return writeTo(node.argument, node, "assign");
    case "UnaryExpression":
      return node.operator === "delete" ? writeTo(node.argument, node, "assign") : NONE;
    case "CallExpression": {
      const callee = unwrap(node.callee);
      if (callee.type !== "MemberExpression") return NONE;
      const method = calleeName(callee) ?? "";
      if (ADDS.has(method)) return writeTo(callee.object, node, "add");
      if (REMOVES.has(method)) return writeTo(callee.object, node, "change");
      const extendsFirst = method === "assign" && calleeName(callee.object) === "Object";
      if (!extendsFirst || !node.arguments[0]) return NONE;
      return writeTo(node.arguments[0], node, "change").map((write) => ({ ...write, extendsObject: true }));
    }
    default:
      return NONE;
  }
}

const writesByNode = new WeakMap<Node, readonly Write[]>();

/** Every write below a node, such as a loop. */
export function writesIn(root: Node): readonly Write[] {
  let writes = writesByNode.get(root);
  if (!writes) {
    const found: Write[] = [];
    walk(root, (node) => void found.push(...writesOf(node)));
    writesByNode.set(root, (writes = found));
  }
  return writes;
}

const rootsByNode = new WeakMap<Node, ReadonlySet<string>>();

export function rootsWrittenIn(node: Node): ReadonlySet<string> {
  let roots = rootsByNode.get(node);
  if (!roots) rootsByNode.set(node, (roots = new Set(writesIn(node).map(({ root }) => root))));
  return roots;
}

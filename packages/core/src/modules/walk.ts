import type { Node } from "oxc-parser";

/** ESLint's trees link back to the parent and hold tokens; neither is a child. */
const NOT_CHILDREN = new Set(["parent", "tokens", "comments", "loc", "range", "templateBody"]);

function isNode(value: unknown): value is Node {
  return typeof value === "object" && value !== null && typeof (value as Node).type === "string";
}

export function forEachChild(node: Node, visit: (child: Node) => void): void {
  for (const key in node) {
    const value: unknown = node[key as keyof Node];
    if (typeof value !== "object" || value === null || NOT_CHILDREN.has(key)) continue;
    if (!Array.isArray(value)) {
      if (isNode(value)) visit(value);
    } else for (const item of value) if (isNode(item)) visit(item);
  }
}

/** Visits parents before children, without recursion. Return `false` to skip a node's children. */
export function walk(root: Node, visit: (node: Node, parent: Node | undefined) => boolean | undefined | void): void {
  const nodes: Node[] = [root];
  const parents: (Node | undefined)[] = [undefined];
  const children: Node[] = [];
  const collect = (child: Node): number => children.push(child);
  for (let node = nodes.pop(); node; node = nodes.pop()) {
    if (visit(node, parents.pop()) === false) continue;
    forEachChild(node, collect);
    for (let child = children.pop(); child; child = children.pop()) {
      nodes.push(child);
      parents.push(node);
    }
  }
}

import type { Node } from "oxc-parser";
import type { Site, Trail } from "../evaluator/data.ts";
import { unwrap } from "../findings/edits/syntax.ts";
import { type Range, rangeOf, type Source } from "../modules/source.ts";
import { forEachChild } from "../modules/walk.ts";

/** The word or string under the cursor. */
export interface Cursor {
  readonly source: Source;
  readonly node: Node;
  readonly range: Range;
  /** What it stands for: itself, and the value that it names, the member that it ends or the call that it makes. */
  readonly subjects: ReadonlySet<Node>;
}

const WORDS = new Set(["Identifier", "Literal", "TemplateLiteral"]);

/** The nodes around an offset, outermost first. */
export function nodesAround({ program }: Source, offset: number): Node[] {
  const nodes: Node[] = [program];
  for (const node of nodes) {
    forEachChild(node, (child) => {
      const [start, end] = rangeOf(child);
      if (nodes.at(-1) === node && start <= offset && offset < end) nodes.push(child);
    });
  }
  return nodes;
}

/** A cursor just after a word is on it too. */
export function cursorAt(source: Source, offset: number): Cursor | undefined {
  for (const at of [offset, offset - 1]) {
    const nodes = nodesAround(source, at).filter(({ type }) => type !== "TemplateElement");
    const node = nodes.pop();
    if (node && WORDS.has(node.type)) return { source, node, range: rangeOf(node), subjects: subjectsOf(node, nodes) };
  }
  return undefined;
}

function subjectsOf(word: Node, ancestors: readonly Node[]): Set<Node> {
  const subjects = new Set([word]);
  let inner = word;
  for (const outer of ancestors.toReversed()) {
    const isEnd = outer.type === "MemberExpression" && outer.property === inner && !outer.computed;
    const isCallee = (outer.type === "CallExpression" || outer.type === "NewExpression") && outer.callee === inner;
    if (isEnd || isCallee) subjects.add((inner = outer));
    else {
      const value = valueNamedBy(inner, outer);
      if (value) subjects.add(value).add(unwrap(value));
      break;
    }
  }
  // In `const find = tool({ … })`, the definition is the argument.
  const calls = [...subjects].filter((node) => node.type === "CallExpression" || node.type === "NewExpression");
  const options = calls.flatMap((call) => call.arguments.map(unwrap)).filter(({ type }) => type === "ObjectExpression");
  return new Set([...subjects, ...options]);
}

function valueNamedBy(name: Node, parent: Node): Node | null | undefined {
  if (parent.type === "VariableDeclarator" && parent.id === name) return parent.init;
  if ((parent.type === "Property" || parent.type === "PropertyDefinition") && parent.key === name) return parent.value;
  return undefined;
}

/** Whether the value came through the cursor. */
export function isAt(cursor: Cursor, site: Site | undefined): boolean {
  for (let step: Trail | undefined = site?.trail; step; step = step.from) {
    if (cursor.subjects.has(step.node)) return true;
  }
  return false;
}

/** A string's range without its quotes. YAML's strings and most keys have none. */
export function unquoted(text: string, [start, end]: Range): Range {
  return /["'`]/.test(text.charAt(start)) ? [start + 1, end - 1] : [start, end];
}

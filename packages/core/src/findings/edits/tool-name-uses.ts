import type { Node } from "oxc-parser";
import { type Range, type Source, rangeOf } from "../../modules/source.ts";
import { walk } from "../../modules/walk.ts";
import { append } from "../../text/multimap.ts";
import { isName, isNameOfCall } from "./call-names.ts";
import { keyOf, literalText, outermost, parentOf, propertyOf, unwrap, userOf } from "./syntax.ts";

const CHOICE = /^(?:tool_choice|toolChoice)$/;
const ACTIVE_TOOLS = /^(?:experimental_)?activeTools$/;

/** A plain word, such as `search`, is as likely to be the name of something else. */
function isComparedName(source: Source, expression: Node, name: string): boolean {
  return isName(expression) && (!/^[A-Z]?[a-z]*$/.test(name) || isNameOfCall(source, expression));
}

/** The key that a value is given under, on any branch of a conditional. */
function keyAbove(source: Source, node: Node): string {
  const parent = userOf(source, node);
  if (parent?.type === "ConditionalExpression" || parent?.type === "LogicalExpression") return keyAbove(source, parent);
  if (parent?.type === "VariableDeclarator" && parent.id.type === "Identifier") return parent.id.name;
  return keyOf(parent?.type === "AssignmentExpression" ? parent.left : parent) ?? "";
}

function isForcedChoice(source: Source, object: Node): boolean {
  const type = propertyOf(object, "type");
  const key = keyAbove(source, object);
  if (CHOICE.test(key) || (type && literalText(unwrap(type.value)) === "tool")) return true;
  // Converse's `{ tool: { name } }`, and OpenAI's `{ function: { name } }` under a choice.
  const property = userOf(source, object);
  const outer = property && parentOf(source, property);
  if (!outer || object.type !== "ObjectExpression" || object.properties.length > 1) return false;
  return key === "tool" || (key === "function" && CHOICE.test(keyAbove(source, outer)));
}

/** `["a", "b"].includes(block.name)` */
function isSearchedForName(source: Source, list: Node, name: string): boolean {
  const method = userOf(source, list);
  const call = method && keyOf(method) === "includes" ? parentOf(source, method) : undefined;
  const sought = call?.type === "CallExpression" ? call.arguments[0] : undefined;
  return sought !== undefined && isComparedName(source, sought, name);
}

function isUse(source: Source, literal: Node, name: string): boolean {
  const node = outermost(source, literal);
  const parent = parentOf(source, node);
  const holder = parent && parentOf(source, parent);
  switch (parent?.type) {
    case "BinaryExpression":
      return (
        /^[!=]==?$/.test(parent.operator) &&
        isComparedName(source, parent.left === node ? parent.right : parent.left, name)
      );
    case "SwitchCase":
      return holder?.type === "SwitchStatement" && isComparedName(source, holder.discriminant, name);
    case "ArrayExpression":
      return ACTIVE_TOOLS.test(keyAbove(source, parent)) || isSearchedForName(source, parent, name);
    case "ConditionalExpression":
    case "LogicalExpression":
      return isUse(source, parent, name);
    case "Property":
      if (parent.value !== node) return false;
      return (
        CHOICE.test(keyOf(parent) ?? "") || (isName(parent) && holder !== undefined && isForcedChoice(source, holder))
      );
    default:
      return false;
  }
}

const usesBySource = new WeakMap<Source, Map<string, Node[]>>();

export function literalsNaming(source: Source, name: string): readonly Node[] {
  const known = usesBySource.get(source);
  if (known) return known.get(name) ?? [];
  const uses = new Map<string, Node[]>();
  walk(source.program, (node) => {
    const text = literalText(node);
    if (text !== undefined && isUse(source, node, text)) append(uses, text, node);
  });
  usesBySource.set(source, uses);
  return uses.get(name) ?? [];
}

/**
 * The string literals, with their quotes, that refer to a tool by its name: in a forced choice or `activeTools`,
 * and in a `case` or a comparison against something's name. The definition is not among them.
 */
export function usesOfToolName(source: Source, name: string): Range[] {
  return literalsNaming(source, name)
    .map(rangeOf)
    .sort((a, b) => a[0] - b[0]);
}

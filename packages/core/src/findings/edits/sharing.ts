import type { Node } from "oxc-parser";
import type { Trail } from "../../evaluator/data.ts";
import type { Source } from "../../modules/source.ts";
import { type Binding, bindingOf, rootOf } from "./bindings.ts";
import { ancestorsOf, indexOf, isFunction, keyOf, outermost, parentOf, propertyOf } from "./syntax.ts";

const DEFINITION_KEYS = ["input_schema", "inputSchema", "parameters", "schema", "function", "toolSpec"];

/** What is inside a tool belongs to that tool, however many requests send it. */
export function isToolLiteral(node: Node): boolean {
  const has = (key: string): boolean => propertyOf(node, key) !== undefined;
  // Under `properties`, these words are the names of parameters.
  const isLabel = (key: string): boolean => has(key) && propertyOf(node, key)?.value.type !== "ObjectExpression";
  return (
    (isLabel("name") && isLabel("type")) || (["name", "description", "type"].some(isLabel) && DEFINITION_KEYS.some(has))
  );
}

const hasOtherReaders = (binding: Binding | undefined): boolean =>
  !binding || binding.isExported || binding.reads.length > 1;

function isSharedThrough(source: Source, id: Node, seen: Set<Node>): boolean {
  const binding = bindingOf(source, id);
  return hasOtherReaders(binding) || Boolean(binding?.reads.some((read) => isShared(source, read, seen)));
}

/** Whether other code than one use can see the value of this node. */
export function isShared(source: Source, start: Node, seen = new Set<Node>()): boolean {
  for (let node: Node | undefined = start; node; node = parentOf(source, node)) {
    if (indexOf(source).aliased.has(node) || seen.has(node)) return true;
    seen.add(node);
    if (isToolLiteral(node) && source.language === "script") return false;
    node = outermost(source, node);
    const parent = parentOf(source, node);
    switch (parent?.type) {
      case "VariableDeclarator":
        return isSharedThrough(source, parent.id, seen);
      case "AssignmentExpression":
      case "AssignmentPattern":
        return isSharedThrough(source, rootOf(parent.left), seen);
      case "ReturnStatement":
      case "ArrowFunctionExpression":
        return isFromReusedFunction(source, node);
      case "ExportDefaultDeclaration":
      case "ExportSpecifier":
      case "TSExportAssignment":
      case "TSEnumMember":
      case "PropertyDefinition":
        return true;
      case "CallExpression":
      case "NewExpression":
      case "ExpressionStatement":
        return false;
    }
  }
  return false;
}

/** Whether the node is in a function that has a name and may have several callers. */
export function isFromReusedFunction(source: Source, node: Node): boolean {
  const owner = [...ancestorsOf(source, node)].find(isFunction);
  if (!owner) return false;
  const parent = parentOf(source, owner);
  if (parent?.type === "CallExpression") return false;
  const id = owner.type === "FunctionDeclaration" ? owner.id : parent?.type === "VariableDeclarator" ? parent.id : null;
  return !id || hasOtherReaders(bindingOf(source, id, owner));
}

/** Whether the value passes through a parameter that its function also reads for something else. */
export function passesSharedParameter(trail: Trail | undefined): boolean {
  if (!trail?.from) return false;
  const binding = bindingOf(trail.source, trail.node);
  return (Boolean(binding?.isParameter) && hasOtherReaders(binding)) || passesSharedParameter(trail.from);
}

/** Whether the object is a variable's value, and the file reads this key from that variable. */
export function isKeyRead(source: Source, object: Node, key: string): boolean {
  const holder = parentOf(source, outermost(source, object));
  const binding = holder?.type === "VariableDeclarator" ? bindingOf(source, holder.id) : undefined;
  return (binding?.reads ?? []).some((read) => {
    const user = parentOf(source, outermost(source, read));
    if (user?.type !== "VariableDeclarator") return user?.type === "MemberExpression" && keyOf(user) === key;
    return user.id.type === "ObjectPattern" && user.id.properties.some((property) => keyOf(property) === key);
  });
}

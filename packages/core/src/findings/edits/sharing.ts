import type { Node } from "oxc-parser";
import { type Site, originOf } from "../../evaluator/data.ts";
import type { Source } from "../../modules/source.ts";
import { stepsOf } from "../../records/trail.ts";
import { type Binding, bindingOf, rootOf } from "./bindings.ts";
import { functionAround, indexOf, keyOf, outermost, parentOf, propertyOf, userOf } from "./syntax.ts";

const DEFINITION_KEYS = ["input_schema", "inputSchema", "parameters", "schema", "function", "toolSpec"];

export function isToolLiteral(node: Node): boolean {
  const has = (key: string): boolean => propertyOf(node, key) !== undefined;
  // Under `properties`, these words are the names of parameters.
  const isLabel = (key: string): boolean => has(key) && propertyOf(node, key)?.value.type !== "ObjectExpression";
  return (
    (isLabel("name") && isLabel("type")) || (["name", "description", "type"].some(isLabel) && DEFINITION_KEYS.some(has))
  );
}

/**
 * What is inside a tool's values belongs to that tool, however many requests send it. Its own keys do not: other code
 * may read them, or send the tool to a receiver that wants them as they are.
 */
const isOwnedBy = (source: Source, tool: Node, node: Node): boolean =>
  isToolLiteral(tool) && tool !== node && tool !== parentOf(source, node);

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
    if (source.language === "script" && isOwnedBy(source, node, start)) return false;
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
  const owner = functionAround(source, node);
  if (!owner) return false;
  const parent = parentOf(source, owner);
  if (parent?.type === "CallExpression") return false;
  const id = owner.type === "FunctionDeclaration" ? owner.id : parent?.type === "VariableDeclarator" ? parent.id : null;
  return !id || hasOtherReaders(bindingOf(source, id, owner));
}

/** Whether the value at `node`, or what holds it, passes through a parameter that is also read for something else. */
export function passesSharedParameter(at: Site | undefined, node: Node): boolean {
  if (!at) return false;
  const origin = originOf(at.trail);
  if (isOwnedBy(origin.source, origin.node, node)) return false;
  const isSharedParameter = stepsOf(at.trail).some((step) => {
    const binding = bindingOf(step.source, step.node.type === "SpreadElement" ? step.node.argument : step.node);
    return Boolean(step.from && binding?.isParameter) && hasOtherReaders(binding);
  });
  return isSharedParameter || passesSharedParameter(at.parent, node);
}

function holderOf(source: Source, object: Node): Binding | undefined {
  const holder = userOf(source, object);
  return holder?.type === "VariableDeclarator" ? bindingOf(source, holder.id) : undefined;
}

/** Whether the object is a variable's value that other objects are made from, so that they would inherit a new key. */
export function isTemplate(source: Source, object: Node): boolean {
  const reads = holderOf(source, object)?.reads ?? [];
  return reads.some((read) => userOf(source, read)?.type === "SpreadElement") && reads.length > 1;
}

/** Whether the object is a variable's value, and the file reads this key from that variable. */
export function isKeyRead(source: Source, object: Node, key: string): boolean {
  return (holderOf(source, object)?.reads ?? []).some((read) => {
    const user = userOf(source, read);
    if (user?.type !== "VariableDeclarator") return user?.type === "MemberExpression" && keyOf(user) === key;
    return user.id.type === "ObjectPattern" && user.id.properties.some((property) => keyOf(property) === key);
  });
}

import type { Node } from "oxc-parser";
import { type Site, type Trail, originOf } from "../../evaluator/data.ts";
import type { Value } from "../../evaluator/values.ts";
import { type Place, type Source, rangeOf } from "../../modules/source.ts";
import type { NewValue } from "../../records/edits.ts";
import { stepsOf } from "../../records/trail.ts";
import { bindingOf } from "./bindings.ts";
import { directSteps } from "./direct-reads.ts";
import {
  isFromReusedFunction,
  isKeyRead,
  isShared,
  isTemplate,
  isToolLiteral,
  passesSharedParameter,
} from "./sharing.ts";
import { type Planning, type Step, UNDEFINED, refuse } from "./steps.ts";
import {
  identifiersIn,
  isEntrySpread,
  keyOf,
  literalText,
  membersUnder,
  outermost,
  parentOf,
  propertyOf,
  unwrap,
  userOf,
} from "./syntax.ts";

function isLiteral(node: Node): boolean {
  if (node.type === "UnaryExpression") return node.argument.type === "Literal";
  if (node.type === "Identifier") return node.name === "undefined";
  return /^(?:Literal|ObjectExpression|ArrayExpression)$/.test(node.type) || literalText(node) !== undefined;
}

/** An adapter places what it makes, such as an SDK's default, at some literal that is near. */
function isWrittenAs(origin: Trail): boolean {
  const { term, node } = origin as Value;
  if (term.kind === "object") return node.type === "ObjectExpression";
  if (term.kind === "array") return node.type === "ArrayExpression";
  if (node.type === "Literal") return term.kind === "primitive" && term.value === node.value;
  return !/^(?:Object|Array)Expression$/.test(node.type);
}

/** The literal that a value is written as. What a call or an adapter makes has none, and can't be edited. */
function literalOf(at: Site): Trail {
  const origin = originOf(at.trail);
  const parent = parentOf(origin.source, origin.node);
  const isKey = parent?.type === "Property" && parent.key === origin.node;
  return isLiteral(origin.node) && isWrittenAs(origin) && !isKey && parent?.type !== "JSXAttribute" ? origin : refuse();
}

/** A fix changes only what nothing else shares. */
function editable(node: Node, at: Site, { source, mode }: Planning): Node {
  return mode === "fix" && (isShared(source, node) || passesSharedParameter(at, node)) ? refuse() : node;
}

function ownLiteral(at: Site, type: Node["type"], planning: Planning): Node {
  const { source, node } = literalOf(at);
  return source === planning.source && node.type === type ? editable(node, at, planning) : refuse();
}

/** The places in this file where another value can take this one's place, oldest first. */
function usesOf(at: Site, source: Source): Node[] {
  return directSteps(at)
    .filter((step) => step.source === source)
    .map(({ node }) => unwrap(node))
    .filter((node) => node.type !== "SpreadElement" || isEntrySpread(source, node))
    .filter((node) => !/^(?:SpreadElement|MemberExpression|Export\w+)$/.test(parentOf(source, node)?.type ?? ""));
}

function override(spread: Node, at: Site, value: NewValue, source: Source): Step {
  const object = parentOf(source, spread) ?? refuse();
  const key = typeof at.key === "string" && !propertyOf(object, at.key) ? at.key : refuse();
  return { kind: "insert", node: object, after: spread, key, value };
}

export function planSetValue(at: Site, value: NewValue, planning: Planning): Step {
  const { source, mode } = planning;
  const { node: literal } = literalOf(at);
  if (mode === "fix") return { kind: "replace", node: ownLiteral(at, literal.type, planning), value };
  const uses = usesOf(at, source);
  const node = uses.find((use) => !isShared(source, use)) ?? uses.at(-1) ?? refuse();
  return node.type === "SpreadElement" ? override(node, at, value, source) : { kind: "replace", node, value };
}

/** Whether the expression is seen to give an object with this key. */
function supplies(source: Source, expression: Node, key: string, seen = new Set<Node>()): boolean {
  const node = unwrap(expression);
  if (seen.has(node)) return false;
  seen.add(node);
  const any = (...nodes: Node[]): boolean => nodes.some((each) => supplies(source, each, key, seen));
  switch (node.type) {
    case "ObjectExpression":
      return any(...node.properties);
    case "Property":
      return keyOf(node) === key;
    case "SpreadElement":
      return any(node.argument);
    case "ConditionalExpression":
      return any(node.consequent, node.alternate);
    case "LogicalExpression":
      return any(node.left, node.right);
    default: {
      const declaration = bindingOf(source, node)?.declaration;
      return declaration?.type === "VariableDeclarator" && declaration.init !== null && any(declaration.init);
    }
  }
}

/** The other members of a property's object that are seen to give it this key. */
function rivalsOf(source: Source, property: Node, key: string): Node[] {
  const object = parentOf(source, property) ?? refuse();
  const members = [...membersUnder(object, key), ...membersUnder(object, undefined)];
  return members.filter((member) => member !== property && supplies(source, member, key));
}

/** The call that returns a factory's tool or schema, so that one of them can change and not all. */
function factoryCallOf(at: Site, source: Source): Node | undefined {
  const origin = originOf(at.trail);
  const owner = userOf(origin.source, origin.node);
  if (owner?.type !== "ReturnStatement" && owner?.type !== "ArrowFunctionExpression") return undefined;
  if (!isFromReusedFunction(origin.source, origin.node)) return undefined;
  const call = stepsOf(at.trail).findLast(
    (step) => step.source === source && step.node.type === "CallExpression",
  )?.node;
  return call?.type === "CallExpression" && call.callee.type === "Identifier" ? call : refuse();
}

/** Whether what is written here differs from call to call. */
const readsParameter = ({ source, node }: Place): boolean =>
  identifiersIn(node).some((id) => bindingOf(source, id)?.isParameter && bindingOf(source, id)?.reads.includes(id));

export function planSetProperty(at: Site, key: string, value: NewValue, planning: Planning): Step {
  const { source, mode } = planning;
  const origin = literalOf(at);
  if (mode === "suggestion" && origin.node.type === "ObjectExpression") {
    const call = isToolLiteral(origin.node) || readsParameter(origin) ? factoryCallOf(at, source) : undefined;
    const isInherited = origin.source === source && isToolLiteral(origin.node) && isTemplate(source, origin.node);
    const uses = usesOf(at, source).filter((use) => use !== origin.node);
    const use = call ?? (isInherited ? (uses.at(-1) ?? refuse()) : origin.source === source ? undefined : uses[0]);
    if (use) return use.type === "SpreadElement" ? refuse() : { kind: "extend", node: use, key, value };
  }
  const object = ownLiteral(at, "ObjectExpression", planning);
  const property = propertyOf(object, key);
  if (!property) return { kind: "insert", node: object, key, value };
  const old = unwrap(property.value);
  const isConstant = /^(?:Identifier|MemberExpression)$/.test(old.type) && !readsParameter({ source, node: old });
  const isPlain = isLiteral(old) || (mode === "suggestion" && isConstant);
  if (!isPlain || rivalsOf(source, property, key).some((rival) => rangeOf(rival)[0] > rangeOf(property)[0])) refuse();
  return { kind: "replace", node: old, value };
}

export function planAppend(at: Site, value: NewValue, planning: Planning): Step {
  return { kind: "insert", node: ownLiteral(at, "ArrayExpression", planning), value };
}

function planRemoveItem(at: Site, planning: Planning): Step {
  const { source } = planning;
  const list = ownLiteral(at.parent ?? refuse(), "ArrayExpression", planning);
  const items = directSteps(at).map(({ node }) => outermost(source, node));
  const item = items.find((node) => node.type !== "SpreadElement" && parentOf(source, node) === list);
  return { kind: "delete", node: item ?? refuse() };
}

export function planRemove(at: Site, planning: Planning): Step {
  if (typeof at.key === "number") return planRemoveItem(at, planning);
  const { source, mode } = planning;
  const { node: property, source: home } = at.property ?? refuse();
  const written =
    property.type === "Property"
      ? property.value
      : property.type === "AssignmentExpression"
        ? property.right
        : refuse();
  // The key goes for every value that it can have, so it must have only this one.
  const direct = directSteps(at);
  if (!direct.some(({ node }) => unwrap(node) === unwrap(written))) refuse();

  if (mode === "suggestion" && (home !== source || isShared(source, property))) {
    const spread = direct.find((step) => step.source === source && isEntrySpread(source, step.node));
    if (spread) return override(spread.node, at, UNDEFINED, source);
  }
  if (home !== source) refuse();
  editable(property, at, planning);
  const isShadowing = property.type !== "Property" || rivalsOf(source, property, String(at.key)).length > 0;
  if (!isShadowing) return { kind: "delete", node: property };
  return source.language === "script" ? { kind: "replace", node: written, value: UNDEFINED } : refuse();
}

export function planRenameKey(at: Site, key: string, planning: Planning): Step {
  const { source } = planning;
  const { node } = at.property?.source === source ? at.property : refuse();
  const keyed = node.type === "AssignmentExpression" ? node.left : node;
  const old = keyOf(keyed) ?? refuse();
  editable(node.type === "AssignmentExpression" ? node.right : node, at, planning);
  if (node.type === "Property") {
    if ([key, old].some((each) => rivalsOf(source, node, each).length > 0)) refuse();
    if (isKeyRead(source, parentOf(source, node) ?? refuse(), old)) refuse();
  }
  return { kind: "rekey", node: keyed, key };
}

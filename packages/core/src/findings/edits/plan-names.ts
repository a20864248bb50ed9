import type { Node } from "oxc-parser";
import { type Site, originOf } from "../../evaluator/data.ts";
import { rangeOf, type Source, textOf } from "../../modules/source.ts";
import { stepsOf } from "../../records/trail.ts";
import { bindingOf } from "./bindings.ts";
import { planRenameKey } from "./plan-values.ts";
import { type Planning, type Step, refuse } from "./steps.ts";
import { indexOf, keyOf, literalText, parentOf, userOf } from "./syntax.ts";
import { literalsNaming } from "./tool-name-uses.ts";

export function planRenameTool(at: Site, from: string, to: string, planning: Planning): Step[] {
  const { source } = planning;
  const origin = originOf(at.trail);
  const uses = literalsNaming(source, from).filter((node) => node !== origin.node);
  const renames = uses.map((node): Step => ({ kind: "replace", node, value: to }));
  if (origin.source !== source) refuse();
  if (at.key === from && keyOf(at.property?.node) === from) return [planRenameKey(at, to, planning), ...renames];
  const parent = parentOf(source, origin.node);
  if (parent?.type === "Property" && parent.key === origin.node && keyOf(parent) === from) {
    return [planRenameKey({ ...at, property: { source, node: parent } }, to, planning), ...renames];
  }
  // A shared constant is renamed where it is written, so that whatever reads it follows.
  return literalText(origin.node) === from ? [{ kind: "replace", node: origin.node, value: to }, ...renames] : refuse();
}

/** Where the file spells the old name for something else too, its uses may mean that other thing. */
export function planRenameUses(at: Site, from: string, to: string, { source }: Planning): Step[] {
  const origin = originOf(at.trail);
  const uses = literalsNaming(source, from).filter((node) => node !== origin.node);
  const mentions = ["'", '"', "`"].flatMap((quote) => source.text.split(quote + from + quote).slice(1));
  const isOnlyOne = mentions.length === uses.length + Number(origin.source === source);
  return isOnlyOne ? uses.map((node) => ({ kind: "replace", node, value: to })) : [];
}

/** `find` may give nothing where the first block was always there, so a variable's type test must allow for that. */
function planTypeTests(source: Source, id: Node): Step[] {
  const reads = (bindingOf(source, id)?.reads ?? []).flatMap((read) => userOf(source, read) ?? []);
  // The program also wants the first block when it is text.
  if (reads.some((read) => keyOf(read) === "text")) refuse();
  return reads.flatMap((read): Step[] => {
    if (read.type !== "MemberExpression" || keyOf(read) !== "type" || read.optional || read.computed) return [];
    const start = rangeOf(read.property)[0];
    return source.text[start - 1] === "." ? [{ kind: "text", range: [start - 1, start], text: "?." }] : [];
  });
}

function nodesIn(source: Source, at: Site): Node[] {
  return [...stepsOf(at.trail), ...(at.property ? [at.property] : [])]
    .filter((place) => place.source === source)
    .map(({ node }) => node);
}

export function planRenameRead(at: Site, key: string, { source }: Planning): Step {
  const isRead = (node: Node | undefined): node is Node =>
    keyOf(node) !== undefined &&
    (node?.type === "MemberExpression" ||
      (node?.type === "Property" && parentOf(source, node)?.type === "ObjectPattern"));
  const node = nodesIn(source, at)[0] ?? refuse();
  return { kind: "rekey", node: [node, parentOf(source, node)].find(isRead) ?? refuse(), key };
}

function isFirstItem(node: Node): boolean {
  if (node.type === "MemberExpression") return keyOf(node) === "0";
  if (node.type !== "CallExpression" || keyOf(node.callee) !== "at") return false;
  return node.arguments[0]?.type === "Literal" && node.arguments[0].value === 0;
}

function findCall(source: Source, list: Node): string {
  const { quote } = indexOf(source);
  // A Converse reply's blocks have no `type`.
  const isConverse = /\boutput\W+message\b/.test(textOf({ source, node: list }));
  return `find((block) => ${isConverse ? "block.toolUse" : `block.type === ${quote}tool_use${quote}`})`;
}

/** `const [block] = reply.content` */
function planFindInPattern(source: Source, node: Node): Step[] {
  const pattern = [node, parentOf(source, node)].find((each) => each?.type === "ArrayPattern") ?? refuse();
  const declarator = parentOf(source, pattern);
  const [item, ...others] = pattern.elements;
  if (declarator?.type !== "VariableDeclarator" || item?.type !== "Identifier" || others.length > 0) refuse();
  const list =
    declarator.init?.type === "MemberExpression" || declarator.init?.type === "Identifier" ? declarator.init : refuse();
  const end = rangeOf(list)[1];
  return [
    { kind: "text", range: rangeOf(pattern), text: item.name },
    { kind: "text", range: [end, end], text: `.${findCall(source, list)}` },
    ...planTypeTests(source, item),
  ];
}

export function planFindToolUse(at: Site, { source }: Planning): Step[] {
  const nodes = nodesIn(source, at).map((node) => (node.type === "ChainExpression" ? node.expression : node));
  const read = nodes.find(isFirstItem);
  if (!read) return planFindInPattern(source, nodes[0] ?? refuse());

  const access = read.type === "CallExpression" ? read.callee : read;
  if (access.type !== "MemberExpression") refuse();
  const [listEnd, end] = [rangeOf(access.object)[1], rangeOf(read)[1]];
  const parentheses = /^[\s)]*/.exec(source.text.slice(listEnd, end))?.[0] ?? "";
  const user = userOf(source, read);
  if (user?.type === "AssignmentExpression" && user.left === read) refuse();
  // `find` may give nothing, which TypeScript insists on.
  const isChained = user?.type === "MemberExpression" && user.object === read && source.text[end] === ".";
  const isTarget =
    user &&
    parentOf(source, user)?.type === "AssignmentExpression" &&
    rangeOf(parentOf(source, user) ?? user)[0] === rangeOf(user)[0];
  const text = `${parentheses}${access.optional ? "?." : "."}${findCall(source, access.object)}${isChained && !isTarget ? "?" : ""}`;
  const tests = user?.type === "VariableDeclarator" ? planTypeTests(source, user.id) : [];
  return [{ kind: "text", range: [listEnd, end], text }, ...tests];
}

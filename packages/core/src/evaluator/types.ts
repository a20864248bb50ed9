import type { Node } from "oxc-parser";
import { force, isPending, lazy, only, possibilities } from "./choices.ts";
import { anyInstanceOf } from "./classes.ts";
import { ALWAYS } from "./conditions.ts";
import { itemsOf } from "./containers.ts";
import { Frame } from "./frames.ts";
import { anyArgument, invoke } from "./functions.ts";
import type { Machine } from "./machine.ts";
import { member } from "./members.ts";
import { CALL, ELEMENT, type Opaque, stepFrom } from "./opaque.ts";
import { isRelevant } from "./relevance.ts";
import type { Scope } from "./scope.ts";
import { annotationOf, staticKey } from "./syntax/nodes.ts";
import type { ClassTerm, FunctionTerm, Value } from "./values.ts";

type TypeUse = NonNullable<Opaque["type"]>;

/** Types that have the members of their first argument. */
const TRANSPARENT = new Set([
  "Promise",
  "Readonly",
  "Partial",
  "Required",
  "NonNullable",
  "Awaited",
  "Pick",
  "Omit",
  "InstanceType",
]);
const LISTS = new Set(["Array", "ReadonlyArray"]);
const SPELT_OUT = new Set([
  "TSTypeLiteral",
  "TSIntersectionType",
  "TSUnionType",
  "TSLiteralType",
  "TSTypeOperator",
  "TSIndexedAccessType",
]);
const EMPTY = new Set(["TSNullKeyword", "TSUndefinedKeyword"]);

function nameOf(node: Node): string | undefined {
  return node.type === "TSTypeReference" && node.typeName.type === "Identifier" ? node.typeName.name : undefined;
}

function firstArgument(node: Node): Node | undefined {
  return node.type === "TSTypeReference" ? node.typeArguments?.params[0] : undefined;
}

function simplified(type: Node): Node {
  for (let node = type; ;) {
    let inner: Node | undefined;
    if (node.type === "TSUnionType") {
      const kept = node.types.filter((option) => !EMPTY.has(option.type));
      inner = kept.length === 1 ? kept[0] : undefined;
    } else if (node.type === "TSTypeOperator" && node.operator === "readonly") inner = node.typeAnnotation;
    else if (TRANSPARENT.has(nameOf(node) ?? "")) inner = firstArgument(node);
    if (!inner) return node;
    node = inner;
  }
}

function elementType(node: Node): Node | undefined {
  return node.type === "TSArrayType"
    ? node.elementType
    : LISTS.has(nameOf(node) ?? "")
      ? firstArgument(node)
      : undefined;
}

/** What a type's name stands for. A name from a file that can't lead to a client is not looked up. */
function named(m: Machine, name: Node, scope: Scope): Value | undefined {
  if (name.type === "TSQualifiedName") {
    const owner = named(m, name.left, scope);
    return owner && member(m, force(m, owner), name.right.name, scope.at(name));
  }
  const value = name.type === "Identifier" ? scope.find(name.name)?.value : undefined;
  return value?.term.kind === "lazy" && !value.term.telling() ? undefined : value;
}

function referenceOf(node: Node): Node | undefined {
  if (node.type === "TSInterfaceHeritage") return node.expression;
  return node.type === "TSTypeReference" ? node.typeName : node.type === "TSTypeQuery" ? node.exprName : undefined;
}

/** The library type that an annotation names directly. Loads no file. */
function libraryType(m: Machine, node: Node, scope: Scope): Value<Opaque> | undefined {
  const reference = referenceOf(node);
  let root = reference;
  while (root?.type === "TSQualifiedName") root = root.left;
  if (root?.type !== "Identifier" || scope.find(root.name)?.value.term.kind !== "symbol") return undefined;
  const type = named(m, reference!, scope);
  return type?.term.kind === "symbol" ? (type as Value<Opaque>) : undefined;
}

function announce(m: Machine, value: Value, node: Node, scope: Scope): void {
  const element = elementType(node);
  const type = libraryType(m, element ? simplified(element) : node, scope);
  if (!type) return;
  for (const { value: option } of possibilities(m, value)) {
    const { term } = option;
    if (element && term.kind === "array") for (const item of itemsOf(m, term).items) m.observer.typed(type, item.value);
    else if (!element && term.kind === "object") m.observer.typed(type, option);
  }
}

/** Notes the type that a value is declared with. It says what an unknown is, and what a literal is meant as. */
export function withType(m: Machine, value: Value, annotation: Node, scope: Scope): Value {
  const node = simplified(annotation);
  if (nameOf(node) === "const" || !(referenceOf(node) ?? elementType(node) ?? SPELT_OUT.has(node.type))) return value;
  if (isPending(value)) {
    const telling = (): boolean => value.term.telling() || libraryType(m, node, scope) !== undefined;
    return lazy(m, value, () => withType(m, force(m, value), node, scope), telling);
  }
  const pending = [value];
  for (const { term } of pending) {
    if (term.kind === "unknown") term.type ??= { node, scope };
    else if (term.kind === "choice" && pending.length < 16) pending.push(term.yes, term.no);
    else if (term.kind === "lazy" && term.result) pending.push(term.result);
  }
  if (m.frame.own && !pending.some(isPending)) announce(m, value, node, scope);
  return value;
}

/** Follows aliases, to a type with members of its own or to what a name stands for. */
function resolve(m: Machine, use: TypeUse): { readonly use: TypeUse; readonly value?: Value } {
  let current = use;
  for (let depth = 0; depth < 8; depth++) {
    const reference = referenceOf(current.node);
    const value = reference && only(m, named(m, reference, current.scope));
    if (value?.term.kind !== "type") return { use: current, value };
    const { node, scope } = value.term;
    current = { node: node.type === "TSTypeAliasDeclaration" ? simplified(node.typeAnnotation) : node, scope };
  }
  return { use: current };
}

/** `ReturnType<typeof createClient>`: the client that the function makes. */
function madeBy(m: Machine, use: TypeUse): Value | null {
  const { value } = resolve(m, use);
  if (value?.term.kind !== "function" || !isRelevant(m, value.term.scope.source, value.term.node)) return null;
  const { node, scope } = value.term;
  const call = { args: [], place: undefined, unknownArgument: anyArgument(node, scope) };
  const made = m.elsewhere(ALWAYS, new Frame(undefined, [], false), () =>
    only(m, invoke(m, value as Value<FunctionTerm>, call)),
  );
  return made?.term.kind === "symbol" ? made : null;
}

/** What an unknown is by its type: a library's client, or an instance of one of the user's classes. */
export function byType(m: Machine, unknown: Value<Opaque>): Value | undefined {
  const { type, uses } = unknown.term;
  if (!type || uses) return undefined;
  if (type.resolved === undefined) {
    type.resolved = null;
    const { value, use } = resolve(m, type);
    const maker = nameOf(use.node) === "ReturnType" && firstArgument(use.node);
    if (maker) type.resolved = madeBy(m, { node: maker, scope: use.scope });
    else if (value?.term.kind === "class") type.resolved = anyInstanceOf(m, value as Value<ClassTerm>);
    else if (value?.term.kind === "symbol" && m.observer.knowsInstance(value.term)) {
      type.resolved = stepFrom(value as Value<Opaque>, CALL, unknown);
    } else if (value && use.node.type === "TSTypeQuery" && value.term.kind === "object") type.resolved = value;
  }
  return type.resolved ?? undefined;
}

/** How many of the types that one extends or joins are searched for a member. */
const MOST_BASES = 12;

/** The declared type of a member of an unknown. */
export function memberType(m: Machine, owner: Opaque, key: string): TypeUse | undefined {
  const pending = owner.type ? [owner.type] : [];
  for (const use of pending) {
    const { node, scope } = resolve(m, use).use;
    const members =
      node.type === "TSTypeLiteral" ? node.members : node.type === "TSInterfaceDeclaration" ? node.body.body : [];
    const signature = members.find(
      (entry) => entry.type === "TSPropertySignature" && staticKey(entry.key, entry.computed) === key,
    );
    const type = key === ELEMENT ? elementType(node) : signature && annotationOf(signature);
    if (type) return { node: simplified(type), scope };
    const bases =
      node.type === "TSIntersectionType" ? node.types : node.type === "TSInterfaceDeclaration" ? node.extends : [];
    for (const base of bases ?? []) if (pending.length < MOST_BASES) pending.push({ node: simplified(base), scope });
  }
  return undefined;
}

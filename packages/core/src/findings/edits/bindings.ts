import type { Node } from "oxc-parser";
import type { Source } from "../../modules/source.ts";
import { ancestorsOf, indexOf, isFunction, outermost, parentOf } from "./syntax.ts";

export interface Binding {
  /** The identifier that declares it. */
  readonly id: Node;
  /** The declarator, import specifier, class, enum or function; for a parameter, its function. */
  readonly declaration: Node;
  readonly isParameter: boolean;
  readonly isExported: boolean;
  readonly reads: Node[];
  /** It, or a member of it, is assigned to. */
  isWritten: boolean;
}

const SCOPE = /^(?:Program|BlockStatement|StaticBlock|TSModuleBlock|SwitchStatement|For(?:In|Of)?Statement)$/;
const TYPE_POSITION = /^TS(?!As|Satisfies|NonNull|TypeAssertion|Instantiation|ExportAssignment|EnumMember)/;

/** The outermost pattern that the node is a target of. */
function patternRoot(source: Source, node: Node): Node {
  const parent = parentOf(source, node);
  if (!parent) return node;
  const isTarget =
    /^(?:ObjectPattern|ArrayPattern|RestElement|TSParameterProperty)$/.test(parent.type) ||
    (parent.type === "AssignmentPattern" && parent.left === node) ||
    (parent.type === "Property" && parent.value === node && parentOf(source, parent)?.type === "ObjectPattern");
  return isTarget ? patternRoot(source, parent) : node;
}

function declared(source: Source, id: Node): { scope: Node; binding: Binding } | undefined {
  const root = patternRoot(source, id);
  const declaration = parentOf(source, root);
  if (!declaration) return undefined;
  const isParameter =
    ("params" in declaration && isFunction(declaration) && (declaration.params as Node[]).includes(root)) ||
    declaration.type === "CatchClause";
  const isImport = declaration.type.startsWith("Import") && "local" in declaration && declaration.local === root;
  const isNamed =
    /^(?:VariableDeclarator|(?:Function|Class|TSEnum)Declaration)$/.test(declaration.type) &&
    "id" in declaration &&
    declaration.id === root;
  if (!isParameter && !isImport && !isNamed) return undefined;

  const ancestors = [...ancestorsOf(source, declaration)];
  const statement = ancestors[0]?.type === "VariableDeclaration" ? ancestors[0] : undefined;
  const isScope = statement?.kind === "var" ? isFunction : ({ type }: Node): boolean => SCOPE.test(type);
  const scope = isParameter ? declaration : (ancestors.find(isScope) ?? source.program);
  const isExported = !isParameter && Boolean(ancestors[statement ? 1 : 0]?.type.startsWith("Export"));
  return { scope, binding: { id, declaration, isParameter, isExported, reads: [], isWritten: false } };
}

function isReference(source: Source, id: Node): boolean {
  const parent = parentOf(source, id);
  if (!parent || TYPE_POSITION.test(parent.type) || parent.type === "ImportSpecifier") return false;
  if (parent.type === "ExportSpecifier") return parent.local === id;
  if (parent.type === "MemberExpression") return parent.object === id || parent.computed;
  if (parent.type === "TSEnumMember") return parent.id !== id;
  return !("computed" in parent && "value" in parent && parent.key === id && parent.value !== id && !parent.computed);
}

function isWrite(source: Source, node: Node): boolean {
  const target = patternRoot(source, outermost(source, node));
  const parent = parentOf(source, target);
  if (parent?.type === "MemberExpression" && parent.object === target) return isWrite(source, parent);
  return parent?.type === "UpdateExpression" || (parent?.type === "AssignmentExpression" && parent.left === target);
}

type Scopes = ReadonlyMap<Node, Binding>;

function nearest(source: Source, scopes: Scopes, at: Node): Binding | undefined {
  for (const ancestor of ancestorsOf(source, at)) {
    const binding = scopes.get(ancestor);
    if (binding) return binding;
  }
  return undefined;
}

function resolveName(source: Source, name: string): Scopes {
  const scopes = new Map<Node, Binding>();
  const references: Node[] = [];
  for (const id of indexOf(source).identifiers.get(name) ?? []) {
    const found = declared(source, id);
    if (found) scopes.set(found.scope, found.binding);
    else if (isReference(source, id)) references.push(id);
  }
  for (const id of references) {
    const binding = nearest(source, scopes, id);
    if (binding && isWrite(source, id)) binding.isWritten = true;
    else binding?.reads.push(id);
  }
  return scopes;
}

const resolved = new WeakMap<Source, Map<string, Scopes>>();

/** What the identifier's name means where it stands, or at another node. */
export function bindingOf(source: Source, id: Node, at: Node = id): Binding | undefined {
  if (id.type !== "Identifier") return undefined;
  const names = resolved.get(source) ?? new Map<string, Scopes>();
  const scopes = names.get(id.name) ?? resolveName(source, id.name);
  resolved.set(source, names.set(id.name, scopes));
  return nearest(source, scopes, at);
}

/** Whether an identifier would mean the same if it were written at another node. */
export function meansTheSameAt(source: Source, id: Node, at: Node): boolean {
  return !isReference(source, id) || bindingOf(source, id) === bindingOf(source, id, at);
}

/** The identifier that a chain of member accesses starts from. */
export function rootOf(node: Node): Node {
  if (node.type === "MemberExpression") return rootOf(node.object);
  return "expression" in node && typeof node.expression === "object" ? rootOf(node.expression as Node) : node;
}

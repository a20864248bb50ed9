// Cuts a file into the units by which the text test follows names, and notes the names in each.
import type { Class, ClassElement, Node } from "oxc-parser";
import { type Range, rangeOf } from "../../modules/source.ts";
import { ANY_KEY, type Unit } from "../../modules/text-test/signs.ts";
import { boundNames, declarationOf, declaredNames, isFunction, staticKey, stringLiteral, unwrap } from "./nodes.ts";
import type { Write } from "./writes.ts";

/** Types that say nothing of what a value is or holds, so that the names in them are never looked up. */
const OPAQUE_TYPES = new Set([
  "TSFunctionType",
  "TSConstructorType",
  "TSMethodSignature",
  "TSIndexedAccessType",
  "TSConditionalType",
  "TSMappedType",
  "TSTypePredicate",
  "TSClassImplements",
]);
/** The language's own generic types. What another one makes of its arguments is not followed. */
const PLAIN_GENERICS =
  /^(Promise|Readonly\w*|Partial|Required|NonNullable|Awaited|Pick|Omit|\w+Type|Array|Record|Map|Set)$/;

function newUnit(range: Range, describes: boolean, sets: string[] = [], calls?: string): Unit {
  const [variables, types, keys] = [new Set<string>(), new Set<string>(), new Set<string>()];
  return { range, sets, fields: [], variables, types, keys, imports: [], writes: [], members: [], describes, calls };
}

export function classIn(statement: Node): Class | undefined {
  const declaration = declarationOf(statement);
  return declaration.type === "ClassDeclaration" ? declaration : undefined;
}

function calledName(statement: Node): string | undefined {
  if (statement.type !== "ExpressionStatement") return undefined;
  for (let node = unwrap(statement.expression); ; node = unwrap(node)) {
    if (node.type === "AwaitExpression") node = node.argument;
    else if (node.type === "CallExpression") node = node.callee;
    else if (node.type === "MemberExpression") node = node.object;
    else return node.type === "Identifier" ? node.name : undefined;
  }
}

/** That of a class ends where its members begin, and that of an import is empty. */
export function statementUnit(statement: Node): Unit {
  const [start, end] = rangeOf(statement);
  if (statement.type === "ImportDeclaration") return newUnit([start, start], false);
  const body = classIn(statement)?.body;
  const describes = /^TS(Interface|TypeAlias)/.test(declarationOf(statement).type);
  return newUnit([start, body ? rangeOf(body)[0] : end], describes, declaredNames(statement), calledName(statement));
}

export function memberUnit(element: ClassElement, owner: Unit): Unit {
  const isConstructor = element.type === "MethodDefinition" && element.kind === "constructor";
  const properties = isConstructor ? element.value.params.filter(({ type }) => type === "TSParameterProperty") : [];
  const unit = newUnit(rangeOf(element), properties.length > 0 || element.type !== "MethodDefinition");
  const key = "key" in element ? staticKey(element.key, element.computed) : undefined;
  if (key !== undefined) unit.fields.push(key);
  unit.fields.push(...properties.flatMap(boundNames));
  owner.members.push(unit);
  return unit;
}

/** A field holds what is written to it, and not all that the method around the write has to do with. */
export function writeUnit({ node, keys: [key], value }: Write, around: Unit, within: Node): Unit {
  if (key === undefined) return around;
  const member = around.holder ?? around;
  const isParameter = (name: string): boolean =>
    isFunction(within) && within.params.some((parameter) => boundNames(parameter).includes(name));
  if (value?.type === "Identifier" && !isParameter(value.name)) {
    member.fields.push(key);
    return around;
  }
  const unit = { ...newUnit(rangeOf(node), false), fields: [key], holder: member };
  member.writes.push(unit);
  return unit;
}

function isRequireName(name: string): boolean {
  return /^_*require\d*$/.test(name);
}

function noteImport(unit: Unit, source: Node | null | undefined, name?: string): void {
  const specifier = stringLiteral(source);
  if (specifier !== undefined) unit.imports.push({ specifier, name });
}

function noteKey(unit: Unit, key: Node, computed: boolean): void {
  const name = staticKey(key, computed);
  if (name !== undefined) unit.keys.add(name);
}

function noteType(unit: Unit, name: Node): void {
  let root = name;
  while (root.type === "TSQualifiedName") root = root.left;
  if (root.type === "Identifier")
    unit.types.add(name.type === "TSQualifiedName" ? `${root.name}.${name.right.name}` : root.name);
}

/** `b` in `a.b` and in `{ b: a }` is no variable, and nor is the name of a type. */
function isVariable(node: Node, parent: Node): boolean {
  if (parent.type === "MemberExpression") return parent.object === node || parent.computed;
  if (parent.type === "TSTypeReference") return false;
  return (
    !("computed" in parent && "key" in parent) ||
    parent.key !== node ||
    parent.computed ||
    ("shorthand" in parent && parent.shorthand)
  );
}

/** Says whether the node's children can hold any names. */
export function noteNames(unit: Unit, node: Node, parent: Node): boolean {
  switch (node.type) {
    case "Literal":
    case "ImportDeclaration":
      return false;
    case "Identifier":
      if (isVariable(node, parent)) unit.variables.add(node.name);
      return Boolean(node.typeAnnotation);
    case "MemberExpression":
      noteKey(unit, node.property, node.computed);
      if (node.computed && node.object.type === "ThisExpression") unit.keys.add(ANY_KEY);
      return true;
    case "ObjectPattern":
      for (const part of node.properties) if (part.type === "Property") noteKey(unit, part.key, part.computed);
      return true;
    case "CallExpression":
      if (node.callee.type === "Identifier" && isRequireName(node.callee.name)) noteImport(unit, node.arguments[0]);
      return true;
    case "TSExternalModuleReference":
      noteImport(unit, node.expression);
      return false;
    case "TSImportType":
      noteImport(unit, node.source, node.qualifier?.type === "Identifier" ? node.qualifier.name : undefined);
      return false;
    case "ImportExpression":
    case "ExportAllDeclaration":
    case "ExportNamedDeclaration":
      noteImport(unit, node.source);
      return true;
    case "TSTypeReference":
      noteType(unit, node.typeName);
      return true;
    case "TSQualifiedName":
      return parent.type !== "TSTypeReference";
    case "TSTypeParameterInstantiation":
      return (
        parent.type === "TSTypeReference" &&
        parent.typeName.type === "Identifier" &&
        PLAIN_GENERICS.test(parent.typeName.name)
      );
    default:
      return !OPAQUE_TYPES.has(node.type);
  }
}

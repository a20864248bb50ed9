import type { Node } from "oxc-parser";
import type { FunctionLike } from "../values.ts";

/** The expression without the wrappers that have no effect at run time. */
export function unwrap(node: Node): Node {
  let inner = node;
  while (
    inner.type === "TSAsExpression" ||
    inner.type === "TSSatisfiesExpression" ||
    inner.type === "TSNonNullExpression" ||
    inner.type === "TSTypeAssertion" ||
    inner.type === "TSInstantiationExpression" ||
    inner.type === "ParenthesizedExpression" ||
    inner.type === "ChainExpression"
  ) {
    inner = inner.expression;
  }
  return inner;
}

export function isFunction(node: Node): node is FunctionLike {
  const { type } = node;
  return type === "ArrowFunctionExpression" || type === "FunctionExpression" || type === "FunctionDeclaration";
}

/** A key that needs no evaluation. */
export function staticKey(key: Node, computed: boolean): string | undefined {
  if (key.type === "Literal") return String(key.value);
  if (computed) return undefined;
  if (key.type === "PrivateIdentifier") return `#${key.name}`;
  return key.type === "Identifier" ? key.name : undefined;
}

export function stringLiteral(node: Node | null | undefined): string | undefined {
  if (node?.type === "TemplateLiteral" && node.quasis.length === 1) return node.quasis[0]!.value.cooked ?? undefined;
  return node?.type === "Literal" && typeof node.value === "string" ? node.value : undefined;
}

/** The last name in a callee: `create` in `client.messages.create`. */
export function calleeName(callee: Node): string | undefined {
  const node = unwrap(callee);
  if (node.type === "SequenceExpression") return calleeName(node.expressions.at(-1)!);
  if (node.type === "MemberExpression") return staticKey(node.property, node.computed);
  return node.type === "Identifier" ? node.name : undefined;
}

/** The variables and members that a pattern writes. */
export function targetsOf(pattern: Node): Node[] {
  const targets: Node[] = [];
  const pending: (Node | null)[] = [pattern];
  for (const node of pending) {
    if (!node) continue;
    if (node.type === "ObjectPattern") {
      for (const part of node.properties) pending.push(part.type === "Property" ? part.value : part);
    } else if (node.type === "ArrayPattern") for (const part of node.elements) pending.push(part);
    else if (node.type === "AssignmentPattern") pending.push(node.left);
    else if (node.type === "RestElement") pending.push(node.argument);
    else if (node.type === "TSParameterProperty") pending.push(node.parameter);
    else targets.push(node);
  }
  return targets;
}

export function boundNames(pattern: Node): string[] {
  return targetsOf(pattern).flatMap((target) => (target.type === "Identifier" ? [target.name] : []));
}

/** The names that a statement declares in its own block. */
export function declaredNames(statement: Node): string[] {
  switch (statement.type) {
    case "VariableDeclaration":
      return statement.declarations.flatMap(({ id }) => boundNames(id));
    case "ImportDeclaration":
      return statement.specifiers.map(({ local }) => local.name);
    case "ExportNamedDeclaration":
    case "ExportDefaultDeclaration":
      return statement.declaration ? declaredNames(statement.declaration) : [];
    default: {
      const id = (statement as { id?: Node | null }).id;
      return id?.type === "Identifier" ? [id.name] : [];
    }
  }
}

export function annotationOf(node: Node): Node | undefined {
  return (node as { typeAnnotation?: { typeAnnotation?: Node } | null }).typeAnnotation?.typeAnnotation;
}

export function declarationOf(statement: Node): Node {
  const isExport = statement.type === "ExportNamedDeclaration" || statement.type === "ExportDefaultDeclaration";
  return (isExport && statement.declaration) || statement;
}

export function exportedName(node: Node): string {
  return staticKey(node, false) ?? "";
}

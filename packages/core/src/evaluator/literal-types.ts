import type { Node } from "oxc-parser";
import { force, only } from "./choices.ts";
import { ALWAYS, type Condition } from "./conditions.ts";
import { certainValues, itemsOf } from "./containers.ts";
import type { Primitive } from "./data.ts";
import type { Machine } from "./machine.ts";
import { member } from "./members.ts";
import type { Opaque } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import type { Settled, Value } from "./values.ts";

const MOST_DEPTH = 8;

function lookUp(m: Machine, name: Node, scope: Scope): Value | undefined {
  if (name.type === "Identifier") return scope.find(name.name)?.value;
  const owner = name.type === "TSQualifiedName" ? lookUp(m, name.left, scope) : undefined;
  return owner && name.type === "TSQualifiedName" ? member(m, force(m, owner), name.right.name, owner) : undefined;
}

/** The value behind `typeof name`. */
function queried(m: Machine, node: Node, scope: Scope): Settled | undefined {
  if (node.type === "TSParenthesizedType") return queried(m, node.typeAnnotation, scope);
  return node.type === "TSTypeQuery" ? only(m, lookUp(m, node.exprName, scope))?.term : undefined;
}

function isAmong(m: Machine, values: readonly Value[] | undefined, sought: Primitive): boolean | undefined {
  const terms = values?.map((value) => only(m, value)?.term);
  if (!terms?.every((term) => term?.kind === "primitive")) return undefined;
  return terms.some(({ value }) => value === sought);
}

/** Whether a type has this value. `undefined` where that isn't plain. */
function admits(m: Machine, node: Node, scope: Scope, value: Primitive, depth = 0): boolean | undefined {
  m.step();
  if (depth > MOST_DEPTH) return undefined;
  const inner = (type: Node | undefined, home = scope): boolean | undefined =>
    type && admits(m, type, home, value, depth + 1);
  switch (node.type) {
    case "TSLiteralType":
      return node.literal.type === "Literal" ? node.literal.value === value : undefined;
    case "TSNullKeyword":
    case "TSUndefinedKeyword":
      return false;
    case "TSParenthesizedType":
      return inner(node.typeAnnotation);
    case "TSUnionType": {
      const answers = node.types.map((type) => inner(type));
      return answers.includes(true) || (answers.includes(undefined) ? undefined : false);
    }
    case "TSTypeOperator": {
      const owner = node.operator === "keyof" ? queried(m, node.typeAnnotation, scope) : undefined;
      return owner?.kind === "object" && !owner.gap ? owner.slots.has(String(value)) : undefined;
    }
    case "TSIndexedAccessType": {
      const list = queried(m, node.objectType, scope);
      return list?.kind === "array" ? isAmong(m, certainValues(itemsOf(m, list)), value) : undefined;
    }
    case "TSTypeReference": {
      const name = node.typeName.type === "Identifier" ? node.typeName.name : "";
      if (name === "Exclude" || name === "Extract") {
        const [all, picked] = (node.typeArguments?.params ?? []).map((type) => inner(type));
        if (all === false || picked === (name === "Exclude")) return false;
        return picked === undefined ? undefined : all;
      }
      const term = only(m, lookUp(m, node.typeName, scope))?.term;
      // A member of an enum is a type too.
      if (term?.kind === "primitive") return term.value === undefined ? undefined : term.value === value;
      const isAlias = term?.kind === "type" && term.node.type === "TSTypeAliasDeclaration";
      return isAlias ? inner((term.node as { typeAnnotation: Node }).typeAnnotation, term.scope) : undefined;
    }
    default:
      return undefined;
  }
}

/** Holds where an unknown keeps to its declared type: a `tier: "fast" | "mid"` picks no other row of a table. */
export function keepsToType(m: Machine, { type, tests }: Opaque): Condition {
  let holds = ALWAYS;
  for (const [value, equals] of (type && tests?.equals) ?? []) {
    if (admits(m, type!.node, type!.scope, value) === false) holds = m.conditions.without(holds, equals);
  }
  return holds;
}

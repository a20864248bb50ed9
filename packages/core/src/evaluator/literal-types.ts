import type { Node } from "oxc-parser";
import { force, only } from "./choices.ts";
import { ALWAYS, type Condition } from "./conditions.ts";
import { anyOf, certainValues, itemsOf } from "./containers.ts";
import { originOf, type Primitive } from "./data.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { member } from "./members.ts";
import type { Opaque } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import { opaqueEquals } from "./tests.ts";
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

function primitivesOf(m: Machine, values: readonly Value[] | undefined): Primitive[] | undefined {
  const terms = values?.map((value) => only(m, value)?.term);
  return terms?.every((term) => term?.kind === "primitive") ? terms.map(({ value }) => value) : undefined;
}

/** All the values of a type, where they can be listed. */
function literalsOf(m: Machine, node: Node, scope: Scope, depth = 0): Primitive[] | undefined {
  m.step();
  if (depth > MOST_DEPTH) return undefined;
  const inner = (type: Node, home = scope): Primitive[] | undefined => literalsOf(m, type, home, depth + 1);
  switch (node.type) {
    case "TSLiteralType":
      return node.literal.type === "Literal" ? [node.literal.value as Primitive] : undefined;
    case "TSNullKeyword":
    case "TSUndefinedKeyword":
      return [];
    case "TSParenthesizedType":
      return inner(node.typeAnnotation);
    case "TSUnionType": {
      const parts = node.types.map((type) => inner(type));
      return parts.every((part) => part !== undefined) ? [...new Set(parts.flat())] : undefined;
    }
    case "TSTypeOperator": {
      const owner = node.operator === "keyof" ? queried(m, node.typeAnnotation, scope) : undefined;
      return owner?.kind === "object" && !owner.gap ? [...owner.slots.keys()] : undefined;
    }
    case "TSIndexedAccessType": {
      const list = queried(m, node.objectType, scope);
      return list?.kind === "array" ? primitivesOf(m, certainValues(itemsOf(m, list))) : undefined;
    }
    case "TSTypeReference": {
      const name = node.typeName.type === "Identifier" ? node.typeName.name : "";
      if (name === "Exclude" || name === "Extract") {
        const [all, picked] = (node.typeArguments?.params ?? []).map((type) => inner(type));
        return picked && all?.filter((value) => picked.includes(value) === (name === "Extract"));
      }
      const value = only(m, lookUp(m, node.typeName, scope));
      if (!value) return undefined;
      const { term } = value;
      // An enum is a type, and so is each of its members.
      if (term.kind === "primitive") return term.value === undefined ? undefined : [term.value];
      if (term.kind === "object" && originOf(value).node.type === "TSEnumDeclaration")
        return primitivesOf(m, [...term.slots.values()]);
      return term.kind === "type" && term.node.type === "TSTypeAliasDeclaration"
        ? inner(term.node.typeAnnotation, term.scope)
        : undefined;
    }
    default:
      return undefined;
  }
}

/** Holds where an unknown keeps to its declared type: a `tier: "fast" | "mid"` is one of the two, and nothing else. */
export function keepsToType(m: Machine, subject: Opaque): Condition {
  const { type, tests } = subject;
  const literals = type && tests?.equals ? literalsOf(m, type.node, type.scope) : undefined;
  if (!literals?.length || literals.length > LIMITS.possibilities) return ALWAYS;
  // Numbers are tested as a table's keys too, which are strings.
  if (literals.some((value) => typeof value !== "string")) return ALWAYS;
  const values = subject.optional ? [...literals, undefined, null] : literals;
  return anyOf(
    m,
    values.map((value) => opaqueEquals(m, subject, value)),
  );
}

import type { Node } from "oxc-parser";
import type { Place } from "../modules/source.ts";
import { setterOf } from "./accessors.ts";
import { callValue } from "./calls.ts";
import { choose, force, isPending, only, possibilities } from "./choices.ts";
import { ALWAYS, type Condition } from "./conditions.ts";
import { newArray, newObject, open, setSlot } from "./containers.ts";
import { iterate } from "./iteration.ts";
import { evaluate } from "./expressions.ts";
import { applyForeignWrites } from "./havoc.ts";
import type { Machine } from "./machine.ts";
import { isIndex, itemAt, member, memberByValue, receivers, staticsOf } from "./members.ts";
import { copyInto, setByValue } from "./objects.ts";
import { lost, type Opaque } from "./opaque.ts";
import { select } from "./postponed.ts";
import type { Cell, Scope } from "./scope.ts";
import { annotationOf, staticKey, unwrap } from "./syntax/nodes.ts";
import { fallsBack, isUndefined } from "./tests.ts";
import { withType } from "./types.ts";
import { type ArrayTerm, isOpaque, primitive, type Settled, storedBy, type Value } from "./values.ts";

/** How a pattern binds its names. */
export type Binding = "let" | "var" | "assign";

export function declare(m: Machine, scope: Scope, name: string, value: Value, type?: Node): Cell {
  const cell = scope.add(name, { value, born: m.path, type });
  const writes = scope.activation.foreignWrites?.get(name);
  if (writes) applyForeignWrites(m, cell, writes, scope);
  return cell;
}

export function setCell(m: Machine, cell: Cell, value: Value): void {
  cell.value = choose(m.guard(cell.born), value, cell.value);
}

function bindName(m: Machine, node: Node & { name: string }, value: Value, scope: Scope, binding: Binding): void {
  const { name } = node;
  const type = annotationOf(node);
  const home = binding === "var" ? scope.functionScope() : scope;
  const cell = binding === "let" ? undefined : binding === "var" ? home.own(name) : scope.find(name);
  if (cell) setCell(m, cell, cell.type ? withType(m, value, cell.type, scope) : value);
  else if (binding === "let") declare(m, scope, name, value, type);
  else if (binding === "var") {
    const start = choose(m.guard(home.activation.born), value, primitive(undefined, value));
    m.elsewhere(home.activation.born, m.frame, () => declare(m, home, name, start, type));
  }
}

function setItem(m: Machine, list: ArrayTerm, key: Value, value: Value, place: Place): void {
  const name = only(m, key)?.term;
  const guard = m.guard(list.born);
  const index = name?.kind === "primitive" && isIndex(String(name.value)) ? Number(name.value) : Infinity;
  const isPlaced =
    index <= list.items.length && index < list.ordered && list.items.every(({ when }) => when === ALWAYS);
  if (isPlaced) {
    const old = list.items[index];
    list.items[index] = old ? { value: choose(guard, value, old.value), when: ALWAYS } : { value, when: guard };
  } else if (name?.kind !== "primitive" || index < Infinity || name.value === "length") {
    changeItems(m, list, place);
  }
}

/** Any item may be gone, and any may be added. */
export function changeItems(m: Machine, list: ArrayTerm, place: Place): void {
  const kept = m.conditions.or(m.undecided(), m.conditions.not(m.guard(list.born)));
  list.items = list.items.map(({ value, when }) => ({ value, when: m.conditions.and(when, kept) }));
  open(list, { reason: "is changed in a way that is not followed", place });
  list.ordered = 0;
}

/** A write to a client or a model, such as `client.baseURL = …`, counts as the option of that name. */
function setOption(m: Machine, instance: Opaque, key: string, value: Value, place: Place): void {
  const [given, ...others] = instance.args!;
  if (instance.uses || (given && only(m, given)?.term.kind !== "object")) return;
  const options = m.elsewhere(ALWAYS, m.frame, () => newObject(m, place));
  if (given) m.elsewhere(ALWAYS, m.frame, () => copyInto(m, options.term, given, place));
  setSlot(m, options.term, key, value);
  instance.args = [options, ...others];
}

function setSettled(m: Machine, owner: Value<Settled>, key: Value, value: Value, place: Place): void {
  const { term } = owner;
  const name = only(m, key)?.term;
  const setter = term.kind === "object" && name?.kind === "primitive" && setterOf(m, term, String(name.value));
  if (setter) callValue(m, setter, { self: owner, args: [value], place, forEffect: true });
  else if (term.kind === "object") setByValue(m, term, key, value, place);
  else if (term.kind === "array") setItem(m, term, key, value, place);
  else if (term.kind === "function" || term.kind === "class")
    setByValue(m, staticsOf(m, term, owner).term, key, value, place);
  else if (isOpaque(term)) {
    for (const candidate of term.among ?? []) m.under(m.undecided(), () => setMember(m, candidate, key, value, place));
    if (name?.kind !== "primitive") return;
    if (term.library && term.args && m.observer.knows(term.library.module))
      setOption(m, term, String(name.value), value, place);
    // What was known of that member no longer holds: a client's method may be patched to repair its requests.
    if (term.kind === "unknown" || (value.term.kind === "function" && m.observer.knows(term.library!.module))) {
      const changed = lost("is assigned to a value that is not known", place);
      changed.term.type = term.children?.get(String(name.value))?.term.type;
      (term.children ??= new Map()).set(String(name.value), changed);
    }
  }
}

/** Writes `owner[key]`. */
export function setMember(m: Machine, owner: Value, key: Value, value: Value, place: Place): void {
  for (const receiver of receivers(m, force(m, owner), false)) {
    m.under(receiver.when, () => setSettled(m, receiver.value, key, value, place));
  }
}

export function keyValue(m: Machine, key: Node, computed: boolean, scope: Scope): Value {
  const written = staticKey(key, computed);
  return written === undefined ? evaluate(m, key, scope) : primitive(written, scope.at(key));
}

/** The value, or the default where it is `undefined`. */
function withDefault(m: Machine, value: Value, fallback: Node, scope: Scope): Value {
  const omitted = (): Condition => fallsBack(m, value, isUndefined);
  return select(
    m,
    value,
    omitted,
    () => evaluate(m, fallback, scope),
    () => value,
  );
}

/** Binds or assigns what a pattern names. `by` is the assignment, for a write to a member. */
export function bind(
  m: Machine,
  pattern: Node,
  given: Value,
  scope: Scope,
  binding: Binding,
  by: Node = pattern,
): void {
  const node = unwrap(pattern);
  const type = binding === "assign" ? undefined : annotationOf(node);
  const value = type ? withType(m, given, type, scope) : given;
  const place = scope.at(node);
  m.descend();
  if (node.type === "Identifier") bindName(m, node, value, scope, binding);
  else if (node.type === "MemberExpression") {
    const owner = evaluate(m, node.object, scope);
    setMember(m, owner, keyValue(m, node.property, node.computed, scope), storedBy(value, by), scope.at(by));
  } else if (node.type === "AssignmentPattern") {
    bind(m, node.left, withDefault(m, value, node.right, scope), scope, binding, by);
  } else if (node.type === "ObjectPattern") {
    const taken = new Set<string>();
    for (const property of node.properties) {
      if (property.type === "RestElement") {
        const rest = newObject(m, scope.at(property));
        copyInto(m, rest.term, value, rest, taken);
        bind(m, property.argument, rest, scope, binding, by);
        continue;
      }
      const key = staticKey(property.key, property.computed);
      const at = scope.at(property);
      const name = key === undefined ? evaluate(m, property.key, scope) : undefined;
      const known = key ?? (name?.term.kind === "primitive" ? String(name.term.value) : undefined);
      if (known !== undefined) taken.add(known);
      const read = name ? memberByValue(m, value, name, at, false) : member(m, value, key!, at, false);
      bind(m, property.value, read, scope, binding, by);
    }
  } else if (node.type === "ArrayPattern") {
    const isIndexed =
      isPending(value) ||
      possibilities(m, value).every(({ value: { term } }) => term.kind !== "map" && term.kind !== "set");
    node.elements.forEach((element, index) => {
      if (!element) return;
      const at = scope.at(element);
      if (element.type !== "RestElement") {
        const item = isIndexed ? member(m, value, String(index), at) : itemAt(m, iterate(m, value, place), index, at);
        return bind(m, element, item, scope, binding, by);
      }
      const { items, gap, ordered } = iterate(m, value, place);
      const isPlain = ordered >= index && items.slice(0, index).every(({ when }) => when === ALWAYS);
      const rest = { items: items.slice(index), gap, ordered: ordered - index };
      bind(
        m,
        element.argument,
        isPlain ? newArray(m, at, rest) : lost("is the rest of a list", at),
        scope,
        binding,
        by,
      );
    });
  }
  m.nesting--;
}

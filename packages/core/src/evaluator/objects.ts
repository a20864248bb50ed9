import type { ArrayExpression, ObjectExpression, PropertyKey } from "oxc-parser";
import type { Place } from "../modules/source.ts";
import { accessor } from "./accessors.ts";
import { choose, only, possibilities } from "./choices.ts";
import { ALWAYS } from "./conditions.ts";
import {
  concatenated,
  newArray,
  newObject,
  open,
  type Sequence,
  sequenceOf,
  setSlot,
  unlessChanged,
} from "./containers.ts";
import { iterate } from "./iteration.ts";
import type { Gap } from "./data.ts";
import { starKeys } from "./exports.ts";
import { evaluate } from "./expressions.ts";
import type { Machine } from "./machine.ts";
import { hasSlot, settledMember, slotOf } from "./members.ts";
import { lost, lostTo } from "./opaque.ts";
import { binary } from "./operators.ts";
import type { Scope } from "./scope.ts";
import { staticKey } from "./syntax/nodes.ts";
import { isOpaque, type Item, type ObjectTerm, type Settled, storedBy, type Value, via } from "./values.ts";

export interface Entry extends Item {
  readonly key: string;
}

/** An object's own entries, in the order that JavaScript gives them. */
export function ownEntries(m: Machine, owner: Value<ObjectTerm>, place: Place): Entry[] {
  const { term } = owner;
  const keys = new Set([...term.slots.keys(), ...starKeys(m, term)]);
  keys.delete("__esModule");
  for (const key of term.hidden ?? []) keys.delete(key);
  m.step(keys.size);
  const entries = [...keys].flatMap((key): Entry[] => {
    const slot = slotOf(m, term, key, place, owner);
    const when = slot ? hasSlot(m, term, key) : ALWAYS;
    if (!m.can(when)) return [];
    const value = slot ? unlessChanged(term, slot, place) : settledMember(m, owner, key, place);
    return [{ key, value, when: m.must(when) ? ALWAYS : when }];
  });
  const rank = ({ key }: Entry): number => (/^(0|[1-9]\d{0,8})$/.test(key) ? Number(key) : 1e9);
  return entries.sort((a, b) => rank(a) - rank(b));
}

/** Something unknown is written over an object: any key may be replaced, and any may be added. */
export function overwriteUnknown(m: Machine, target: ObjectTerm, gap: Gap, place: Place, source?: Value): void {
  const kept = m.conditions.or(m.undecided(), m.conditions.not(m.guard(target.born)));
  for (const [key, slot] of target.slots) {
    if (slot.term.kind !== "accessor") target.slots.set(key, choose(kept, slot, lostTo(gap, place)));
  }
  target.rest = target.gap ? undefined : source;
  open(target, gap);
}

function copySettled(
  m: Machine,
  target: ObjectTerm,
  source: Value<Settled>,
  place: Place,
  except?: ReadonlySet<string>,
): void {
  const { term } = source;
  if (isOpaque(term)) return overwriteUnknown(m, target, term, place, source);
  if (term.kind === "array") return overwriteUnknown(m, target, { reason: "is made from a list", place }, place);
  if (term.kind !== "object") return;
  if (term.gap) overwriteUnknown(m, target, term.gap, place, term.rest);
  if (term.escape && !target.escape) target.escape = term.escape;
  for (const { key, value, when } of ownEntries(m, source as Value<ObjectTerm>, place)) {
    if (!except?.has(key)) setSlot(m, target, key, via(value, place), when);
  }
}

/** Copies the keys of `source`, as a spread or `Object.assign` does. */
export function copyInto(
  m: Machine,
  target: ObjectTerm,
  source: Value,
  place: Place,
  except?: ReadonlySet<string>,
): void {
  for (const { value, when } of possibilities(m, source)) {
    m.under(when, () => copySettled(m, target, value, place, except));
  }
}

/** Writes a key that is itself a value. */
export function setByValue(m: Machine, target: ObjectTerm, key: Value, value: Value, place: Place): void {
  for (const { value: name, when } of possibilities(m, key)) {
    if (name.term.kind === "primitive") setSlot(m, target, String(name.term.value), value, when);
    else m.under(when, () => overwriteUnknown(m, target, { reason: "has a key that is not known", place }, place));
  }
}

export function keyOf(m: Machine, key: PropertyKey, computed: boolean, scope: Scope): string | undefined {
  const written = staticKey(key, computed);
  if (written !== undefined) return written;
  const term = only(m, evaluate(m, key, scope))?.term;
  return term?.kind === "primitive" ? String(term.value) : undefined;
}

/** How far into a value that is one of several a store is noted. */
const STORE_DEPTH = 4;

function noteStore(m: Machine, value: Value, key: string, object: Value, depth = 0): void {
  const { term } = value;
  if (isOpaque(term)) term.uses?.push({ kind: "store", key, object, place: value, when: m.path });
  if (depth >= STORE_DEPTH) return;
  const options = term.kind === "choice" ? [term.yes, term.no] : isOpaque(term) ? term.among?.slice(0, 2) : undefined;
  for (const option of options ?? []) noteStore(m, option, key, object, depth + 1);
}

export function evaluateObject(m: Machine, node: ObjectExpression, scope: Scope): Value {
  const object = newObject(m, scope.at(node));
  const { term } = object;
  for (const property of node.properties) {
    if (property.type === "SpreadElement") {
      copyInto(m, term, evaluate(m, property.argument, scope), scope.at(property));
      continue;
    }
    const key = staticKey(property.key, property.computed);
    const computedKey = key === undefined ? evaluate(m, property.key, scope) : undefined;
    const value = storedBy(evaluate(m, property.value, scope), property);
    if (value.term.kind === "function" && !value.from) value.term.holder = object;
    if (computedKey)
      setByValue(
        m,
        term,
        computedKey,
        property.kind === "init" ? value : lost("is computed by a getter", value),
        scope.at(property),
      );
    else if (key === "__proto__" && scope.source.language === "script" && !property.computed) term.rest = value;
    else
      term.slots.set(key!, property.kind === "init" ? value : accessor(m, property.kind, value, term.slots.get(key!)));
    if (key !== undefined) noteStore(m, value, key, object);
  }
  m.observer.object(object);
  return object;
}

/** The items of a list literal, or the arguments of a call. */
export function evaluateItems(
  m: Machine,
  elements: ArrayExpression["elements"],
  scope: Scope,
  read = evaluate,
): Sequence {
  return concatenated(
    elements.flatMap((element) => {
      if (!element) return [];
      if (element.type !== "SpreadElement") return sequenceOf([read(m, element, scope)]);
      const place = scope.at(element);
      const spread = iterate(m, evaluate(m, element.argument, scope), place);
      return { ...spread, items: spread.items.map(({ value, when }) => ({ value: via(value, place), when })) };
    }),
  );
}

export function evaluateArray(m: Machine, node: ArrayExpression, scope: Scope): Value {
  return newArray(m, scope.at(node), evaluateItems(m, node.elements, scope));
}

export function hasOwn(m: Machine, owner: Value, key: Value, place: Place): Value {
  return binary(m, "in", key, owner, place);
}

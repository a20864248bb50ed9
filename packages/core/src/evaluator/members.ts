import type { Place } from "../modules/source.ts";
import { across, each, firstOf, force, isPending, lazy, possibilities, type Possibility } from "./choices.ts";
import { ALWAYS, type Condition, NEVER } from "./conditions.ts";
import { anyItem, anyOf, itemsOf, entriesOf, newObject, type Sequence, unlessChanged } from "./containers.ts";
import { methodOf } from "./classes.ts";
import { fromStars } from "./exports.ts";
import { globalMember } from "./globals.ts";
import type { Machine } from "./machine.ts";
import { childOf, computed, computedFrom, ELEMENT, input, lost, lostTo, type Opaque } from "./opaque.ts";
import { opaqueEquals } from "./tests.ts";
import { byType, memberType } from "./types.ts";
import {
  type ClassTerm,
  type Container,
  type FunctionTerm,
  isNullish,
  isOpaque,
  type LazyTerm,
  MISSING,
  type ObjectTerm,
  primitive,
  type Settled,
  type Value,
  valueAt,
  via,
} from "./values.ts";

/** What a match or a template's strings have beside their items. */
const LIST_EXTRAS = new Set(["groups", "index", "input", "raw"]);

const URL_PARTS = /^(href|origin|protocol|host(name)?|port|pathname|searchParams|hash)$/;

export function isIndex(key: string): boolean {
  return /^(0|[1-9]\d*)$/.test(key);
}

/** The possibilities that have members. Where a read of `undefined` would throw, the path ends. */
export function receivers(m: Machine, owner: Value, optional: boolean): Possibility[] {
  const all = possibilities(m, owner);
  if (optional || all.length === 1) return all;
  const usable = all.filter(({ value }) => !isNullish(value.term));
  if (usable.length === 0 || usable.length === all.length) return all;
  m.deadEnds++;
  m.path = m.conditions.and(
    m.path,
    anyOf(
      m,
      usable.map(({ when }) => when),
    ),
  );
  return usable;
}

/** Reads `owner[key]`. */
export function member(m: Machine, owner: Value, key: string, place: Place, optional = true): Value {
  if (isPending(owner)) {
    const read = lazy(
      m,
      place,
      () => across(m, possibilities(m, owner), place, (value) => settledMember(m, value, key, place)),
      owner.term.telling,
    );
    (owner.term.members ??= []).push(read as Value<LazyTerm>);
    return read;
  }
  const result = across(m, receivers(m, owner, optional), place, (value) => settledMember(m, value, key, place));
  return via(result, place);
}

export function staticsOf(m: Machine, term: FunctionTerm | ClassTerm, place: Place): Value<ObjectTerm> {
  return term.kind === "class"
    ? term.statics
    : (term.statics ??= m.elsewhere(term.scope.activation.born, m.frame, () => newObject(m, place)));
}

export function settledMember(m: Machine, owner: Value<Settled>, key: string, place: Place): Value {
  const { term } = owner;
  switch (term.kind) {
    case "object":
      return unlessChanged(term, objectMember(m, term, key, place, owner), place);
    case "array":
      if (key === "length") return lengthOf(m, itemsOf(m, term), place);
      if (LIST_EXTRAS.has(key)) return lost("is a part of a match that is not followed", place);
      return isIndex(key) ? itemAt(m, itemsOf(m, term), Number(key), place) : absentFrom(Array.prototype, key, place);
    case "map":
    case "set":
      return key === "size"
        ? lengthOf(
            m,
            entriesOf(m, term, (entry) => entry),
            place,
          )
        : computed([owner], place);
    case "function":
    case "class":
      if (key === "name" && term.node.id && !term.statics?.term.slots.has(key))
        return primitive(term.node.id.name, place);
      return objectMember(m, staticsOf(m, term, owner).term, key, place, owner);
    case "unknown":
    case "symbol":
      return opaqueMember(m, owner as Value<Opaque>, key, place);
    case "regexp":
      return key === "source" ? primitive(term.pattern, place) : computed([owner], place);
    case "primitive":
      if (typeof term.value !== "string") return primitive(undefined, place);
      if (key === "length") return primitive(term.value.length, place);
      // A `URL` is held as its text.
      if (URL_PARTS.test(key)) return key === "href" ? owner : computed([owner], place);
      return isIndex(key) ? primitive(term.value[Number(key)], place) : absentFrom(String.prototype, key, place);
    default:
      return computed([owner], place);
  }
}

/** A built-in member is never handed to evaluated code: it is only known to exist. */
function absentFrom(prototype: object, key: string, place: Place): Value {
  return key in prototype ? lost("is a built-in member", place) : primitive(undefined, place);
}

/** The slot as it is stored: `MISSING` where the key is not there. */
export function slotOf(m: Machine, object: ObjectTerm, key: string, place: Place, self: Value): Value | undefined {
  const slot = object.slots.get(key);
  return slot?.term.kind === "accessor" ? slot.term.read(self, place) : slot;
}

function objectMember(m: Machine, object: ObjectTerm, key: string, place: Place, self: Value): Value {
  const slot = slotOf(m, object, key, place, self);
  const inherited = (): Value => {
    const found =
      (object.instanceOf && methodOf(m, object.instanceOf, key, place, self)) ?? fromStars(m, object, key, place);
    if (found) return found;
    if (object.rest) {
      const read = member(m, object.rest, key, place);
      // What an unknown spread holds is passed along with the object, unless the spread is itself a parameter.
      const isPassed = object.gap && read.term.kind === "unknown" && !read.term.parameterOf;
      return isPassed ? valueAt(read.term, object.rest) : read;
    }
    if (object.gap) return lostTo(object.gap, place);
    return object.generic ? input("is set by a subclass or a caller", place) : absentFrom(Object.prototype, key, place);
  };
  if (!slot || slot.term === MISSING) return inherited();
  const mayInherit = slot.term.kind === "choice" && (object.gap ?? object.rest ?? object.instanceOf);
  return mayInherit ? each(m, slot, (value) => (value.term === MISSING ? inherited() : value)) : slot;
}

function opaqueMember(m: Machine, owner: Value<Opaque>, key: string, place: Place): Value {
  const { term } = owner;
  const typed = byType(m, owner);
  if (typed) return member(m, typed, key, place);
  const known = term.library && (globalMember(m, owner, key, place) ?? m.observer.member(owner, key));
  if (known) return known;
  const child = childOf(owner, key, place);
  child.term.type ??= memberType(m, term, key);
  if (term.among) child.term.among ??= term.among.map((value) => member(m, value, key, place));
  term.uses?.push({
    kind: "read",
    key,
    result: child.term,
    place,
    when: m.path,
    repeating: m.repeating,
    loop: m.frame.loop,
  });
  return child;
}

function lengthOf(m: Machine, { items, gap }: Sequence, place: Place): Value {
  if (!gap && items.every(({ when }) => when === ALWAYS)) return primitive(items.length, place);
  const length = gap ? lostTo(gap, place) : lost("depends on a condition", place);
  const some = anyItem(
    m,
    items.map(({ when }) => when),
  );
  length.term.tests = { nullish: NEVER, truthy: gap ? m.conditions.or(some, m.undecided()) : some };
  return length;
}

export function oneAmong(items: Sequence["items"], gap: Sequence["gap"], place: Place): Value {
  const value = gap ? lostTo(gap, place) : lost("is an item at a position that is not known", place);
  value.term.among = items.map((item) => item.value);
  return value;
}

export function itemAt(m: Machine, { items, gap, ordered }: Sequence, index: number, place: Place): Value {
  const firstUncertain = items.findIndex(({ when }) => when !== ALWAYS);
  if (index < ordered && (firstUncertain < 0 || index < firstUncertain)) {
    return items[index]?.value ?? primitive(undefined, place);
  }
  if (index !== firstUncertain || ordered < items.length || gap) return oneAmong(items, gap, place);
  return firstOf([...items.slice(index), { value: primitive(undefined, place), when: ALWAYS }], place);
}

/** The rows that an unknown key may pick, each where the key equals its own. */
export function anyRow(
  m: Machine,
  table: Container,
  key: Opaque,
  rows: readonly (readonly [string | number, Value])[],
  place: Place,
): Value {
  const other = lost("is looked up by a key that is not known", place);
  // A miss takes the fallback where there is one. Otherwise the key is trusted, and the miss is no `undefined`.
  const isClosed = !(table.gap ?? table.escape ?? (table.kind === "object" && (table.rest ?? table.stars)));
  if (isClosed) other.term.tests = { nullish: ALWAYS, undefined: ALWAYS, truthy: NEVER, other: NEVER };
  const options = rows.map(([name, value]) => ({ value, when: opaqueEquals(m, key, name) }));
  return firstOf([...options, { value: other, when: ALWAYS }], place);
}

function memberByUnknownKey(m: Machine, owner: Value<Settled>, key: Value<Settled>, place: Place): Value {
  const { term } = owner;
  const subject = key.term.kind === "text" ? key.term.whole : key.term;
  if (isOpaque(term)) {
    const element = childOf(owner as Value<Opaque>, ELEMENT, place);
    if (!term.uses) return computed([owner, key], place);
    const { path: when, repeating, frame } = m;
    term.uses.push({ kind: "iterate", element: element.term, place, when, repeating, loop: frame.loop });
    return element;
  }
  if (!isOpaque(subject)) return computed([owner, key], place);
  if (term.kind === "object") {
    const rows = [...term.slots.keys()].map((name) => [name, settledMember(m, owner, name, place)] as const);
    return anyRow(m, term, subject, rows, place);
  }
  if (term.kind !== "array") return computed([owner, key], place);
  const sequence = itemsOf(m, term);
  if (!subject.free || sequence.gap) return oneAmong(sequence.items, sequence.gap, place);
  return anyRow(
    m,
    term,
    subject,
    sequence.items.map((_, index) => [index, itemAt(m, sequence, index, place)]),
    place,
  );
}

/** Reads `owner[key]` for a key that is itself a value. */
export function memberByValue(m: Machine, owner: Value, key: Value, place: Place, optional: boolean): Value {
  const result = each(m, key, (name) => {
    if (name.term.kind !== "primitive") {
      return across(m, receivers(m, owner, optional), place, (value) => memberByUnknownKey(m, value, name, place));
    }
    const found = member(m, force(m, owner), String(name.term.value), place, optional);
    // `limits[model]` may be the guard, so a test of it must be known to read the model.
    if (isOpaque(found.term) && name.from) computedFrom(found as Value<Opaque>, [name]);
    return found;
  });
  return result.node === place.node && result.from ? result : via(result, place);
}

/** The condition on which an object has a key of its own. */
export function hasSlot(m: Machine, object: ObjectTerm, key: string): Condition {
  const slot = object.slots.get(key);
  if (slot?.term.kind !== "choice") return slot && slot.term !== MISSING ? ALWAYS : NEVER;
  return anyOf(
    m,
    possibilities(m, slot).flatMap(({ value, when }) => (value.term === MISSING ? [] : [when])),
  );
}

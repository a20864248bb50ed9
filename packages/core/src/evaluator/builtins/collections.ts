import type { Place } from "../../modules/source.ts";
import { callBack } from "../calls.ts";
import { boolean, choose, each, possibilities } from "../choices.ts";
import { ALWAYS, type Condition, NEVER } from "../conditions.ts";
import { anyItem, entriesOf, listOf, newArray, newCollection, open, unlessChanged } from "../containers.ts";
import { iterate } from "../iteration.ts";
import type { CallSite } from "../functions.ts";
import type { Machine } from "../machine.ts";
import { anyRow, member } from "../members.ts";
import { computed, computedFrom, lostTo } from "../opaque.ts";
import { equal, isLibraryObject, opaqueTruthy } from "../tests.ts";
import { type CollectionTerm, isOpaque, primitive, type Settled, type Value } from "../values.ts";

function identityOf({ term }: Value<Settled>): unknown {
  return term.kind === "primitive" ? term.value : term;
}

function isVague(m: Machine, { term }: Value<Settled>): boolean {
  return term.kind === "text" || (isOpaque(term) && !isLibraryObject(m, term));
}

function put(m: Machine, collection: CollectionTerm, keys: Value, value: Value | undefined, place: Place): void {
  const guard = m.guard(collection.born);
  if (m.repeating > 0 && guard !== ALWAYS) open(collection, { reason: "is added to in a loop or a callback", place });
  for (const { value: key, when: chosen } of possibilities(m, keys)) {
    if (isVague(m, key)) open(collection, { reason: "has a key that is not known", place });
    const when = m.conditions.and(guard, chosen);
    const old = collection.entries.get(identityOf(key));
    const stored = value ?? key;
    collection.entries.set(identityOf(key), {
      key: old?.key ?? key,
      value: old ? choose(when, stored, old.value) : stored,
      when: m.conditions.or(when, old?.when ?? NEVER),
    });
  }
}

export function constructCollection(m: Machine, kind: "map" | "set", { args: [initial], place }: CallSite): Value {
  const collection = newCollection(m, kind, place);
  if (!initial) return collection;
  const { items, gap } = iterate(m, initial, place);
  for (const { value, when } of items) {
    m.under(when, () => {
      if (kind === "set") put(m, collection.term, value, undefined, place);
      else put(m, collection.term, member(m, value, "0", place), member(m, value, "1", place), place);
    });
  }
  collection.term.gap = gap ?? collection.term.gap;
  return collection;
}

function holds(m: Machine, collection: CollectionTerm, key: Value<Settled>, place: Place): Condition {
  const { conditions } = m;
  const gap = collection.gap ?? collection.escape?.gap;
  m.inspect(key.term, collection.entries.keys().next().value);
  const known = isVague(m, key)
    ? anyItem(
        m,
        [...collection.entries.values()].map((entry) => conditions.and(entry.when, equal(m, key, entry.key, place))),
      )
    : (collection.entries.get(identityOf(key))?.when ?? NEVER);
  return gap ? conditions.or(known, opaqueTruthy(m, computedFrom(lostTo(gap, place), [key]).term)) : known;
}

function lookUp(m: Machine, collection: CollectionTerm, key: Value<Settled>, place: Place): Value {
  const { term } = key;
  const entry = collection.entries.get(identityOf(key));
  if (!entry && isOpaque(term) && isVague(m, key)) {
    const rows = [...collection.entries].flatMap(([id, { value }]) =>
      typeof id === "string" ? [[id, value] as const] : [],
    );
    return anyRow(m, collection, term, rows, place);
  }
  const gap = collection.gap ?? (term.kind === "text" ? term.whole : undefined);
  const absent = gap ? computedFrom(lostTo(gap, place), [key]) : primitive(undefined, place);
  return unlessChanged(collection, entry ? choose(entry.when, entry.value, absent) : absent, place);
}

function remove(m: Machine, collection: CollectionTerm, ids: Iterable<unknown>, when: Condition): void {
  for (const id of ids) {
    const entry = collection.entries.get(id);
    if (entry) collection.entries.set(id, { ...entry, when: m.conditions.without(entry.when, when) });
  }
}

export function callCollectionMethod(m: Machine, self: Value<CollectionTerm>, method: string, call: CallSite): Value {
  const { term } = self;
  const { place } = call;
  const [key = primitive(undefined, place), value] = call.args;
  switch (method) {
    case "add":
    case "set":
      put(m, term, key, value, place);
      return self;
    case "has":
      return each(m, key, (option) => boolean(holds(m, term, option, place), place));
    case "get":
      return each(m, key, (option) => lookUp(m, term, option, place));
    case "delete":
      return each(m, key, (option) => {
        const guard = m.guard(term.born);
        if (isVague(m, option)) remove(m, term, term.entries.keys(), m.conditions.and(guard, m.undecided()));
        else remove(m, term, [identityOf(option)], guard);
        return computed([option], place);
      });
    case "clear":
      remove(m, term, term.entries.keys(), m.guard(term.born));
      return primitive(undefined, place);
    case "keys":
      return newArray(
        m,
        place,
        entriesOf(m, term, (entryKey) => entryKey),
      );
    case "values":
      return newArray(
        m,
        place,
        entriesOf(m, term, (_, entryValue) => entryValue),
      );
    case "entries":
      return newArray(
        m,
        place,
        entriesOf(m, term, (entryKey, entryValue) => listOf(m, [entryKey, entryValue], place)),
      );
    case "forEach":
      for (const entry of [...term.entries.values()]) {
        m.under(entry.when, () => callBack(m, key, [entry.value, entry.key, self], call));
      }
      return primitive(undefined, place);
    default:
      return computed(call.args, place);
  }
}

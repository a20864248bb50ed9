import type { Place } from "../modules/source.ts";
import { choose } from "./choices.ts";
import { ALWAYS, type Condition, NEVER } from "./conditions.ts";
import type { Gap } from "./data.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { lostTo } from "./opaque.ts";
import {
  type ArrayTerm,
  type CollectionTerm,
  type Container,
  type Escape,
  isContainer,
  type Item,
  MISSING,
  type ObjectTerm,
  type Value,
  valueAt,
} from "./values.ts";

/** What going over a value gives: the items that may be there, and whether there may be more. */
export interface Sequence {
  readonly items: Item[];
  readonly gap: Gap | undefined;
  /** How many items at the start are in a known position. */
  readonly ordered: number;
}

export function newObject(m: Machine, place: Place, slots = new Map<string, Value>()): Value<ObjectTerm> {
  return valueAt({ kind: "object", id: m.nextId++, born: m.path, gap: undefined, escape: undefined, slots }, place);
}

export function newArray(m: Machine, place: Place, { items, gap, ordered }: Sequence): Value<ArrayTerm> {
  m.step(3 * items.length);
  const term: ArrayTerm = { kind: "array", id: m.nextId++, born: m.path, gap, escape: undefined, items, ordered };
  limitLength(m, term, place);
  return valueAt(term, place);
}

export function newCollection(m: Machine, kind: "map" | "set", place: Place): Value<CollectionTerm> {
  return valueAt({ kind, id: m.nextId++, born: m.path, gap: undefined, escape: undefined, entries: new Map() }, place);
}

export function sequenceOf(values: readonly Value[], gap?: Gap): Sequence {
  return { items: values.map((value) => ({ value, when: ALWAYS })), gap, ordered: gap ? 0 : Infinity };
}

export function listOf(m: Machine, values: readonly Value[], place: Place): Value<ArrayTerm> {
  return newArray(m, place, sequenceOf(values));
}

export function limitLength(m: Machine, list: ArrayTerm, place: Place): void {
  if (list.items.length <= LIMITS.listLength) return;
  list.items = [];
  open(list, m.skip(`is a list of over ${LIMITS.listLength} items`, place));
}

/** From here on it may hold more than is known. */
export function open(container: Container, gap: Gap): void {
  container.gap ??= gap;
  if (container.kind === "array") container.ordered = Math.min(container.ordered, container.items.length);
}

export function concatenated(sequences: readonly Sequence[]): Sequence {
  const items: Item[] = [];
  let gap: Gap | undefined;
  let ordered = Infinity;
  for (const sequence of sequences) {
    ordered = Math.min(ordered, items.length + sequence.ordered);
    gap ??= sequence.gap;
    for (const item of sequence.items) items.push(item);
  }
  return { items, gap, ordered };
}

/** Writes a key on the present path. */
export function setSlot(m: Machine, object: ObjectTerm, key: string, value: Value, when = ALWAYS): void {
  const guard = m.conditions.and(m.guard(object.born), when);
  object.slots.set(
    key,
    guard === ALWAYS ? value : choose(guard, value, object.slots.get(key) ?? valueAt(MISSING, value)),
  );
}

/** What a read from a container gives, counting that it may have been changed. */
export function unlessChanged(container: Container, value: Value, place: Place): Value {
  const { escape } = container;
  return escape ? choose(escape.intact, value, lostTo(escape.gap, place)) : value;
}

/** The items that may be there on the present path, with `ALWAYS` on those that must be. */
function present<T extends Item>(m: Machine, container: Container, items: Iterable<T>): T[] {
  const found: T[] = [];
  for (const item of items) {
    const when = m.conditions.and(item.when, container.escape?.intact ?? ALWAYS);
    if (when === ALWAYS) found.push(item);
    else if (m.can(when)) found.push({ ...item, when: m.must(when) ? ALWAYS : when });
  }
  m.step(found.length >> 2);
  return found;
}

function gapOf(m: Machine, { gap, escape }: Container): Gap | undefined {
  return gap ?? (escape && !m.must(escape.intact) ? escape.gap : undefined);
}

export function itemsOf(m: Machine, list: ArrayTerm): Sequence {
  const gap = gapOf(m, list);
  const items = present(m, list, list.items);
  const ordered =
    list.ordered >= list.items.length && !gap ? Infinity : items.length < list.items.length ? 0 : list.ordered;
  return { items, gap, ordered: gap ? Math.min(ordered, items.length) : ordered };
}

export function entriesOf(m: Machine, collection: CollectionTerm, pick: (key: Value, value: Value) => Value): Sequence {
  const entries = present(m, collection, collection.entries.values());
  const gap = gapOf(m, collection);
  return {
    items: entries.map(({ key, value, when }) => ({ value: pick(key, value), when })),
    gap,
    ordered: gap ? 0 : Infinity,
  };
}

/** The plain values, if every item is certain and in its place. */
export function certainValues({ items, gap, ordered }: Sequence): Value[] | undefined {
  const certain = !gap && ordered >= items.length && items.every(({ when }) => when === ALWAYS);
  return certain ? items.map(({ value }) => value) : undefined;
}

export function anyOf(m: Machine, conditions: Iterable<Condition>): Condition {
  let holds = NEVER;
  for (const condition of conditions) holds = m.conditions.or(holds, condition);
  return holds;
}

/** Keeps a long list cheap: a condition that has grown large gives way to one of which nothing is known. */
export function roughly(m: Machine, condition: Condition): Condition {
  return m.conditions.isLargerThan(condition, LIMITS.itemConditionSize) ? m.blurred() : condition;
}

/** As `anyOf`, for the items of a list. */
export function anyItem(m: Machine, conditions: readonly Condition[]): Condition {
  if (conditions.includes(ALWAYS)) return ALWAYS;
  let holds = NEVER;
  for (const condition of conditions) {
    holds = m.conditions.or(holds, condition);
    if (m.conditions.isLargerThan(holds, LIMITS.pathSize)) return m.blurred();
  }
  return holds;
}

function partsOf(container: Container): Iterable<Value> {
  if (container.kind === "object") return container.slots.values();
  return (container.kind === "array" ? container.items : [...container.entries.values()]).map(({ value }) => value);
}

/** Code that is not followed gets hold of these values, so anything in them may change. */
export function escape(m: Machine, values: readonly Value[], gap: Gap): void {
  let mark: Escape | undefined;
  const seen = new Set<unknown>();
  const pending = [...values];
  for (let value = pending.pop(); value; value = pending.pop()) {
    const { term } = value;
    if (seen.has(term)) continue;
    seen.add(term);
    if (term.kind === "choice") pending.push(term.yes, term.no);
    else if (term.kind === "lazy") {
      if (term.result) pending.push(term.result);
      else escapeOnceKnown(m, term, gap);
    } else if (isContainer(term) && !term.escape && !(term.kind === "object" && (term.instanceOf ?? term.stars))) {
      if (!mark) {
        const intact = m.conditions.atom({ escape: true });
        m.intact = m.conditions.and(m.intact, intact);
        mark = { intact: m.conditions.or(intact, m.conditions.not(m.path)), gap };
      }
      term.escape = mark;
      for (const part of partsOf(term)) pending.push(part);
    }
  }
}

function escapeOnceKnown(m: Machine, term: { compute: (() => Value) | undefined }, gap: Gap): void {
  const { compute } = term;
  const { path, frame } = m;
  if (!compute) return;
  term.compute = (): Value => {
    const result = compute();
    m.elsewhere(path, frame, () => escape(m, [result], gap));
    return result;
  };
}

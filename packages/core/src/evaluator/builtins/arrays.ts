import type { Place } from "../../modules/source.ts";
import { callBack } from "../calls.ts";
import { boolean, choose, firstOf, only, possibilities } from "../choices.ts";
import { ALWAYS, type Condition, NEVER } from "../conditions.ts";
import {
  anyItem,
  certainValues,
  concatenated,
  escape,
  itemsOf,
  listOf,
  newArray,
  roughly,
  type Sequence,
  sequenceOf,
} from "../containers.ts";
import type { CallSite } from "../functions.ts";
import { abandon } from "../havoc.ts";
import { iterate } from "../iteration.ts";
import { repeatedly } from "../loops.ts";
import type { Machine } from "../machine.ts";
import { itemAt, oneAmong } from "../members.ts";
import { computed, computedFrom, lost, lostTo } from "../opaque.ts";
import { concatenate } from "../operators.ts";
import { dropped, noteItem, unlessDull } from "../patience.ts";
import { equal, opaqueTruthy, truthy } from "../tests.ts";
import { type ArrayTerm, isNullish, type Item, primitive, type Value } from "../values.ts";
import { add, argumentsOf, change, CHANGERS, reversed, sorted } from "./array-changes.ts";

/** A list, and the call of one of its methods. */
export interface ListCall {
  readonly m: Machine;
  readonly self: Value;
  readonly list: Sequence;
  readonly call: CallSite;
  readonly place: Place;
}

export function numberOf(m: Machine, value: Value | undefined): number | undefined {
  const term = only(m, value)?.term;
  return term?.kind === "primitive" && typeof term.value === "number" ? term.value : undefined;
}

/** Runs the callback on each item that may be there. */
function visit<T>({ m, self, list, call, place }: ListCall, use: (result: Value, item: Item) => T): T[] {
  let isPlaced = true;
  const runAll = (): T[] =>
    list.items.flatMap((item, index) => {
      noteItem(m, item.value);
      isPlaced &&= index < list.ordered;
      const position = isPlaced ? primitive(index, place) : lost("is a position that is not known", place);
      isPlaced &&= item.when === ALWAYS;
      return m.under(item.when, () => [use(callBack(m, call.args[0], [item.value, position, self], call), item)]) ?? [];
    });
  return list.gap ? repeatedly(m, runAll) : runAll();
}

function matching(context: ListCall): Item[] {
  const { m } = context;
  return visit(context, (result, { value, when }) => ({
    value,
    when: roughly(m, m.conditions.and(when, truthy(m, result))),
  })).filter(({ when }) => when !== NEVER);
}

/** Holds where some item passes. Of a list that may hold more, a miss decides nothing. */
function some({ m, list, call, place }: ListCall, hits: readonly Condition[]): Condition {
  const found = anyItem(m, hits);
  if (!list.gap) return found;
  return m.conditions.or(found, opaqueTruthy(m, computedFrom(lostTo(list.gap, place), call.args).term));
}

function find(context: ListCall, items: readonly Item[]): Value {
  const { list, place } = context;
  return firstOf(
    [...items, { value: list.gap ? lostTo(list.gap, place) : primitive(undefined, place), when: ALWAYS }],
    place,
  );
}

function derived({ m, list, place }: ListCall, items: Item[]): Value {
  return newArray(m, place, { items, gap: list.gap, ordered: list.ordered === Infinity ? Infinity : 0 });
}

/** A list among the values gives its items, anything else itself. */
function flattened(m: Machine, { value, when }: Item, place: Place): Sequence {
  const parts = possibilities(m, value).map((option): Sequence => {
    const { term } = option.value;
    const inner =
      term.kind === "array" || term.kind === "unknown" ? iterate(m, option.value, place) : sequenceOf([option.value]);
    const outer = m.conditions.and(when, option.when);
    return { ...inner, items: inner.items.map((item) => ({ ...item, when: m.conditions.and(item.when, outer) })) };
  });
  return concatenated(parts);
}

function flat({ m, list, place }: ListCall, items: readonly Item[]): Value {
  const rest: Sequence = { items: [], gap: list.gap, ordered: list.ordered === Infinity ? Infinity : 0 };
  return newArray(m, place, concatenated([rest, ...items.map((item) => flattened(m, item, place))]));
}

function mapped(context: ListCall): Item[] {
  return visit(context, (value, { when }) => ({ value, when }));
}

/** The items that a method may have kept, in an order that is not known. */
function someOf({ m, list, place }: ListCall): Value {
  const kept = m.undecided();
  const items = list.items.map(({ value, when }) => ({ value, when: m.conditions.and(when, kept) }));
  return newArray(m, place, {
    items,
    gap: list.gap ?? { reason: "is cut in a way that is not followed", place },
    ordered: 0,
  });
}

/** How many items that are there only sometimes `join` follows. */
const MOST_OPTIONAL_LINES = 4;

function joined({ m, list, call, place }: ListCall): Value {
  const { items, gap, ordered } = list;
  if (gap) return concatenate(m, [lostTo(gap, place)], place);
  const separator = call.args[0] ?? primitive(",", place);
  const optional = items.filter(({ when }) => when !== ALWAYS);
  if (ordered < items.length || optional.length > MOST_OPTIONAL_LINES)
    return concatenate(m, [lost("depends on many conditions", place)], place);
  const from = (kept: readonly Item[], undecided: readonly Item[]): Value => {
    const [next, ...later] = undecided;
    if (next)
      return choose(
        next.when,
        from(kept, later),
        from(
          kept.filter((item) => item !== next),
          later,
        ),
      );
    const texts = kept.map(({ value }) => (isNullish(value.term) ? primitive("", place) : value));
    return concatenate(
      m,
      texts.flatMap((text, index) => (index ? [separator, text] : [text])),
      place,
    );
  };
  return from(items, optional);
}

export const READERS = new Map<string, (context: ListCall) => Value>(
  Object.entries({
    map: (context) => derived(context, mapped(context)),
    flatMap: (context) => flat(context, mapped(context)),
    flat: (context) => flat(context, context.list.items),
    filter: (context) => derived(context, matching(context)),
    find: (context) => find(context, matching(context)),
    findLast: (context) => find(context, matching(context).reverse()),
    some: (context) =>
      boolean(
        some(
          context,
          matching(context).map(({ when }) => when),
        ),
        context.place,
      ),
    every: (context) => {
      const { conditions } = context.m;
      const misses = visit(context, (result, { when }) => conditions.without(when, truthy(context.m, result)));
      return boolean(conditions.not(some(context, misses)), context.place);
    },
    includes: (context) => {
      const { m, list, call, place } = context;
      const sought = call.args[0] ?? primitive(undefined, place);
      return boolean(
        some(
          context,
          list.items.map(({ value, when }) => m.conditions.and(when, equal(m, value, sought, place))),
        ),
        place,
      );
    },
    indexOf: ({ m, list, call, place }) => {
      const values = certainValues(list);
      if (!values || !call.args[0]) return computedFrom(lost("is a position that is not known", place), call.args);
      const hits = values.map((value, index) => ({
        value: primitive(index, place),
        when: equal(m, value, call.args[0]!, place),
      }));
      return firstOf([...hits, { value: primitive(-1, place), when: ALWAYS }], place);
    },
    findIndex: (context) => {
      const { m, list, place } = context;
      const hits = visit(context, (result) => truthy(m, result)).map((when, index) => ({
        value: primitive(index, place),
        when,
      }));
      if (!certainValues(list)) return lost("is a position that is not known", place);
      return firstOf([...hits, { value: primitive(-1, place), when: ALWAYS }], place);
    },
    forEach: (context) => {
      mapped(context);
      return primitive(undefined, context.place);
    },
    reduce: ({ m, list, call, place }) => {
      const [callback, initial] = call.args;
      let total = initial ?? list.items[0]?.value ?? primitive(undefined, place);
      const runAll = (): void => {
        const isPlaced = certainValues(list) !== undefined;
        for (const [index, { value, when }] of list.items.entries()) {
          if (index === 0 && !initial) continue;
          const position = isPlaced ? primitive(index, place) : lost("is a position in a list", place);
          const next = m.under(when, () => callBack(m, callback, [total, value, position], call));
          if (next) total = choose(when, next, total);
        }
      };
      if (!list.gap) runAll();
      else repeatedly(m, runAll);
      return list.gap ? choose(m.undecided(), total, lostTo(list.gap, place)) : total;
    },
    concat: ({ m, list, call, place }) => {
      const { items, gap } = argumentsOf(call);
      return newArray(
        m,
        place,
        concatenated([list, ...items.map((item) => flattened(m, item, place)), sequenceOf([], gap)]),
      );
    },
    slice: (context) => {
      const { m, list, call, place } = context;
      const bounds = call.args.map((arg) => numberOf(m, arg));
      if (bounds.length === 0 || (bounds.length === 1 && bounds[0] === 0)) return newArray(m, place, list);
      const values = certainValues(list);
      return values && !bounds.includes(undefined) ? listOf(m, values.slice(...bounds), place) : someOf(context);
    },
    at: ({ m, list, call, place }) => {
      const given = numberOf(m, call.args[0]);
      const index = given && Math.trunc(given);
      if (index !== undefined && index >= 0) return itemAt(m, list, index, place);
      const values = index === undefined ? undefined : certainValues(list);
      return values ? (values.at(index!) ?? primitive(undefined, place)) : oneAmong(list.items, list.gap, place);
    },
    join: joined,
    entries: (context) => {
      const { m, list, place } = context;
      const isPlaced = certainValues(list) !== undefined;
      const position = (index: number): Value =>
        isPlaced ? primitive(index, place) : lost("is a position that is not known", place);
      return derived(
        context,
        list.items.map(({ value, when }, index) => ({ value: listOf(m, [position(index), value], place), when })),
      );
    },
    values: ({ self }) => self,
    toArray: ({ self }) => self,
    toSorted: (context) => newArray(context.m, context.place, sorted(context)),
    toReversed: (context) => newArray(context.m, context.place, reversed(context)),
  } satisfies Record<string, (context: ListCall) => Value>),
);

export function callListMethod(m: Machine, self: Value<ArrayTerm>, key: string, call: CallSite): Value {
  const { place } = call;
  if (key === "push" || key === "unshift") {
    add(m, self.term, call, key === "unshift");
    return lost("is the length of a list", place);
  }
  const context = { m, self, list: itemsOf(m, self.term), call, place };
  if (CHANGERS.has(key)) return change(context, self.term, key);
  const read = (): Value => READERS.get(key)?.(context) ?? computed(call.args, place);
  const callback = call.args[0]?.term;
  if (callback?.kind !== "function") return read();
  const result = unlessDull(m, callback.scope.at(callback.node), read);
  if (result) return result;
  const unknown = dropped(place);
  abandon(m, callback.node, callback.scope);
  escape(m, [self, ...call.args], unknown.term);
  return unknown;
}

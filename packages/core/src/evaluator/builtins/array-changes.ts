import { changeItems } from "../assignments.ts";
import { only } from "../choices.ts";
import { ALWAYS } from "../conditions.ts";
import { certainValues, limitLength, listOf, open, type Sequence, sequenceOf } from "../containers.ts";
import type { CallSite } from "../functions.ts";
import type { Machine } from "../machine.ts";
import { oneAmong } from "../members.ts";
import { type ArrayTerm, primitive, type Value, via } from "../values.ts";

import { type ListCall, numberOf } from "./arrays.ts";

export function sorted({ m, list, call }: ListCall): Sequence {
  const keys = list.items.map(({ value }) => only(m, value)?.term);
  if (call.args.length > 0 || list.gap || keys.some((key) => key?.kind !== "primitive")) return { ...list, ordered: 0 };
  const keyed = list.items.map((item, index) => ({ item, key: String((keys[index] as { value: unknown }).value) }));
  keyed.sort((a, b) => (a.key < b.key ? -1 : Number(a.key > b.key)));
  return { ...list, items: keyed.map(({ item }) => item) };
}

export function reversed({ list }: ListCall): Sequence {
  return { items: list.items.toReversed(), gap: list.gap, ordered: list.ordered === Infinity ? Infinity : 0 };
}

export function argumentsOf({ args, spread }: CallSite): Sequence {
  return spread ?? sequenceOf(args);
}

export function add(m: Machine, term: ArrayTerm, call: CallSite, atStart: boolean): void {
  const { place } = call;
  const guard = m.guard(term.born);
  const { items, gap } = argumentsOf(call);
  const added = items.map(({ value, when }) => ({ value: via(value, place), when: m.conditions.and(when, guard) }));
  if (gap) open(term, gap);
  else if (m.repeating > 0 && guard !== ALWAYS) open(term, { reason: "is added to in a loop or a callback", place });
  if (atStart) term.items = [...added, ...term.items];
  else for (const item of added) term.items.push(item);
  m.step(3 * added.length + (atStart ? term.items.length >> 4 : 0));
  limitLength(m, term, place);
}

export function change(context: ListCall, term: ArrayTerm, key: string): Value {
  const { m, self, list, call, place } = context;
  const isCertain = m.guard(term.born) === ALWAYS && m.repeating === 0;
  if (key === "sort" || key === "reverse") {
    const result = key === "sort" ? sorted(context) : reversed(context);
    if (isCertain) term.items = result.items;
    term.ordered = isCertain ? result.ordered : 0;
    return self;
  }
  const values = isCertain ? certainValues(list) : undefined;
  const [start, count] = key === "pop" ? [-1, 1] : key === "shift" ? [0, 1] : call.args.map((arg) => numberOf(m, arg));
  if (!values || key === "fill" || start === undefined || count === undefined || call.spread) {
    changeItems(m, term, place);
    return key === "fill" ? self : oneAmong(list.items, list.gap, place);
  }
  const removed = values.splice(start, count, ...(key === "splice" ? call.args.slice(2) : []));
  term.items = sequenceOf(values).items;
  return key === "splice" ? listOf(m, removed, place) : (removed[0] ?? primitive(undefined, place));
}

export const CHANGERS = new Set(["sort", "reverse", "pop", "shift", "splice", "fill"]);

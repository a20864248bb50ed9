import type { Place } from "../modules/source.ts";
import { append } from "../text/multimap.ts";
import { possibilities } from "./choices.ts";
import { concatenated, entriesOf, itemsOf, listOf, roughly, type Sequence, sequenceOf } from "./containers.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { childOf, ELEMENT, type Opaque } from "./opaque.ts";
import { opaqueTruthy } from "./tests.ts";
import { isNullish, isOpaque, type Item, primitive, type Settled, type Value } from "./values.ts";

/** From this length on, lists that are alternatives are read as one. */
export const LONG_LIST = 16;

/** An opaque list has one item that stands for all, and is there unless the list is empty. */
function opaqueItems(m: Machine, list: Value<Opaque>, place: Place): Sequence {
  const element = childOf(list, ELEMENT, place);
  const { path, repeating, frame } = m;
  list.term.uses?.push({ kind: "iterate", element: element.term, place, when: path, repeating, loop: frame.loop });
  const when = opaqueTruthy(m, childOf(list, "length", place).term);
  return { items: [{ value: element, when }], gap: list.term, ordered: 0 };
}

function settledItems(m: Machine, value: Value<Settled>, place: Place): Sequence {
  const { term } = value;
  if (term.kind === "array") return itemsOf(m, term);
  if (term.kind === "set") return entriesOf(m, term, (key) => key);
  if (term.kind === "map") return entriesOf(m, term, (key, entry) => listOf(m, [key, entry], place));
  if (isOpaque(term)) return opaqueItems(m, value as Value<Opaque>, place);
  if (term.kind === "primitive" && typeof term.value === "string" && term.value.length <= LIMITS.possibilities) {
    return sequenceOf([...term.value].map((character) => primitive(character, place)));
  }
  return sequenceOf([], isNullish(term) ? undefined : { reason: "is not a list that can be read", place });
}

/** Two lists of which only one is there, with the items that they share once. Each keeps its order. */
function overlaid(m: Machine, first: Sequence, second: Sequence): Sequence {
  if (first.items.length < LONG_LIST) return concatenated([first, second]);
  const items: Item[] = [];
  const positions = new Map<unknown, number[]>();
  first.items.forEach(({ value }, index) => append(positions, value.term, index));
  let next = 0;
  for (const item of second.items) {
    const index = positions.get(item.value.term)?.find((position) => position >= next);
    if (index === undefined) {
      items.push(item);
      continue;
    }
    while (next < index) items.push(first.items[next++]!);
    items.push({ value: item.value, when: roughly(m, m.conditions.or(first.items[next++]!.when, item.when)) });
  }
  const ordered = Math.min(first.ordered, second.ordered) === Infinity ? Infinity : 0;
  return { items: items.concat(first.items.slice(next)), gap: first.gap ?? second.gap, ordered };
}

/** What a loop or a spread gets from the value. */
export function iterate(m: Machine, value: Value, place: Place): Sequence {
  const all = possibilities(m, value);
  if (all.length === 1) return settledItems(m, all[0]!.value, place);
  return all
    .map(({ value: option, when }): Sequence => {
      const sequence = m.under(when, () => settledItems(m, option, place)) ?? sequenceOf([]);
      const items = sequence.items.map((item) => ({ ...item, when: m.conditions.and(item.when, when) }));
      return { ...sequence, items };
    })
    .reduce((first, second) => overlaid(m, first, second));
}

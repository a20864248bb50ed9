import type { Place } from "../../modules/source.ts";
import { accessor } from "../accessors.ts";
import { setMember } from "../assignments.ts";
import { each, only, possibilities } from "../choices.ts";
import { itemsOf, listOf, newArray, newObject, open, sequenceOf, setSlot } from "../containers.ts";
import { iterate } from "../iteration.ts";
import type { CallSite } from "../functions.ts";
import type { Machine } from "../machine.ts";
import { member } from "../members.ts";
import { copyInto, overwriteUnknown, ownEntries, setByValue } from "../objects.ts";
import { computed, lost } from "../opaque.ts";
import { type ObjectTerm, primitive, sameTrail, type Settled, type Value } from "../values.ts";

/** A key as a string value, placed on its property so that a finding about it lands there. */
function keyAsValue(key: string, stored: Value, place: Place): Value {
  let step: Value | undefined = stored;
  while (step && step.property?.type !== "Property") step = step.from;
  return primitive(key, step?.property?.type === "Property" ? { source: step.source, node: step.property.key } : place);
}

export function listEntries(m: Machine, owner: Value, place: Place, pick: (key: Value, value: Value) => Value): Value {
  return each(m, owner, (object) => {
    const { term } = object;
    if (term.kind === "array") {
      const list = itemsOf(m, term);
      const items = list.items.map(({ value, when }, index) => ({
        value: pick(primitive(String(index), place), value),
        when,
      }));
      return list.gap ? computed([object], place) : newArray(m, place, { ...list, items });
    }
    if (term.kind === "primitive") return listOf(m, [], place);
    if (term.kind !== "object") return computed([object], place);
    const items = ownEntries(m, object as Value<ObjectTerm>, place).map(({ key, value, when }) => ({
      value: pick(keyAsValue(key, value, place), value),
      when,
    }));
    const gap = term.gap ?? term.escape?.gap;
    return newArray(m, place, { items, gap, ordered: gap ? 0 : Infinity });
  });
}

export function keysOf(m: Machine, owner: Value, place: Place): Value {
  return listEntries(m, owner, place, (key) => key);
}

export function fromEntries(m: Machine, { args: [entries], place }: CallSite): Value {
  const object = newObject(m, place);
  const { items, gap } = entries ? iterate(m, entries, place) : sequenceOf([]);
  for (const { value, when } of items) {
    m.under(when, () => setByValue(m, object.term, member(m, value, "0", place), member(m, value, "1", place), place));
  }
  if (gap) open(object.term, gap);
  return object;
}

export function assign(m: Machine, { args: [target, ...sources], spread, place }: CallSite): Value {
  if (!target) return lost("comes from `Object.assign`", place);
  for (const { value, when } of possibilities(m, target)) {
    const { term } = value;
    if (term.kind !== "object") continue;
    m.under(when, () => {
      for (const source of sources) copyInto(m, term, source, place);
      if (spread) overwriteUnknown(m, term, spread.gap ?? { reason: "is merged from a list", place }, place);
    });
  }
  return target;
}

export function defineProperty(m: Machine, { args: [target, key, descriptor], place }: CallSite): Value {
  const object = only(m, target)?.term;
  const name = only(m, key)?.term;
  const settings = only(m, descriptor)?.term;
  if (!target || !key || settings?.kind !== "object") return target ?? primitive(undefined, place);
  const enumerable = settings.slots.get("enumerable")?.term;
  const isHidden = !enumerable || (enumerable.kind === "primitive" && !enumerable.value);
  if (isHidden && object?.kind === "object" && name?.kind === "primitive" && !object.slots.has(String(name.value))) {
    (object.hidden ??= new Set()).add(String(name.value));
  }
  const read = settings.slots.get("get");
  const value = settings.slots.get("value");
  if (read && object?.kind === "object" && name?.kind === "primitive")
    object.slots.set(String(name.value), accessor(m, "get", read));
  else if (value ?? read) setMember(m, target, key, value ?? lost("is computed by a getter", place), place);
  return target;
}

/** A deep copy, whose parts keep the trails of the parts that they copy. */
export function clone(m: Machine, original: Value, place: Place): Value {
  m.descend();
  const result = each(m, original, (value: Value<Settled>) => {
    const { term } = value;
    if (term.kind === "array") {
      const list = itemsOf(m, term);
      const items = list.items.map((item) => ({ ...item, value: clone(m, item.value, place) }));
      return sameTrail(newArray(m, place, { ...list, items }), value);
    }
    if (term.kind !== "object") return value;
    const copy = newObject(m, place);
    copy.term.gap = term.gap ?? term.escape?.gap;
    for (const entry of ownEntries(m, value as Value<ObjectTerm>, place)) {
      setSlot(m, copy.term, entry.key, clone(m, entry.value, place), entry.when);
    }
    return sameTrail(copy, value);
  });
  m.nesting--;
  return result;
}

import { choose, firstOf, lazy } from "../evaluator/choices.ts";
import { newArray, newObject, sequenceOf } from "../evaluator/containers.ts";
import { type Gap, originOf, type Site } from "../evaluator/data.ts";
import { LIMITS } from "../evaluator/limits.ts";
import type { Machine } from "../evaluator/machine.ts";
import { memberByValue } from "../evaluator/members.ts";
import { lost, lostTo } from "../evaluator/opaque.ts";
import { fallsBack, isUndefined } from "../evaluator/tests.ts";
import { primitive, type Value } from "../evaluator/values.ts";
import { inEveryWorld } from "../evaluator/worlds.ts";
import type { Place } from "../modules/source.ts";
import type { Maker } from "./adapter.ts";

const placeOf = ({ trail }: Site): Place => originOf(trail);
const gapAt = (at: Site, reason: string | undefined): Gap | undefined =>
  reason === undefined ? undefined : { reason, place: placeOf(at) };

export function createMaker(m: Machine): Maker {
  const oneOf = (build: () => Value, at: Site): Value => {
    const outcomes = inEveryWorld(m, LIMITS.toolForms, build);
    return firstOf(
      outcomes.map(({ result, when }) => ({ value: result, when })),
      placeOf(at),
    );
  };
  return {
    primitive: (value, at) => primitive(value, placeOf(at)),
    object(entries, at, openBecause) {
      const object = newObject(m, placeOf(at), new Map(entries));
      object.term.gap = gapAt(at, openBecause);
      m.step(object.term.slots.size);
      return object;
    },
    array: (items, at, openBecause) => newArray(m, placeOf(at), sequenceOf(items, gapAt(at, openBecause))),
    unknown(reason, at, failure) {
      const value = lost(reason, placeOf(at));
      value.term.failure = failure;
      return value;
    },
    skipped: (reason, at) => lostTo(m.skip(reason, placeOf(at)), placeOf(at)),
    row: (table, key) => memberByValue(m, table.value, key.value, key.value, true),
    orElse(value, fallback) {
      return choose(fallsBack(m, value, isUndefined), fallback, value);
    },
    oneOf,
    lazy: (build, at) => lazy(m, placeOf(at), () => oneOf(build, at)),
  };
}

import type { Place } from "../modules/source.ts";
import { callValue } from "./calls.ts";
import { parentOf } from "./classes.ts";
import type { Machine } from "./machine.ts";
import { type AccessorTerm, type ObjectTerm, primitive, type Value, valueAt } from "./values.ts";

/** Adds a getter or a setter to what is already defined under its key. */
export function accessor(m: Machine, kind: "get" | "set", body: Value, other?: Value): Value {
  const known: AccessorTerm =
    other?.term.kind === "accessor"
      ? other.term
      : { kind: "accessor", read: (_, place) => primitive(undefined, place) };
  const read = (self: Value, place: Place): Value => callValue(m, body, { self, args: [], place });
  return valueAt(kind === "get" ? { ...known, read } : { ...known, setter: body }, body);
}

export function setterOf(m: Machine, object: ObjectTerm, key: string): Value | undefined {
  let found = object.slots.get(key);
  for (let type = object.instanceOf; type && !found; type = parentOf(m, type)) found = type.methods.get(key);
  return found?.term.kind === "accessor" ? found.term.setter : undefined;
}

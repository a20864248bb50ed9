import { callBack } from "../calls.ts";
import { only } from "../choices.ts";
import type { CallSite } from "../functions.ts";
import { iterate } from "../iteration.ts";
import { repeatedly } from "../loops.ts";
import type { Machine } from "../machine.ts";
import { settledMember } from "../members.ts";
import { CALL, childOf, computed, computedFrom, ELEMENT, lost, type Opaque, stepFrom } from "../opaque.ts";
import { truthy } from "../tests.ts";
import { isOpaque, type Value, valueAt } from "../values.ts";

import { READERS } from "./arrays.ts";

const MAPPERS = new Set(["map", "flatMap", "forEach", "reduce"]);
const SELECTORS = new Set(["filter", "find", "findLast", "findIndex", "some", "every"]);

/** An unknown that is called with a list's method and a callback is taken to be a list. */
export function callOnUnknownList(m: Machine, self: Value<Opaque>, key: string, call: CallSite): Value | undefined {
  const { place, args } = call;
  if (key === "concat" && self.term.kind === "unknown" && args[0]?.term.kind === "array") {
    return READERS.get(key)!({ m, self, list: iterate(m, self, place), call, place });
  }
  if (!(MAPPERS.has(key) || SELECTORS.has(key)) || only(m, args[0])?.term.kind !== "function") return undefined;
  if (MAPPERS.has(key)) return READERS.get(key)!({ m, self, list: iterate(m, self, place), call, place });

  // Each selection gets an item of its own, so that what one callback tests says nothing of another's.
  const element = stepFrom(self, ELEMENT, place);
  element.term.type = childOf(self, ELEMENT, place).term.type;
  const { path } = m;
  const verdict = m.under(m.undecided(), () =>
    repeatedly(m, () => callBack(m, args[0], [element, lost("is a position in a list", place)], call)),
  );
  m.path = path;
  const method = settledMember(m, self, key, place);
  if (!isOpaque(method.term)) return computed([self], place);
  const result = stepFrom(method as Value<Opaque>, CALL, place);
  result.term.args = args;
  const tested = verdict ? [...m.conditions.atomsOf(truthy(m, verdict))].flatMap(({ subject }) => subject ?? []) : [];
  computedFrom(result, [self, ...tested.map((term) => valueAt(term, place))]);
  method.term.uses?.push({ kind: "call", args, result: result.term, element: element.term, place, when: path });
  return result;
}

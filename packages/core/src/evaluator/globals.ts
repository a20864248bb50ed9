import type { Place } from "../modules/source.ts";
import type { Machine } from "./machine.ts";
import { childOf, environment, input, type Opaque, symbol } from "./opaque.ts";
import { primitive, type Value, valueAt } from "./values.ts";

export const GLOBAL = "globalThis";

const BUILTINS = new Set(
  "Object Array String Number Boolean JSON Map Set WeakMap WeakSet RegExp Promise Math Reflect URL Request Buffer TextEncoder console process Deno Bun fetch require structuredClone parseInt parseFloat".split(
    " ",
  ),
);
const ROOTS = new Set([GLOBAL, "window", "global", "self"]);
const CONSTANTS = new Map([
  ["undefined", undefined],
  ["NaN", NaN],
  ["Infinity", Infinity],
  ["Number.MAX_SAFE_INTEGER", Number.MAX_SAFE_INTEGER],
  ["Number.MIN_SAFE_INTEGER", Number.MIN_SAFE_INTEGER],
]);

function shared(m: Machine, key: string, make: () => Value, place: Place): Value<Opaque> {
  let value = m.globals.get(key);
  if (!value) m.globals.set(key, (value = make()));
  return valueAt(value.term as Opaque, place);
}

export function environmentOf(m: Machine, place: Place): Value<Opaque> {
  return shared(m, " environment", () => environment(place), place);
}

/** A name that the file doesn't declare. Built-ins are symbols: evaluated code never touches the host's own. */
export function globalValue(m: Machine, name: string, place: Place): Value {
  if (CONSTANTS.has(name)) return primitive(CONSTANTS.get(name), place);
  const root = shared(m, " root", () => symbol(GLOBAL, place), place);
  if (ROOTS.has(name)) return root;
  if (BUILTINS.has(name)) return childOf(root, name, place);
  return shared(m, name, () => input(`comes from \`${name}\`, which the file doesn't define`, place), place);
}

export function globalMember(m: Machine, owner: Value<Opaque>, key: string, place: Place): Value | undefined {
  const { library, path } = owner.term;
  if (library?.module === "node:process" && path === "" && key === "env") return environmentOf(m, place);
  if (library?.module !== GLOBAL) return undefined;
  if (path === "") return globalValue(m, key, place);
  if (key === "env" && (path === "process" || path === "Bun")) return environmentOf(m, place);
  const name = `${path}.${key}`;
  return CONSTANTS.has(name) ? primitive(CONSTANTS.get(name), place) : undefined;
}

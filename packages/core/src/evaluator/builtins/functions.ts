import { callMethod } from "../calls.ts";
import { boolean, combine, each, force, only, whenReady } from "../choices.ts";
import { NEVER } from "../conditions.ts";
import { listOf, newArray, newObject } from "../containers.ts";
import { iterate } from "../iteration.ts";
import type { Primitive } from "../data.ts";
import type { CallSite } from "../functions.ts";
import { environmentOf, globalValue } from "../globals.ts";
import { importByValue, runForEffects } from "../imports.ts";
import { LIMITS } from "../limits.ts";
import type { Machine } from "../machine.ts";
import { member, memberByValue } from "../members.ts";
import { hasOwn } from "../objects.ts";
import { computed, input } from "../opaque.ts";
import { concatenate } from "../operators.ts";
import { truthy } from "../tests.ts";
import { isOpaque, primitive, type Value, valueAt } from "../values.ts";
import { numberOf } from "./arrays.ts";
import { constructCollection } from "./collections.ts";
import { parseJson, stringify } from "./json.ts";
import { assign, clone, defineProperty, fromEntries, keysOf, listEntries } from "./objects.ts";

type Builtin = (m: Machine, call: CallSite, first: Value) => Value;

const identity: Builtin = (_m, _call, first) => first;

/** A function of primitives with no effects, which runs as the host's own. */
function pure(apply: (...args: never[]) => Primitive): Builtin {
  return (m, { args, place, spread }) => {
    const now = (): Value =>
      combine(m, args, place, (values) => {
        const plain = values.flatMap(({ term }) => (term.kind === "primitive" ? [term.value as never] : []));
        return plain.length === values.length && !spread ? primitive(apply(...plain), place) : computed(values, place);
      });
    return whenReady(m, args, place, now);
  };
}

function listFrom(m: Machine, call: CallSite, source: Value): Value {
  const { place, args } = call;
  const isListLike = only(m, source)?.term.kind === "object";
  const length = isListLike ? numberOf(m, member(m, source, "length", place)) : undefined;
  if (isListLike && !(length! <= LIMITS.listLength)) return computed([source], place);
  const list = isListLike
    ? listOf(
        m,
        Array.from({ length: length! }, () => primitive(undefined, place)),
        place,
      )
    : newArray(m, place, iterate(m, source, place));
  return args[1] ? callMethod(m, list, "map", { ...call, args: [args[1]] }) : list;
}

export const requireModule: Builtin = (m, { place, forEffect }, specifier) => {
  const exports = importByValue(m, specifier, place, "require");
  if (forEffect) runForEffects(m, exports);
  return exports;
};

const BUILTINS = new Map<string, Builtin>(
  Object.entries({
    require: requireModule,
    "Object.keys": (m, { place }, object) => keysOf(m, object, place),
    "Object.getOwnPropertyNames": (m, { place }, object) => keysOf(m, object, place),
    "Object.values": (m, { place }, object) => listEntries(m, object, place, (_, value) => value),
    "Object.entries": (m, { place }, object) =>
      listEntries(m, object, place, (key, value) => listOf(m, [key, value], place)),
    "Object.fromEntries": fromEntries,
    "Object.assign": assign,
    "Object.defineProperty": defineProperty,
    "Object.create": (m, { place }, prototype) => {
      const object = newObject(m, place);
      if (prototype.term.kind !== "primitive") object.term.rest = prototype;
      return object;
    },
    "Object.hasOwn": (m, { args, place }, object) => hasOwn(m, object, args[1] ?? object, place),
    "Object.prototype.hasOwnProperty": (m, { self, place }, key) => hasOwn(m, self ?? key, key, place),
    "Object.freeze": identity,
    "Object.seal": identity,
    "Promise.resolve": identity,
    "Promise.all": identity,
    "Buffer.from": identity,
    TextEncoder: (m, { place }) => member(m, globalValue(m, "TextEncoder", place), "prototype", place),
    "TextEncoder.prototype.encode": identity,
    "Array.from": listFrom,
    "Array.of": (m, { args, place }) => listOf(m, args, place),
    "Array.isArray": (m, { place }, value) =>
      each(m, value, (option) =>
        isOpaque(option.term) ? computed([option], place) : primitive(option.term.kind === "array", place),
      ),
    "JSON.stringify": stringify,
    "JSON.parse": parseJson,
    structuredClone: (m, { place }, value) => clone(m, value, place),
    Map: (m, call) => constructCollection(m, "map", call),
    WeakMap: (m, call) => constructCollection(m, "map", call),
    Set: (m, call) => constructCollection(m, "set", call),
    WeakSet: (m, call) => constructCollection(m, "set", call),
    RegExp: (m, { args, place }) =>
      combine(m, args, place, (values) => {
        const [pattern, flags = ""] = values.map(({ term }) => (term.kind === "primitive" ? String(term.value) : null));
        return pattern && flags !== null ? valueAt({ kind: "regexp", pattern, flags }, place) : computed(values, place);
      }),
    URL: (m, { args, place }, path) => (args[1] ? concatenate(m, [args[1], path], place) : path),
    String: (m, { place }, value) => (isOpaque(force(m, value).term) ? value : concatenate(m, [value], place)),
    Boolean: (m, { place }, value) => boolean(truthy(m, value), place),
    Number: pure(Number),
    parseInt: pure(parseInt),
    parseFloat: pure(parseFloat),
    "Math.min": pure(Math.min),
    "Math.max": pure(Math.max),
    "Math.floor": pure(Math.floor),
    "Math.ceil": pure(Math.ceil),
    "Math.round": pure(Math.round),
    "Deno.env.get": (m, { place }, name) =>
      memberByValue(m, environmentOf(m, place), valueAt(force(m, name).term, place), place, true),
    "process.exit": (m, { place }) => {
      m.deadEnds++;
      m.path = NEVER;
      return input("never returns", place);
    },
  } satisfies Record<string, Builtin>),
);

/** Calls a global function that the evaluator knows, such as `Object.keys`. */
export function callGlobal(m: Machine, path: string, call: CallSite): Value | undefined {
  return BUILTINS.get(path)?.(m, call, call.args[0] ?? primitive(undefined, call.place));
}

import type { CallExpression, NewExpression, Node, TaggedTemplateExpression } from "oxc-parser";
import { waits } from "./patience.ts";
import { type Place, textOf } from "../modules/source.ts";
import { keyValue } from "./assignments.ts";
import { callListMethod } from "./builtins/arrays.ts";
import { callCollectionMethod } from "./builtins/collections.ts";
import { callInteropHelper, isInteropHelper } from "./builtins/interop.ts";
import { callRegExpMethod } from "./builtins/regexps.ts";
import { callStringMethod } from "./builtins/strings.ts";
import { applyLibraryTag } from "./builtins/tags.ts";
import { across, each, force, isPending, lazy, only, possibilities, type Possibility } from "./choices.ts";
import { construct, methodOf, parentOf } from "./classes.ts";
import { ALWAYS } from "./conditions.ts";
import { certainValues, listOf, newArray, type Sequence } from "./containers.ts";
import { iterate, LONG_LIST } from "./iteration.ts";
import { mustCallNow, mustReadReceiver } from "./deferral.ts";
import { runReturnedLater } from "./entries.ts";
import { evaluate, isOptionalChain } from "./expressions.ts";
import { type CallSite, invoke, newFunction } from "./functions.ts";
import type { Machine } from "./machine.ts";
import { receivers, settledMember } from "./members.ts";
import { evaluateItems, hasOwn } from "./objects.ts";
import { callOpaque, callOpaqueMethod } from "./opaque-calls.ts";
import { computed, computedFrom, input, lost, lostTo, type Opaque } from "./opaque.ts";
import { isRelevant, readsWrittenVariable } from "./relevance.ts";
import type { Scope } from "./scope.ts";
import { calleeName, isFunction, unwrap } from "./syntax/nodes.ts";
import {
  type ArrayTerm,
  type ClassTerm,
  type CollectionTerm,
  type FunctionTerm,
  isNullish,
  isOpaque,
  primitive,
  type Settled,
  type Value,
  valueAt,
} from "./values.ts";

function evaluateOperand(m: Machine, node: Node, scope: Scope): Value {
  const inner = unwrap(node);
  return isFunction(inner) ? newFunction(m, inner, scope, { inline: true }) : evaluate(m, node, scope);
}

function withArguments(call: Omit<CallSite, "args">, all: Sequence): CallSite {
  const args = certainValues(all);
  if (args) return { ...call, args };
  const known = all.items.slice(0, all.ordered);
  const firstUncertain = known.findIndex(({ when }) => when !== ALWAYS);
  return {
    ...call,
    args: (firstUncertain < 0 ? known : known.slice(0, firstUncertain)).map(({ value }) => value),
    spread: all,
    unknownArgument: () => (all.gap ? lostTo(all.gap, call.place) : lost("comes from a spread", call.place)),
  };
}

export function evaluateCall(m: Machine, node: CallExpression | NewExpression, scope: Scope, use?: "effect"): Value {
  const place = scope.at(node);
  const written = unwrap(node.callee);
  // Compiled code calls an import as `(0, module.name)(…)`.
  const callee = written.type === "SequenceExpression" ? unwrap(written.expressions.at(-1)!) : written;
  const site = (): CallSite =>
    withArguments({ place, forEffect: use === "effect" }, evaluateItems(m, node.arguments, scope, evaluateOperand));

  const name = calleeName(callee);
  if (name !== undefined && isInteropHelper(name)) return callInteropHelper(m, name, site());
  const { self, home, afterSuper } = scope.activation;
  if (callee.type === "Super") {
    afterSuper?.(site().args, place);
    return primitive(undefined, place);
  }
  let result: Value;
  if (callee.type !== "MemberExpression") result = callValue(m, evaluateOperand(m, callee, scope), site());
  else if (callee.object.type === "Super") {
    const parent = home && parentOf(m, home);
    const method = parent && self && name !== undefined ? methodOf(m, parent, name, place, self) : undefined;
    result = callValue(m, method ?? lost("comes from a base class", place), { ...site(), self });
  } else {
    const owner = evaluate(m, callee.object, scope);
    const key = keyValue(m, callee.property, callee.computed, scope);
    const call = site();
    const known = only(m, key)?.term;
    result =
      known?.kind === "primitive"
        ? callMethod(m, owner, String(known.value), call, isOptionalChain(callee))
        : callValue(m, evaluate(m, callee, scope), { ...call, self: owner });
  }
  runReturnedLater(m, result);
  return result;
}

export function evaluateTaggedTemplate(m: Machine, node: TaggedTemplateExpression, scope: Scope): Value {
  const place = scope.at(node);
  const tag = evaluate(m, node.tag, scope);
  const known = applyLibraryTag(m, tag, node.quasi, scope);
  if (known) return known;
  const strings = listOf(
    m,
    node.quasi.quasis.map(({ value }) => primitive(value.cooked ?? undefined, place)),
    place,
  );
  return callValue(m, tag, {
    place,
    args: [strings, ...node.quasi.expressions.map((hole) => evaluate(m, hole, scope))],
  });
}

function callFunctionMethod(m: Machine, owner: Value<FunctionTerm>, key: string, call: CallSite): Value | undefined {
  const [self, ...args] = call.args;
  if (key === "bind") return valueAt({ ...owner.term, bound: owner.term.bound ?? { self, args } }, call.place);
  if (key === "call") return callValue(m, owner, { ...call, self, args });
  if (key !== "apply" || !args[0]) return undefined;
  return callValue(m, owner, withArguments({ place: call.place, self }, iterate(m, args[0], call.place)));
}

const PROMISE_METHODS = new Set(["then", "catch", "finally"]);

/** Promises are their values, so `then` is a plain call. */
function callPromiseMethod(m: Machine, owner: Value<Settled>, key: string, call: CallSite): Value | undefined {
  const { term } = owner;
  if (term.kind === "object" && (term.slots.has(key) || term.instanceOf?.methods.has(key))) return undefined;
  const [callback] = call.args;
  if (key === "then" && callback) return callValue(m, callback, { place: call.place, args: [owner] });
  const isSchema = term.kind === "symbol" && !term.uses;
  return (key === "catch" || key === "finally") && !isSchema ? owner : undefined;
}

function callBuiltinMethod(m: Machine, owner: Value<Settled>, key: string, call: CallSite): Value | undefined {
  switch (owner.term.kind) {
    case "array":
      return callListMethod(m, owner as Value<ArrayTerm>, key, call);
    case "map":
    case "set":
      return callCollectionMethod(m, owner as Value<CollectionTerm>, key, call);
    case "primitive":
    case "text":
      return isNullish(owner.term) ? primitive(undefined, call.place) : callStringMethod(m, owner, key, call);
    case "regexp":
      return callRegExpMethod(m, owner.term, key, call);
    case "function":
      return callFunctionMethod(m, owner as Value<FunctionTerm>, key, call);
    case "object":
      return key === "hasOwnProperty" && call.args[0] ? hasOwn(m, owner, call.args[0], call.place) : undefined;
    case "unknown":
    case "symbol":
      return callOpaqueMethod(m, owner as Value<Opaque>, key, call);
    default:
      return undefined;
  }
}

/** Long lists that are alternatives are filtered or mapped once, not once each. */
function asOneList(m: Machine, owner: Value, key: string, place: Place): Possibility[] | undefined {
  if (key !== "filter" && key !== "map") return undefined;
  const all = possibilities(m, owner);
  const isLong = ({ value: { term } }: Possibility): boolean => term.kind === "array" && term.items.length >= LONG_LIST;
  if (all.length === 1 || !all.every(isLong)) return undefined;
  return [{ value: newArray(m, place, iterate(m, owner, place)), when: ALWAYS }];
}

export function callMethod(m: Machine, owner: Value, key: string, call: CallSite, optional = true): Value {
  const { place } = call;
  // A promise of `undefined` has its methods all the same.
  const mayBeNullish = optional || PROMISE_METHODS.has(key);
  const now = (): Value =>
    across(m, asOneList(m, owner, key, place) ?? receivers(m, owner, mayBeNullish), place, (self) => {
      const builtin = callPromiseMethod(m, self, key, call) ?? callBuiltinMethod(m, self, key, call);
      return builtin ?? callValue(m, settledMember(m, self, key, place), { ...call, self });
    });
  return isPending(owner) && !mustReadReceiver(m, owner, key, call) ? lazy(m, place, now) : now();
}

function callSettled(m: Machine, callee: Value<Settled>, call: CallSite): Value {
  const { term } = callee;
  const { place } = call;
  if (isOpaque(term)) return callOpaque(m, callee as Value<Opaque>, call);
  if (term.kind !== "function" && term.kind !== "class") {
    return isNullish(term) ? primitive(undefined, place) : computed(call.args, place);
  }
  const now = (): Value => {
    if (term.kind === "class") return construct(m, callee as Value<ClassTerm>, call);
    const result = invoke(m, callee as Value<FunctionTerm>, call);
    const returnsNothing = result.term.kind === "primitive" && place.node.type === "NewExpression";
    return returnsNothing ? lost("is made by a constructor function", place) : result;
  };
  const telling = (): boolean =>
    isRelevant(m, term.scope.source, term.node) || readsWrittenVariable(m, term.scope.source, term.node);
  if ((term.kind === "function" && term.inline) || mustCallNow(m, call, telling, term)) return now();
  // Such a function waits on files, a database or the network, and what it gets from them can't be read.
  if (term.kind === "function" && term.node.async && !telling()) {
    const written = term.scope.at(term.node);
    if (waits(written) && !/claude|model|tool/i.test(textOf(written)))
      return computedFrom(input("comes from a function that waits for outside data", place), call.args);
  }
  return lazy(m, place, now, telling);
}

/** Calls whatever the value is. A call that can lead to no tool and no request is put off until its result is read. */
export function callValue(m: Machine, callee: Value, call: CallSite): Value {
  const now = (): Value => each(m, callee, (settled) => callSettled(m, settled, call));
  if (!isPending(callee) || mustCallNow(m, call, callee.term.telling)) return now();
  return lazy(m, call.place, () => force(m, now()), callee.term.telling);
}

/** Calls a callback for a built-in method, which needs its effects now. */
export function callBack(m: Machine, callback: Value | undefined, args: readonly Value[], call: CallSite): Value {
  const { place } = call;
  if (!callback) return lost("comes from a callback that is missing", place);
  return each(m, callback, (callee) =>
    callee.term.kind === "function"
      ? invoke(m, callee as Value<FunctionTerm>, { args, place })
      : callSettled(m, callee, { args, place }),
  );
}

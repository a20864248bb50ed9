import type { Node } from "oxc-parser";
import type { Place } from "../modules/source.ts";
import type { Condition } from "./conditions.ts";
import { type Failure, type Gap, originOf, type Primitive } from "./data.ts";
import type { LoopRun } from "./frames.ts";
import type { Scope } from "./scope.ts";
import { isOpaque, type Value, valueAt } from "./values.ts";

/** The key of an opaque list's one child, which stands for any of its items. */
export const ELEMENT = "[]";
export const CALL = "()";

/** Something that the program does with a watched value. */
export type Use = { readonly place: Place; readonly when: Condition } & (
  | {
      readonly kind: "read";
      readonly key: string;
      readonly result: Opaque;
      readonly repeating: number;
      readonly loop?: LoopRun;
    }
  /** For a list's method, `element` is what its callback was given. */
  | { readonly kind: "call"; readonly args: readonly Value[]; readonly result: Opaque; readonly element?: Opaque }
  /** `holds` is the condition that the two are equal. */
  | { readonly kind: "compare"; readonly value: Primitive; readonly holds: Condition }
  /** A loop, a spread or a destructuring goes over it. */
  | { readonly kind: "iterate"; readonly element: Opaque; readonly repeating: number; readonly loop?: LoopRun }
  /** It is put under `key` in an object literal. */
  | { readonly kind: "store"; readonly key: string; readonly object: Value }
);

/** The tests made of one opaque value. They are built from one another, so they never contradict. */
export interface Tests {
  nullish?: Condition;
  undefined?: Condition;
  truthy?: Condition;
  equals?: Map<Primitive, Condition>;
  /** Truthy, and equal to nothing in `equals`. */
  other?: Condition;
}

/** Stands for any text that names a model, however it was put together. */
export const MODEL_TEXT = Symbol("model text");
const NAMES_MODEL = /(opus|sonnet|haiku|fable|mythos)[-. ]?\d|claude-\d/i;

/** Where a known value that an opaque one is computed from is written, or that value while it is still put off. */
export type Origin = Node | Value | typeof MODEL_TEXT;

/** A value whose content is not known: an unknown with its reason, or a symbol from a library. */
export class Opaque implements Gap {
  parent: Value<Opaque> | undefined = undefined;
  /** From `parent`: a key, `ELEMENT` or `CALL`. */
  step = "";
  path = "?";
  /** For a symbol. */
  library: { readonly module: string; readonly importer: string } | undefined = undefined;
  args: readonly Value[] | undefined = undefined;
  children: Map<string, Value<Opaque>> | undefined = undefined;
  tests: Tests | undefined = undefined;
  /** Whether a caller or the environment picks it. Otherwise it is only beyond the evaluator. */
  free = true;
  /** It comes from code that was dropped, which may have read anything. */
  dropped = false;
  /** It may well be left out: it has a default or a fallback. */
  optional = false;
  /** The function whose parameter it is, or is part of. */
  parameterOf: Node | undefined = undefined;
  /** The opaque values that it is computed from. */
  operands: readonly Opaque[] | undefined = undefined;
  origins: ReadonlySet<Origin> | undefined = undefined;
  type: { readonly node: Node; readonly scope: Scope; resolved?: Value | null } | undefined = undefined;
  /** Set when it is watched; what is read from a watched value is watched too. */
  uses: Use[] | undefined = undefined;
  /** It is one of these, so a write to it may reach any. */
  among: readonly Value[] | undefined = undefined;
  /** It is this value as JSON text. */
  serialises: Value | undefined = undefined;
  /** That text, for where it is joined to other text. */
  asText: Value | undefined = undefined;
  failure: Failure | undefined = undefined;

  constructor(
    readonly kind: "unknown" | "symbol",
    readonly reason: string,
    readonly place: Place,
  ) {}
}

/** A free input: a parameter, the environment, or what a call that is not followed returns. */
export function input(reason: string, place: Place): Value<Opaque> {
  return valueAt(new Opaque("unknown", reason, place), place);
}

/** A value that the evaluator lost track of. No finding rests on how a test of it comes out. */
export function lost(reason: string, place: Place): Value<Opaque> {
  const value = input(reason, place);
  value.term.free = false;
  return value;
}

export function lostTo(gap: Gap, place: Place): Value<Opaque> {
  return valueAt(lost(gap.reason, gap.place).term, place);
}

export function symbol(module: string, place: Place): Value<Opaque> {
  const term = new Opaque("symbol", `comes from \`${module}\``, place);
  term.library = { module, importer: place.source.path };
  term.path = "";
  return valueAt(term, place);
}

/** A new value one step on from an opaque one. */
export function stepFrom(owner: Value<Opaque>, step: string, place: Place, reason?: string): Value<Opaque> {
  const parent = owner.term;
  const term = new Opaque(parent.kind, reason ?? parent.reason, reason ? place : parent.place);
  term.parent = owner;
  term.step = step;
  if (step === CALL) term.path = parent.path + CALL;
  else term.path = parent.path ? `${parent.path}.${step}` : step === "default" ? "" : step;
  term.library = parent.library;
  term.free = parent.free;
  term.dropped = parent.dropped;
  term.parameterOf = parent.parameterOf;
  term.origins = parent.origins;
  term.failure = parent.failure;
  if (parent.uses) term.uses = [];
  return valueAt(term, place);
}

const ENVIRONMENT = "process.env";

export function environment(place: Place): Value<Opaque> {
  const value = input(`read from ${ENVIRONMENT}`, place);
  value.term.path = ENVIRONMENT;
  return value;
}

/** The same child for the same key, so that two tests of it correlate. */
export function childOf(owner: Value<Opaque>, key: string, place: Place): Value<Opaque> {
  const children = (owner.term.children ??= new Map<string, Value<Opaque>>());
  let child = children.get(key);
  if (!child) {
    const isVariable = owner.term.path === ENVIRONMENT;
    child = stepFrom(owner, key, place, isVariable ? `read from ${ENVIRONMENT}.${key}` : undefined);
    child.term.optional = isVariable;
    children.set(key, child);
  }
  return valueAt(child.term, place);
}

/** How many values behind its operands a computed value remembers. */
const MOST_OPERANDS = 64;

function namesModel(value: Primitive): boolean {
  return typeof value === "string" && value.length < 200 && NAMES_MODEL.test(value);
}

/** Notes what an opaque value is computed from, so that a test of it is known to read them. */
export function computedFrom(value: Value<Opaque>, operands: readonly Value[]): Value<Opaque> {
  const { term } = value;
  const opaques = new Set<Opaque>();
  const origins = new Set(term.origins);
  const pending = operands.slice(0, MOST_OPERANDS);
  for (const operand of pending) {
    const inner = operand.term.kind === "text" ? operand.term.whole : operand.term;
    let parts: Iterable<Value> = [];
    if (isOpaque(inner)) {
      for (const opaque of [inner, ...(inner.operands ?? [])]) if (opaques.size < MOST_OPERANDS) opaques.add(opaque);
      for (const origin of inner.origins ?? []) if (origins.size < 4 * MOST_OPERANDS) origins.add(origin);
      if (!inner.free) term.free = false;
      if (inner.dropped) term.dropped = true;
      term.parameterOf ??= inner.parameterOf;
    } else if (inner.kind === "choice") parts = [inner.yes, inner.no];
    else if (inner.kind === "lazy") {
      if (inner.result) parts = [inner.result];
      else origins.add(operand);
    } else {
      origins.add(originOf(operand).node);
      if (inner.kind === "object") parts = inner.slots.values();
      else if (inner.kind === "array") parts = inner.items.slice(0, 4).map((item) => item.value);
      else if (inner.kind === "primitive" && namesModel(inner.value)) origins.add(MODEL_TEXT);
    }
    for (const part of parts) if (pending.length < 2 * MOST_OPERANDS) pending.push(part);
  }
  if (opaques.size) term.operands = [...opaques];
  if (origins.size) term.origins = origins;
  return value;
}

/** The result of an operation on values that are not all known. It keeps the first one's reason. */
export function computed(operands: readonly Value[], place: Place): Value<Opaque> {
  const cause = operands.map(({ term }) => (term.kind === "text" ? term.whole : term)).find(isOpaque);
  const value = cause
    ? valueAt(new Opaque("unknown", cause.reason, cause.place), place)
    : lost("computed in a way that is not followed", place);
  return computedFrom(value, operands);
}

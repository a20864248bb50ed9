import type { ArrowFunctionExpression, Class, Function as FunctionNode, Node } from "oxc-parser";
import type { Place, Source } from "../modules/source.ts";
import type { Condition } from "./conditions.ts";
import type { Gap, Primitive, Trail } from "./data.ts";
import type { Frame } from "./frames.ts";
import type { Opaque } from "./opaque.ts";
import type { Scope } from "./scope.ts";

/** What an expression can be, with the trail by which it got there. Values with one term are the same thing. */
export class Value<T extends Term = Term> implements Trail {
  constructor(
    readonly term: T,
    readonly source: Source,
    readonly node: Node,
    readonly from: Value | undefined,
    /** The property or assignment that stored it. */
    readonly property: Node | undefined,
  ) {}
}

export type Term = Settled | ChoiceTerm | LazyTerm;

/** A term that stands for one thing. */
export type Settled =
  PrimitiveTerm | TextTerm | Container | FunctionTerm | ClassTerm | RegExpTerm | TypeTerm | AccessorTerm | Opaque;

export type Container = ObjectTerm | ArrayTerm | CollectionTerm;

export interface PrimitiveTerm {
  readonly kind: "primitive";
  readonly value: Primitive;
}

/** A string with a hole between each two neighbouring parts. */
export interface TextTerm {
  readonly kind: "text";
  readonly parts: readonly string[];
  /** Stands for the whole string in tests. */
  readonly whole: Opaque;
}

export interface RegExpTerm {
  readonly kind: "regexp";
  readonly pattern: string;
  readonly flags: string;
}

/** Code that is not followed got hold of a container, and changed it unless `intact` holds. */
export interface Escape {
  readonly intact: Condition;
  readonly gap: Gap;
}

interface Mutable {
  /** Rises with each container made. */
  readonly id: number;
  /** The path on which it was made. A write on a narrower path is conditional. */
  readonly born: Condition;
  /** Set when it may hold more than is known. */
  gap: Gap | undefined;
  escape: Escape | undefined;
}

export interface ObjectTerm extends Mutable {
  readonly kind: "object";
  readonly slots: Map<string, Value>;
  /** Answers for keys that are not in `slots`: an unknown spread, or a library's base class. */
  rest?: Value;
  /** Keys that are not enumerable, and so are never copied or sent. */
  hidden?: Set<string>;
  /** The modules behind `export *`. */
  stars?: Star[];
  instanceOf?: ClassTerm;
  /** It stands for any instance of its class. */
  generic?: boolean;
}

export interface Star {
  readonly path: () => string | undefined;
  readonly exports: Value;
}

export interface Item {
  readonly value: Value;
  readonly when: Condition;
}

export interface ArrayTerm extends Mutable {
  readonly kind: "array";
  items: Item[];
  /** How many items at the start are in a known position. */
  ordered: number;
}

/** A `Map`, or a `Set` whose values are its keys. */
export interface CollectionTerm extends Mutable {
  readonly kind: "map" | "set";
  readonly entries: Map<unknown, Item & { readonly key: Value }>;
}

export type FunctionLike = FunctionNode | ArrowFunctionExpression;

export interface FunctionTerm {
  readonly kind: "function";
  readonly node: FunctionLike;
  readonly scope: Scope;
  readonly madeIn: Frame;
  /** Written as an argument or a callee. */
  readonly inline?: boolean;
  /** The class whose method it is. */
  readonly home?: ClassTerm;
  readonly bound?: { readonly self: Value | undefined; readonly args: readonly Value[] };
  /** The object literal whose method it is. */
  holder?: Value;
  statics?: Value<ObjectTerm>;
}

export interface ClassTerm {
  readonly kind: "class";
  readonly node: Class;
  readonly scope: Scope;
  readonly parent: Value | undefined;
  readonly methods: Map<string, Value>;
  readonly statics: Value<ObjectTerm>;
  anyInstance?: Value;
}

/** An interface or a type alias. */
export interface TypeTerm {
  readonly kind: "type";
  readonly node: Node;
  readonly scope: Scope;
}

/** A slot that is computed at each read. It never leaves its object. */
export interface AccessorTerm {
  readonly kind: "accessor";
  readonly read: (self: Value, place: Place) => Value;
  readonly setter?: Value;
}

export interface ChoiceTerm {
  readonly kind: "choice";
  readonly when: Condition;
  readonly yes: Value;
  readonly no: Value;
}

/** Work that is put off until something needs its result. */
export interface LazyTerm {
  readonly kind: "lazy";
  compute: (() => Value) | undefined;
  result: Value | undefined;
  /** It comes from code that may hold a tool, a client or a request. */
  readonly telling: () => boolean;
  /** How often the work was cut short. It gets one more try, for an adapter. */
  cuts?: number;
  /** Members read from it meanwhile. They are settled with it, before any write can reach it. */
  members?: Value[];
}

export const UNDEFINED: PrimitiveTerm = { kind: "primitive", value: undefined };
/** Reads as `undefined`, and marks a key that is not there. */
export const MISSING: PrimitiveTerm = { kind: "primitive", value: undefined };

export function valueAt<T extends Term>(term: T, place: Place): Value<T> {
  return new Value(term, place.source, place.node, undefined, undefined);
}

export function primitive(value: Primitive, place: Place): Value<PrimitiveTerm> {
  return valueAt(value === undefined ? UNDEFINED : { kind: "primitive", value }, place);
}

/** The same value, one step further along its trail. */
export function via<T extends Term>(value: Value<T>, place: Place): Value<T> {
  return new Value(value.term, place.source, place.node, value, undefined);
}

/** `value`, as if it had come the way that `original` did. */
export function sameTrail<T extends Term>(value: Value<T>, original: Value): Value<T> {
  return new Value(value.term, original.source, original.node, original.from, original.property);
}

export function storedBy(value: Value, property: Node): Value {
  return new Value(value.term, value.source, value.node, value.from, property);
}

export function isContainer(term: Term): term is Container {
  return term.kind === "object" || term.kind === "array" || term.kind === "map" || term.kind === "set";
}

export function isOpaque(term: Term): term is Opaque {
  return term.kind === "unknown" || term.kind === "symbol";
}

export function isNullish(term: Term): boolean {
  return term.kind === "primitive" && (term.value === undefined || term.value === null);
}

import type { Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Dict, Sketch } from "./sketch.ts";

export type PlainType =
  | "string"
  | "number"
  | "boolean"
  | "bigint"
  | "date"
  | "symbol"
  | "undefined"
  | "null"
  | "void"
  | "never"
  | "any"
  | "unknown"
  | "nan"
  | "file"
  | "custom"
  | "function"
  | "transform";

export type WrapperType = "optional" | "nullable" | "nonoptional" | "readonly" | "promise" | "brand";

/** What kind of schema a node is, with its parts. */
export type Def =
  | { readonly type: PlainType; readonly coerce?: boolean }
  /** Not known. */
  | { readonly type: "opaque"; readonly reason: string }
  | { readonly type: "literal"; readonly values: readonly Sketch[] }
  | { readonly type: "enum"; readonly members: readonly EnumMember[]; readonly native: boolean; readonly gap?: string }
  | { readonly type: "array" | "set"; readonly element: ZodNode }
  | { readonly type: "tuple"; readonly items: readonly ZodNode[]; readonly rest?: ZodNode }
  | {
      readonly type: "object";
      /** Read late, since a getter may name the object itself. */
      readonly shape: () => Shape;
      readonly catchall?: ZodNode;
      /** Zod 3's `passthrough`, which Zod 4 spells as a catchall. */
      readonly passes?: boolean;
      readonly strict?: boolean;
    }
  | {
      readonly type: "record" | "map";
      readonly key: ZodNode;
      readonly value: ZodNode;
      readonly mode?: "partial" | "loose";
    }
  | { readonly type: "union"; readonly options: readonly ZodNode[]; readonly oneOf: boolean; readonly gap?: string }
  | { readonly type: "intersection"; readonly left: ZodNode; readonly right: ZodNode }
  | { readonly type: "pipe"; readonly input: ZodNode; readonly output: ZodNode; readonly codec?: boolean }
  | { readonly type: WrapperType; readonly inner: ZodNode }
  | { readonly type: "default" | "prefault" | "catch"; readonly inner: ZodNode; readonly value: () => Sketch }
  /** Zod 3's wrapper for a callback. */
  | {
      readonly type: "effects";
      readonly inner: ZodNode;
      readonly effect: "refine" | "superRefine" | "transform" | "preprocess" | "instanceof";
      readonly callback?: Ref;
    }
  /** `rerun` calls the getter anew, where `target` keeps its first result. */
  | { readonly type: "lazy"; readonly target: () => ZodNode; readonly rerun?: () => ZodNode };

/** One schema object of the user's program. Converters tell reuse by its identity. */
export interface ZodNode<D extends Def = Def> {
  readonly def: D;
  /** The call that chose its type. */
  readonly at: Site;
  readonly checks: readonly Check[];
  /** Its description and other metadata, with what it inherits. */
  readonly meta?: Dict;
  /** In Zod 4, the schema that this one is a copy of. */
  readonly parent?: ZodNode;
}

export type DefOf<T extends Def["type"]> = Def & { readonly type: T };

export interface EnumMember {
  readonly name: string | undefined;
  readonly value: Sketch;
}

export interface Shape {
  readonly fields: ReadonlyMap<string, Field>;
  readonly gap?: string;
}

export interface Field {
  readonly at: Site;
  readonly node: () => ZodNode;
  /** The user's value, unless a method such as `partial` has wrapped it. */
  readonly ref?: Ref;
}

/** A constraint, by its method's name. `min` and `max` are inclusive; an `opaque` one may be anything. */
export interface Check {
  readonly name: string;
  readonly at: Site;
  /** The bound, length or divisor. */
  readonly amount?: Sketch;
  readonly args: readonly Ref[];
}

export function node(def: Def, at: Site, checks: readonly Check[] = []): ZodNode {
  return { def, at, checks };
}

export function opaque(reason: string, at: Site): ZodNode {
  return node({ type: "opaque", reason }, at);
}

export function once<T>(compute: () => T): () => T {
  let result: { value: T } | undefined;
  return () => (result ??= { value: compute() }).value;
}

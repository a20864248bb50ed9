import type { Data, Failure, Primitive, Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { Budget } from "./budget.ts";

/** JSON under construction. Unlike an evaluator value, it can be changed and compared. */
export type Sketch = Leaf | List | Dict | Hole;

export interface Leaf {
  readonly kind: "leaf";
  readonly value: Primitive;
  readonly at: Site;
  /** The user's own value, which goes into the result as it is. */
  readonly own?: Value;
}

export interface List {
  readonly kind: "list";
  readonly items: Sketch[];
  readonly at: Site;
  /** Why it may hold more. */
  readonly gap?: string;
}

/** Every schema is a `Dict`; one that is not known has a gap and no entries. */
export interface Dict {
  readonly kind: "dict";
  entries: Map<string, Sketch>;
  readonly at: Site;
  gap?: string;
  /** The converter throws here. */
  broken?: Hole;
  /** For `properties`: where the author wrote each one. */
  readonly sites?: ReadonlyMap<string, Site>;
}

export interface Hole {
  readonly kind: "hole";
  readonly reason: string;
  readonly at: Site;
  readonly failure?: Failure;
  readonly own?: Value;
}

/** A primitive stands for a leaf at its holder's site, and `undefined` for no entry. */
export type Entries = Readonly<Record<string, Sketch | Primitive>>;

export const leaf = (value: Primitive, at: Site): Leaf => ({ kind: "leaf", value, at });
export const hole = (reason: string, at: Site, failure?: Failure): Hole => ({ kind: "hole", reason, at, failure });

function lift(value: Sketch | Primitive, at: Site): Sketch {
  return typeof value === "object" && value !== null ? value : leaf(value, at);
}

export function list(items: readonly (Sketch | Primitive)[], at: Site, gap?: string): List {
  return { kind: "list", items: items.map((item) => lift(item, at)), at, gap };
}

export function dict(entries: Entries, at: Site, gap?: string): Dict {
  return put({ kind: "dict", entries: new Map(), at, gap }, entries);
}

export function put(target: Dict, entries: Entries, at = target.at): Dict {
  for (const [key, value] of Object.entries(entries)) {
    if (value !== undefined) target.entries.set(key, lift(value, at));
  }
  return target;
}

export function copy(source: Dict, ...without: string[]): Dict {
  const entries = new Map(source.entries);
  for (const key of without) entries.delete(key);
  return { ...source, entries };
}

/** As `Object.assign`. */
export function assign(target: Dict, source: Dict): Dict {
  for (const [key, value] of source.entries) target.entries.set(key, value);
  target.gap ??= source.gap;
  target.broken ??= source.broken;
  return target;
}

export function primitiveOf(sketch: Sketch | undefined): Primitive {
  return sketch?.kind === "leaf" ? sketch.value : undefined;
}

export function dictAt(owner: Dict, key: string): Dict | undefined {
  const entry = owner.entries.get(key);
  return entry?.kind === "dict" ? entry : undefined;
}

export function listAt(owner: Dict, key: string): List | undefined {
  const entry = owner.entries.get(key);
  return entry?.kind === "list" ? entry : undefined;
}

/** Whether both are certain to give the same JSON text. */
export function same(a: Sketch | undefined, b: Sketch | undefined, budget: Budget): boolean {
  if (a === b) return true;
  return budget.nest(() => {
    if (a?.kind === "leaf") return b?.kind === "leaf" && a.value === b.value;
    if (!a || a.kind === "hole" || b?.kind !== a.kind || a.gap || b.gap) return false;
    const [left, right] = [partsOf(a), partsOf(b)];
    return (
      left.length === right.length &&
      left.every(([key, part], index) => right[index]?.[0] === key && same(part, right[index][1], budget))
    );
  });
}

function partsOf(sketch: List | Dict): [string | number, Sketch][] {
  return sketch.kind === "list" ? [...sketch.items.entries()] : [...sketch.entries];
}

/** Why a value of the user's can't be used. */
export function reasonOf(ref: Ref): string {
  return ref.gap?.reason ?? "is not of the kind that Zod expects here";
}

/** A value of the user's, as it goes into JSON. `undefined` becomes a leaf without a value. */
export function sketchOf(ref: Ref): Sketch {
  if (ref.kind === "primitive") return { ...leaf(ref.primitive, ref.at), own: ref.value };
  if (ref.kind === "text" || ref.kind === "unknown") return { ...hole(reasonOf(ref), ref.at), own: ref.value };
  const data = ref.data();
  return data ? fromData(data) : leaf(undefined, ref.at);
}

function fromData(data: Data): Sketch {
  if (data.kind === "primitive") return leaf(data.value, data.at);
  if (data.kind === "array") return list(data.items.map(fromData), data.at, data.gap?.reason);
  if (data.kind !== "object") return hole(data.gap.reason, data.at);
  const entries = new Map([...data.entries].map(([key, entry]) => [key, fromData(entry)]));
  return { kind: "dict", entries, at: data.at, gap: data.gap?.reason };
}

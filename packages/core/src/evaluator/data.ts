import type { Place } from "../modules/source.ts";

/** The places that a value came through, newest first. The last one is where it is written or computed. */
export interface Trail extends Place {
  readonly from: Trail | undefined;
}

/** Where a value sits: its own trail, and the object or list that it was read from. */
export interface Site {
  readonly trail: Trail;
  readonly parent?: Site;
  /** Its key or index in `parent`. */
  readonly key?: string | number;
  /** The property or assignment that gave it that key. */
  readonly property?: Place;
}

export type Primitive = string | number | boolean | null | undefined;
export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

/** Why something is not known, and where. */
export interface Gap {
  /** Reads on from the value's name: "read from process.env.MODEL". */
  readonly reason: string;
  readonly place: Place;
}

/** One possibility of a value, frozen as `JSON.stringify` would send it: keys set to `undefined` are left out. */
export type Data = PrimitiveData | TextData | ObjectData | ArrayData | UnknownData;

export interface PrimitiveData {
  readonly kind: "primitive";
  readonly value: Exclude<Primitive, undefined>;
  readonly at: Site;
}

/** A string with a hole between each two neighbouring `parts`. */
export interface TextData {
  readonly kind: "text";
  readonly parts: readonly string[];
  readonly gap: Gap;
  readonly at: Site;
}

export interface ObjectData {
  readonly kind: "object";
  readonly entries: ReadonlyMap<string, Data>;
  /** Set when it may hold more keys. */
  readonly gap?: Gap;
  readonly at: Site;
}

export interface ArrayData {
  readonly kind: "array";
  readonly items: readonly Data[];
  /** Set when it may hold more items, anywhere among the known ones. */
  readonly gap?: Gap;
  readonly at: Site;
}

/** Anything, `undefined` included: an unknown entry may be absent from what is sent. */
export interface UnknownData {
  readonly kind: "unknown";
  readonly gap: Gap;
  /** Set when a library is known to fail in place of making this value. */
  readonly failure?: Failure;
  readonly at: Site;
}

/** What goes wrong inside a library, as three sentences: what is wrong, what will happen, what to do. */
export interface Failure {
  readonly problem: string;
  readonly outcome: string;
  readonly remedy: string;
}

export function originOf(trail: Trail): Trail {
  let origin = trail;
  while (origin.from) origin = origin.from;
  return origin;
}

export function stringOf(data: Data | undefined): string | undefined {
  return data?.kind === "primitive" && typeof data.value === "string" ? data.value : undefined;
}

export function isValue(data: Data | undefined, value: Primitive): boolean {
  return data?.kind === "primitive" && data.value === value;
}

export function entryOf(data: Data | undefined, key: string): Data | undefined {
  return data?.kind === "object" ? data.entries.get(key) : undefined;
}

/** Whether the object is certain not to have the key. */
export function lacks(data: Data | undefined, key: string): boolean {
  return data?.kind === "object" && !data.gap && !data.entries.has(key);
}

/** The plain value, or `undefined` if any part of it is not known. */
export function jsonOf(data: Data | undefined): Json | undefined {
  if (data?.kind === "primitive") return data.value;
  if (!data || data.kind === "text" || data.kind === "unknown" || data.gap) return undefined;
  if (data.kind === "array") {
    const items = data.items.map(jsonOf);
    return items.includes(undefined) ? undefined : (items as Json[]);
  }
  const entries = [...data.entries].map(([key, entry]) => [key, jsonOf(entry)] as const);
  return entries.some(([, json]) => json === undefined) ? undefined : (Object.fromEntries(entries) as Json);
}

/** Every part that is not known, with its dotted path below `path`. */
export function gapsOf(data: Data | undefined, path: string): (Gap & { readonly path: string })[] {
  if (!data || data.kind === "primitive") return [];
  const own = data.gap ? [{ reason: data.gap.reason, place: data.gap.place, path }] : [];
  const parts = data.kind === "object" ? [...data.entries] : data.kind === "array" ? [...data.items.entries()] : [];
  return [...own, ...parts.flatMap(([key, part]) => gapsOf(part, `${path}.${key}`))];
}

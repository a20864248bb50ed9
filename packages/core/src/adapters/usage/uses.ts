import type { Site } from "../../evaluator/data.ts";
import type { Opaque, Use } from "../../evaluator/opaque.ts";
import { primitive } from "../../evaluator/values.ts";
import { type Place, rangeOf } from "../../modules/source.ts";

export function usesOf<Kind extends Use["kind"]>(value: Opaque | undefined, kind: Kind): (Use & { kind: Kind })[] {
  return (value?.uses ?? []).filter((use): use is Use & { kind: Kind } => use.kind === kind);
}

/** The member, if the program reads it. */
export function readOf(value: Opaque | undefined, key: string): Opaque | undefined {
  return value?.children?.get(key)?.term;
}

/** The calls of these methods. */
export function callsOf(value: Opaque, ...methods: string[]): (Use & { kind: "call" })[] {
  return methods.flatMap((method) => usesOf(readOf(value, method), "call"));
}

export function isComparedWith(value: Opaque | undefined, text: string): boolean {
  return usesOf(value, "compare").some((use) => use.value === text);
}

export function isInside(inner: Place, outer: Place): boolean {
  const [start, end] = rangeOf(outer.node);
  return outer.source === inner.source && start <= rangeOf(inner.node)[0] && rangeOf(inner.node)[1] <= end;
}

export function siteAt(place: Place): Site {
  return { trail: primitive(undefined, place) };
}

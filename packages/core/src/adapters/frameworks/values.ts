import type { Data, Failure, Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { ToolSet } from "../../records/tool.ts";

export const NO_TOOLS: ToolSet = { tools: [] };

export function unknownData(reason: string, at: Site, failure?: Failure): Data {
  return { kind: "unknown", gap: { reason, place: at.trail }, failure, at };
}

export function stringData(value: string, at: Site): Data {
  return { kind: "primitive", value, at };
}

export function isNullish(ref: Ref): boolean {
  return ref.kind === "absent" || (ref.kind === "primitive" && ref.primitive === null);
}

/** A string, known in full or in part. */
export function isText({ kind, string }: Ref): boolean {
  return string !== undefined || kind === "text";
}

/** The first of the keys that is not certain to be left out. */
export function firstOf(object: Ref, first: string, ...others: readonly string[]): Ref {
  const keys = [first, ...others];
  const key =
    keys.find((each) => writtenIn(object, each)) ?? keys.find((each) => !isNullish(object.get(each))) ?? first;
  return object.get(key);
}

/** The key's value if the key is seen. What an unknown spread may add does not count. */
export function writtenIn(object: Ref, key: string): Ref | undefined {
  if (!object.members().some((member) => member.key === key)) return undefined;
  const value = object.get(key);
  return isNullish(value) ? undefined : value;
}

/** The value at a path, as optional chaining gives it. */
export function valueAt(ref: Ref, ...path: readonly string[]): Ref {
  return path.reduce((owner, key) => (isNullish(owner) ? owner : owner.get(key)), ref);
}

export function optionalData(ref: Ref): Data | undefined {
  return isNullish(ref) ? undefined : ref.data();
}

export function isEmpty({ tools, gap }: ToolSet): boolean {
  return tools.length === 0 && !gap;
}

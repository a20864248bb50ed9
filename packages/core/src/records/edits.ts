import type { Json, Site } from "../evaluator/data.ts";

/** A value to write: JSON, in which `KeptValue`s stand for source text that is carried over as it is. */
export type NewValue = Json | KeptValue | readonly NewValue[] | { readonly [key: string]: NewValue };

export class KeptValue {
  constructor(readonly at: Site) {}
}

/** What a rule wants changed. `findings/edits` turns it into text, or drops it where that isn't safe. */
export type Edit =
  | { readonly kind: "set-value"; readonly at: Site; readonly value: NewValue }
  /** `at` is the object. Adds the key, or replaces its value. */
  | { readonly kind: "set-property"; readonly at: Site; readonly key: string; readonly value: NewValue }
  /** `at` is the value, in its object or list. */
  | { readonly kind: "remove"; readonly at: Site }
  | { readonly kind: "rename-key"; readonly at: Site; readonly key: string }
  /** `at` is the list. */
  | { readonly kind: "append"; readonly at: Site; readonly value: NewValue }
  /** `at` is the name. Also renames its uses in the file: forced choices, `case` and `===`. */
  | { readonly kind: "rename-tool"; readonly at: Site; readonly from: string; readonly to: string }
  /** The same uses alone, beside another edit that sets the name. */
  | { readonly kind: "rename-uses"; readonly at: Site; readonly from: string; readonly to: string }
  /** `at` is a read of `content[0]`. */
  | { readonly kind: "find-tool-use"; readonly at: Site }
  /** `at` is a read of a key, by a member access or a destructuring. */
  | { readonly kind: "rename-read"; readonly at: Site; readonly key: string };

export const keep = (at: Site): KeptValue => new KeptValue(at);
export const setValue = (at: Site, value: NewValue): Edit => ({ kind: "set-value", at, value });
export const setProperty = (at: Site, key: string, value: NewValue): Edit => ({ kind: "set-property", at, key, value });
export const remove = (at: Site): Edit => ({ kind: "remove", at });
export const renameKey = (at: Site, key: string): Edit => ({ kind: "rename-key", at, key });
export const append = (at: Site, value: NewValue): Edit => ({ kind: "append", at, value });
export const renameTool = (at: Site, from: string, to: string): Edit => ({ kind: "rename-tool", at, from, to });
export const renameUses = (at: Site, from: string, to: string): Edit => ({ kind: "rename-uses", at, from, to });
export const findToolUse = (at: Site): Edit => ({ kind: "find-tool-use", at });
export const renameRead = (at: Site, key: string): Edit => ({ kind: "rename-read", at, key });

import type { Node } from "oxc-parser";
import type { Range, Source } from "../../modules/source.ts";
import type { NewValue } from "../../records/edits.ts";

/** One change to the tree. Planning says which node an intent changes; rendering says how that looks. */
export type Step =
  | { readonly kind: "replace"; readonly node: Node; readonly value: NewValue }
  | Insertion
  /** `node` is a property or a list's item. */
  | { readonly kind: "delete"; readonly node: Node }
  /** `node` is a property or a member access. */
  | { readonly kind: "rekey"; readonly node: Node; readonly key: string }
  /** Puts `node` in an object that spreads it and adds a property. */
  | { readonly kind: "extend"; readonly node: Node; readonly key: string; readonly value: NewValue }
  | { readonly kind: "text"; readonly range: Range; readonly text: string };

/** `node` is the object or the list. Without `after`, the member goes last. */
export interface Insertion {
  readonly kind: "insert";
  readonly node: Node;
  readonly after?: Node;
  readonly key?: string;
  readonly value: NewValue;
}

export interface Planning {
  readonly source: Source;
  readonly mode: "fix" | "suggestion";
}

/** Thrown from any depth when an edit isn't safe, and caught by `toTextEdits`. */
export class Refusal extends Error {}

const refusal = new Refusal("The edit is not safe.");

export function refuse(): never {
  throw refusal;
}

/** Written as `undefined`, which takes a key out of what is sent. Known by its identity. */
export const UNDEFINED: NewValue = {};

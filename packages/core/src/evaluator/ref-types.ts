import type { Condition } from "./conditions.ts";
import type { Data, Gap, Primitive, Site } from "./data.ts";
import type { Value } from "./values.ts";

/**
 * How an adapter reads a value. Where the value is one of several, a read gives one possibility, and the
 * enclosing `request`, `tools` or `define` runs its callback again for each other one. Outside these, a value
 * that is one of several reads as unknown. Reading is what makes the evaluator load modules, so read little.
 */
export interface Ref {
  readonly value: Value;
  readonly at: Site;
  /** `absent` is `undefined`; `text` is a string with holes; a `symbol` comes from a library. */
  readonly kind: "absent" | "primitive" | "text" | "object" | "array" | "regexp" | "function" | "symbol" | "unknown";
  /** Why it is not known, or for an object or a list why it may hold more. */
  readonly gap: Gap | undefined;
  readonly primitive: Primitive;
  readonly string: string | undefined;
  readonly regexp: { readonly pattern: string; readonly flags: string } | undefined;
  readonly symbol: SymbolRef | undefined;
  /** The same for two refs to one object, list, function or symbol. */
  readonly identity: object;
  /** Never fails: a missing key is `absent`, a key of something unknown is `unknown`. */
  get(key: string): Ref;
  /** The known keys of an object that are not set to `undefined`. */
  keys(): string[];
  /** The known items of a list. */
  items(): Ref[];
  /** The items or entries that may be there, each with its condition, without choosing among them. */
  members(): Member[];
  /** A frozen copy, or `undefined` when absent. Objects and lists below `depth` read as unknown. */
  data(depth?: number): Data | undefined;
}

export interface Member {
  readonly key: string | number;
  readonly ref: Ref;
  readonly when: Condition;
}

/** Something imported from a library, or a member of it, or what a call on it returned. */
export interface SymbolRef {
  /** The import specifier without a file extension, such as `@anthropic-ai/sdk/helpers/beta/zod`; or `globalThis`. */
  readonly module: string;
  /** The file that imports it, which decides the library's version. */
  readonly importer: string;
  /**
   * The way from the module to the value. `()` is a call, a `new`, or an instance known by its type, and a
   * leading `default` is dropped: `().messages.create`, `Anthropic().beta`, `z.string().min()`.
   */
  readonly path: string;
  /** The last step of `path`: a member's name, or `()`. Empty for the module itself. */
  readonly step: string;
  /** The symbol one step before. */
  readonly parent: Ref | undefined;
  /** The arguments when the last step is a call; `undefined` for an instance known only by its type. */
  readonly args: readonly Ref[] | undefined;
  /** The arguments of the nearest call along the path whose own path passes the test. */
  argsOf(test: RegExp): readonly Ref[] | undefined;
}

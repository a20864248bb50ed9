import type { Range, Source } from "../source.ts";

/** A piece of text, a pattern, or a list of which all must be present. A list's rarest entry goes first. */
export type Word = string | RegExp | readonly [string | RegExp, ...(string | RegExp)[]];

/** Code is analysed if it is at most this many hops from a request. A hop is one use of a name; `export … from` is none. */
export const MOST_HOPS = 5;
/** Making a client, a model or a tool sends nothing, so it counts as this far from a request. */
export const HOPS_FROM_MAKER = 2;
/** What only looks like a tool is most often another maker's, so just the code that uses it directly is analysed. */
export const HOPS_FROM_LOOKALIKE = 4;

/** One export of another module, or with no name all of it. */
export interface Imported {
  readonly specifier: string;
  readonly name?: string;
}

/** A top-level statement, a member of a top-level class, or a write to a field in such a member. */
export interface Unit {
  readonly range: Range;
  /** The top-level variables that it declares or writes. */
  readonly sets: string[];
  /** The members that it declares or writes. */
  readonly fields: string[];
  readonly variables: Set<string>;
  /** Of `A.B.C`, the first and the last name: `A.C`. */
  readonly types: Set<string>;
  /** The keys that it reads, of any object. `ANY_KEY` stands for `this[key]`. */
  readonly keys: Set<string>;
  readonly imports: Imported[];
  /** The writes to fields that it holds. */
  readonly writes: Unit[];
  /** For a write to a field, the member that holds it. */
  readonly holder?: Unit;
  /** Those of a class. */
  readonly members: Unit[];
  /** It only says what something is, as an interface or a field does, for other code to use. */
  readonly describes: boolean;
  /** The variable that a statement such as `registry.add(tool)` or `setUp(client)` starts from. */
  readonly calls?: string;
}

export const ANY_KEY = "*";

/** A file's code, by the names that tie it together. It holds no node, so it can outlive the tree. */
export interface Skeleton {
  /** In order of place. */
  readonly statements: readonly Unit[];
  /** By local name. */
  readonly imports: ReadonlyMap<string, Imported>;
  /** Only those of an ES module, and none behind `export *`. A string is a variable's name. */
  readonly exports: ReadonlyMap<string, string | Unit | Imported>;
}

/** What the text test looks for. The later stages know it, and hand it in. */
export interface Signs {
  /** The words of a script that sends a request. */
  readonly words: readonly Word[];
  /** The words of a script that makes a client or a tool. */
  readonly makerWords: readonly Word[];
  /** The words of a script that holds something like a tool, for no model in particular. */
  readonly faintWords: readonly Word[];
  /** The telling words of a JSON or YAML file. */
  readonly dataWords: readonly Word[];
  /** Whether a specifier means a known library, even in that library's own repository. */
  isLibrary(specifier: string): boolean;
  /** How far a library's export is from a request, or `Infinity`. With no name, the nearest of them. */
  hopsFrom(specifier: string, name?: string, isType?: boolean): number;
  skeletonOf(source: Source): Skeleton;
}

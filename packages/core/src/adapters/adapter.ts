import type { Failure, Primitive, Site } from "../evaluator/data.ts";
import type { Ref, SymbolRef } from "../evaluator/ref-types.ts";
import type { Value } from "../evaluator/values.ts";
import type { ModelTable, Platform } from "../models/types.ts";
import type { Versions } from "../modules/project-types.ts";
import type { Word } from "../modules/text-test/signs.ts";
import type { ModelUse, Request } from "../records/request.ts";
import type { Tool, ToolSet } from "../records/tool.ts";
import type { HandlerUse } from "../records/usage.ts";

/** Knows where one library takes tools and requests, and what it sends for them. */
export interface Adapter {
  /** The modules whose symbols it is shown. */
  readonly modules: RegExp;
  /** For the text test: the exports of its modules that take a request. */
  readonly sinks?: RegExp;
  /** For the text test: the exports that only make a client, a model or a tool. */
  readonly makers?: RegExp;
  /** For the text test: a script in which `unknownCall` finds a request holds one of these. */
  readonly words?: readonly Word[];
  /** For the text test: a script that makes a client or a tool with no import to show it holds one of these. */
  readonly makerWords?: readonly Word[];
  /** For the text test: the same, where the tools of other makers have these words too. */
  readonly faintWords?: readonly Word[];
  /** For the text test: a file in which `document` finds something holds one of these. */
  readonly dataWords?: readonly Word[];
  /** Its modules only carry requests, as `fetch` does: nothing else about them is known. */
  readonly transport?: boolean;
  /** A call or `new` on a symbol. Return a value to replace the result, which is otherwise a symbol. */
  call?(call: Call & { readonly symbol: SymbolRef }, context: Context): Value | undefined;
  /** A method call on something that is not known, for calls whose shape leaves no doubt. */
  unknownCall?(call: Call, context: Context): Value | undefined;
  /** A member of a symbol is read. Return a value to replace it. */
  member?(owner: Ref, key: string, context: Context): Value | undefined;
  /** `value instanceof type`, for a class of its library. */
  isInstance?(value: Ref, type: SymbolRef, context: Context): boolean | undefined;
  /** An object literal or an instance that has a `name`, or a `toolSpec`. It is shown once the whole file has run. */
  shape?(object: Ref, context: Context): ToolDraft | undefined;
  /** A document of a JSON or YAML file. */
  document?(root: Ref, context: Context): void;
  /** A value is declared with one of the library's types; a list type is shown item by item. */
  typed?(type: SymbolRef, value: Ref, context: Context): void;
}

export interface Call {
  /** As `SymbolRef.path`, without the call itself: `().messages.create`. It starts with `?` on something unknown. */
  readonly path: string;
  readonly callee: Ref;
  /** The call expression. */
  readonly at: Site;
  /** What the call returns unless the adapter replaces it. */
  readonly result: Ref;
  readonly args: readonly Ref[];
  /** Never fails: a missing argument is `absent`. */
  arg(index: number): Ref;
}

export type ToolDraft = Omit<Tool, "when">;
export type RequestDraft = Omit<Request, "when">;

/** What an adapter can ask of the engine. */
export interface Context {
  readonly models: ModelTable;
  readonly make: Maker;
  /** Records a request. `build` runs once per possibility of what it reads, so it must have no side effects. */
  request(build: () => RequestDraft | undefined): void;
  /**
   * Reads a list, or an object's entries, as tools; `read` runs once per possibility of each. Where it returns
   * `undefined` the entry is not understood, and the set may hold anything. A list of drafts stands for as many tools.
   */
  tools(list: Ref, read: (entry: Ref, key: string | number) => ToolDraft | ToolDraft[] | undefined): ToolSet;
  /**
   * Records a tool where it is defined. If a request or a server then reads a tool whose `at` has the same
   * origin, the two are one tool. With `server`, it joins the set of tools registered on that object.
   */
  define(build: () => ToolDraft | undefined, server?: Ref, options?: Pick<ToolSet, "lastWins">): void;
  /** Records a server's whole list. */
  serve(build: () => ToolSet | undefined): void;
  /** Looks the id up for these platforms, or the target model in its place. */
  model(id: Ref, platforms: readonly Platform[]): ModelUse;
  /** The versions of a package, as seen from the file that imports the symbol. */
  versions(packageName: string, symbol: SymbolRef): Versions;
  /** Whether the project around a site depends on a package. */
  dependsOn(packageName: string, at: Site): boolean;
  /** Reads without multiplying the possibilities: a value that has several reads as unknown. */
  glance<T>(read: () => T): T;
  /** Calls one of the user's functions. Arguments that are left out are unknown. */
  invoke(callback: Ref, args?: readonly Value[]): Ref;
  /** What a handler does with the tool's input, which it takes as its argument number `index`. */
  handler(callback: Ref, index?: number): HandlerUse | undefined;
  /** Runs once the surrounding code has finished, as a registered callback would. */
  later(task: () => void): void;
  /** A ref to a made value; with `parent`, findings on it can fall back to that site. */
  ref(value: Value, parent?: Site): Ref;
}

/** Makes values that the user's code can go on to read and change. `at` becomes the value's origin. */
export interface Maker {
  primitive(value: Primitive, at: Site): Value;
  /** With `openBecause`, it may hold more. */
  object(entries: Iterable<readonly [string, Value]>, at: Site, openBecause?: string): Value;
  array(items: readonly Value[], at: Site, openBecause?: string): Value;
  unknown(reason: string, at: Site, failure?: Failure): Value;
  /** An unknown for what is past a limit, of which the user is told. */
  skipped(reason: string, at: Site): Value;
  /** `table[key]`: for a key that is not known, one of the rows. */
  row(table: Ref, key: Ref): Value;
  /** `value`, or `fallback` where it is undefined, as a default parameter gives. */
  orElse(value: Value, fallback: Value): Value;
  /** Runs `build` once per possibility of what it reads, and returns one of the results, each with its condition. */
  oneOf(build: () => Value, at: Site): Value;
  /** Like `oneOf`, but built only when something reads it. */
  lazy(build: () => Value, at: Site): Value;
}

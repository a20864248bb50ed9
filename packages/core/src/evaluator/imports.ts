import type { ImportDeclaration } from "oxc-parser";
import type { Place } from "../modules/source.ts";
import { declare } from "./assignments.ts";
import { each, force, isPending, lazy } from "./choices.ts";
import { ALWAYS } from "./conditions.ts";
import { newObject } from "./containers.ts";
import { Frame } from "./frames.ts";
import type { Machine } from "./machine.ts";
import { settledMember } from "./members.ts";
import { runModule } from "./modules.ts";
import { computed, input, symbol } from "./opaque.ts";
import { inFull } from "./patience.ts";
import type { Scope } from "./scope.ts";
import { exportedName } from "./syntax/nodes.ts";
import { type Settled, type Value, valueAt } from "./values.ts";

/** Puts off work whose result doesn't depend on who first needs it. */
function lazyForAll(m: Machine, place: Place, compute: () => Value, telling: () => boolean): Value {
  return m.elsewhere(ALWAYS, new Frame(undefined, [], false), () => lazy(m, place, compute, telling));
}

function load(m: Machine, path: string, place: Place): Value {
  const loaded = m.modules.get(path);
  if (loaded) return loaded;
  m.dependencies.add(path);
  const source = m.project.load(path);
  if (!("failure" in source)) return inFull(m, false, () => m.demand(() => runModule(m, source), false));
  if (source.failure === "limit") m.skip(`comes from a file that is past a limit (${source.message})`, place);
  return input(`comes from a file that can't be read (${source.message})`, place);
}

function resolved(m: Machine, specifier: string, place: Place, loadFile: (path: string) => Value): Value {
  const resolution = m.project.resolve(specifier, place.source.path);
  if (resolution.kind === "file") return loadFile(resolution.path);
  if (resolution.kind === "missing") return input(`comes from \`${specifier}\`, which is not found`, place);
  const key = `${place.source.path}\0${resolution.specifier}`;
  let library = m.globals.get(key);
  if (!library) m.globals.set(key, (library = symbol(resolution.specifier, place)));
  return valueAt(library.term, place);
}

function tellingOf(m: Machine, { source }: Place, specifier: string, name?: string): () => boolean {
  let tells: boolean | undefined;
  return () => (tells ??= m.project.importLeads(source.path, { specifier, name }));
}

/** A module's exports. A file is resolved and loaded only when something is read from it. */
export function importModule(m: Machine, specifier: string, place: Place): Value {
  const telling = tellingOf(m, place, specifier);
  const later = (): Value =>
    lazyForAll(m, place, () => resolved(m, specifier, place, (path) => load(m, path, place)), telling);
  return specifier.startsWith(".") ? later() : resolved(m, specifier, place, later);
}

export function importByValue(m: Machine, specifier: Value, place: Place, form: "import" | "require"): Value {
  return each(m, specifier, ({ term }) => {
    if (term.kind !== "primitive" || typeof term.value !== "string") return computed([specifier], place);
    const exports = importModule(m, term.value, place);
    return form === "import" && term.value.endsWith(".json") ? withDefaultKey(m, exports, place) : exports;
  });
}

function isEsModule({ term }: Value<Settled>): boolean {
  return term.kind === "object" && term.slots.has("__esModule");
}

/** Reads from a module's exports without loading it yet. */
function fromExports(
  m: Machine,
  exports: Value,
  place: Place,
  read: (exports: Value<Settled>) => Value,
  telling?: () => boolean,
): Value {
  const now = (): Value => each(m, exports, read);
  return isPending(exports) ? lazyForAll(m, place, now, telling ?? exports.term.telling) : now();
}

/** A CommonJS or JSON module as an ES module sees it: the whole is its default export. */
export function withDefaultKey(m: Machine, exports: Value, place: Place): Value {
  return fromExports(m, exports, place, (whole) => {
    if (isEsModule(whole) || whole.term.kind === "symbol") return whole;
    const wrapper = newObject(m, place, new Map([["default", whole]]));
    wrapper.term.rest = whole;
    return wrapper;
  });
}

export function importName(m: Machine, exports: Value, name: string, place: Place, specifier?: string): Value {
  const read = (whole: Value<Settled>): Value => {
    if (name === "default" && !isEsModule(whole) && whole.term.kind !== "symbol") return whole;
    const value = settledMember(m, whole, name, place);
    const isAbsent = value.term.kind === "primitive" && value.term.value === undefined && !value.from;
    return isAbsent ? input(`is imported as \`${name}\`, which its file doesn't export`, place) : value;
  };
  return fromExports(
    m,
    exports,
    place,
    read,
    specifier === undefined ? undefined : tellingOf(m, place, specifier, name),
  );
}

export function declareImports(m: Machine, node: ImportDeclaration, scope: Scope): void {
  const exports = importModule(m, node.source.value, scope.at(node));
  for (const specifier of node.specifiers) {
    const name = specifier.type === "ImportSpecifier" ? exportedName(specifier.imported) : "default";
    const value =
      specifier.type === "ImportNamespaceSpecifier"
        ? exports
        : importName(m, exports, name, scope.at(specifier), node.source.value);
    declare(m, scope, specifier.local.name, value);
  }
}

/** A module that is imported for its effects alone may register tools, or change the settings of the analysed file. */
export function runForEffects(m: Machine, exports: Value): void {
  if (isPending(exports) && (m.frame.own || exports.term.telling())) force(m, exports);
}

import type { Node } from "oxc-parser";
import type { Resolution } from "../modules/project-types.ts";
import type { Place } from "../modules/source.ts";
import { only } from "./choices.ts";
import { newObject, open } from "./containers.ts";
import { readVariable } from "./expressions.ts";
import { importModule, importName } from "./imports.ts";
import type { Machine } from "./machine.ts";
import { slotOf } from "./members.ts";
import { lost } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import { declaredNames, exportedName } from "./syntax/nodes.ts";
import { type ObjectTerm, primitive, type Star, type Value, valueAt } from "./values.ts";

/** The variable that holds an `export default` expression. No identifier is spelt so. */
export const DEFAULT_EXPORT = "*default*";

function readExport(m: Machine, local: string, node: Node, scope: Scope): Value {
  const cell = scope.own(local);
  if (!cell) return lost("is read in an import cycle, before it is set", scope.at(node));
  return readVariable(m, local, node, scope);
}

function starOf(m: Machine, specifier: string, place: Place): Star {
  let resolution: Resolution | undefined;
  const path = (): string | undefined => {
    resolution ??= m.project.resolve(specifier, place.source.path);
    return resolution.kind === "file" ? resolution.path : undefined;
  };
  return { path, exports: importModule(m, specifier, place) };
}

/** An ES module's exports, or `undefined` when it has no `export`. Each is read from its variable when it is used. */
export function namespaceOf(m: Machine, scope: Scope): Value<ObjectTerm> | undefined {
  const { program } = scope.source;
  const statements = program.body.filter(({ type }) => type.startsWith("Export"));
  if (statements.length === 0) return undefined;
  const namespace = newObject(m, scope.at(program));
  const { slots } = namespace.term;
  const stars: Star[] = (namespace.term.stars = []);
  slots.set("__esModule", primitive(true, namespace));
  const exportLocal = (name: string, local: string, node: Node): void =>
    void slots.set(name, valueAt({ kind: "accessor", read: () => readExport(m, local, node, scope) }, namespace));

  for (const node of statements) {
    const place = scope.at(node);
    if (node.type === "ExportDefaultDeclaration") {
      const isDeclaration = node.declaration.type.endsWith("Declaration");
      exportLocal("default", (isDeclaration && declaredNames(node)[0]) || DEFAULT_EXPORT, node);
    } else if (node.type === "ExportAllDeclaration") {
      if (node.exported) slots.set(exportedName(node.exported), importModule(m, node.source.value, place));
      else stars.push(starOf(m, node.source.value, place));
    } else if (node.type === "ExportNamedDeclaration") {
      for (const name of declaredNames(node)) exportLocal(name, name, node);
      const other = node.source && importModule(m, node.source.value, place);
      for (const specifier of node.specifiers) {
        const [name, local] = [exportedName(specifier.exported), exportedName(specifier.local)];
        if (other) slots.set(name, importName(m, other, local, scope.at(specifier), node.source!.value));
        else exportLocal(name, local, specifier);
      }
    }
  }
  return namespace;
}

/** The modules behind `export *`, at any depth. A file is loaded only if it passes the test. */
function* starModules(m: Machine, start: ObjectTerm, test?: (path: string) => boolean): Generator<Value> {
  const objects = new Set([start]);
  for (const object of objects) {
    for (const star of object.stars ?? []) {
      const path = star.path();
      if (path !== undefined && test?.(path) === false) continue;
      const exports = only(m, star.exports);
      if (exports?.term.kind === "object") objects.add(exports.term);
      if (exports) yield exports;
    }
  }
}

function mayExport(m: Machine, path: string, name: string): boolean {
  m.dependencies.add(path);
  const text = m.project.read(path);
  return text === undefined || text.includes(name) || /export\s*(type\s*)?\*|__exportStar|__reExport/.test(text);
}

export function fromStars(m: Machine, object: ObjectTerm, key: string, place: Place): Value | undefined {
  if (!object.stars?.length || key === "default") return undefined;
  let library: Value | undefined;
  // Most files that hold the name only use it, so they are loaded only if no file is seen to export it.
  for (const test of [
    (path: string) => m.project.surelyExports(path, key),
    (path: string) => mayExport(m, path, key),
  ]) {
    for (const exports of starModules(m, object, test)) {
      if (exports.term.kind !== "object") library ??= exports;
      else if (exports.term.slots.has(key)) return slotOf(m, exports.term, key, place, exports);
    }
  }
  return library && importName(m, library, key, place);
}

export function starKeys(m: Machine, object: ObjectTerm): string[] {
  if (!object.stars?.length) return [];
  return [...starModules(m, object)].flatMap(({ term }) => {
    if (term.kind === "object") return [...term.slots.keys()].filter((key) => key !== "default");
    open(object, { reason: "exports all of a module that is not read", place: object.stars![0]!.exports });
    return [];
  });
}

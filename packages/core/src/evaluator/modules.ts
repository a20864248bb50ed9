import type { Node } from "oxc-parser";
import type { Source } from "../modules/source.ts";
import { declare } from "./assignments.ts";
import { ALWAYS, NEVER } from "./conditions.ts";
import { newObject } from "./containers.ts";
import { DEFAULT_EXPORT, namespaceOf } from "./exports.ts";
import { evaluate } from "./expressions.ts";
import { distrust } from "./havoc.ts";
import { declareImports, importModule, runForEffects } from "./imports.ts";
import type { Machine } from "./machine.ts";
import { input, lostTo } from "./opaque.ts";
import { openPlaceholders } from "./placeholders.ts";
import { Scope } from "./scope.ts";
import { hoist, run } from "./statements.ts";
import { outlineOf } from "./syntax/outline.ts";
import { declaredNames } from "./syntax/nodes.ts";
import type { ObjectTerm, Value } from "./values.ts";

function runTopLevel(m: Machine, node: Node, scope: Scope, module: ObjectTerm): void {
  if (node.type === "ImportDeclaration") {
    if (node.specifiers.length === 0) runForEffects(m, importModule(m, node.source.value, scope.at(node)));
  } else if (node.type === "TSImportEqualsDeclaration") {
    const reference = node.moduleReference;
    if (reference.type !== "TSExternalModuleReference") return;
    declare(m, scope, node.id.name, importModule(m, reference.expression.value, scope.at(node)));
  } else if (node.type === "TSExportAssignment") module.slots.set("exports", evaluate(m, node.expression, scope));
  else if (node.type !== "ExportDefaultDeclaration") run(m, node, scope);
  else if (node.declaration.type.endsWith("Declaration") && declaredNames(node)[0]) run(m, node.declaration, scope);
  else declare(m, scope, DEFAULT_EXPORT, evaluate(m, node.declaration, scope));
}

function runData(m: Machine, scope: Scope): Value {
  const { program, path } = scope.source;
  const documents = program.body.flatMap((statement) => {
    if (statement.type !== "ExpressionStatement") return [];
    const place = scope.at(statement);
    return m.bounded(
      place,
      () => {
        const document = evaluate(m, statement.expression, scope);
        if (m.frame.own) m.observer.document(document);
        return document;
      },
      (gap): Value => lostTo(gap, place),
    );
  });
  const value = documents[0] ?? input("comes from an empty file", scope.at(program));
  m.modules.set(path, value);
  return value;
}

/** Runs a file's top level, on the frame at hand, and gives its exports. */
export function runModule(m: Machine, source: Source): Value {
  const { program, path } = source;
  const foreignWrites = outlineOf(source).foreignWrites.get(program);
  const outer = new Scope(source, undefined, {
    born: ALWAYS,
    foreignWrites: undefined,
    self: undefined,
    home: undefined,
  });
  const scope = new Scope(source, outer, { ...outer.activation, foreignWrites });
  if (source.language !== "script") return runData(m, scope);

  const exports = newObject(m, scope.at(program));
  exports.term.stars = [];
  const module = newObject(m, exports, new Map([["exports", exports]]));
  outer.add("exports", { value: exports, born: ALWAYS });
  outer.add("module", { value: module, born: ALWAYS });
  module.term.rest = input("is a part of `module`", module);
  const namespace = namespaceOf(m, scope);
  m.modules.set(path, namespace ?? exports);

  // A module is never left half-way, whatever needed it.
  const stepsLeft = m.deadline - m.steps;
  m.deadline = Infinity;
  for (const node of program.body) if (node.type === "ImportDeclaration") declareImports(m, node, scope);
  hoist(m, program.body, scope);
  for (const node of program.body) {
    const place = scope.at(node);
    m.bounded(
      place,
      () => runTopLevel(m, node, scope, module.term),
      (gap) => distrust(m, place, scope, gap),
    );
    // A module that throws is never used, so all later code can count on its having got this far.
    if (m.path !== ALWAYS && m.path !== NEVER) m.given.push(m.path);
    m.path = ALWAYS;
  }
  m.deadline = m.steps + stepsLeft;
  openPlaceholders(scope.values());
  m.frame.active = false;
  const value = namespace ?? module.term.slots.get("exports")!;
  m.modules.set(path, value);
  return value;
}

import type { Node, SwitchStatement, TryStatement, TSEnumDeclaration, VariableDeclaration } from "oxc-parser";
import { textOf } from "../modules/source.ts";
import { bind, declare } from "./assignments.ts";
import { evaluateCall } from "./calls.ts";
import { only } from "./choices.ts";
import { NEVER } from "./conditions.ts";
import { newObject } from "./containers.ts";
import { evaluate, test } from "./expressions.ts";
import { newTarget, type Target } from "./frames.ts";
import { newFunction } from "./functions.ts";
import { runLoop } from "./loops.ts";
import type { Machine } from "./machine.ts";
import { input } from "./opaque.ts";
import type { Scope } from "./scope.ts";
import { declarationOf, declaredNames, staticKey, unwrap } from "./syntax/nodes.ts";
import { writesIn } from "./syntax/writes.ts";
import { equal } from "./tests.ts";
import { primitive, storedBy, type Value, valueAt } from "./values.ts";

/** Declares what a block may use before the line that defines it. */
export function hoist(m: Machine, statements: readonly Node[], scope: Scope): void {
  for (const statement of statements) {
    const node = declarationOf(statement);
    if (node.type === "FunctionDeclaration" && node.id) declare(m, scope, node.id.name, newFunction(m, node, scope));
    else if (node.type === "TSInterfaceDeclaration" || node.type === "TSTypeAliasDeclaration") {
      const type = valueAt({ kind: "type", node, scope }, scope.at(node));
      if (!scope.own(node.id.name)) scope.add(node.id.name, { value: type, born: m.path });
    }
  }
}

export function runBlock(m: Machine, statements: readonly Node[], scope: Scope): void {
  hoist(m, statements, scope);
  for (const statement of statements) run(m, statement, scope);
}

export function run(m: Machine, node: Node, scope: Scope, labels: readonly string[] = []): void {
  if (m.path === NEVER) return;
  m.descend();
  const { path } = m;
  runNode(m, node, scope, labels);
  if (m.path !== path) m.tidyPath();
  m.nesting--;
}

function runDeclaration(m: Machine, node: VariableDeclaration, scope: Scope): void {
  const binding = node.kind === "var" ? "var" : "let";
  for (const { id, init } of node.declarations) {
    if (!init && binding === "var" && id.type === "Identifier" && scope.functionScope().own(id.name)) continue;
    const place = scope.at(id);
    const unset = (): Value =>
      node.declare ? input("is declared without a value", place) : primitive(undefined, place);
    bind(m, id, init ? evaluate(m, init, scope) : unset(), scope, binding);
  }
}

function runEnum(m: Machine, node: TSEnumDeclaration, scope: Scope): void {
  const object = newObject(m, scope.at(node));
  const members = scope.block();
  let next = 0;
  for (const entry of node.body.members) {
    const value = entry.initializer ? evaluate(m, entry.initializer, members) : primitive(next, scope.at(entry));
    const term = only(m, value)?.term;
    const name = staticKey(entry.id, false) ?? "";
    object.term.slots.set(name, storedBy(value, entry));
    members.add(name, { value, born: m.path });
    if (term?.kind !== "primitive" || typeof term.value !== "number") continue;
    object.term.slots.set(String(term.value), primitive(name, scope.at(entry.id)));
    next = term.value + 1;
  }
  declare(m, scope, node.id.name, object);
}

/** Runs code that `break` can leave. */
export function breakable(m: Machine, target: Target, body: () => void): void {
  const { targets } = m.frame;
  targets.push(target);
  body();
  targets.pop();
  m.path = m.conditions.or(m.path, target.broken);
}

function runSwitch(m: Machine, node: SwitchStatement, outer: Scope): void {
  const { conditions } = m;
  const subject = evaluate(m, node.discriminant, outer);
  const scope = outer.block();
  let unmatched = m.path;
  const entries = node.cases.map((clause) => {
    if (!clause.test || unmatched === NEVER) return NEVER;
    const matches = conditions.and(unmatched, equal(m, subject, evaluate(m, clause.test, scope), scope.at(clause)));
    unmatched = conditions.without(unmatched, matches);
    return matches;
  });
  breakable(m, newTarget("switch", []), () => {
    m.path = NEVER;
    node.cases.forEach((clause, index) => {
      m.path = conditions.or(m.path, clause.test ? entries[index]! : unmatched);
      runBlock(m, clause.consequent, scope);
    });
    if (node.cases.every((clause) => clause.test)) m.path = conditions.or(m.path, unmatched);
  });
}

function readsWritesOf(handler: Node, block: Node, scope: Scope): boolean {
  const text = textOf(scope.at(handler));
  return writesIn(block).some(({ kind, root, keys }) => kind === "assign" && text.includes(keys.at(-1) ?? root));
}

/**
 * The handler runs after the whole block, as if the block's last act had thrown. One that may read what the block
 * writes also runs as if its first act had.
 */
function runTry(m: Machine, { block, handler, finalizer }: TryStatement, scope: Scope): void {
  const { conditions, path: entered, thrown: outerThrown } = m;
  if (handler) m.thrown = NEVER;
  const early = handler && readsWritesOf(handler.body, block, scope) ? m.undecided() : NEVER;
  m.path = conditions.without(entered, early);
  run(m, block, scope);
  if (handler) {
    const failed = conditions.or(conditions.and(entered, conditions.or(early, m.undecided())), m.thrown);
    const succeeded = conditions.without(m.path, failed);
    const inner = scope.block();
    m.thrown = outerThrown;
    m.path = failed;
    if (handler.param) bind(m, handler.param, input("is a caught error", scope.at(handler.param)), inner, "let");
    run(m, handler.body, inner);
    m.path = conditions.or(m.path, succeeded);
  }
  if (!finalizer) return;
  const after = m.path;
  m.path = entered;
  run(m, finalizer, scope);
  m.path = conditions.and(m.path, after);
}

function jump(m: Machine, kind: "broken" | "continued", label: string | undefined): void {
  const target = m.frame.targets.findLast((candidate) =>
    label
      ? candidate.labels.includes(label)
      : candidate.kind === "loop" || (kind === "broken" && candidate.kind === "switch"),
  );
  if (target) target[kind] = m.conditions.or(target[kind], m.path);
  m.path = NEVER;
}

function runNamespace(m: Machine, name: string, body: readonly Node[], scope: Scope, node: Node): void {
  const inner = scope.block();
  runBlock(m, body, inner);
  const object = newObject(m, scope.at(node));
  for (const key of body.flatMap(declaredNames)) {
    const cell = inner.own(key);
    if (cell) object.term.slots.set(key, cell.value);
  }
  if (!scope.own(name)) declare(m, scope, name, object);
}

function runNode(m: Machine, node: Node, scope: Scope, labels: readonly string[]): void {
  switch (node.type) {
    case "ExpressionStatement": {
      const written = unwrap(node.expression);
      const expression = written.type === "AwaitExpression" ? unwrap(written.argument) : written;
      if (expression.type === "CallExpression") evaluateCall(m, expression, scope, "effect");
      else evaluate(m, node.expression, scope);
      return;
    }
    case "VariableDeclaration":
      return runDeclaration(m, node, scope);
    case "ReturnStatement": {
      const value = node.argument ? evaluate(m, node.argument, scope) : primitive(undefined, scope.at(node));
      if (m.path !== NEVER) m.frame.returns.push({ value, when: m.path });
      m.path = NEVER;
      return;
    }
    case "IfStatement": {
      const holds = test(m, node.test, scope);
      const { alternate } = node;
      const before = m.path;
      const otherwise = m.conditions.without(before, holds);
      const taken = (m.path = m.conditions.and(before, holds));
      run(m, node.consequent, scope);
      const afterConsequent = m.path;
      m.path = otherwise;
      if (alternate) run(m, alternate, scope);
      m.path = m.path === otherwise && afterConsequent === taken ? before : m.conditions.or(m.path, afterConsequent);
      return;
    }
    case "BlockStatement":
    case "StaticBlock":
      return runBlock(m, node.body, scope.block());
    case "ThrowStatement":
      evaluate(m, node.argument, scope);
      m.deadEnds++;
      m.thrown = m.conditions.or(m.thrown, m.path);
      m.path = NEVER;
      return;
    case "TryStatement":
      return runTry(m, node, scope);
    case "SwitchStatement":
      return runSwitch(m, node, scope);
    case "ForStatement":
    case "ForOfStatement":
    case "ForInStatement":
    case "WhileStatement":
    case "DoWhileStatement":
      return runLoop(m, node, scope, labels);
    case "BreakStatement":
      return jump(m, "broken", node.label?.name);
    case "ContinueStatement":
      return jump(m, "continued", node.label?.name);
    case "LabeledStatement":
      return breakable(m, newTarget("block", [node.label.name]), () =>
        run(m, node.body, scope, [...labels, node.label.name]),
      );
    case "ClassDeclaration":
      if (node.id) declare(m, scope, node.id.name, evaluate(m, node, scope));
      return;
    case "TSEnumDeclaration":
      return runEnum(m, node, scope);
    case "TSModuleDeclaration":
      if (node.id.type === "Identifier" && node.body && !node.declare)
        runNamespace(m, node.id.name, node.body.body, scope, node);
      return;
    case "ExportNamedDeclaration":
      if (node.declaration) run(m, node.declaration, scope);
      return;
    default:
  }
}

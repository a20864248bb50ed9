import type { DoWhileStatement, ForInStatement, ForOfStatement, ForStatement, WhileStatement } from "oxc-parser";
import { textOf } from "../modules/source.ts";
import { bind } from "./assignments.ts";
import { numberOf } from "./builtins/arrays.ts";
import { keysOf } from "./builtins/objects.ts";
import { NEVER } from "./conditions.ts";
import { type Sequence } from "./containers.ts";
import { counterOf, laterCounts } from "./counters.ts";
import { isLive } from "./deferral.ts";
import { iterate } from "./iteration.ts";
import { evaluate, test } from "./expressions.ts";
import { type LoopRun, newTarget, type Target } from "./frames.ts";
import { abandon, forgetLoop } from "./havoc.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { oneAmong } from "./members.ts";
import { lostTo } from "./opaque.ts";
import { dropped, noteItem, unlessDull, waits } from "./patience.ts";
import type { Scope } from "./scope.ts";
import { breakable, run } from "./statements.ts";
import type { Value } from "./values.ts";

type TestedLoop = ForStatement | WhileStatement | DoWhileStatement;
type ListLoop = ForOfStatement | ForInStatement;

function runBody(m: Machine, node: TestedLoop | ListLoop, scope: Scope, target: Target): void {
  run(m, node.body, scope);
  m.path = m.conditions.or(m.path, target.continued);
  target.continued = NEVER;
}

/** Runs code that stands for any number of runs. */
export function repeatedly<T>(m: Machine, code: () => T): T {
  m.repeating++;
  const result = code();
  m.repeating--;
  return result;
}

/** Turns are run one by one while each is certain to follow the last. Then one more stands for all the rest. */
function runTested(m: Machine, node: TestedLoop, outer: Scope, target: Target, loop: LoopRun): void {
  let scope = outer.block();
  if (node.type === "ForStatement" && node.init) {
    if (node.init.type === "VariableDeclaration") run(m, node.init, scope);
    else evaluate(m, node.init, scope);
  }
  const check = (): void => {
    if (!node.test || m.path === NEVER) return;
    // A counted loop may be building a list, so its test is made at once.
    const holds = node.type === "ForStatement" ? m.demand(() => test(m, node.test!, scope)) : test(m, node.test, scope);
    target.broken = m.conditions.or(target.broken, m.conditions.without(m.path, holds));
    m.path = m.conditions.and(m.path, holds);
  };
  const turn = (): void => {
    if (node.type !== "DoWhileStatement") check();
    runBody(m, node, scope, target);
    // A closure keeps the variables of its own turn.
    scope = scope.copy();
    if (node.type === "DoWhileStatement") check();
    else if (node.type === "ForStatement" && node.update && m.path !== NEVER) evaluate(m, node.update, scope);
  };

  // A loop that waits on the outside world is no list being built, however certain its test.
  const mostWithCalls = node.type === "ForStatement" && node.test ? LIMITS.loopTurns : 1;
  for (let turns = 1; m.path !== NEVER; turns++) {
    const { path, opaqueCalls } = m;
    turn();
    if (m.path !== path || turns >= (m.opaqueCalls === opaqueCalls ? LIMITS.loopTurns : mostWithCalls)) break;
  }
  if (m.path === NEVER) return;
  loop.widened = true;
  const counter = node.type === "ForStatement" ? counterOf(node, scope) : undefined;
  const next = numberOf(m, counter?.value);
  forgetLoop(m, node, scope);
  if (counter && next !== undefined) counter.value = laterCounts(m, node as ForStatement, next, scope) ?? counter.value;
  repeatedly(m, turn);
  loop.thrown = m.thrown;
  const goesOn = node.type === "DoWhileStatement" ? null : node.test;
  loop.repeats = goesOn && m.path !== NEVER ? m.conditions.and(test(m, goesOn, scope), m.path) : m.path;
  if (m.path !== NEVER) forgetLoop(m, node, scope);
}

function runOverList(m: Machine, node: ListLoop, scope: Scope, target: Target, loop: LoopRun): void {
  const place = scope.at(node.right);
  const list = evaluate(m, node.right, scope);
  const read = (): Sequence => iterate(m, node.type === "ForOfStatement" ? list : keysOf(m, list, place), place);
  const { items, gap } = read();
  const turn = (value: Value): void => {
    noteItem(m, value);
    const inner = scope.block();
    const { left } = node;
    if (left.type !== "VariableDeclaration") bind(m, left, value, inner, "assign");
    else bind(m, left.declarations[0]!.id, value, inner, left.kind === "var" ? "var" : "let");
    runBody(m, node, inner, target);
  };
  // A loop that works through records does the same for each, so one turn stands for the rest.
  const runRest = (start: number): void => {
    loop.widened = true;
    forgetLoop(m, node, scope);
    m.under(m.undecided(), () => repeatedly(m, () => turn(oneAmong(items.slice(start), gap, place))));
  };
  const runAll = (): void => {
    const { steps } = m;
    for (const [index, { value, when }] of items.entries()) {
      if (m.steps - steps > LIMITS.patience && !isLive(m, value) && waits(scope.at(node))) return runRest(index);
      m.under(when, () => turn(value));
    }
    if (gap && items.length === 0) m.under(m.undecided(), () => turn(lostTo(gap, place)));
  };
  if (gap) {
    loop.widened = true;
    repeatedly(m, runAll);
  } else {
    runAll();
    // A list that grows as it is read has more turns.
    const isDone = node.type === "ForInStatement" || m.path === NEVER || read().items.length <= items.length;
    if (isDone && !loop.widened) return;
  }
  loop.repeats = m.path;
  // More turns may follow, but a list that is empty has had none.
  if (m.path !== NEVER) m.under(m.undecided(), () => forgetLoop(m, node, scope));
}

export function runLoop(m: Machine, node: TestedLoop | ListLoop, scope: Scope, labels: readonly string[]): void {
  const place = scope.at(node);
  if (unlessDull(m, place, () => runWholeLoop(m, node, scope, labels))) return;
  abandon(m, node, scope);
  const exits = m.conditions.and(m.path, m.undecided());
  if (!/\breturn\b/.test(textOf(place))) return;
  m.frame.returns.unshift({ value: dropped(place), when: exits });
  m.path = m.conditions.without(m.path, exits);
}

function runWholeLoop(m: Machine, node: TestedLoop | ListLoop, scope: Scope, labels: readonly string[]): LoopRun {
  const { frame } = m;
  const target = newTarget("loop", labels);
  const loop: LoopRun = {
    place: scope.at(node),
    outer: frame.loop,
    entered: m.path,
    left: NEVER,
    repeats: NEVER,
    thrown: NEVER,
    widened: false,
  };
  frame.loop = loop;
  breakable(m, target, () => {
    if (node.type === "ForOfStatement" || node.type === "ForInStatement") runOverList(m, node, scope, target, loop);
    else runTested(m, node, scope, target, loop);
  });
  loop.left = target.broken;
  frame.loop = loop.outer;
  return loop;
}

import type { Node } from "oxc-parser";
import type { Place } from "../modules/source.ts";
import { bind } from "./assignments.ts";
import { firstOf } from "./choices.ts";
import { NEVER } from "./conditions.ts";
import { anyOf, escape, listOf, newArray, type Sequence } from "./containers.ts";
import { isLive } from "./deferral.ts";
import { runLater } from "./entries.ts";
import { evaluate } from "./expressions.ts";
import { Frame } from "./frames.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { computedFrom, input, lost, lostTo } from "./opaque.ts";
import { dropped, inFull, tentatively } from "./patience.ts";
import { isNearRequest } from "./relevance.ts";
import { type Activation, Scope } from "./scope.ts";
import { runBlock } from "./statements.ts";
import { outlineOf } from "./syntax/outline.ts";
import { withType } from "./types.ts";
import { type FunctionLike, type FunctionTerm, isContainer, primitive, type Value, valueAt } from "./values.ts";

const STEPS_PER_CALL = 12;

export interface Invocation {
  readonly self?: Value | undefined;
  readonly args: readonly Value[];
  /** The arguments as they are written, when a spread leaves their number open. `args` is then only the start. */
  readonly spread?: Sequence;
  /** Its result is thrown away. */
  readonly forEffect?: boolean;
  /** The call, or `undefined` when the function is run for its own sake. */
  readonly place: Place | undefined;
  /** Makes the arguments that are not given. Without it they are `undefined`. */
  readonly unknownArgument?: (parameter: Node) => Value;
  readonly afterSuper?: Activation["afterSuper"];
  readonly awaitsByYield?: boolean;
  /** Runs once the parameters are bound. */
  readonly prepare?: (scope: Scope) => void;
}

export type CallSite = Invocation & { readonly place: Place };

export function newFunction(
  m: Machine,
  node: FunctionLike,
  scope: Scope,
  traits?: Pick<FunctionTerm, "inline" | "home">,
): Value<FunctionTerm> {
  const value = valueAt<FunctionTerm>({ kind: "function", node, scope, madeIn: m.frame, ...traits }, scope.at(node));
  if (!traits?.home) runLater(m, value);
  return value;
}

/** The `arguments` of the function at hand. */
export function argumentsIn(m: Machine, { activation: { call } }: Scope, place: Place): Value | undefined {
  if (!call) return undefined;
  if (call.spread) return newArray(m, place, call.spread);
  return call.unknownArgument ? lost("is passed by the caller", place) : listOf(m, call.args, place);
}

/** Stands for whatever a caller may pass. */
export function anyArgument(owner: Node | undefined, scope: Scope): (parameter: Node) => Value {
  return (parameter) => {
    const value = input("is passed by the caller", scope.at(parameter));
    value.term.parameterOf = owner;
    value.term.optional = (parameter as { optional?: boolean }).optional === true;
    return value;
  };
}

/** Recursion is followed while it is certain, or while it goes down into data that was there before. */
function isEndless(m: Machine, node: Node, { args, self }: Invocation): boolean {
  const isTooDeep = m.frame.depth >= LIMITS.callDepth;
  for (let frame: Frame | undefined = m.frame; frame; frame = frame.caller) {
    const { run } = frame;
    if (run?.node !== node) continue;
    // Otherwise each of its branches would go down to the limit again.
    if (isTooDeep && !m.bottomless.has(node)) {
      m.bottomless.add(node);
      m.skip(`comes from a recursion over ${LIMITS.callDepth} calls deep`, { source: run.source, node });
    }
    if (m.bottomless.has(node)) return true;
    if (args.every((arg, index) => arg.term === run.args[index]?.term) && self?.term === run.self?.term) return true;
    const descends = ({ term }: Value, index: number): boolean =>
      term !== run.args[index]?.term && isContainer(term) && term.id < run.firstId;
    return run.path !== m.path && !args.some(descends);
  }
  return isTooDeep;
}

function bindParameters(m: Machine, node: FunctionLike, { args, unknownArgument }: Invocation, scope: Scope): void {
  node.params.forEach((written, index) => {
    const parameter = written.type === "TSParameterProperty" ? written.parameter : written;
    const place = scope.at(parameter);
    if (parameter.type === "RestElement") {
      const rest =
        unknownArgument && index >= args.length ? unknownArgument(parameter) : listOf(m, args.slice(index), place);
      return bind(m, parameter.argument, rest, scope, "let");
    }
    bind(m, parameter, args[index] ?? unknownArgument?.(parameter) ?? primitive(undefined, place), scope, "let");
  });
}

function withoutThisParameter(node: FunctionLike): FunctionLike {
  const [first] = node.params;
  return first?.type === "Identifier" && first.name === "this" ? { ...node, params: node.params.slice(1) } : node;
}

function runBody(m: Machine, callee: Value<FunctionTerm>, call: Invocation): Value {
  const { node, scope: outer, home, inline, madeIn } = callee.term;
  const { frame: caller, path, deadEnds } = m;
  // A callback that runs while the code around it does is part of that code, not a wrapper that it calls.
  const isPartOfMaker = inline && madeIn.active;
  const wrappers = isPartOfMaker ? madeIn.wrappers : call.place ? [...caller.wrappers, call.place] : caller.wrappers;
  m.step(STEPS_PER_CALL);
  const frame = new Frame(caller, wrappers, caller.own);
  frame.run = { source: outer.source, node, args: call.args, self: call.self, path: m.path, firstId: m.nextId };

  const isArrow = node.type === "ArrowFunctionExpression";
  const scope = new Scope(outer.source, outer, {
    born: m.path,
    foreignWrites: outlineOf(outer.source).foreignWrites.get(node),
    self: isArrow ? outer.activation.self : call.self,
    home: isArrow ? outer.activation.home : home,
    call: isArrow ? outer.activation.call : call,
    afterSuper: call.afterSuper,
    awaitsByYield: call.awaitsByYield,
  });
  m.frame = frame;
  if (node.type === "FunctionExpression" && node.id) scope.add(node.id.name, { value: callee, born: m.path });
  bindParameters(m, withoutThisParameter(node), call, scope);
  call.prepare?.(scope);
  let end: Value = primitive(undefined, callee);
  const { demanding } = m;
  // Nothing needs the result of a call that is made for its effects.
  if (call.forEffect) m.demanding = false;
  if (node.body?.type === "BlockStatement") runBlock(m, node.body.body, scope);
  else if (node.body) end = evaluate(m, node.body, scope);
  else end = input("comes from a function that is only declared", callee);
  m.demanding = demanding;
  if (m.path !== NEVER) frame.returns.push({ value: end, when: m.path });
  m.path =
    m.deadEnds === deadEnds
      ? path
      : anyOf(
          m,
          frame.returns.map(({ when }) => when),
        );
  frame.active = false;
  m.frame = caller;

  if (node.generator && !call.awaitsByYield) return input("comes from a generator", call.place ?? callee);
  const result = firstOf(
    frame.returns.map(({ value, when }) => ({ value, when: m.conditions.within(when, path) })),
    callee,
  );
  return node.returnType ? withType(m, result, node.returnType.typeAnnotation, outer) : result;
}

function attempt(m: Machine, callee: Value<FunctionTerm>, call: Invocation, place: Place): Value {
  const { node } = callee.term;
  const { progress } = m;
  const isPromising = !m.insisting && call.args.some((arg) => isLive(m, arg));
  const isHopeless = !m.insisting && !isPromising && m.tiresome.has(node);
  const isNear = m.patience === Infinity && isNearRequest(m, callee.term.scope.source, node, isPromising ? 2 : 1);
  const result = isHopeless ? undefined : tentatively(m, () => runBody(m, callee, call), isPromising, isNear);
  m.barrenCalls.set(node, m.progress > progress ? -Infinity : (m.barrenCalls.get(node) ?? 0) + 1);
  if (result) return result;
  m.tiresome.add(node);
  const unknown = dropped(place);
  escape(m, call.args, unknown.term);
  return unknown;
}

/** Runs one of the user's functions. */
export function invoke(m: Machine, callee: Value<FunctionTerm>, invocation: Invocation): Value {
  const { node, bound } = callee.term;
  const call = bound ? { ...invocation, self: bound.self, args: [...bound.args, ...invocation.args] } : invocation;
  const place = call.place ?? callee;
  if (isEndless(m, node, call)) return computedFrom(lost("comes from a recursive call", place), call.args);
  if (call.place && !m.called.has(node)) m.called.set(node, 0);
  // Any other function of the analysed file also gets a run for its own sake.
  const isOnlyRun = callee.term.scope.source === m.source && (callee.term.inline === true || !call.place);
  const run = (): Value =>
    isOnlyRun ? inFull(m, m.insisting, () => runBody(m, callee, call)) : attempt(m, callee, call, place);
  if (m.frame.depth > 1 || !call.place) return run();
  return m.bounded(place, run, (gap) => {
    escape(m, call.args, gap);
    return lostTo(gap, place);
  });
}

import { callGlobal } from "./builtins/functions.ts";
import { callOnUnknownList } from "./builtins/unknown-lists.ts";
import { callFamiliar } from "./builtins/libraries.ts";
import { callMethod, callValue } from "./calls.ts";
import { escape } from "./containers.ts";
import { isLogging } from "./deferral.ts";
import { Frame } from "./frames.ts";
import { anyArgument, type CallSite, invoke } from "./functions.ts";
import { GLOBAL, globalValue } from "./globals.ts";
import { repeatedly } from "./loops.ts";
import type { Machine } from "./machine.ts";
import { CALL, computedFrom, input, type Opaque, stepFrom } from "./opaque.ts";
import { testOf } from "./postponed.ts";
import { isRelevant } from "./relevance.ts";
import { calleeName } from "./syntax/nodes.ts";
import { opaqueTruthy, truthy } from "./tests.ts";
import { byType } from "./types.ts";
import { type FunctionTerm, isContainer, isOpaque, type Value } from "./values.ts";

/** Names that say that a function only reads what it is given. */
const READS_ONLY =
  /^(json|send|write|end|stringify|serialize|inspect|expect|assert|to[A-Z]|is[A-Z]|has|includes|get|count|estimate|validate|(safe)?[pP]arse|compile|clone|push|concat|add$|set$|register|create|resolve|yield|use[A-Z])/;

/** As in `Reflect.set(object, key, value)` and lodash's `set`. */
const CHANGES_FIRST = /^(set|deleteProperty|definePropert(y|ies)|setPrototypeOf)$/;

const TAKES_HANDLER = /^(setTimeout|setInterval|addEventListener|listen|get|post|put|patch|all|use)$/;

const ASSERTS_TRUTH = /^(assert|invariant|ok)$/;
const ASSERTS = /^(assert|ensure)[A-Z]/;

export function callOpaqueMethod(m: Machine, owner: Value<Opaque>, key: string, call: CallSite): Value | undefined {
  const typed = byType(m, owner);
  if (typed) return callMethod(m, typed, key, call);
  const isLibraryFunction = owner.term.library && owner.term.step !== CALL && owner.term.parent;
  if (isLibraryFunction && key === "bind") return owner;
  if (isLibraryFunction && key === "call")
    return callValue(m, owner, { ...call, self: call.args[0], args: call.args.slice(1) });
  return callOnUnknownList(m, owner, key, call);
}

/**
 * Inside a function, a callback is taken to run at once, or not at all. A handler, and any callback at the top level,
 * waits for the end of the code around it.
 */
function runCallbacks(m: Machine, name: string, { args, place }: CallSite): void {
  if (m.frame.depth === 0 || !m.frame.own) return;
  for (const arg of args) {
    const { term } = arg;
    if (term.kind !== "function" || !isRelevant(m, term.scope.source, term.node)) continue;
    if (!term.inline && term.madeIn.depth === 0) continue;
    const { path, thrown, frame } = m;
    const unknownArgument = anyArgument(undefined, term.scope);
    const run = (): Value => invoke(m, arg as Value<FunctionTerm>, { args: [], place, unknownArgument });
    if (TAKES_HANDLER.test(name) && term.inline) {
      const runAlone = (): void => {
        m.frame = new Frame(undefined, frame.wrappers, true);
        m.called.set(term.node, 0);
        invoke(m, arg as Value<FunctionTerm>, { args: [], place: undefined, unknownArgument });
      };
      m.tasks.push({ place, path, run: runAlone });
      continue;
    }
    m.under(m.undecided(), () => repeatedly(m, run));
    m.path = path;
    m.thrown = thrown;
  }
}

/** A literal that is written in the call has no other reader, but what it holds may. */
function sharedParts(value: Value, forEffect: boolean): Value[] {
  const { term } = value;
  if (value.from) return [value];
  return forEffect && term.kind === "object" ? [...term.slots.values()].filter((part) => part.from) : [];
}

/** The code after an assertion runs only where it holds. */
function passAssertion(m: Machine, { term: result }: Value<Opaque>, module: string, name: string): void {
  const [subject] = result.args!;
  if (!subject) return;
  const isPlain = ASSERTS_TRUTH.test(name);
  if (!isPlain && !ASSERTS.test(name) && !/^(node:)?assert\b/.test(module)) return;
  const holds = isPlain ? testOf(m, [subject], () => truthy(m, subject)) : opaqueTruthy(m, result);
  m.deadEnds++;
  m.path = m.conditions.and(m.path, holds);
}

/** What a model or a client tells of itself, such as `model.modelId`, follows from how it was made. A reply doesn't. */
function noteMaking(callee: Opaque, result: Value<Opaque>): void {
  const { term } = result;
  const isData = (arg: Value): boolean => isContainer(arg.term) || isOpaque(arg.term) || arg.term.kind === "text";
  term.free = term.uses !== undefined || (callee.path.includes(CALL) && term.args!.some(isData));
  if (term.free) term.origins = undefined;
  else computedFrom(result, term.args!);
}

export function callOpaque(m: Machine, callee: Value<Opaque>, call: CallSite): Value {
  const { term } = callee;
  const { args, place } = call;
  const isGlobal = term.library?.module === GLOBAL;
  const builtin = isGlobal ? callGlobal(m, term.path, call) : undefined;
  if (builtin) return builtin;
  if (term.library?.module === "node:module" && term.step === "createRequire") return globalValue(m, "require", place);
  const name = (place.node.type === "CallExpression" && calleeName(place.node.callee)) || term.step;
  const familiar = callFamiliar(m, term, name, call);
  if (familiar) return familiar;

  const result = isGlobal ? input(`comes from \`${term.path}()\``, place) : stepFrom(callee, CALL, place);
  result.term.args = args;
  term.uses?.push({ kind: "call", args, result: result.term, place, when: m.path });
  const isKnown = term.library !== undefined && !isGlobal && m.observer.knows(term.library.module);
  const replaced = m.observer.call(callee, result);
  if (!isKnown || result.term.uses) m.opaqueCalls++;
  if (isKnown && !term.library!.module.startsWith("zod")) noteMaking(term, result);
  if (replaced ?? isKnown) return replaced ?? result;

  computedFrom(result, term.parent && !term.library ? [term.parent, ...args] : args);
  runCallbacks(m, name, call);
  if (call.forEffect && !isGlobal) passAssertion(m, result, term.library?.module ?? "", name);
  const mayChangeAll = !isGlobal && !isLogging(call) && !READS_ONLY.test(name);
  const exposed = mayChangeAll ? args : args.slice(0, Number(CHANGES_FIRST.test(name)));
  const shared = exposed.flatMap((arg) => sharedParts(arg, call.forEffect ?? false));
  if (shared.length > 0) escape(m, shared, { reason: `may be changed by \`${name || "a call"}\``, place });
  return result;
}

import { walk } from "../modules/walk.ts";
import { isPending } from "./choices.ts";
import type { CallSite } from "./functions.ts";
import type { Machine } from "./machine.ts";
import { isEmpty } from "./placeholders.ts";
import { isRelevant } from "./relevance.ts";
import { calleeName } from "./syntax/nodes.ts";
import { isMutator, LIST_METHODS, rootsWrittenIn, writesIn } from "./syntax/writes.ts";
import { type ClassTerm, type FunctionTerm, isContainer, type ObjectTerm, type Value } from "./values.ts";

const LOGGING = new Set(["log", "debug", "info", "warn", "error", "trace", "verbose", "fatal", "dir", "table"]);
const TELLING_KEYS = ["model", "modelId", "tools", "description", "inputSchema", "input_schema"];
/** A callee may repair a schema, a choice or a thinking mode in place, whatever becomes of its result. */
const REPAIRABLE_KEYS = ["properties", "tool_choice", "toolChoice", "thinking", "budget_tokens"];
const REPAIRABLE_TYPES = new Set<unknown>(["object", "any", "tool"]);

/** How often a function of the analysed file is run for a call that tells it nothing. */
const MOST_DULL_CALLS = 2;
/** How often a function is run in the hope of a tool or a request, when it has never led to one. */
const MOST_BARREN_CALLS = 2;
const MOST_PARTS = 16;

export function isLogging({ place: { node }, args }: CallSite): boolean {
  if (node.type !== "CallExpression" || !LOGGING.has(calleeName(node.callee) ?? "")) return false;
  return args.every(({ term }) => term.kind !== "function");
}

function isRepairable({ slots }: ObjectTerm): boolean {
  const type = slots.get("type")?.term;
  return (
    (type?.kind === "primitive" && REPAIRABLE_TYPES.has(type.value)) || REPAIRABLE_KEYS.some((key) => slots.has(key))
  );
}

/** The outcome of a test, which a function like `assert` throws on. */
function isVerdict({ term, node }: Value): boolean {
  const outcome = term.kind === "choice" ? term.yes.term : term;
  return outcome.kind === "primitive" && typeof outcome.value === "boolean" && node.type !== "Literal";
}

/** Whether the callee could change it, send it, register it or guard against it. */
export function isLive(m: Machine, value: Value, forEffect = false, depth = 0): boolean {
  const { term } = value;
  const inner = (part: Value): boolean => depth < 3 && isLive(m, part, forEffect, depth + 1);
  // An empty container is passed in order to be filled.
  if (depth === 0 && value.from && isContainer(term) && !term.gap && isEmpty(term)) return true;
  switch (term.kind) {
    case "primitive":
      return typeof term.value === "string" && term.value.length < 200 && term.value.includes("claude");
    case "choice":
      return inner(term.yes) || inner(term.no);
    case "lazy":
      return term.result ? inner(term.result) : forEffect;
    case "object":
      if (term.generic) return false;
      if (
        (value.from && (forEffect || isRepairable(term))) ||
        (term.instanceOf && isRelevant(m, term.instanceOf.scope.source, term.instanceOf.node))
      )
        return true;
      return (
        TELLING_KEYS.some((key) => term.slots.has(key)) || [...term.slots.values()].slice(0, MOST_PARTS).some(inner)
      );
    case "array":
      return (
        (forEffect && value.from !== undefined) || term.items.slice(0, MOST_PARTS).some((item) => inner(item.value))
      );
    case "map":
    case "set":
      return forEffect;
    case "function":
    case "class":
      return isRelevant(m, term.scope.source, term.node);
    case "symbol":
      return m.observer.knows(term.library!.module);
    case "unknown":
      return term.uses !== undefined || term.serialises !== undefined;
    default:
      return false;
  }
}

function hasLiveArgument(m: Machine, call: CallSite): boolean {
  const args = call.spread?.items.map(({ value }) => value) ?? call.args;
  if (call.forEffect && args[0] && isVerdict(args[0])) return !isLogging(call);
  return !isLogging(call) && args.some((arg) => isLive(m, arg, call.forEffect ?? false));
}

function isInformative({ term }: Value): boolean {
  return term.kind !== "unknown" && term.kind !== "text" && !(term.kind === "object" && (term.generic ?? term.stars));
}

/** Whether a call's effects are needed, and not only its result. */
export function mustCallNow(
  m: Machine,
  call: CallSite,
  telling: () => boolean,
  callee?: FunctionTerm | ClassTerm,
): boolean {
  if (hasLiveArgument(m, call)) return true;
  const tellsSomething = call.args.some(isInformative);
  const self = call.self?.term;
  const writesSelf = (): boolean => callee !== undefined && rootsWrittenIn(callee.node).has("this");
  const isOnInstance = self?.kind === "object" && !self.stars && !self.generic && !isLogging(call);
  if (isOnInstance && (tellsSomething || (call.args.length > 0 && writesSelf()))) return true;
  if (!m.frame.own && (!call.forEffect || (self?.kind === "object" && self.generic))) return false;
  if (!telling() || (callee && (m.barrenCalls.get(callee.node) ?? 0) >= MOST_BARREN_CALLS)) return false;
  // A local function is told things through the variables around it.
  if (callee?.kind === "function" && callee.madeIn.depth > 0) return true;
  if (tellsSomething || (call.self && isInformative(call.self))) return true;
  // With nothing to tell it, a function does what it does for any caller, and its own file reports that.
  if (callee?.scope.source !== m.source) return call.forEffect === true && call.args.length === 0;
  const dullCalls = m.called.get(callee.node) ?? 0;
  m.called.set(callee.node, dullCalls + 1);
  return dullCalls < MOST_DULL_CALLS || call.args.length === 0;
}

/** Whether a callback writes, or reads a variable that the analysed file writes. */
function dependsOnTime(m: Machine, { term }: Value): boolean {
  if (term.kind !== "function") return false;
  const { node, scope } = term;
  let depends = writesIn(node).length > 0;
  if (depends || scope.source !== m.source) return depends;
  const written = rootsWrittenIn(scope.source.program);
  walk(node, (inner) => {
    depends ||= inner.type === "Identifier" && written.has(inner.name) && scope.find(inner.name) !== undefined;
  });
  return depends;
}

/** Whether a method call on a value that is put off must be made now. */
export function mustReadReceiver(m: Machine, owner: Value, method: string, call: CallSite): boolean {
  if (isLogging(call)) return false;
  if (LIST_METHODS.has(method) && call.args.some((arg) => dependsOnTime(m, arg))) return true;
  return isMutator(method) || hasLiveArgument(m, call) || (isPending(owner) && owner.term.telling());
}

import { NEVER } from "../../evaluator/conditions.ts";
import type { LoopRun } from "../../evaluator/frames.ts";
import type { Machine } from "../../evaluator/machine.ts";
import type { Opaque, Use } from "../../evaluator/opaque.ts";
import { opaqueEquals, opaqueTruthy } from "../../evaluator/tests.ts";
import { type Place, rangeOf } from "../../modules/source.ts";
import { fieldOf, idReadsOf, indexIn, isAnswered, type Reading, type Taken } from "./blocks.ts";
import { callsOf, isInside, readOf, usesOf } from "./uses.ts";

type Iteration = Use & { kind: "iterate" };

const COMPARED_WITH_ONE = /^\s*(?:(?:>|<=|[!=]==?)\s*1|(?:<|>=)\s*2)\b/;
const COMPARISON_LENGTH = 16;

/** Where one call is picked and answered, if nothing sees to the others. */
export function firstCallOnly(m: Machine, { taken, lists }: Reading): Place | undefined {
  if (lists.some(checksForOne)) return undefined;
  const handled = taken.filter(({ block }) => fieldOf(block, "id"));
  const positions = new Set(handled.flatMap(({ by }) => (typeof by === "number" ? [by] : [])));
  const takesRest = taken.some(({ place }) => place.node.type === "ArrayPattern") || lists.some(isCutAtStart);
  if (positions.size > 1 || takesRest || !handled.some(isAnswered)) return undefined;

  const cuts = new Map(lists.flatMap(cutsToOne));
  const places = new Map<Opaque, Place | undefined>();
  for (const each of handled) {
    if (!places.has(each.block))
      places.set(each.block, cuts.get(each.from) ?? (each.by === "turn" ? singleTurnOf(m, each) : each.place));
  }
  return [...places.values()].includes(undefined) ? undefined : [...places.values()][0];
}

function boundsOf({ args }: Use & { kind: "call" }): unknown[] {
  return args.map(({ term, from }) => (term.kind === "primitive" && !from ? term.value : undefined));
}

/** `slice(1)`, or a batch. */
function isCutAtStart(list: Opaque): boolean {
  return callsOf(list, "slice", "splice").some((call) => call.args.length > 0 && boundsOf(call)[0] !== 0);
}

/** The results of `slice(0, 1)`, with where each is cut. */
function cutsToOne(list: Opaque): [Opaque, Place][] {
  return callsOf(list, "slice").flatMap((call) => (boundsOf(call)[1] === 1 ? [[call.result, call.place]] : []));
}

/** The comparison's result is not watched, so it is read from the text that follows `length`. */
function checksForOne(list: Opaque): boolean {
  return usesOf(list, "read").some(({ key, place: { source, node } }) => {
    const [, end] = rangeOf(node);
    return key === "length" && COMPARED_WITH_ONE.test(source.text.slice(end, end + COMPARISON_LENGTH));
  });
}

/** The loop that gets to one call alone: it stops there, or keeps one block for the code after it. */
function singleTurnOf(m: Machine, { block, from }: Taken): Place | undefined {
  const iterations = usesOf(from, "iterate").filter(({ element }) => element === block);
  const stopping = iterations.filter((iteration) => stopsAtCall(m, from, iteration));
  const others = iterations.filter((iteration) => !stopping.includes(iteration));
  // A closure that is made for each block may run at any time.
  const isRepeated = (read: Use & { kind: "read" }): boolean =>
    others.some(
      ({ repeating, place, loop }) =>
        read.repeating > repeating ||
        indexIn(place) !== undefined ||
        isInside(read.place, loop && goesOver(loop, place) ? loop.place : place),
    ) && !stopping.some(({ loop }) => isWithin(read.loop, loop));
  return idReadsOf(block).some(isRepeated) ? undefined : (stopping[0] ?? others.at(-1))?.place;
}

function isWithin(inner: LoopRun | undefined, loop: LoopRun | undefined): boolean {
  return inner !== undefined && (inner === loop || isWithin(inner.outer, loop));
}

/** Whether the loop is the one that takes the blocks here, and not one around it. */
function goesOver({ place: { node } }: LoopRun, place: Place): boolean {
  return node.type === "ForOfStatement" ? node.right === place.node : indexIn(place) !== undefined;
}

function stopsAtCall(m: Machine, list: Opaque, { loop, place, element, when }: Iteration): boolean {
  if (!loop?.widened || !goesOver(loop, place)) return false;
  const [length, type, toolUse] = [readOf(list, "length"), readOf(element, "type"), readOf(element, "toolUse")];
  const isCall = [
    when,
    ...[length, element, toolUse].flatMap((value) => (value ? [opaqueTruthy(m, value)] : [])),
    ...(type ? [opaqueEquals(m, type, "tool_use")] : []),
  ];
  return isCall.reduce((a, b) => m.conditions.and(a, b), loop.repeats) === NEVER;
}

import type { Condition } from "../../evaluator/conditions.ts";
import type { LoopRun } from "../../evaluator/frames.ts";
import type { Atom, Machine } from "../../evaluator/machine.ts";
import { CALL, type Opaque } from "../../evaluator/opaque.ts";
import type { Place } from "../../modules/source.ts";
import { isForced } from "../../records/request.ts";
import type { ReplyUse } from "../../records/usage.ts";
import type { SeenRequest } from "../survey.ts";
import { fieldOf, isSentBack, type Reading, readingOf } from "./blocks.ts";
import { callSignalsOf } from "./call-signals.ts";
import { callsOf, usesOf } from "./uses.ts";

type Endless = ReplyUse["endlessForcing"];

function alwaysForces({ possibilities }: SeenRequest): boolean {
  return possibilities.every(({ choice }) => isForced(choice));
}

/** The SDK's own loop sends the same choice on every turn, unless the program steps through it. */
export function endlessRunner(runner: Opaque): Endless {
  if (!runner.path.endsWith(`.toolRunner${CALL}`)) return undefined;
  if (usesOf(runner, "iterate").length > 0 || callsOf(runner, "setMessagesParams").length > 0) return undefined;
  const params = runner.args?.[0]?.term;
  return params?.kind === "object" && !params.gap && !params.slots.has("max_iterations") ? "unbounded" : "bounded";
}

/** Whether a loop forces a call in each of a later turn's requests, goes on after every call, and ends at an answer. */
export function endlessLoop(m: Machine, loop: LoopRun, requests: readonly SeenRequest[]): Endless {
  if (/^For(?:Of|In)/.test(loop.place.node.type) || !requests.every(alwaysForces)) return undefined;
  const reading = readingOf(...requests.flatMap(({ reply }) => reply ?? []));
  if (!continuesConversation(reading, loop.place)) return undefined;

  const { conditions } = m;
  const path = requests.map((seen) => seen.path).reduce((a, b) => conditions.or(a, b));
  const { onCall, onAnswer, subjects } = callSignalsOf(m, reading);
  const isSignal = ({ subject }: Atom): boolean => subject !== undefined && subjects.has(subject);
  // An error is not how the loop is meant to end.
  const stays = conditions.and(path, conditions.or(loop.repeats, loop.thrown));
  const afterCall = conditions.forSome(conditions.and(conditions.and(path, loop.repeats), onCall), isSignal);
  const afterAnswer = conditions.forSome(conditions.and(stays, onAnswer), isSignal);
  if (conditions.implies(afterCall, afterAnswer)) return undefined;

  const exits = otherExitsOf(m, loop, conditions.without(conditions.and(path, onCall), stays), path);
  if (exits.some(({ foreign }) => foreign)) return undefined;
  const causes = exits
    .flatMap(({ subject }) => subject ?? [])
    .filter((cause) => !subjects.has(cause) && !isFailure(cause) && !isFromOtherBlocks(cause, loop, reading));
  // A limit with a default, as in `options?.maxTurns ?? 10`, is tested for being there too.
  const limits = new Set(causes.filter(isLimit).flatMap((limit) => [limit, ...(limit.operands ?? []).flatMap(lineOf)]));
  if (!causes.every((cause) => limits.has(cause))) return undefined;
  return causes.length > 0 ? "bounded" : "unbounded";
}

/** The tests that can end the loop although Claude has made a call. */
function otherExitsOf({ conditions }: Machine, loop: LoopRun, leaves: Condition, path: Condition): Atom[] {
  const testedBetween = (start: Condition, end: Condition): Atom[] => {
    const before = conditions.atomsOf(start);
    return [...conditions.atomsOf(end)].filter((atom) => !before.has(atom));
  };
  // Outside state reads the same on every turn, so only the first turn shows that it can end the loop.
  const earlier = testedBetween(loop.entered, conditions.or(path, conditions.and(loop.entered, loop.thrown)));
  const outside = earlier.filter(({ subject }) => !subject || (subject.free && !comesFromReply(subject)));
  return [...testedBetween(path, leaves), ...outside];
}

/** What a loop over the blocks may have written on its other turns, the one turn that was run has written too. */
function isFromOtherBlocks({ place: { node } }: Opaque, loop: LoopRun, { lists }: Reading): boolean {
  const iterations = lists.flatMap((list) => usesOf(list, "iterate"));
  return node !== loop.place.node && iterations.some((iteration) => iteration.loop?.place.node === node);
}

/** A loop over separate inputs feeds nothing back. */
function continuesConversation(reading: Reading, loop: Place): boolean {
  const writesResults = /tool_use_id|toolResult/.test(loop.source.text);
  return writesResults || isSentBack(reading) || reading.taken.some(({ block }) => fieldOf(block, "id"));
}

/** A comparison of a counter or a clock: computed, but from nothing that Claude or a tool gave. */
function isLimit({ step, operands, tests }: Opaque): boolean {
  const isComparedWithNumber = [...(tests?.equals?.keys() ?? [])].some((value) => typeof value === "number");
  return step === "" && (operands ? !operands.some(comesFromReply) : isComparedWithNumber);
}

function isFailure({ step, parent }: Opaque): boolean {
  const ofReply = parent?.term.uses !== undefined && !parent.term.path.includes(".content");
  return step === "aborted" || (ofReply && (step === "error" || step === "status"));
}

function comesFromReply(value: Opaque): boolean {
  return lineOf(value).some((step) => [step, ...(step.operands ?? [])].some(({ uses }) => uses));
}

/** The value, and each one that it is a member or a result of. */
function lineOf(value: Opaque): Opaque[] {
  const line = [value];
  for (const { parent } of line) if (parent) line.push(parent.term);
  return line;
}

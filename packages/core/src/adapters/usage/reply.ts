import type { LoopRun } from "../../evaluator/frames.ts";
import type { Opaque } from "../../evaluator/opaque.ts";
import type { Place } from "../../modules/source.ts";
import type { ReplyUse } from "../../records/usage.ts";
import { append } from "../../text/multimap.ts";
import type { SeenRequest, Survey } from "../survey.ts";
import { fieldOf, isSentBack, isTestedForCall, isUsedAsCall, type Reading, readingOf } from "./blocks.ts";
import { endlessLoop, endlessRunner } from "./endless.ts";
import { firstCallOnly } from "./first-call.ts";
import { callsOf, isInside, readOf, siteAt, usesOf } from "./uses.ts";

/** Sets `reply` on each request, once the whole file has run and every use of each reply is known. */
export function noteReplies({ machine: m, requests }: Survey): void {
  const requestsByLoop = new Map<LoopRun, SeenRequest[]>();
  for (const seen of requests) for (const loop of seen.laterTurnOf) append(requestsByLoop, loop, seen);
  const endless = new Map([...requestsByLoop].map(([loop, inside]) => [loop, endlessLoop(m, loop, inside)]));

  const picks = new Set<Place>();
  for (const { reply, possibilities, laterTurnOf } of requests) {
    // Frameworks run the loop themselves, and give replies of their own shapes.
    if (!reply || !possibilities.some(({ dialect }) => dialect === "messages" || dialect === "converse")) continue;
    const reading = readingOf(reply);
    // In `while (reply.stop_reason === "tool_use") { …; reply = await create(…) }`, only the first reply is seen in use.
    const isForNextTurn = reading.contents.length === 0 && readOf(reply, "stop_reason") !== undefined;
    const inherited = isForNextTurn
      ? [...picks].find((pick) => laterTurnOf.some(({ place }) => isInside(pick, place)))
      : undefined;
    const first = firstCallOnly(m, reading) ?? inherited;
    if (first) picks.add(first);
    const positional = positionalCall(reading);
    const use: ReplyUse = {
      firstCallOnly: first && siteAt(first),
      positionalCall: positional && siteAt(positional),
      endlessForcing: endlessRunner(reply) ?? laterTurnOf.map((loop) => endless.get(loop)).find(Boolean),
      onlyReadsInput: onlyReadsInput(reading),
    };
    for (const request of possibilities) Object.assign(request, { reply: use });
  }
}

/** Where the first block is taken for the call, if no other block is looked at for one. */
function positionalCall({ taken, contents, lists }: Reading): Place | undefined {
  const calls = taken.filter(({ block }) => isUsedAsCall(block));
  const searches = (list: Opaque): boolean =>
    callsOf(list, "find", "findLast", "filter").some(({ element }) => isTestedForCall(element));
  const isFirstAlone = calls.every(({ by, from }) => by === 0 && contents.includes(from));
  return isFirstAlone && !lists.some(searches) ? calls[0]?.place : undefined;
}

function onlyReadsInput(reading: Reading): boolean {
  const { taken } = reading;
  const isRun = taken.some(({ block }) => {
    const name = fieldOf(block, "name");
    return fieldOf(block, "id") ?? (name && usesOf(name, "compare").length === 0);
  });
  return !isSentBack(reading) && !isRun && taken.some(({ block }) => fieldOf(block, "input"));
}

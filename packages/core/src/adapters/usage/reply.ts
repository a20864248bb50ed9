import type { Opaque } from "../../evaluator/opaque.ts";
import type { Place } from "../../modules/source.ts";
import type { ReplyUse } from "../../records/usage.ts";
import type { Survey } from "../survey.ts";
import { fieldOf, isSentBack, isTestedForCall, isUsedAsCall, type Reading, readingOf } from "./blocks.ts";
import { alwaysForces, endlessLoop, endlessRunner } from "./endless.ts";
import { firstCallOnly } from "./first-call.ts";
import { callsOf, siteAt, usesOf } from "./uses.ts";

/** Sets `reply` on each request, once the whole file has run and every use of each reply is known. */
export function noteReplies({ machine: m, requests }: Survey): void {
  const relaxedLoops = new Set(
    requests.filter((seen) => seen.laterTurn && !alwaysForces(seen)).map(({ loop }) => loop),
  );
  for (const seen of requests) {
    const { reply, possibilities, laterTurn, loop } = seen;
    // Frameworks run the loop themselves, and give replies of their own shapes.
    if (!reply || !possibilities.some(({ dialect }) => dialect === "messages" || dialect === "converse")) continue;
    const reading = readingOf(reply);
    const first = firstCallOnly(m, reading);
    const positional = positionalCall(reading);
    const isForcedThroughout = laterTurn && !relaxedLoops.has(loop);
    const use: ReplyUse = {
      firstCallOnly: first && siteAt(first),
      positionalCall: positional && siteAt(positional),
      endlessForcing: endlessRunner(reply) ?? (isForcedThroughout ? endlessLoop(m, seen, reading) : undefined),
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

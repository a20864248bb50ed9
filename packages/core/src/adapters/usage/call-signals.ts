import { ALWAYS, type Condition } from "../../evaluator/conditions.ts";
import type { Machine } from "../../evaluator/machine.ts";
import { ELEMENT, type Opaque } from "../../evaluator/opaque.ts";
import { opaqueEquals, opaqueTruthy } from "../../evaluator/tests.ts";
import { fieldOf, isTestedForCall, type Reading } from "./blocks.ts";
import { callsOf, isComparedWith, readOf } from "./uses.ts";

/** How the program's tests of a reply come out when it holds a tool call, and when it is a final answer. */
export interface CallSignals {
  readonly onCall: Condition;
  readonly onAnswer: Condition;
  /** The values tested. */
  readonly subjects: ReadonlySet<Opaque>;
}

export function callSignalsOf(m: Machine, { messages, contents, lists }: Reading): CallSignals {
  const subjects = new Set<Opaque>();
  let [onCall, onAnswer] = [ALWAYS, ALWAYS];
  const note = (
    subject: Opaque | undefined,
    ifCall: string | boolean,
    ifAnswer: string | boolean | undefined,
  ): void => {
    if (!subject) return;
    const is = (value: typeof ifAnswer): Condition =>
      value === true ? opaqueTruthy(m, subject) : opaqueEquals(m, subject, value);
    subjects.add(subject);
    onCall = m.conditions.and(onCall, is(ifCall));
    onAnswer = m.conditions.and(onAnswer, is(ifAnswer));
  };

  for (const message of messages) {
    note(message, true, true);
    note(readOf(message, "ok"), true, true);
    note(readOf(message, "stop_reason") ?? readOf(message, "stopReason"), "tool_use", "end_turn");
  }
  for (const content of contents) {
    const block = readOf(content, ELEMENT);
    for (const present of [content, readOf(content, "length"), block]) note(present, true, true);
    note(readOf(block, "type"), "tool_use", "text");
    note(readOf(block, "toolUse"), true, undefined);
  }
  for (const list of lists) {
    const ofCalls = (method: string): Opaque[] =>
      callsOf(list, method).flatMap(({ element, result }) =>
        element && isTestedForCall(element) && !fieldOf(element, "name") ? [result] : [],
      );
    for (const found of [...ofCalls("find"), ...ofCalls("findLast")]) {
      note(found, true, undefined);
      note(readOf(found, "type"), "tool_use", undefined);
    }
    for (const some of ofCalls("some")) note(some, true, false);
    for (const { element, result } of callsOf(list, "every")) {
      const asksForNoCall = isTestedForCall(element) || isComparedWith(readOf(element, "type"), "text");
      if (asksForNoCall && contents.includes(list)) note(result, false, true);
    }
    for (const calls of ofCalls("filter")) {
      note(calls, true, true);
      note(readOf(calls, "length"), true, false);
      note(readOf(calls, "0"), true, undefined);
      note(readOf(readOf(calls, ELEMENT), "type"), "tool_use", undefined);
    }
  }
  return { onCall, onAnswer, subjects };
}

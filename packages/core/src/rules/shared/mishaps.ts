import type { Failure } from "../../evaluator/data.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { MessageData, Report } from "../rule.ts";

/** Spread this into the `messages` of a rule that reports mishaps. */
export const mishapMessages = { mishap: "{{problem}} {{outcome}} {{remedy}}" } as const;

export function failureData({ problem, outcome, remedy }: Failure): MessageData {
  return { problem, outcome, remedy };
}

/** Reports a tool's or a request's mishaps of one topic, each with its fix. Returns whether there were any. */
export function reportMishaps(
  record: { readonly mishaps?: readonly Mishap[] },
  topic: Mishap["topic"],
  report: (report: Report<"mishap">) => void,
): boolean {
  const mishaps = record.mishaps?.filter((mishap) => mishap.topic === topic) ?? [];
  for (const mishap of mishaps) {
    const { at, onKey, fix } = mishap;
    report({ messageId: "mishap", data: failureData(mishap), at, onKey, fix });
  }
  return mishaps.length > 0;
}

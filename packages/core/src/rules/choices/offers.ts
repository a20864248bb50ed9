import type { Edit } from "../../records/edits.ts";
import type { MessageData, Suggestion } from "../rule.ts";

/** The suggestion, or none if any of its edits can't be made. Spread the result into `suggestions`. */
export function offer<MessageId extends string>(
  messageId: MessageId,
  parts: readonly (Edit | readonly Edit[] | undefined)[],
  data?: MessageData,
): Suggestion<MessageId>[] {
  const isPossible = parts.every((part) => part !== undefined);
  return isPossible ? [{ messageId, data, edits: parts.flat() }] : [];
}

export const USE_AUTO = "Switch to `auto`, which no longer guarantees a call.";
export const USE_ADAPTIVE = "Switch to adaptive thinking.";

import { type Data, entryOf } from "../../evaluator/data.ts";
import type { Request } from "../../records/request.ts";
import { itemsOf } from "../shared/schema-walk.ts";

/** The known content blocks of the system prompt and the messages, in the order in which they are sent. */
export function blocksOf({ system, messages }: Request): Data[] {
  return [...itemsOf(system), ...itemsOf(messages).flatMap((message) => itemsOf(entryOf(message, "content")))];
}

import { valueAt } from "../../evaluator/values.ts";
import type { Survey } from "../survey.ts";

/** Sets `reply` on each possibility of each request, once the whole file has run. */
export function noteReplies({ requests }: Survey): void {
  for (const { reply, possibilities } of requests) {
    const first = reply?.children?.get("content")?.term.children?.get("0");
    if (!first?.term.children?.has("input")) continue;
    for (const request of possibilities)
      Object.assign(request, { reply: { positionalCall: { trail: valueAt(first.term, first) } } });
  }
}

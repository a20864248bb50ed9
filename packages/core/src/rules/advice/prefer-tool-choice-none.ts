import type { Site } from "../../evaluator/data.ts";
import type { Request } from "../../records/request.ts";
import { breakpointsOf } from "../choices/breakpoints.ts";
import { homeOf } from "../choices/neighbours.ts";
import { defineRule } from "../rule.ts";

const isSame = (a: Site | undefined, b: Site | undefined): boolean => homeOf(a) === homeOf(b);

/** A list of one known message is a single turn. */
function isConversation({ messages }: Request): boolean {
  return messages !== undefined && (messages.kind !== "array" || Boolean(messages.gap) || messages.items.length > 1);
}

/** Whether another call continues the same conversation. One wrapper's calls share its text, but not its history. */
function isAnotherTurn(a: Request, b: Request): boolean {
  const isSameModel = a.model.facts?.id === b.model.facts?.id;
  return (
    isSameModel && !isSame(a.at, b.at) && isSame(a.messages?.at, b.messages?.at) && isSame(a.system?.at, b.system?.at)
  );
}

export default defineRule({
  id: "prefer-tool-choice-none",
  tier: "advice",
  summary: "Prefer a choice of `none` to dropping the tools of a cached conversation",
  messages: {
    dropped:
      'Some turns of this cached conversation send no tools, which invalidates the whole cache. Keep `tools` and set `tool_choice: { type: "none" }` so that the tools and system caches still hold.',
  },
  request(request, { report }, { possibilities, inFile }) {
    const { dialect, tools, model } = request;
    // Converse has no `none`, and some versions of the other SDKs drop the tools for it.
    if (dialect !== "messages" || tools.tools.length > 0 || tools.gap || !isConversation(request)) return;
    const turns = [
      ...possibilities.filter((each) => each.model.facts?.id === model.facts?.id),
      ...inFile.filter((each) => isAnotherTurn(request, each)),
    ];
    const cached = turns.find((each) => each.tools.tools.length > 0 && breakpointsOf(each).length > 0);
    if (!cached?.tools.at) return;

    const isOneCall = possibilities.includes(cached);
    report({
      messageId: "dropped",
      at: tools.at ?? (isOneCall ? cached.tools.at : (request.messages?.at ?? request.at)),
      involves: isOneCall ? [] : [{ at: cached.tools.at, label: "Other turns send these tools" }],
    });
  },
});

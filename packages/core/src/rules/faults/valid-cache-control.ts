import { ALWAYS, type Condition } from "../../evaluator/conditions.ts";
import { remove } from "../../records/edits.ts";
import { MOST_BREAKPOINTS, type Request } from "../../records/request.ts";
import { type Breakpoint, breakpointsOf, lastBlockControlOf, ttlOf } from "../choices/breakpoints.ts";
import { offer } from "../choices/offers.ts";
import { type RuleContext, defineRule } from "../rule.ts";

const messages = {
  tooMany:
    "The request has {{count}} cache breakpoints, and 4 is the limit. It will be rejected. Remove some: a breakpoint caches all that comes before it.",
  ttlOrder:
    "This 1-hour breakpoint comes after a 5-minute one. The request will be rejected. Put longer TTLs first, in the order tools, system, messages.",
  ttlMismatch:
    "The request's `cache_control` has another TTL than the last block's own. The request will be rejected. Give both the same TTL.",
  keepLast: "Keep only the last tool's breakpoint, which caches all the tools.",
} as const;

type Context = RuleContext<keyof typeof messages>;

/** Breakpoints that are sent together: all that always are, and only as many of the others as pass the limit. */
function sentTogether(all: readonly Breakpoint[], always: Condition, { canCoincide }: Context): Breakpoint[] {
  const chosen = new Set(all.filter(({ when }) => when === ALWAYS || when === always));
  for (const breakpoint of all) {
    if (chosen.size > MOST_BREAKPOINTS) break;
    if (canCoincide(breakpoint.when, ...[...chosen].map(({ when }) => when))) chosen.add(breakpoint);
  }
  return all.filter((breakpoint) => chosen.has(breakpoint));
}

function checkCount(request: Request, all: readonly Breakpoint[], context: Context): void {
  // On a block that has its own breakpoint, the request's may take no slot.
  const slots = lastBlockControlOf(request).control?.kind === "object" ? all.filter(({ on }) => on !== "request") : all;
  const sent = sentTogether(slots, request.when, context);
  const excess = sent[MOST_BREAKPOINTS];
  if (!excess) return;

  const earlier = slots.filter(({ on }) => on === "tool");
  const kept = earlier.pop()?.control.at.property?.node;
  const isApart = earlier.every(({ control }) => control.at.property?.node !== kept);
  const isEnough = slots.length - earlier.length <= MOST_BREAKPOINTS;
  context.report({
    messageId: "tooMany",
    data: { count: sent.length },
    at: excess.control.at,
    when: [...new Set(sent.map(({ when }) => when))],
    involves: sent
      .slice(0, MOST_BREAKPOINTS)
      .map(({ control }) => ({ at: control.at, label: "An earlier breakpoint is here" })),
    suggestions:
      isApart && isEnough
        ? offer(
            "keepLast",
            earlier.map(({ control }) => remove(control.at)),
          )
        : [],
  });
}

function checkTtls(request: Request, all: readonly Breakpoint[], { report, canCoincide }: Context): void {
  const last = lastBlockControlOf(request);
  const own = last.isCertain
    ? all.findLast(({ control, on }) => on === "block" && control === last.control)
    : undefined;
  const automatic = all.find(({ on }) => on === "request");
  const ttls = own && automatic ? [ttlOf(own), ttlOf(automatic)] : [];
  const isMismatch = ttls.includes("5m") && ttls.includes("1h");
  if (own && automatic && isMismatch) {
    const involves = [{ at: own.control.at, label: "The last block's breakpoint is here" }];
    report({ messageId: "ttlMismatch", at: automatic.control.at, involves });
  }

  const shorter: Breakpoint[] = [];
  for (const breakpoint of all) {
    if (ttlOf(breakpoint) === "5m") shorter.push(breakpoint);
    if (ttlOf(breakpoint) !== "1h" || (isMismatch && breakpoint === automatic)) continue;
    const before = shorter.find(({ when }) => canCoincide(when, breakpoint.when));
    if (!before) continue;
    const involves = [{ at: before.control.at, label: "The 5-minute breakpoint is here" }];
    report({ messageId: "ttlOrder", at: breakpoint.control.at, when: [before.when, breakpoint.when], involves });
  }
}

export default defineRule({
  id: "valid-cache-control",
  tier: "fault",
  summary: "Require at most four cache breakpoints, with longer TTLs first",
  hasSuggestions: true,
  messages,
  request(request, context) {
    const all = breakpointsOf(request);
    checkCount(request, all, context);
    checkTtls(request, all, context);
  },
});

import { originOf } from "../../evaluator/data.ts";
import type { Report } from "../rule.ts";

/** The first report of each kind on each written value. A constant that many parameters share is one mistake. */
export function oncePerPlace<Each extends Report>(reports: readonly Each[]): Each[] {
  const seen = new Map<object, Set<string>>();
  return reports.filter(({ at, onKey, messageId }) => {
    const { node } = (onKey ? at.property : undefined) ?? originOf(at.trail);
    const messageIds = seen.get(node) ?? new Set();
    const isFirst = !messageIds.has(messageId);
    seen.set(node, messageIds.add(messageId));
    return isFirst;
  });
}

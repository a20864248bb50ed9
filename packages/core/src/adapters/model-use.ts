import type { Machine } from "../evaluator/machine.ts";
import type { Ref } from "../evaluator/ref-types.ts";
import type { ModelTable, Platform } from "../models/types.ts";
import type { ModelUse } from "../records/request.ts";

export const DIRECT_PLATFORMS: readonly Platform[] = ["anthropic", "bedrock", "vertex", "foundry"];

export function modelUse(
  m: Machine,
  models: ModelTable,
  ref: Ref,
  platforms: readonly Platform[],
  targetModel: string | undefined,
): ModelUse {
  const written = ref.string;
  const id = ref.data(0) ?? { kind: "unknown", gap: { reason: "is not set", place: ref.value }, at: ref.at };
  const facts = written === undefined ? undefined : models.find(written, platforms);
  if (targetModel === undefined || (written !== undefined && !models.isClaude(written)))
    return { id, platforms, facts };
  // Code that has tested which model this is would take another branch for the target.
  const target = m.inspected.has(ref.identity) ? undefined : models.find(targetModel, [...DIRECT_PLATFORMS, "gateway"]);
  return { id, platforms, facts: target && models.find(target.id, facts?.platforms ?? platforms), retargeted: true };
}

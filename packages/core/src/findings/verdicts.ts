import { type Certainty, judge } from "../evaluator/certainty.ts";
import type { Condition } from "../evaluator/conditions.ts";
import { originOf } from "../evaluator/data.ts";
import type { Machine } from "../evaluator/machine.ts";
import { type Place, placeId } from "../modules/source.ts";
import { append } from "../text/multimap.ts";
import type { Claim } from "./claims.ts";

/** A claim that is certain. */
export interface Verdict {
  /** Names the mistake in the same way in every file that sees it. */
  readonly key: string;
  readonly claim: Claim;
}

/** Where the offending value, or its key, is written. */
export function writtenAt({ report: { at, onKey } }: Claim): Place {
  return (onKey ? at.property : undefined) ?? originOf(at.trail);
}

function keyOf(claim: Claim): string {
  const { rule, report, isDefinition, way } = claim;
  const involved = isDefinition ? [] : [way.call, ...(report.involves ?? []).map(({ at }) => originOf(at.trail))];
  return [rule.id, report.messageId, ...[writtenAt(claim), ...involved].map(placeId)].join("\0");
}

const isEmptyLiteral = (node: Place["node"]): boolean => node.type === "Literal" && node.value === "";

/** Names a flaw of a description by its tool, so that it stays the same when another file adds to the text. */
export function toolKeyOf({ rule, report, describes }: Claim): string | undefined {
  return describes && [rule.id, report.messageId, "tool", placeId(describes)].join("\0");
}

/** The same report on several possibilities holds wherever one of them does. */
function certaintyOf(m: Machine, claims: readonly Claim[]): Certainty {
  const byPath = new Map<Condition, Claim[]>();
  for (const claim of claims) append(byPath, claim.reached, claim);
  let best: Certainty = "unsure";
  for (const [reached, alike] of byPath) {
    const holds = alike.map((claim) => claim.holds).reduce((a, b) => m.conditions.or(a, b));
    const guarded = alike.flatMap((claim) => claim.guarded);
    const isAbsence = alike.some(({ report }) => report.unless?.length);
    const isBlank = alike.every(({ report }) => isEmptyLiteral(originOf(report.at.trail).node));
    const isMinor = alike.every(({ rule, isDefinition }) => isDefinition && rule.tier !== "fault");
    const certainty = judge(m, { reached, holds, guarded, isAbsence, isBlank, isMinor });
    if (certainty === "certain") return certainty;
    if (certainty === "if-called") best = certainty;
  }
  return best;
}

/** One value can be wrong in several ways, but a value that many tools share is reported for one of them. */
function definitionVerdicts(m: Machine, claims: readonly Claim[]): Claim[] {
  const byData = new Map<string, Claim[]>();
  for (const claim of claims) append(byData, JSON.stringify(claim.report.data), claim);
  const certain: Claim[] = [];
  for (const alike of byData.values()) {
    const [claim] = alike as [Claim];
    if (certain[0] && certain[0].subject !== claim.subject) continue;
    if (certaintyOf(m, alike) === "certain") certain.push(claim);
  }
  return certain;
}

/** Of the calls that lead to a faulty request, the innermost one that is enough to cause the fault answers for it. */
function combinationVerdicts(m: Machine, claims: readonly Claim[]): Claim[] {
  const byWay = new Map<string, Claim[]>();
  const idOf = (wrappers: readonly Place[], { report }: Claim): string =>
    JSON.stringify([wrappers.map(placeId), report.data]);
  for (const claim of claims) append(byWay, idOf(claim.way.wrappers, claim), claim);
  const certainties = new Map([...byWay].map(([id, alike]) => [id, certaintyOf(m, alike)]));

  const answering = new Set<Claim>();
  for (const [id, [claim]] of byWay) {
    if (certainties.get(id) !== "certain") continue;
    const { wrappers } = claim!.way;
    for (let start = wrappers.length; start >= 0; start--) {
      const inner = idOf(wrappers.slice(start), claim!);
      if ((certainties.get(inner) ?? "unsure") === "unsure") continue;
      answering.add(byWay.get(inner)![0]!);
      break;
    }
  }
  return [...answering];
}

export function verdictsOf(m: Machine, claims: readonly Claim[]): Verdict[] {
  const byKey = new Map<string, Claim[]>();
  for (const claim of claims) append(byKey, keyOf(claim), claim);
  return [...byKey].flatMap(([key, alike]) => {
    const { isDefinition, way } = alike[0]!;
    const decide = (): Claim[] => (isDefinition ? definitionVerdicts(m, alike) : combinationVerdicts(m, alike));
    return m.bounded(way.call, decide, () => []).map((claim) => ({ key, claim }));
  });
}

import type { Node } from "oxc-parser";
import { originOf } from "../evaluator/data.ts";
import { isWithin, type Place, type Range, rangeOf, type Source } from "../modules/source.ts";
import { stepsAround, stepsOf } from "../records/trail.ts";
import type { Claim } from "./claims.ts";
import type { Related } from "./finding.ts";
import { writtenAt } from "./verdicts.ts";

function keyNodeOf(node: Node): Node {
  if (node.type === "Property" || node.type === "PropertyDefinition") return node.key;
  return node.type === "AssignmentExpression" && node.left.type === "MemberExpression" ? node.left.property : node;
}

/** A call can span many lines, so a finding on all of it marks only what is called. */
function headOf({ node }: Place): Node {
  if (node.type !== "CallExpression" && node.type !== "NewExpression") return node;
  return node.callee.type === "MemberExpression" ? node.callee.property : node.callee;
}

function isInArguments(step: Place, { source, node }: Place): boolean {
  if (step.source !== source || (node.type !== "CallExpression" && node.type !== "NewExpression")) return false;
  const [start, end] = rangeOf(step.node);
  return start >= rangeOf(node.callee)[1] && end <= rangeOf(node)[1];
}

/** The argument of a wrapper's call that brings a fault about. */
function causeIn(call: Place, { report }: Claim): Node {
  const sites = [report.at, ...(report.involves ?? []).map(({ at }) => at)];
  const isArgument = (step: Place): boolean => isInArguments(step, call);
  const direct = sites.flatMap(({ trail }) => stepsOf(trail).find(isArgument) ?? []);
  const cause = direct[0] ?? sites.flatMap((site) => stepsAround(site).find(isArgument) ?? [])[0];
  if (cause === direct[0] && report.onKey && report.at.property && isArgument(report.at.property))
    return keyNodeOf(report.at.property.node);
  return cause?.node ?? headOf(call);
}

/** The node of the analysed file that a finding marks. */
export function nodeFor(claim: Claim, source: Source): Node | undefined {
  const { report, isDefinition, way } = claim;
  const [outermost] = way.wrappers;
  const written = writtenAt(claim);
  // A key that a library wrote is no one's to change: the mistake is to send the list as it is.
  const holder =
    report.onKey && !report.at.property && typeof report.at.parent?.key === "number" && report.at.parent.parent;
  if (holder && holder.trail.source === source) return holder.trail.node;
  if (isDefinition && written.source === source) return keyNodeOf(written.node);
  if (!isDefinition && outermost?.source === source) return causeIn(outermost, claim);

  const isHere = ({ source: other, node }: Place): boolean =>
    other === source && !/^(Import|Export|Program)/.test(node.type);
  const use = stepsAround(report.at).find(isHere);
  const { property } = report.at;
  const holdsUse = use && property?.source === source && isWithin(rangeOf(use.node), rangeOf(property.node));
  if (report.onKey && holdsUse) return keyNodeOf(property.node);
  const call = outermost ?? way.call;
  if (use && use.node !== call.node) return use.node;
  return call.source === source ? headOf(call) : undefined;
}

/** The places that explain a finding at `range`. */
export function relatedTo(claim: Claim, source: Source, range: Range): Related[] {
  const { report, way, isDefinition } = claim;
  const places: [Place, string][] = [
    [writtenAt(claim), "The value is written here"],
    ...(report.involves ?? []).map(({ at, label }): [Place, string] => [originOf(at.trail), label]),
  ];
  if (!isDefinition && way.wrappers.length > 0)
    places.push([{ source: way.call.source, node: headOf(way.call) }, "The request is made here"]);
  return places
    .map(([place, message]) => ({ path: place.source.path, range: rangeOf(place.node), message }))
    .filter(({ path, range: [start, end] }) => path !== source.path || end <= range[0] || start >= range[1]);
}

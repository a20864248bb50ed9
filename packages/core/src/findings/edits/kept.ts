import type { Node } from "oxc-parser";
import { type Site, originOf } from "../../evaluator/data.ts";
import { type Range, type Source, textOf } from "../../modules/source.ts";
import { KeptValue, type NewValue } from "../../records/edits.ts";
import { meansTheSameAt } from "./bindings.ts";
import { directSteps } from "./direct-reads.ts";
import { tightRange } from "./layout.ts";
import { refuse, type Step } from "./steps.ts";
import { IDENTIFIER, printString } from "./strings.ts";
import { contains, identifiersIn, literalText, unwrap } from "./syntax.ts";

/** How a kept value is written at its new place: a node's text, or new text that gives the same value. */
export type Kept = { readonly node: Node; readonly range: Range } | string;

export function keptValuesIn(value: NewValue): KeptValue[] {
  if (value instanceof KeptValue) return [value];
  return typeof value === "object" && value !== null ? Object.values(value).flatMap(keptValuesIn) : [];
}

export const keepsValue = (step: Step): boolean => "value" in step && keptValuesIn(step.value).length > 0;

/** A constant's name and the keys below it, such as `search.input_schema`. */
function referenceTo(at: Site | undefined, source: Source, fits: (node: Node) => boolean): string | undefined {
  if (!at || source.language !== "script") return undefined;
  const read = directSteps(at).findLast(
    (step) => step.source === source && /^(?:Identifier|MemberExpression)$/.test(step.node.type) && fits(step.node),
  );
  if (read) return textOf(read);
  const isFixed = typeof at.key === "string" && IDENTIFIER.test(at.key) && directSteps(at).at(-1) === at.trail;
  const owner = isFixed ? referenceTo(at.parent, source, fits) : undefined;
  return owner && `${owner}.${at.key}`;
}

/** `target` is where it goes, and `vacated` are the nodes that the change takes out. */
export function resolveKept({ at }: KeptValue, source: Source, target: Node, vacated: readonly Node[]): Kept {
  const fits = (node: Node): boolean =>
    identifiersIn(node).every((id) => contains(target, id) || meansTheSameAt(source, id, target));
  const { property } = at;
  const written =
    property?.node.type === "Property" ? { source: property.source, node: property.node.value } : at.trail;
  const { node } = written;
  const isMovable = written.source === source && node.type !== "SpreadElement";
  if (isMovable && vacated.some((gone) => contains(gone, node)) && fits(node)) {
    return { node, range: tightRange(source, node) };
  }

  const origin = originOf(at.trail);
  if (unwrap(node) === origin.node && origin.node.type === "Literal") {
    const text = literalText(origin.node);
    return text === undefined ? String(origin.node.value) : printString(text, source);
  }
  const isConstant = directSteps(at).some((step) => unwrap(step.node) === unwrap(node));
  const reference = isConstant ? referenceTo(at, source, fits) : undefined;
  return reference ?? (isMovable && fits(node) ? { node, range: tightRange(source, node) } : refuse());
}

import type { Node } from "oxc-parser";
import { isWithin, type Range, type Source, rangeOf } from "../../modules/source.ts";
import type { KeptValue } from "../../records/edits.ts";
import type { TextEdit } from "../finding.ts";
import { keepsValue, type Kept, keptValuesIn, resolveKept } from "./kept.ts";
import { commentsIn, isBlock, membersOf } from "./layout.ts";
import { Printer } from "./printer.ts";
import { type ListChange, renderBlockList, renderFlowList } from "./render-lists.ts";
import { renderExtension, renderKey, renderReplacement } from "./render-values.ts";
import { isShared } from "./sharing.ts";
import { type Step, refuse } from "./steps.ts";
import { indexOf, parentOf } from "./syntax.ts";

function renderSteps(printer: Printer, steps: readonly Step[]): TextEdit[] {
  const { source } = printer;
  const lists = new Map<Node, ListChange>();
  const changeOf = (list: Node): ListChange => {
    const change = lists.get(list) ?? { list, deleted: new Set(), inserted: [] };
    lists.set(list, change);
    return change;
  };
  const edits: TextEdit[] = [];
  for (const step of steps) {
    switch (step.kind) {
      case "delete":
        changeOf(parentOf(source, step.node) ?? refuse()).deleted.add(step.node);
        break;
      case "insert":
        changeOf(step.node).inserted.push(step);
        break;
      case "replace":
        edits.push(renderReplacement(printer, step.node, step.value));
        break;
      case "extend":
        if (steps.some((other) => other !== step && other.kind !== "text" && other.node === step.node)) refuse();
        edits.push(...renderExtension(printer, step.node, step.key, step.value));
        break;
      case "rekey":
        edits.push(renderKey(source, step.node, step.key));
        break;
      case "text":
        edits.push(commentsIn(source, step.range).length > 0 ? refuse() : { range: step.range, text: step.text });
    }
  }
  for (const change of lists.values()) {
    edits.push(...(isBlock(source, change.list) ? renderBlockList : renderFlowList)(printer, change));
  }
  return inOrder(edits);
}

/** Sorts the edits and joins those that touch, as ESLint and LSP want them. */
function inOrder(edits: readonly TextEdit[]): TextEdit[] {
  const joined: TextEdit[] = [];
  for (const edit of edits.toSorted((a, b) => a.range[0] - b.range[0] || a.range[1] - b.range[1])) {
    const last = joined.at(-1);
    if (last && edit.range[0] < last.range[1]) refuse();
    if (last?.range[1] !== edit.range[0]) joined.push(edit);
    else joined[joined.length - 1] = { range: [last.range[0], edit.range[1]], text: last.text + edit.text };
  }
  return joined;
}

const rangeOfStep = (step: Step): Range => (step.kind === "text" ? step.range : rangeOf(step.node));

/** An alias is its anchor's own node, so near one the tree says too little about the text. */
function touchesAlias(step: Step, source: Source): boolean {
  if (step.kind === "text") return false;
  const list = step.kind === "delete" ? parentOf(source, step.node) : step.kind === "insert" ? step.node : undefined;
  const isBorrowed = (member: Node): boolean => member.type === "SpreadElement" || indexOf(source).aliased.has(member);
  const holdsOne = step.kind !== "insert" && /(?:^|[\s,[{])[&*]\w/.test(source.text.slice(...rangeOf(step.node)));
  return holdsOne || isShared(source, step.node) || (list !== undefined && membersOf(list).some(isBorrowed));
}

export function render(steps: readonly Step[], source: Source): TextEdit[] {
  if (source.language === "yaml" && steps.some((step) => touchesAlias(step, source))) refuse();
  const vacated = steps.flatMap((step) => (step.kind === "replace" || step.kind === "delete" ? [step.node] : []));
  const kept = new Map<KeptValue, Kept>();
  for (const step of steps) {
    if (!("value" in step)) continue;
    for (const value of keptValuesIn(step.value)) kept.set(value, resolveKept(value, source, step.node, vacated));
  }
  const moved = [...kept.values()].filter((each) => typeof each !== "string");
  // A step inside text that is carried over is made in that text.
  const isInner = (step: Step): boolean =>
    !keepsValue(step) && moved.some(({ range }) => isWithin(rangeOfStep(step), range));
  const inner = renderSteps(new Printer(source, new Map()), steps.filter(isInner));
  return renderSteps(
    new Printer(source, kept, inner),
    steps.filter((step) => !isInner(step)),
  );
}

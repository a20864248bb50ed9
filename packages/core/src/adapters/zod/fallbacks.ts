import type { Node } from "oxc-parser";
import { isFunction } from "../../evaluator/syntax/nodes.ts";
import { rangeOf, type Place } from "../../modules/source.ts";
import { forEachChild } from "../../modules/walk.ts";
import type { ConverterOptions } from "./converters.ts";

/** Leaves out the failures that the code around a converter's call is written to survive. */
export function allowingForFallbacks(converter: ConverterOptions, call: Place): ConverterOptions {
  if (isCaught(call)) {
    return {
      ...converter,
      wrongMajor: undefined,
      zod4: converter.zod4 && { unrepresentable: "unknown", ...converter.zod4 },
    };
  }
  // A file with both converters chooses between them by tests of Zod's internals, which can't be decided.
  const { text } = call.source;
  const chooses = /\btoJSONSchema\b/.test(text) && text.includes("zod-to-json-schema");
  return chooses && isConditional(call) ? { ...converter, wrongMajor: undefined } : converter;
}

/** The nodes around a call, from its function inward. */
function surroundings({ source, node }: Place): Node[] {
  const [start, end] = rangeOf(node);
  let around: Node[] = [];
  for (let next: Node | undefined = source.program; next && next !== node;) {
    const outer: Node = next;
    if (isFunction(outer)) around = [];
    around.push(outer);
    next = undefined;
    forEachChild(outer, (child) => {
      const [from, to] = rangeOf(child);
      if (from <= start && end <= to) next = child;
    });
  }
  return around;
}

/** A `try` that awaits something is there for the request, and its `catch` holds no other schema. */
function isCaught(call: Place): boolean {
  return surroundings(call).some((node) => {
    if (node.type !== "TryStatement" || !node.handler) return false;
    const [start, end] = rangeOf(node.block);
    return rangeOf(call.node)[1] <= end && !/\bawait\b/.test(call.source.text.slice(start, end));
  });
}

/** Whether the call is in a branch, or in a function that has several ways to return. */
function isConditional(call: Place): boolean {
  const around = surroundings(call);
  const [scope] = around;
  if (around.some(({ type }) => /^(If|Try|Switch)Statement$|^(Conditional|Logical)Expression$/.test(type))) return true;
  return (
    !!scope && isFunction(scope) && /\b(if|try)\b|\?/.test(call.source.text.slice(...rangeOf(scope.body ?? scope)))
  );
}

import type { Node } from "oxc-parser";
import { rangeOf, type Source, textOf } from "../../modules/source.ts";
import type { Step } from "./steps.ts";
import { ancestorsOf, contains, outermost, parentOf } from "./syntax.ts";

/** The SDK's types for one kind of choice or of thinking, and a type that spells one out. */
const NARROW = /^[\w.]*(?:ToolChoice(?:Tool|Any)|ThinkingConfig(?:Enabled|Disabled))$|^\{[^|]*\btype: *["'][^|]*$/;
const AS_CONST = " as const";

const isAssertion = (node: Node): node is Extract<Node, { type: "TSAsExpression" | "TSSatisfiesExpression" }> =>
  node.type === "TSAsExpression" || node.type === "TSSatisfiesExpression";

/**
 * The steps that keep a file compiling once the object at `node` is replaced by another. A type that admits only the
 * old one gives way to `as const`. With `changesRole`, the new one goes under another key, so no type of the old fits.
 */
export function planRetype(source: Source, node: Node, changesRole: boolean): Step[] {
  if (node.type !== "ObjectExpression" || source.language !== "script") return [];
  const typeText = (type: Node): string => textOf({ source, node: type });
  const isOutgrown = (type: Node): boolean =>
    changesRole ? !/^(?:const|any|unknown|never)$/.test(typeText(type)) : NARROW.test(typeText(type));
  const outer = outermost(source, node);
  const assertions = [...ancestorsOf(source, node)].filter(isAssertion).filter((each) => contains(outer, each));
  const outgrown = assertions.filter(({ typeAnnotation }) => isOutgrown(typeAnnotation));

  const steps = outgrown.map((assertion): Step => {
    const [from, to] = [rangeOf(assertion.expression)[1], rangeOf(assertion)[1]];
    const parentheses = /^(?:\s*\))*/.exec(source.text.slice(from, to))?.[0] ?? "";
    return { kind: "text", range: [from + parentheses.length, to], text: "" };
  });
  const holder = parentOf(source, outer);
  const declared = holder?.type === "VariableDeclarator" ? (holder.id.typeAnnotation as Node | null) : null;
  const isDeclaredNarrow = declared?.type === "TSTypeAnnotation" && isOutgrown(declared.typeAnnotation);
  if (isDeclaredNarrow) steps.push({ kind: "text", range: rangeOf(declared), text: "" });

  // Without it, `type` widens to `string` wherever the object is not written in the call itself.
  const hadConst = node.properties.some(
    (member) =>
      member.type === "Property" && isAssertion(member.value) && typeText(member.value.typeAnnotation) === "const",
  );
  const end = rangeOf(node)[1];
  const needsConst = (hadConst || steps.length > 0) && outgrown.length === assertions.length;
  return needsConst ? [...steps, { kind: "text", range: [end, end], text: AS_CONST }] : steps;
}

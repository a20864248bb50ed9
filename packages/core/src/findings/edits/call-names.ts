import type { Node } from "oxc-parser";
import { rangeOf, type Source, textOf } from "../../modules/source.ts";
import { type Binding, bindingOf, rootOf } from "./bindings.ts";
import { keyOf, parentOf, unwrap, userOf } from "./syntax.ts";

const NAME_KEY = /^(?:name|toolName|tool_name)$/;
const CALL_WORDS = /tool|block|content|call(?!back)|\bparams\b/i;
const INPUT_KEY = /^(?:input|args|arguments)$/;

/** Whether an expression reads the name of something, which may be a tool call. */
export function isName(expression: Node): boolean {
  const node = unwrap(expression);
  return NAME_KEY.test(node.type === "Identifier" ? node.name : (keyOf(node) ?? ""));
}

/** The code that says what a variable holds: its declaration, the head of its loop, or that of its function. */
function headOf(source: Source, { declaration, isParameter }: Binding): string {
  const statement = parentOf(source, declaration);
  const loop = statement && parentOf(source, statement);
  const owner = !isParameter && loop?.type === "ForOfStatement" ? loop : declaration;
  const body = "body" in owner && owner.body && !Array.isArray(owner.body) ? (owner.body as Node) : undefined;
  const isNamedOutside = isParameter && /^(?:Call|VariableDeclarator|Property|Method)/.test(statement?.type ?? "");
  const start = rangeOf(isNamedOutside && statement ? statement : owner)[0];
  return source.text.slice(start, body ? rangeOf(body)[0] : rangeOf(owner)[1]);
}

/** Whether something shows that the name is a tool call's, and not that of a route, a user or a command. */
export function isNameOfCall(source: Source, expression: Node): boolean {
  const node = unwrap(expression);
  if (CALL_WORDS.test(textOf({ source, node }))) return true;
  const seen = new Set<Binding>();
  for (let binding = bindingOf(source, rootOf(node)); binding && !seen.has(binding);) {
    seen.add(binding);
    const head = headOf(source, binding);
    // `{ name, input }`, or `(name, args)`.
    const isBesideInput = node.type === "Identifier" && /\b(?:input|args|arguments)\b/.test(head);
    const isInputRead = binding.reads.some((read) => INPUT_KEY.test(keyOf(userOf(source, read)) ?? ""));
    if (CALL_WORDS.test(head) || isBesideInput || isInputRead) return true;
    const { declaration }: Binding = binding;
    const init: Node | null = declaration.type === "VariableDeclarator" ? declaration.init : null;
    binding = init ? bindingOf(source, rootOf(init)) : undefined;
  }
  return false;
}

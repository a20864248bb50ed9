import type { DocumentNode, IdentifierNode, Node, ValueNode } from "@humanwhocodes/momoa";
import type { Expression } from "oxc-parser";
import { momoa } from "../libraries.ts";
import { MAX_NESTING } from "../limits.ts";
import type { Range, Source, SourceFailure } from "../source.ts";
import { array, literal, object, program, property } from "./data-nodes.ts";

const AS_PEOPLE_SAVE_IT = { mode: "jsonc", allowTrailingCommas: true } as const;

export function parseJson(path: string, text: string): Source | SourceFailure {
  if (text.trim() === "") return { path, text, language: "json", program: program([], text), comments: [] };
  let document: DocumentNode;
  try {
    document = momoa().parse(text, { ...AS_PEOPLE_SAVE_IT, tokens: /\/[/*]/.test(text) });
  } catch (error) {
    if (error instanceof RangeError) throw error;
    const { message, offset: reported = text.length } = error as Error & { offset?: number };
    // The parser may place the end of the input at its start.
    const offset = message.startsWith("Unexpected end") ? text.trimEnd().length : reported;
    const range: Range = [Math.min(offset, text.length), Math.min(offset + 1, text.length)];
    return { path, failure: "syntax", message: message.replace(/ \(\d+:\d+\)$/, ""), range };
  }

  function convert(node: ValueNode | IdentifierNode, depth: number): Expression {
    if (depth > MAX_NESTING) throw new RangeError("Nested too deeply");
    const range = spanOf(node);
    if (node.type === "Array")
      return array(
        node.elements.map(({ value }) => convert(value, depth + 1)),
        range,
      );
    if (node.type !== "Object") return literal("value" in node ? node.value : null, text, range);
    return object(
      node.members.map(({ name, value }) => property(convert(name, depth), convert(value, depth + 1))),
      range,
    );
  }

  const comments = (document.tokens ?? [])
    .filter(({ type }) => type.endsWith("Comment"))
    .map((token) => {
      const range = spanOf(token);
      return { value: text.slice(range[0] + 2, range[1] - (token.type === "BlockComment" ? 2 : 0)), range };
    });
  return { path, text, language: "json", program: program([convert(document.body, 0)], text), comments };
}

/** The value of JSON that may hold comments and trailing commas. Throws if it is broken. */
export function jsonValueOf(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return momoa().evaluate(momoa().parse(text, AS_PEOPLE_SAVE_IT));
  }
}

function spanOf({ loc }: Pick<Node, "loc">): Range {
  return [loc.start.offset, loc.end.offset];
}

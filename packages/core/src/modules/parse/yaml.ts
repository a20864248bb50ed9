import type { Expression, ObjectPropertyKind } from "oxc-parser";
import type { CST, ParsedNode, YAMLMap } from "yaml";
import { yaml } from "../libraries.ts";
import { MAX_ALIASED_VALUES, MAX_NESTING, pastLimit, tooDeep } from "../limits.ts";
import type { Comment, Range, Source, SourceFailure } from "../source.ts";
import { array, literal, object, program, property } from "./data-nodes.ts";

/** YAML counts it as a line break, but the library does not. */
const LONE_RETURN = /\r(?!\n)/g;

class Refusal extends Error {
  readonly failure: SourceFailure;
  constructor(failure: SourceFailure) {
    super(failure.message);
    this.failure = failure;
  }
}

export function parseYaml(path: string, text: string): Source | SourceFailure {
  try {
    const { tokens, comments } = tokenise(path, text);
    const convert = createConverter(path, text);
    const documents: Expression[] = [];
    // The check for repeated keys takes quadratic time; as in JSON, the last one wins.
    for (const { errors, contents } of new (yaml().Composer)({ uniqueKeys: false }).compose(tokens)) {
      const [error] = errors;
      if (error?.code === "RESOURCE_EXHAUSTION") return tooDeep(path);
      if (error) return { path, failure: "syntax", message: error.message, range: error.pos };
      if (contents) documents.push(convert(contents));
    }
    return { path, text, language: "yaml", program: program(documents, text), comments };
  } catch (error) {
    if (error instanceof Refusal) return error.failure;
    throw error;
  }
}

/** Feeds the parser by hand, to learn where comments are and to stop as soon as the nesting is too deep. */
function tokenise(path: string, text: string): { tokens: CST.Token[]; comments: Comment[] } {
  const { Lexer, Parser, CST } = yaml();
  const parser = new Parser();
  const tokens: CST.Token[] = [];
  const comments: Comment[] = [];
  let previous = "";
  for (const lexeme of new Lexer().lex(text.replace(LONE_RETURN, "\n"))) {
    if (lexeme.startsWith("#") && previous !== CST.SCALAR) {
      comments.push({ value: lexeme.slice(1), range: [parser.offset, parser.offset + lexeme.length] });
    }
    tokens.push(...parser.next(lexeme));
    if (parser.stack.length > MAX_NESTING + 2) throw new Refusal(tooDeep(path));
    previous = lexeme;
  }
  return { tokens: [...tokens, ...parser.end()], comments };
}

/** An alias becomes the very node of its anchor, so the tree stays as small as the text. */
function createConverter(path: string, text: string): (root: ParsedNode) => Expression {
  const { isAlias, isMap, isScalar, isSeq } = yaml();
  const anchors = new Map<string, { node: Expression; size: number; height: number }>();
  let values = 0;
  let aliased = 0;
  let deepest = 0;

  function convert(node: ParsedNode, depth: number): Expression {
    if (isAlias(node)) return follow(node.source, spanOf(node), depth);
    const before = { values: values++, deepest };
    deepest = depth;
    const converted = convertValue(node, depth + 1);
    if (node.anchor)
      anchors.set(node.anchor, { node: converted, size: values - before.values, height: deepest - depth });
    deepest = Math.max(deepest, before.deepest);
    return converted;
  }

  function follow(name: string, range: Range, depth: number): Expression {
    const anchor = anchors.get(name);
    if (!anchor) {
      throw new Refusal({ path, failure: "syntax", message: `No anchor \`${name}\` ends before this alias.`, range });
    }
    values += anchor.size;
    aliased += anchor.size;
    deepest = Math.max(deepest, depth + anchor.height);
    if (deepest > MAX_NESTING) throw new Refusal(tooDeep(path));
    if (aliased <= MAX_ALIASED_VALUES) return anchor.node;
    throw new Refusal(
      pastLimit(path, `The file's aliases stand for more than the limit of ${MAX_ALIASED_VALUES} values.`),
    );
  }

  function convertValue(node: ParsedNode, depth: number): Expression {
    const range = spanOf(node);
    if (isMap(node)) return object(propertiesOf(node, depth), range);
    if (isSeq(node))
      return array(
        node.items.map((item) => convert(item, depth)),
        range,
      );
    const value: unknown = isScalar(node) ? node.value : null;
    const isJson =
      value === null || typeof value === "string" || typeof value === "number" || typeof value === "boolean";
    return literal(isJson ? value : text.slice(...range), text, range);
  }

  /** Merged maps become spreads that come first, and in reverse, since in YAML own keys and earlier maps win. */
  function propertiesOf(map: YAMLMap.Parsed, depth: number): ObjectPropertyKind[] {
    const merged: ObjectPropertyKind[] = [];
    const own: ObjectPropertyKind[] = [];
    for (const pair of map.items) {
      const [start, keyEnd] = spanOf(pair.key);
      const end = pair.value ? spanOf(pair.value)[1] : keyEnd;
      const key = convert(pair.key, depth);
      const name = key.type === "Literal" ? String(key.value) : text.slice(start, keyEnd);
      const value = pair.value ? convert(pair.value, depth) : literal(null, text, [end, end]);
      if (text.slice(start, keyEnd) !== "<<")
        own.push({ ...property(literal(name, text, [start, keyEnd]), value), end });
      else {
        for (const argument of value.type === "ArrayExpression" ? (value.elements as Expression[]) : [value]) {
          merged.push({ type: "SpreadElement", argument, start, end });
        }
      }
    }
    return [...merged.reverse(), ...own];
  }

  /** A block's range would otherwise take in the line ends and comments after it. */
  function spanOf(node: ParsedNode): Range {
    const [start, end] = node.range;
    const lastPair = isMap(node) && !node.flow ? node.items.at(-1) : undefined;
    const last = isSeq(node) && !node.flow ? node.items.at(-1) : (lastPair?.value ?? lastPair?.key);
    return [start, last?.range ? spanOf(last)[1] : start + text.slice(start, end).trimEnd().length];
  }

  return (root) => {
    anchors.clear();
    return convert(root, 0);
  };
}

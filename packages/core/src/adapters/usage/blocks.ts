import type { Opaque, Use } from "../../evaluator/opaque.ts";
import { unwrap } from "../../evaluator/syntax/nodes.ts";
import type { Place } from "../../modules/source.ts";
import { callsOf, isComparedWith, readOf, usesOf } from "./uses.ts";

/** A block that the program takes from a reply's content. */
export interface Taken {
  readonly block: Opaque;
  readonly from: Opaque;
  readonly place: Place;
  /** By a written position; one by other means, such as `find`; or each in turn. */
  readonly by: number | "search" | "turn";
}

/** What the program reads of a reply, or of each reply that one turn may get. */
export interface Reading {
  /** The reply, and what it is unwrapped to: a stream's final message, an HTTP body. */
  readonly messages: readonly Opaque[];
  readonly contents: readonly Opaque[];
  /** The contents, and the lists that are filtered or copied from them. */
  readonly lists: readonly Opaque[];
  readonly taken: readonly Taken[];
}

export function readingOf(...replies: Opaque[]): Reading {
  const messages = [...replies];
  for (const message of messages) {
    messages.push(...callsOf(message, "finalMessage", "json", "withResponse").map(({ result }) => result));
    messages.push(...["data", "output", "message"].flatMap((key) => readOf(message, key) ?? []));
  }
  const contents = messages.flatMap((message) => readOf(message, "content") ?? []);
  const lists = [...contents];
  for (const list of lists) {
    lists.push(...callsOf(list, "filter", "slice", "reverse", "toReversed").map(({ result }) => result));
  }
  return { messages, contents, lists, taken: lists.flatMap(takenFrom) };
}

function takenFrom(from: Opaque): Taken[] {
  const positions = usesOf(from, "read").flatMap(({ key, result, place }): Taken[] =>
    /^\d+$/.test(key) && !isCounted(place) ? [{ block: result, from, place, by: Number(key) }] : [],
  );
  const ats = callsOf(from, "at").map(({ args: [index], result, place }): Taken => {
    const position = index?.term.kind === "primitive" && !index.from ? Number(index.term.value) : "turn";
    return { block: result, from, place, by: position };
  });
  const searches = callsOf(from, "find", "findLast").map(({ result, place }): Taken => ({
    block: result,
    from,
    place,
    by: "search",
  }));
  // Taking from a list again and again empties it.
  const removals = callsOf(from, "shift", "pop").map(({ result, place }, _, all): Taken => ({
    block: result,
    from,
    place,
    by: all.length > 1 ? "turn" : "search",
  }));
  const isSearched = callsOf(from, "findIndex").length > 0;
  const turns = usesOf(from, "iterate").map(({ element, place }): Taken => {
    const index = indexIn(place);
    const isOne = index !== undefined && (isSearched || isFromEnd(index));
    return { block: element, from, place, by: isOne ? "search" : "turn" };
  });
  return [...positions, ...ats, ...searches, ...removals, ...turns];
}

export function indexIn({ node }: Place): Place["node"] | undefined {
  return node.type === "MemberExpression" && node.computed ? unwrap(node.property) : undefined;
}

/** `list.length - 1`. */
function isFromEnd(index: Place["node"]): boolean {
  return (
    index.type === "BinaryExpression" &&
    index.operator === "-" &&
    index.left.type === "MemberExpression" &&
    index.right.type === "Literal"
  );
}

/** The first turn of `for (let i = 0; …)` reads position 0 too. */
function isCounted(place: Place): boolean {
  return (indexIn(place)?.type ?? "Literal") !== "Literal";
}

/** A field of the call in a block, in the spelling of the Messages API or of Bedrock Converse. */
export function fieldOf(block: Opaque, field: "id" | "name" | "input"): Opaque | undefined {
  return readOf(block, field) ?? readOf(readOf(block, "toolUse"), field === "id" ? "toolUseId" : field);
}

export function isTestedForCall(block: Opaque | undefined): boolean {
  return isComparedWith(readOf(block, "type"), "tool_use") || readOf(block, "toolUse") !== undefined;
}

export function isUsedAsCall(block: Opaque): boolean {
  return isTestedForCall(block) || fieldOf(block, "input") !== undefined;
}

export function idReadsOf(block: Opaque): (Use & { kind: "read" })[] {
  const id = fieldOf(block, "id");
  return usesOf(id?.parent?.term, "read").filter(({ result }) => result === id);
}

/** Whether its id goes into a result. */
export function isAnswered({ block }: Taken): boolean {
  return usesOf(fieldOf(block, "id"), "store").some(({ key }) => key === "tool_use_id" || key === "toolUseId");
}

/** Whether the content goes into another message. */
export function isSentBack({ contents }: Reading): boolean {
  return contents.some((content) => usesOf(content, "store").some(({ key }) => key === "content"));
}

import { ALWAYS, type Condition } from "../../evaluator/conditions.ts";
import { isValue, type Site, stringOf } from "../../evaluator/data.ts";
import { isForced, type Request } from "../../records/request.ts";
import type { Tool, ToolSet } from "../../records/tool.ts";
import { append } from "../../text/multimap.ts";
import type { RuleContext, ToolUse } from "../rule.ts";
import { code } from "../shared/show-data.ts";
import { ANSWERING_VERBS } from "./verbs.ts";
import { wordsOf } from "./words.ts";

type CanCoincide = RuleContext["canCoincide"];

/** Past this many possibilities, a list is not searched for two that hold together. */
const MOST_ALTERNATIVES = 64;

/** Whether the author wrote the tool's wording: it is neither built in nor made up by the SDK. */
export function isAuthored({ implied, type, description }: Tool): boolean {
  return !implied && (!type || (type.kind === "unknown" && description !== undefined));
}

/** The tool as the subject of a message. */
export function subjectOf(tool: Tool): string {
  const name = stringOf(tool.name);
  return name ? code(name) : "This tool";
}

/** Where a finding on the tool as a whole goes. */
export function headOf(tool: Tool): { readonly at: Site; readonly onKey?: boolean } {
  return tool.name && tool.name.kind !== "unknown" ? { at: tool.name.at, onKey: tool.namedByKey } : { at: tool.at };
}

/** Where a finding on a whole set goes: its list, or one tool of a server that has none. */
export function headOfSet(set: ToolSet, tool: Tool): { readonly at: Site; readonly onKey?: boolean } {
  return set.at ? { at: set.at } : headOf(tool);
}

/**
 * Whether every request that sends the tool forces it and offers no other, so that Claude never decides on a call.
 * A file that sends it nowhere goes by its looks. If they mislead, the file that sends it reports.
 */
export function isLoneForced(tool: Tool, { requests }: ToolUse, canCoincide: CanCoincide): boolean {
  if (requests.length === 0) return looksLikeAnAnswer(tool);
  return requests.every((request) => forcesLoneTool(request, canCoincide));
}

function looksLikeAnAnswer({ receiver, handler, name }: Tool): boolean {
  const [verb = ""] = wordsOf(stringOf(name) ?? "");
  return receiver === "messages" && !handler && ANSWERING_VERBS.has(verb);
}

function forcesLoneTool({ choice, tools: { tools, gap }, when }: Request, canCoincide: CanCoincide): boolean {
  const forces = isForced(choice) || choice?.droppedBy !== undefined;
  if (!forces || gap || tools.length > MOST_ALTERNATIVES) return false;
  return tools.every((tool, index) => !tools.slice(0, index).some((other) => canCoincide(when, tool.when, other.when)));
}

export function isLoaded({ deferLoading }: Tool): boolean {
  return !deferLoading || (deferLoading.kind === "primitive" && !isValue(deferLoading, true));
}

/** Tools that are certain to be offered together: those always there, and the most that one condition adds. */
export function offeredTogether(tools: readonly Tool[]): { readonly tools: Tool[]; readonly when: Condition[] } {
  const groups = groupBy(tools, (tool) => tool.when);
  groups.delete(ALWAYS);
  const [when] = [...groups].sort(([, a], [, b]) => b.length - a.length)[0] ?? [ALWAYS];
  return { tools: tools.filter((tool) => tool.when === ALWAYS || tool.when === when), when: [when] };
}

/** Items for which `keyOf` gives `undefined` are left out. */
export function groupBy<Item, Key>(items: readonly Item[], keyOf: (item: Item) => Key | undefined): Map<Key, Item[]> {
  const groups = new Map<Key, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key !== undefined) append(groups, key, item);
  }
  return groups;
}

import { originOf, stringOf } from "../evaluator/data.ts";
import { literalText } from "../findings/edits/syntax.ts";
import { usesOfToolName } from "../findings/edits/tool-name-uses.ts";
import type { Analysis } from "../findings/engine-types.ts";
import { type Place, type Range, rangeOf } from "../modules/source.ts";
import type { Request } from "../records/request.ts";
import type { Tool } from "../records/tool.ts";
import { type Cursor, isAt } from "./cursor.ts";

export interface Location {
  readonly path: string;
  readonly range: Range;
}

export function locationOf({ source, node }: Place): Location {
  return { path: source.path, range: rangeOf(node) };
}

export function isSameLocation(a: Location, b: Location): boolean {
  return a.path === b.path && a.range[0] === b.range[0];
}

export function distinctLocations<Item extends Location>(locations: readonly Item[]): Item[] {
  return [...new Map(locations.map((location) => [`${location.range[0]} ${location.path}`, location])).values()];
}

export function requestsOf(analysis: Analysis): Request[] {
  return analysis.requests.flatMap(({ possibilities }) => possibilities);
}

/** Where a tool's name is written or computed. */
export function namePlaceOf({ name, namedByKey, at }: Tool): Place {
  const property = namedByKey ? name?.at.property : undefined;
  if (property?.node.type === "Property" && !property.node.computed) {
    return { source: property.source, node: property.node.key };
  }
  return originOf((name?.at ?? at).trail);
}

/** The tool that a request forces, in each of its forms. */
export function forcedTools({ choice, tools }: Request): Tool[] {
  const name = stringOf(choice?.name);
  return name === undefined ? [] : tools.tools.filter((tool) => stringOf(tool.name) === name);
}

export function declaresName(cursor: Cursor, tool: Tool): boolean {
  return tool.namedByKey ? namePlaceOf(tool).node === cursor.node : isAt(cursor, tool.name?.at);
}

/** The tools that the cursor refers to by name: in a forced choice, or in a comparison with a call's name. */
export function toolsReferredTo(analysis: Analysis, cursor: Cursor): Tool[] {
  const forced = requestsOf(analysis).flatMap((request) =>
    isAt(cursor, request.choice?.name?.at) ? forcedTools(request) : [],
  );
  const name = literalText(cursor.node);
  if (forced.length > 0 || name === undefined) return forced;
  const named = analysis.tools.filter((tool) => stringOf(tool.name) === name);
  const isUse = named.length > 0 && usesOfToolName(cursor.source, name).some(([start]) => start === cursor.range[0]);
  return isUse ? named : [];
}

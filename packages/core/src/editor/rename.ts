import { originOf, stringOf } from "../evaluator/data.ts";
import { literalText } from "../findings/edits/syntax.ts";
import { usesOfToolName } from "../findings/edits/tool-name-uses.ts";
import type { Analysis } from "../findings/engine-types.ts";
import type { LintResult } from "../linter.ts";
import { type Place, type Range, rangeOf, type Source } from "../modules/source.ts";
import type { Tool } from "../records/tool.ts";
import { cursorAt, nodesAround, unquoted } from "./cursor.ts";
import {
  distinctLocations,
  forcedTools,
  isSameLocation,
  type Location,
  locationOf,
  namePlaceOf,
  requestsOf,
  toolsReferredTo,
} from "./tool-names.ts";
import { isOurs, type Workspace } from "./workspace.ts";

/** A place where a tool's name is spelt out, without its quotes. */
export interface Mention extends Location {
  /** A `key` has no quotes, and a `shorthand` key also reads a variable of that name. */
  readonly form: "string" | "key" | "shorthand";
}

export interface RenameTarget {
  readonly name: string;
  /** The name under the cursor. */
  readonly range: Range;
  readonly declaration: Mention;
}

const MAY_FORCE = /tool_?choice/i;

/** The tool whose name is spelt out under the cursor, if its declaration spells it out too. */
export function renameTargetAt({ analysis }: LintResult, offset: number): RenameTarget | undefined {
  const cursor = analysis && cursorAt(analysis.source, offset);
  if (!cursor) return undefined;
  const declared = analysis.tools.filter((tool) => namePlaceOf(tool).node === cursor.node);
  const tools = declared.length > 0 ? declared : toolsReferredTo(analysis, cursor);
  const name = stringOf(tools[0]?.name);
  if (name === undefined || (declared.length === 0 && literalText(cursor.node) !== name)) return undefined;

  const [declaration, ...others] = distinctLocations(tools.flatMap((tool) => declarationOf(tool, name) ?? []));
  // On a shorthand key, the user means the variable.
  if (!declaration || others.length > 0 || (declaration.form === "shorthand" && declared.length > 0)) return undefined;
  if (!isOurs(declaration.path) || (declaration.form !== "string" && readsKey(analysis.source, name))) return undefined;
  return { name, declaration, range: unquoted(analysis.source.text, cursor.range) };
}

/** The declaration, and each forced choice and comparison in these files that is tied to it. */
export function mentionsOf(workspace: Workspace, target: RenameTarget, paths: Iterable<string>): Mention[] | undefined {
  const { name, declaration } = target;
  const isTarget = (tool: Tool): boolean => {
    const own = declarationOf(tool, name);
    return own !== undefined && isSameLocation(own, declaration);
  };
  const mentions: Mention[] = [];
  for (const path of new Set([declaration.path, ...paths])) {
    const text = (isOurs(path) && workspace.peek(path)) || "";
    const analysis = text.includes(name) || MAY_FORCE.test(text) ? workspace.resultOf(path).analysis : undefined;
    if (!analysis?.tools.some(isTarget)) continue;
    if (declaration.form !== "string" && readsKey(analysis.source, name)) return undefined;
    mentions.push(...usesIn(analysis, name, isTarget));
  }
  return distinctLocations([...mentions, declaration]);
}

function usesIn(analysis: Analysis, name: string, isTarget: (tool: Tool) => boolean): Mention[] {
  const { source, tools } = analysis;
  const forced = requestsOf(analysis).flatMap((request) =>
    request.choice?.name && forcedTools(request).some(isTarget)
      ? stringAt(originOf(request.choice.name.at.trail), name)
      : [],
  );
  // Beside another tool of that name, only a request's own choice is known to mean this one.
  if (tools.some((tool) => stringOf(tool.name) === name && !isTarget(tool))) return forced;
  const uses = usesOfToolName(source, name).map((range) => unquoted(source.text, range));
  return [...forced, ...uses.map((range) => ({ path: source.path, range, form: "string" as const }))];
}

function declarationOf(tool: Tool, name: string): Mention | undefined {
  // A built-in tool's name is the API's.
  if (stringOf(tool.name) !== name || stringOf(tool.type) !== undefined) return undefined;
  const place = namePlaceOf(tool);
  const { source, node } = place;
  if (!tool.namedByKey || node.type !== "Identifier" || node.name !== name) return stringAt(place, name)[0];
  const property = nodesAround(source, rangeOf(node)[0]).at(-2);
  if (property?.type !== "Property") return undefined;
  return { ...locationOf(place), form: property.shorthand ? "shorthand" : "key" };
}

function stringAt({ source, node }: Place, name: string): Mention[] {
  if (literalText(node) !== name) return [];
  return [{ path: source.path, range: unquoted(source.text, rangeOf(node)), form: "string" }];
}

/** A key that is also read as `tools.name` is TypeScript's to rename, since that takes types. */
function readsKey({ text }: Source, name: string): boolean {
  return [...text.matchAll(/(?<!\.)\.\s*([\w$]+)/g)].some(([, key]) => key === name);
}

/** Why a name can't be written into source code as it is, if it can't. */
export function objectionTo(newName: string): string | undefined {
  return /^[\w.-]+$/.test(newName) ? undefined : "A tool's name can hold letters, digits, `_` and `-`.";
}

/** What follows the new name at a mention. */
export function suffixOf({ form }: Mention, name: string): string {
  return form === "shorthand" ? `: ${name}` : "";
}

export function renamed(mention: Mention, name: string, newName: string): string {
  const needsQuotes = mention.form !== "string" && !/^[a-z_]\w*$/i.test(newName);
  return (needsQuotes ? `"${newName}"` : newName) + suffixOf(mention, name);
}

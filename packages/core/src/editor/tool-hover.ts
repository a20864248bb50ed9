import type { Node } from "oxc-parser";
import { type Data, originOf, stringOf } from "../evaluator/data.ts";
import { keyOf } from "../findings/edits/syntax.ts";
import type { Analysis } from "../findings/engine-types.ts";
import { estimateTokens } from "../records/tokens.ts";
import type { Tool } from "../records/tool.ts";
import { type Cursor, isAt, nodesAround } from "./cursor.ts";
import { codeBlock, codeSpan, printJson, textOf } from "./markdown.ts";
import { declaresName, toolsReferredTo } from "./tool-names.ts";

const PART = /^(?:description|input_?schema|parameters|schema)$/i;

/** The tools that the cursor names, holds or defines a part of. */
export function toolsAt(analysis: Analysis, cursor: Cursor): Tool[] {
  const referredTo = toolsReferredTo(analysis, cursor);
  if (referredTo.length > 0) return referredTo;
  const holder = holderOfPart(cursor);
  return analysis.tools.filter(
    (tool) =>
      declaresName(cursor, tool) ||
      isAt(cursor, tool.at) ||
      [tool.at, tool.description?.at.parent].some((site) => site && originOf(site.trail).node === holder),
  );
}

/** The object in which the cursor is the key of a description or a schema. */
function holderOfPart({ source, node, range }: Cursor): Node | undefined {
  const [holder, property] = nodesAround(source, range[0]).slice(-3);
  return property?.type === "Property" && property.key === node && PART.test(keyOf(property) ?? "")
    ? holder
    : undefined;
}

export function describeTool(tool: Tool): string {
  const name = codeSpan((tool.namePrefix ?? "") + (tool.name ? textOf(tool.name) : ""));
  const type = stringOf(tool.type);
  if (type !== undefined) return `**Built-in tool** ${name}, of type ${codeSpan(type)}. The API holds its definition.`;

  const { description, schema } = tool;
  const gap = [tool.name, description, schema].map(firstGapIn).find((reason) => reason !== undefined);
  const receiver = tool.receiver === "unknown" ? "the model" : "Claude";
  return [
    `**Tool** ${name}, as ${receiver} receives it. About ${estimateTokens(tool)} tokens (an estimate).`,
    description ? codeBlock("text", textOf(description)) : "It has no description.",
    schema ? codeBlock("json", printJson(schema)) : "It has no input schema.",
    ...(gap === undefined ? [] : [`\`…\` is not known until the code runs, and is not counted: ${codeSpan(gap)}.`]),
  ].join("\n\n");
}

function firstGapIn(root: Data | undefined): string | undefined {
  const parts = new Set(root ? [root] : []);
  for (const data of parts) {
    if (data.kind === "primitive") continue;
    if (data.gap) return data.gap.reason;
    if (data.kind === "object") for (const entry of data.entries.values()) parts.add(entry);
    if (data.kind === "array") for (const item of data.items) parts.add(item);
  }
  return undefined;
}

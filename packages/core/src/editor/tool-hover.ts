import { type Data, stringOf } from "../evaluator/data.ts";
import type { Analysis } from "../findings/engine-types.ts";
import { estimateTokens } from "../records/tokens.ts";
import type { Tool } from "../records/tool.ts";
import { type Cursor, isAt } from "./cursor.ts";
import { codeBlock, codeSpan, printJson, textOf } from "./markdown.ts";
import { declaresName, toolsReferredTo } from "./tool-names.ts";

/** The tools that the cursor names, holds or defines a part of. */
export function toolsAt(analysis: Analysis, cursor: Cursor): Tool[] {
  const referredTo = toolsReferredTo(analysis, cursor);
  if (referredTo.length > 0) return referredTo;
  const isKeyOf = (data: Data | undefined): boolean => {
    const node = data?.at.property?.node;
    return node?.type === "Property" && node.key === cursor.node;
  };
  return analysis.tools.filter(
    (tool) => declaresName(cursor, tool) || isAt(cursor, tool.at) || isKeyOf(tool.description) || isKeyOf(tool.schema),
  );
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

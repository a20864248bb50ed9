import type { Linter, LintResult } from "../linter.ts";
import { createModelTable } from "../models/table.ts";
import type { Range, Source } from "../modules/source.ts";
import { cursorAt } from "./cursor.ts";
import { describeModelsAt } from "./model-hover.ts";
import { describeTool, toolsAt } from "./tool-hover.ts";

export interface Hover {
  readonly range: Range;
  readonly markdown: string;
}

/** One place can stand for many tools or models, as in a factory or a map. */
const MAX_SHOWN = 3;
/** How far from the cursor "claude" can be within a model id. */
const ID_REACH = 120;

export function hoverAt(linter: Linter, result: LintResult, offset: number): Hover | undefined {
  const { analysis, path } = result;
  const source = analysis?.source ?? sourceNamingClaude(linter, result, offset);
  const cursor = source && cursorAt(source, offset);
  if (!cursor) return undefined;

  const tools = analysis ? toolsAt(analysis, cursor) : [];
  const table = createModelTable(linter.settingsFor(path).settings.models);
  const texts = [...new Set(tools.length > 0 ? tools.map(describeTool) : describeModelsAt(analysis, cursor, table))];
  if (texts.length === 0) return undefined;
  const rest = texts.length > MAX_SHOWN ? [`And ${texts.length - MAX_SHOWN} more.`] : [];
  return { range: cursor.range, markdown: [...texts.slice(0, MAX_SHOWN), ...rest].join("\n\n---\n\n") };
}

/** A file that holds no tool and no request is parsed only for a hover near a model id. */
function sourceNamingClaude(linter: Linter, { path, text }: LintResult, offset: number): Source | undefined {
  if (!text.slice(Math.max(0, offset - ID_REACH), offset + ID_REACH).includes("claude")) return undefined;
  const source = linter.project.adopt(path, text);
  return "failure" in source ? undefined : source;
}

import { CONFIG_FILE_NAME } from "../config/config.ts";
import { stringOf } from "../evaluator/data.ts";
import { literalText } from "../findings/edits/syntax.ts";
import type { Analysis } from "../findings/engine-types.ts";
import { MODEL_TABLE_DATE } from "../models/table.ts";
import type { ModelFacts, ModelTable, Platform } from "../models/types.ts";
import { type Cursor, isAt } from "./cursor.ts";
import { codeSpan } from "./markdown.ts";
import { requestsOf } from "./tool-names.ts";

const EVERY_PLATFORM: readonly Platform[] = ["anthropic", "bedrock", "vertex", "foundry", "gateway"];
const NOT_CONFIRMED = "not confirmed";
const ADAPTIVE = { always: "always on", default: "on by default", "opt-in": "accepted", no: "rejected" };

/** One text for each model that the cursor may stand for. */
export function describeModelsAt(analysis: Analysis | undefined, cursor: Cursor, table: ModelTable): string[] {
  const uses = (analysis ? requestsOf(analysis) : []).filter(({ model }) => isAt(cursor, model.id.at));
  if (uses.length > 0) {
    return uses.flatMap(({ model }) => {
      const id = stringOf(model.id);
      return id === undefined || model.platforms.length === 0 ? [] : describeModel(id, model.platforms, table);
    });
  }
  // An id that no request of this file uses, as in a file of constants.
  const id = literalText(cursor.node);
  if (id === undefined) return [];
  const platforms = [["anthropic" as const], EVERY_PLATFORM].find((candidates) => table.find(id, candidates));
  return platforms ? describeModel(id, platforms, table) : [];
}

function describeModel(written: string, platforms: readonly Platform[], table: ModelTable): string[] {
  const facts = table.find(written, platforms);
  const heading = `**Model** ${codeSpan(facts?.id ?? written)}`;
  if (!facts) {
    const advice = `Describe it under \`models\` in \`${CONFIG_FILE_NAME}\` to have its requests checked.`;
    return table.isClaude(written) ? [`${heading} is not in the model table of ${MODEL_TABLE_DATE}. ${advice}`] : [];
  }
  const lines = [
    `Forced tool choice: ${verdictOf(facts.forcing)}`,
    `Manual thinking: ${verdictOf(facts.manualThinking)}`,
    `Adaptive thinking: ${facts.adaptiveThinking ? ADAPTIVE[facts.adaptiveThinking] : NOT_CONFIRMED}`,
    `Strict tools: ${verdictOf(facts.strict)}`,
    `Status: ${statusOf(facts)}`,
  ];
  return [`${heading}\n\n- ${lines.join("\n- ")}\n\nFrom the model table of ${MODEL_TABLE_DATE}.`];
}

function verdictOf(isAccepted: boolean | undefined): string {
  if (isAccepted === undefined) return NOT_CONFIRMED;
  return isAccepted ? "accepted" : "rejected";
}

function statusOf({ status, replacement }: ModelFacts): string {
  if (status.kind === "unknown") return NOT_CONFIRMED;
  if (status.kind === "active") return "active";
  const date = status.date ? `${status.kind === "deprecated" ? ", retires" : ""} on ${status.date}` : "";
  return status.kind + date + (replacement ? `; its replacement is ${codeSpan(replacement)}` : "");
}

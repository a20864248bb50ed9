import type { Data } from "../../evaluator/data.ts";
import { setValue } from "../../records/edits.ts";
import { partsOf } from "../../records/parts.ts";
import { defineRule } from "../rule.ts";
import { codePointOf } from "../shared/show-data.ts";
import { covertCueIn } from "../wording/covert-cues.ts";
import { splitInvisible } from "../wording/invisible.ts";
import { knownText } from "../wording/known-text.ts";
import { isAuthored } from "../wording/tools.ts";

const CODES_SHOWN = 3;

export default defineRule({
  id: "no-hidden-instructions",
  tier: "risk",
  summary: "Disallow invisible characters and covert instructions in a tool's text",
  hasSuggestions: true,
  messages: {
    invisible:
      "This text holds invisible or direction-changing characters ({{codes}}). Claude may read what a reviewer can't see. Remove them.",
    overrides:
      "“{{words}}” tells the model to ignore its instructions. Claude may obey it, or treat the tool as an attack. Remove it.",
    conceals:
      "“{{words}}” tells the model to hide something from the user. Claude may obey it, or treat the tool as an attack. Remove it.",
    removeCharacters: "Remove the invisible characters.",
  },
  tool(tool, { report, isOn }) {
    if (!isAuthored(tool)) return;
    const nameRule = tool.receiver === "mcp" ? "portable-tool-name" : "valid-tool-name";
    const isNameJudged = tool.namedByKey || (tool.receiver !== "unknown" && isOn(nameRule));
    // Examples may hold odd characters or hostile words on purpose, as input for the tool.
    const roots = [isNameJudged ? undefined : tool.name, tool.description, tool.schema, tool.annotations];

    for (const data of allPartsOf(roots)) {
      const text = knownText(data);
      if (!text) continue;
      const { at } = data;
      const { visible, hidden } = splitInvisible(text);
      if (hidden.length > 0) {
        const removal = { messageId: "removeCharacters", edits: [setValue(at, visible)] } as const;
        const suggestions = data.kind === "primitive" ? [removal] : [];
        report({ messageId: "invisible", data: { codes: codesOf(hidden) }, at, suggestions });
      }
      const cue = covertCueIn(visible);
      if (cue) report({ messageId: cue.kind, data: { words: cue.words }, at });
    }
  },
});

/** The values and all that they hold, each once. */
function allPartsOf(roots: readonly (Data | undefined)[]): Set<Data> {
  const parts = new Set(roots.filter((root) => root !== undefined));
  for (const part of parts) for (const child of partsOf(part)) parts.add(child);
  return parts;
}

function codesOf(characters: readonly string[]): string {
  const distinct = [...new Set(characters)];
  const codes = distinct.slice(0, CODES_SHOWN).map(codePointOf);
  return codes.join(", ") + (distinct.length > CODES_SHOWN ? " and more" : "");
}

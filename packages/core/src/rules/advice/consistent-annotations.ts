import { entryOf, isValue, stringOf } from "../../evaluator/data.ts";
import { defineRule } from "../rule.ts";
import { subjectOf } from "../wording/tools.ts";
import { DESTROYING_VERBS, isVerb, READING_VERBS, WRITING_VERBS } from "../wording/verbs.ts";
import { wordSet, wordsOf } from "../wording/words.ts";

/** Names that are only about an action: `deploy_status`, `delete_preview`, `upload_list`. */
const ABOUT_AN_ACTION =
  /\b(?:preview|dry run)\b|\b(?:deploy|upload|publish|send) (?:status|history|logs?|progress|list|get)$/;
/** A `query` may be any SQL, and a `download` may overwrite a file. */
const SURELY_READING = wordSet("get list read search find describe show view count");
/** What a tool makes or changes in its reply alone. */
const IN_REPLY = wordSet("chart diagram graph plot summary background duplicates whitespace");

const GAIN = "so that hosts ask the user at the right time";

export default defineRule({
  id: "consistent-annotations",
  tier: "advice",
  summary: "Disallow MCP hints that contradict each other or the tool's name",
  messages: {
    readOnlyAndDestructive: `{{tool}} is marked both read-only and destructive. Keep the hint that is true, ${GAIN}.`,
    readOnlyWriter: `{{tool}} is marked read-only, but its name says “{{verb}}”. Set \`readOnlyHint\` to \`false\` or rename the tool, ${GAIN}.`,
    harmlessDestroyer: `{{tool}} is marked as not destructive, but its name says “{{verb}}”. Set \`destructiveHint\` to \`true\` or rename the tool, ${GAIN}.`,
    destructiveReader: `{{tool}} is marked destructive, but its name says “{{verb}}”. Set \`destructiveHint\` to \`false\` or rename the tool, ${GAIN}.`,
  },
  tool(tool, { report }) {
    const readOnly = entryOf(tool.annotations, "readOnlyHint");
    const destructive = entryOf(tool.annotations, "destructiveHint");
    if (!readOnly && !destructive) return;
    const verb = actionOf(stringOf(tool.name) ?? "") ?? "";
    const data = { tool: subjectOf(tool), verb };

    if (readOnly && isValue(readOnly, true)) {
      if (DESTROYING_VERBS.has(verb) || WRITING_VERBS.has(verb)) {
        report({ messageId: "readOnlyWriter", data, at: readOnly.at });
      } else if (destructive && isValue(destructive, true)) {
        report({ messageId: "readOnlyAndDestructive", data, at: destructive.at });
      }
    } else if (destructive && isValue(destructive, false) && DESTROYING_VERBS.has(verb)) {
      report({ messageId: "harmlessDestroyer", data, at: destructive.at });
    } else if (destructive && isValue(destructive, true) && SURELY_READING.has(verb)) {
      report({ messageId: "destructiveReader", data, at: destructive.at });
    }
  },
});

/** The verb of a name, unless the rest of the name puts it in doubt. */
function actionOf(name: string): string | undefined {
  const words = wordsOf(name);
  const verbs = words.filter(isVerb);
  const [verb = ""] = verbs;
  if (READING_VERBS.has(verb)) return verbs.length === 1 ? verb : undefined;
  const readsAfterPrefix = words[0] !== verb && verbs.some((each) => READING_VERBS.has(each));
  return readsAfterPrefix || ABOUT_AN_ACTION.test(words.join(" ")) || IN_REPLY.has(words.at(-1) ?? "")
    ? undefined
    : verb;
}

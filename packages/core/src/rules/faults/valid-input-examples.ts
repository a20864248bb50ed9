import { entryOf, isValue, type Data } from "../../evaluator/data.ts";
import { renameKey, setProperty, setValue } from "../../records/edits.ts";
import { nearest } from "../../text/nearest.ts";
import { createJudge, type Mismatch } from "../examples/mismatches.ts";
import {
  allowedValues,
  fillerOf,
  misspellingOf,
  renameMends,
  replacementOf,
  type Judged,
} from "../examples/repairs.ts";
import { defineRule, type Report, type Suggestion } from "../rule.ts";
import { builtinOf, takesExamples } from "../shared/builtin-tools.ts";
import { mishapMessages, reportMishaps } from "../shared/mishaps.ts";
import { REJECTED } from "../shared/receivers.ts";
import { entriesOf, isPresent, typesOf } from "../shared/schema-walk.ts";
import { clip, code, series, show } from "../shared/show-data.ts";

const messages = {
  wrongType: `{{subject}} is {{found}}, but the schema asks for {{types}}. ${REJECTED} Correct the example or the schema.`,
  notAllowed: `{{subject}} is {{found}}, which the schema does not allow. ${REJECTED} Use {{allowed}}.`,
  missingKey: `{{subject}} lacks the required \`{{key}}\`. ${REJECTED} Add it.`,
  misspeltKey: `{{subject}} has \`{{written}}\` where the schema requires \`{{key}}\`. ${REJECTED} Rename it.`,
  extraKey: `{{subject}} is not declared, and the schema allows no other keys. ${REJECTED} Remove or declare it.`,
  noBranch: `{{subject}} matches none of the forms that the schema allows. ${REJECTED} Correct the example or the schema.`,
  constraint: `{{subject}} {{demand}}. ${REJECTED} Correct the example or the schema.`,
  notAList: `The examples are {{found}}, not a list. ${REJECTED} Put each example in a list.`,
  unsupported: `\`{{type}}\` takes no examples. ${REJECTED} Remove them.`,
  useValue: "Use `{{value}}`.",
  useKey: "Rename it to `{{key}}`.",
  addKey: "Add `{{key}}`.",
  ...mishapMessages,
};

type MessageId = keyof typeof messages;

/** Each repair is tried by validating the example again, so only the first few mismatches get one. */
const MOST_REPAIRED = 10;

export default defineRule({
  id: "valid-input-examples",
  tier: "fault",
  summary: "Require examples that match the tool's input schema",
  fixable: true,
  hasSuggestions: true,
  messages,
  tool(tool, { report }) {
    const { examples, schema } = tool;
    if (reportMishaps(tool, "examples", report) || tool.receiver !== "messages") return;
    if (!isPresent(examples) || isValue(examples, null)) return;

    const builtin = builtinOf(tool);
    if (builtin && !takesExamples(builtin)) {
      report({ messageId: "unsupported", data: { type: builtin.type }, at: examples.at, onKey: true });
    } else if (examples.kind !== "array") {
      report({ messageId: "notAList", data: { found: show(examples) }, at: examples.at });
    } else if (schema?.kind === "object" && examples.items.some(isPresent)) {
      const judge = createJudge(schema, examples.items);
      for (const example of examples.items) {
        findingsOf({ root: schema, example, judge, mismatches: judge(example) ?? [] }).forEach((each) => report(each));
      }
    }
  },
});

function findingsOf(judged: Judged): Report<MessageId>[] {
  const findings = judged.mismatches.map((mismatch, index) =>
    findingOf(mismatch, judged.root, index < MOST_REPAIRED ? judged : undefined),
  );
  // A misspelt key is one mistake, though a key is missing and another is extra.
  const misspelt = new Set(findings.filter(({ messageId }) => messageId === "misspeltKey").map(({ at }) => at));
  return findings.filter(({ messageId, at }) => messageId !== "extraKey" || !misspelt.has(at));
}

/** Without `judged`, the finding has no suggestion. */
function findingOf(mismatch: Mismatch, root: Data, judged: Judged | undefined): Report<MessageId> {
  const { kind, value, path, schema, key = "", demand } = mismatch;
  const { at } = value;
  const data = { subject: path ? `The example's ${code(path)}` : "The example", found: show(value), key: clip(key) };
  const suggestKey = (entry: Data, to: string | undefined): Suggestion<MessageId>[] =>
    judged && to !== undefined && renameMends(entry, to, judged)
      ? [{ messageId: "useKey", data: { key: clip(to) }, edits: [renameKey(entry.at, to)] }]
      : [];

  if (kind === "extra") {
    const meant = nearest(key, entriesOf(entryOf(schema, "properties")).keys());
    return { messageId: "extraKey", data, at, onKey: true, suggestions: suggestKey(value, meant) };
  }
  if (kind === "missing") {
    const written = misspellingOf(mismatch);
    const entry = written === undefined ? undefined : entryOf(value, written);
    if (entry) {
      const both = { ...data, written: clip(written ?? "") };
      return { messageId: "misspeltKey", data: both, at: entry.at, onKey: true, suggestions: suggestKey(entry, key) };
    }
    const filler = judged && fillerOf(mismatch, judged);
    const edits = filler === undefined ? undefined : [setProperty(at, key, filler)];
    return { messageId: "missingKey", data, at, suggestions: edits ? [{ messageId: "addKey", data, edits }] : [] };
  }

  const json = judged && replacementOf(mismatch, judged);
  const suggestions: Suggestion<MessageId>[] =
    json === undefined
      ? []
      : [{ messageId: "useValue", data: { value: clip(JSON.stringify(json)) }, edits: [setValue(at, json)] }];
  const messageId = ({ type: "wrongType", enum: "notAllowed", union: "noBranch", other: "constraint" } as const)[kind];
  const types = series(typesOf(schema).map(code), "or");
  const allowed = series(allowedValues(root, schema).map(show), "or");
  return { messageId, data: { ...data, types, allowed, demand: clip(demand) }, at, suggestions };
}

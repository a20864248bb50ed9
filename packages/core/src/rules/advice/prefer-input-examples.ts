import { entryOf, stringOf, type Data } from "../../evaluator/data.ts";
import { defineRule } from "../rule.ts";
import { refChainOf } from "../shared/schema-refs.ts";
import { entriesOf, isOpen, isPresent, requiredOf, typesOf } from "../shared/schema-walk.ts";
import { clip } from "../shared/show-data.ts";
import { shownName } from "../shared/tool-names.ts";
import { isLoneForced } from "../wording/tools.ts";

/** The formats that can be written in several plausible ways. An address or a UUID can't. */
const TRICKY_FORMATS: ReadonlySet<string | undefined> = new Set(["date", "date-time", "time", "duration"]);

const SHOWS_A_SAMPLE = /\be\.g\b|\bexamples?\b|\bsuch as\b|\bfor instance\b|\bexemplo|\bejemplo|\bYYYY\b/i;

export default defineRule({
  id: "prefer-input-examples",
  tier: "advice",
  summary: "Prefer examples on a tool with nested or format-sensitive input",
  messages: {
    nested:
      "`{{name}}` takes nested input in `{{parameter}}`, and has no examples. Add `{{key}}` to show Claude a well-formed call.",
    format:
      "`{{name}}` takes `{{parameter}}` in a set format, and has no examples. Add `{{key}}` to show Claude a well-formed call.",
  },
  tool(tool, { report, canCoincide }, use) {
    const { schema, examples, examplesKey, name } = tool;
    const hasExamples = examples && (examples.kind !== "array" || examples.items.length > 0 || isOpen(examples));
    if (!schema || !examplesKey || !name || hasExamples || tool.implied || tool.receiver !== "messages") return;
    // An example of an answer is copied from, and `strict` or structured output already fixes its form.
    if (isLoneForced(tool, use, canCoincide)) return;

    // Where some parameters are required, the optional ones are mostly settings that few calls pass.
    const required = requiredOf(schema);
    for (const [parameter, declared] of entriesOf(entryOf(schema, "properties"))) {
      if (required?.size && !required.has(parameter)) continue;
      const messageId = difficultyOf(schema, declared);
      if (!messageId) continue;
      const data = { name: shownName(tool), parameter: clip(parameter), key: examplesKey };
      report({ messageId, data, at: name.at, onKey: tool.namedByKey });
      return;
    }
  },
});

function difficultyOf(root: Data, parameter: Data): "nested" | "format" | undefined {
  const own = refChainOf(root, parameter);
  const items = own.flatMap((schema) => entryOf(schema, "items") ?? []);
  const schemas = [...own, ...items.flatMap((schema) => refChainOf(root, schema))];
  if (schemas.some(mayShowSample)) return undefined;
  if (schemas.some(isCompound)) return "nested";
  return schemas.some(isFormatSensitive) ? "format" : undefined;
}

/** An object of numbers alone, such as a point or a range, can be written in only one way. */
function isCompound(schema: Data): boolean {
  const fields = [...entriesOf(entryOf(schema, "properties")).values()];
  return fields.length > 1 && !fields.every((field) => /^(?:number|integer)$/.test(typesOf(field).join()));
}

function mayShowSample(schema: Data): boolean {
  const description = entryOf(schema, "description");
  const hasSample = entryOf(schema, "examples") !== undefined || SHOWS_A_SAMPLE.test(stringOf(description) ?? "");
  return hasSample || isOpen(schema) || isOpen(description);
}

function isFormatSensitive(schema: Data): boolean {
  const format = entryOf(schema, "format");
  return format ? TRICKY_FORMATS.has(stringOf(format)) : isPresent(entryOf(schema, "pattern"));
}

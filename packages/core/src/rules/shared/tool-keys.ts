import { entryOf, isValue, lacks, type Data, type ObjectData } from "../../evaluator/data.ts";
import { keep, remove, renameKey, setValue, type Edit } from "../../records/edits.ts";
import { type Tool, TOOL_KEYS } from "../../records/tool.ts";
import { fold, nearest } from "../../text/nearest.ts";
import { createJudge } from "../examples/mismatches.ts";
import { loadingConflictsOf } from "./loading-conflicts.ts";
import { isFaultySchema } from "./schema-faults.ts";
import { isPresent } from "./schema-walk.ts";
import { strictViolations } from "./strict-subset.ts";
import { LONGEST_NAME, nameFaultOf } from "./tool-names.ts";

/** What other APIs call the keys of a tool, folded. */
const OTHER_NAMES: ReadonlyMap<string, string> = new Map([
  ...["parameters", "params", "schema", "jsonschema", "args", "input"].map((key) => [key, "input_schema"] as const),
  ["examples", "input_examples"],
]);

/** The key that a rejected one stands for, if the tool doesn't have that too. */
export function keyMeantBy(key: string, sent: ObjectData): string | undefined {
  // `output_schema` is a few letters from `input_schema`, and no slip for it.
  const slipFor = fold(key).startsWith("output") ? undefined : nearest(key, TOOL_KEYS);
  const meant = OTHER_NAMES.get(fold(key)) ?? slipFor;
  return meant !== undefined && !isPresent(sent.entries.get(meant)) ? meant : undefined;
}

/** Renames a key, unless the API would then reject its value. */
export function renameToolKey(tool: Tool, value: Data, key: string): Edit[] | undefined {
  return lacks(tool.sent, key) && fitsUnder(key, value, tool) ? [renameKey(value.at, key)] : undefined;
}

function fitsUnder(key: string, value: Data, tool: Tool): boolean {
  const { schema } = tool;
  switch (key) {
    case "name":
      return !nameFaultOf({ name: value }, LONGEST_NAME);
    case "type":
      return isValue(value, "custom");
    case "input_schema":
      // An unknown value may be a Zod schema.
      return value.kind === "object" && isUsableSchema(value, tool.strict) && !tool.examples;
    case "strict":
      return !schema || isUsableSchema(schema, value);
    case "input_examples": {
      if (value.kind !== "array" || !schema) return false;
      const judge = createJudge(schema, value.items);
      return value.items.every((example) => !judge(example)?.length);
    }
    case "cache_control":
      return loadingConflictsOf({ ...tool, cacheControl: value }).length === 0;
    case "allowed_callers":
      return loadingConflictsOf({ ...tool, allowedCallers: value }).length === 0;
    case "defer_loading":
      return loadingConflictsOf({ ...tool, deferLoading: value }).length === 0;
    default:
      return true;
  }
}

function isUsableSchema(schema: Data, strict: Data | undefined): boolean {
  return !isFaultySchema(schema) && !(isValue(strict, true) && strictViolations(schema).length > 0);
}

const OPENAI_KEYS: ReadonlySet<string> = new Set(["name", "description", "parameters", "strict"]);

/** Rewrites an OpenAI function tool, nested or flat, unless the result would be rejected too. */
export function fromOpenAiShape(sent: ObjectData): Edit[] | undefined {
  const nested = sent.entries.get("function");
  const body = nested ?? sent;
  const type = sent.entries.get("type");
  if (body.kind !== "object" || body.gap || sent.gap) return undefined;
  if (nested && sent.entries.size > (type ? 2 : 1)) return undefined;

  const entries = [...body.entries].filter(([, value]) => value !== type);
  const name = entryOf(body, "name");
  const parameters = entryOf(body, "parameters");
  const schema = parameters ?? entryOf(body, "input_schema");
  const hasOnlyKnownKeys = entries.every(([key, value]) => OPENAI_KEYS.has(key) || value === schema);
  if (!hasOnlyKnownKeys || !name || nameFaultOf({ name }, LONGEST_NAME)) return undefined;
  if (!schema || !isUsableSchema(schema, entryOf(body, "strict"))) return undefined;

  if (!nested) return type && [remove(type.at), ...(parameters ? [renameKey(parameters.at, "input_schema")] : [])];
  const kept = entries.map(([key, value]) => [value === schema ? "input_schema" : key, keep(value.at)] as const);
  return [setValue(sent.at, Object.fromEntries(kept))];
}

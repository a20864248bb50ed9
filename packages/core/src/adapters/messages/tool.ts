import { type Data, isValue, type ObjectData } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Mishap } from "../../records/mishap.ts";
import { type Receiver, type Sdk, TOOL_KEYS } from "../../records/tool.ts";
import type { ToolDraft } from "../adapter.ts";
import { isZod } from "../zod/index.ts";

export interface ToolReading {
  readonly sdk: Sdk;
  readonly receiver: Receiver;
  /** It is seen to go to the API key for key. */
  readonly isSent: boolean;
  /** Of a tool that has `run`, only the API's own keys are sent. */
  readonly trimsRunnable?: boolean;
}

/** What a library's helper knew of the tool object that it made. */
export const helperNotes = new WeakMap<object, Pick<ToolDraft, "mishaps" | "handler">>();

function zodForJson(schema: Ref): Mishap {
  return {
    topic: "definition",
    at: schema.at,
    problem: "`input_schema` is a Zod schema, not JSON Schema.",
    outcome: "Zod's own fields will be sent in its place, so the tool's parameters will not reach Claude.",
    remedy: "Convert it with `z.toJSONSchema`, or define the tool with `betaZodTool`.",
  };
}

function sentOf(entry: Ref, { trimsRunnable }: ToolReading): ObjectData | undefined {
  const whole = entry.data();
  if (whole?.kind !== "object") return undefined;
  if (!trimsRunnable || entry.get("run").kind === "absent") return whole;
  return { ...whole, entries: new Map([...whole.entries].filter(([key]) => TOOL_KEYS.includes(key))) };
}

/** A tool in the Messages API's own shape. */
export function readMessagesTool(entry: Ref, reading: ToolReading): ToolDraft | undefined {
  const { sdk, receiver, isSent } = reading;
  if (entry.kind !== "object") return undefined;
  const sent = isSent ? sentOf(entry, reading) : undefined;
  const field = (key: string): Data | undefined => sent?.entries.get(key) ?? entry.get(key).data();
  const type = field("type");
  const schema = entry.get("input_schema");
  const notes = helperNotes.get(entry.identity);
  const isCustom =
    isValue(type, "custom") ||
    isValue(type, null) ||
    (type?.kind === "unknown" && entry.keys().includes("input_schema"));
  return {
    sdk,
    receiver,
    at: entry.at,
    type: isCustom ? undefined : type,
    name: field("name"),
    description: field("description"),
    schema: field("input_schema"),
    examples: field("input_examples"),
    examplesKey: "input_examples",
    strict: field("strict"),
    strictKey: "strict",
    cacheControl: field("cache_control"),
    deferLoading: field("defer_loading"),
    allowedCallers: field("allowed_callers"),
    sent: receiver === "messages" ? sent : undefined,
    handler: notes?.handler,
    mishaps: [
      ...(notes?.mishaps ?? []),
      ...(isSent && receiver === "messages" && isZod(schema) ? [zodForJson(schema)] : []),
    ],
  };
}

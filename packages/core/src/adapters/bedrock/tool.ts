import type { Ref } from "../../evaluator/ref-types.ts";
import { type Edit, keep, renameKey, setValue } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Receiver, Sdk } from "../../records/tool.ts";
import type { ToolDraft } from "../adapter.ts";
import { misplacedSchema } from "../frameworks/schema-keys.ts";
import { isNullish, optionalData, unknownData } from "../frameworks/values.ts";
import { isZod } from "../zod/index.ts";

export const REJECTED = "Bedrock will reject the request.";

function mishapAt(ref: Ref, problem: string, remedy: string, fix?: readonly Edit[]): Mishap {
  return { topic: "definition", at: ref.at, problem, outcome: REJECTED, remedy, fix };
}

const isJsonSchema = (schema: Ref): boolean => schema.kind === "object" && schema.get("type").string !== undefined;

function schemaMishap(spec: Ref): Mishap | undefined {
  const holder = spec.get("inputSchema");
  const misplaced = misplacedSchema(spec, "inputSchema", { reader: "Converse", outcome: REJECTED, fits: () => false });
  if (misplaced) {
    const schema = spec.get(String(misplaced.at.key));
    const rename = renameKey(schema.at, "inputSchema");
    const wrap = isJsonSchema(schema) ? [rename, setValue(schema.at, { json: keep(schema.at) })] : undefined;
    const fix = schema.keys().includes("json") ? [rename] : wrap;
    return { ...misplaced, remedy: "Write `inputSchema: { json: schema }`.", fix };
  }
  const zod = [holder, holder.kind === "object" ? holder.get("json") : holder].find(isZod);
  if (zod) {
    const remedy = "Write `inputSchema: { json: z.toJSONSchema(schema) }`.";
    return mishapAt(zod, "This is a Zod schema, and Converse takes JSON Schema.", remedy);
  }
  if (holder.kind !== "object" || holder.get("json").kind !== "absent") return undefined;
  return mishapAt(
    holder,
    "Converse takes the schema under the key `json`, so the SDK sends this one empty.",
    "Write `inputSchema: { json: schema }`.",
    isJsonSchema(holder) ? [setValue(holder.at, { json: keep(holder.at) })] : undefined,
  );
}

/** The object under `toolSpec`. */
export function readToolSpec(spec: Ref, sdk: Sdk, receiver: Receiver): ToolDraft | undefined {
  if (spec.kind !== "object") return undefined;
  const mishap = schemaMishap(spec);
  const holder = spec.get("inputSchema");
  const schema = isNullish(holder) ? undefined : holder.get("json").data();
  return {
    sdk,
    receiver,
    at: spec.at,
    name: spec.get("name").data(),
    description: optionalData(spec.get("description")),
    schema: mishap ? unknownData("is not taken by the SDK", mishap.at) : schema,
    strict: optionalData(spec.get("strict")),
    strictKey: "strict",
    mishaps: mishap && [mishap],
  };
}

/** An entry of `toolConfig.tools`. A cache point stands for no tool. */
export function readConverseTool(entry: Ref, sdk: Sdk, receiver: Receiver): ToolDraft | [] | undefined {
  if (entry.kind !== "object") return undefined;
  const spec = entry.get("toolSpec");
  if (!isNullish(spec)) return readToolSpec(spec, sdk, receiver);
  const keys = entry.keys();
  if (keys.includes("cachePoint")) return [];
  if (!keys.includes("name") && !keys.includes("function")) return undefined;
  const mishap = mishapAt(
    entry,
    "Converse takes each tool under the key `toolSpec`, so the SDK sends this one empty.",
    "Write `{ toolSpec: { name, description, inputSchema: { json } } }`.",
    entry.get("inputSchema").keys().includes("json") ? [setValue(entry.at, { toolSpec: keep(entry.at) })] : undefined,
  );
  const source = keys.includes("name") ? entry : entry.get("function");
  return {
    sdk,
    receiver,
    at: entry.at,
    name: source.get("name").data(),
    description: optionalData(source.get("description")),
    schema: unknownData("is not taken by the SDK", entry.at),
    mishaps: [mishap],
  };
}

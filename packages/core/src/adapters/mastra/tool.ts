import type { Data } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Context, ToolDraft } from "../adapter.ts";
import { unwrap } from "../ai-sdk/schema.ts";
import { firstOf, isNullish, optionalData, unknownData } from "../frameworks/values.ts";
import { CONVERTERS, convertZod, isZod, zodRoot } from "../zod/index.ts";

const LONGEST_NAME = 63;

/** Mastra repairs the types that JSON Schema can't hold. */
const CONVERTER = { ...CONVERTERS.aiSdk, zod4: { ...CONVERTERS.aiSdk.zod4, unrepresentable: "unknown" } } as const;

/** The name that an agent makes of a key of its `tools`. */
export function nameFor(key: string): string {
  return key
    .replace(/[^\w-]/g, "_")
    .replace(/^(?![a-zA-Z_])/, "_")
    .slice(0, LONGEST_NAME);
}

function schemaOf(given: Ref, context: Context): Data {
  if (isNullish(given)) return unknownData("is left out", given.at);
  const { schema } = unwrap(given);
  if (isZod(schema) && zodRoot(schema, context) === "union") return unknownData("is reshaped by Mastra", given.at);
  const data = (isZod(schema) ? convertZod(schema, CONVERTER, context) : schema).data();
  return data ?? unknownData("is not a schema that is followed", given.at);
}

/**
 * The options of `createTool`, or an AI SDK tool. Mastra rewrites names and schemas for each model, so the
 * receiver stays unknown and Claude's limits on them are not judged.
 */
export function readTool(options: Ref, context: Context): ToolDraft | undefined {
  if (options.kind !== "object") return undefined;
  const { at } = options;
  return {
    sdk: "mastra",
    receiver: "unknown",
    at,
    name: unknownData("is the tool's key in an agent's `tools`, which is not seen here", at),
    description: optionalData(options.get("description")),
    schema: schemaOf(firstOf(options, "inputSchema", "parameters"), context),
  };
}

/** Whether the handler's first argument is the input itself, as from Mastra 1, and not an object that holds it. */
export function handlerOf(options: Ref, isCurrent: boolean, context: Context): ToolDraft["handler"] {
  const handsOver = isCurrent && zodRoot(options.get("inputSchema"), context) === "object";
  return handsOver ? context.handler(options.get("execute")) : undefined;
}

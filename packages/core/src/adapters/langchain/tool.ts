import { type Data, entryOf, isValue } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Mishap } from "../../records/mishap.ts";
import { isDatedType } from "../../records/tool.ts";
import type { Context, ToolDraft } from "../adapter.ts";
import { readConverseTool } from "../bedrock/tool.ts";
import { misplacedSchema } from "../frameworks/schema-keys.ts";
import { isNullish, optionalData, unknownData, valueAt } from "../frameworks/values.ts";
import { readMessagesTool } from "../messages/index.ts";
import { CONVERTERS, convertZod, isZod, isZodShape, zodRoot } from "../zod/index.ts";
import type { ChatModel } from "./chat-model.ts";

const FACTORY = /^(tool|DynamicStructuredTool|DynamicTool)\(\)$/;
const NO_PARAMETERS = "The tool's parameters will not reach the model.";
const ONE_STRING = "is LangChain's own: one string, `input`";

export function schemaOf(given: Ref, context: Context): Data {
  const data = (isZod(given) ? convertZod(given, CONVERTERS.langchain, context) : given).data();
  return data ?? unknownData("is not a schema that is followed", given.at);
}

function schemaMishap(fields: Ref, outcome: string): Mishap | undefined {
  const given = fields.get("schema");
  if (isZodShape(given) && !isZod(given.get("properties"))) {
    return {
      topic: "definition",
      at: given.at,
      problem: "This is a plain object of Zod fields, and LangChain takes a whole schema.",
      outcome: NO_PARAMETERS,
      remedy: "Wrap the fields in `z.object()`.",
    };
  }
  return misplacedSchema(fields, "schema", { reader: "LangChain", outcome, fits: (schema) => !isZodShape(schema) });
}

function readFields(fields: Ref, handler: Ref | undefined, outcome: string, context: Context): ToolDraft {
  const given = fields.get("schema");
  const mishap = schemaMishap(fields, outcome);
  const written = mishap || isNullish(given) ? undefined : schemaOf(given, context);
  const schema = written && !isValue(entryOf(written, "type"), "string") ? written : undefined;
  const handsOver = schema && (!isZod(given) || zodRoot(given, context) === "object");
  return {
    sdk: "langchain",
    receiver: "unknown",
    at: fields.at,
    name: fields.get("name").data(),
    // LangChain's last resort, "<name> tool", describes nothing.
    description:
      optionalData(fields.get("description")) ??
      (written?.kind === "unknown" ? written : entryOf(written, "description")),
    schema: schema ?? unknownData(mishap ? "is not taken by the SDK" : ONE_STRING, fields.at),
    handler: handler && handsOver ? context.handler(handler) : undefined,
    mishaps: mishap && [mishap],
  };
}

/** The options of `tool()`, `DynamicStructuredTool` or `DynamicTool`. */
export function fieldsOf({ symbol }: Ref): Ref | undefined {
  const factory = symbol?.module.includes("langchain") ? FACTORY.exec(symbol.path)?.[1] : undefined;
  return factory ? symbol?.args?.[factory === "tool" ? 1 : 0] : undefined;
}

/** A tool that one of LangChain's factories made, wherever it goes. */
export function readMadeTool(made: Ref, context: Context): ToolDraft | undefined {
  const fields = fieldsOf(made);
  if (fields?.kind !== "object") return undefined;
  const handler = made.symbol?.path === "tool()" ? made.symbol.args?.[0] : fields.get("func");
  return readFields(fields, handler, NO_PARAMETERS, context);
}

function readPlainTool(entry: Ref, context: Context): ToolDraft | undefined {
  const inner = entry.get("type").string === "function" ? entry.get("function") : undefined;
  if (inner?.kind !== "object") {
    const keys = entry.keys();
    const hasSchema = ["schema", "parameters", "inputSchema"].some((key) => keys.includes(key));
    const outcome = "The model's class will throw on this tool.";
    return keys.includes("name") && hasSchema ? readFields(entry, undefined, outcome, context) : undefined;
  }
  return {
    sdk: "langchain",
    receiver: "unknown",
    at: inner.at,
    name: inner.get("name").data(),
    description: optionalData(inner.get("description")),
    schema: inner.get("parameters").data(),
  };
}

/** From 1.5.4, `ChatAnthropic` leaves out a tool whose schema is a union or an intersection. */
function asFiltered(schema: Data | undefined, { versions }: ChatModel): Data | undefined {
  const keyword = ["anyOf", "oneOf", "allOf"].find((key) => entryOf(schema, key)?.kind === "array");
  if (!schema || !keyword || !versions.atLeast("1.5.4")) return schema;
  return unknownData("makes LangChain leave the tool out", schema.at, {
    problem: `This schema has \`${keyword}\` at its root.`,
    outcome: "`@langchain/anthropic` will leave the whole tool out of the request.",
    remedy: "Make the root one object, with the alternatives under a property.",
  });
}

function extrasOf(entry: Ref, strictForAll: Data | undefined, { versions }: ChatModel): Partial<ToolDraft> {
  const extra = (key: string): Data | undefined =>
    versions.atLeast("1.3.0") ? optionalData(valueAt(fieldsOf(entry) ?? entry, "extras", key)) : undefined;
  const own = (): Data | undefined =>
    entry.kind === "object" && entry.keys().includes("function")
      ? optionalData(valueAt(entry, "function", "strict"))
      : extra("strict");
  return {
    examples: extra("input_examples"),
    cacheControl: extra("cache_control"),
    deferLoading: extra("defer_loading"),
    allowedCallers: extra("allowed_callers"),
    strict: versions.atLeast("1.4.0") ? (strictForAll ?? own()) : undefined,
  };
}

/** An entry of a model's tools, as it is sent. `strict` is what the call sets for all of them. */
export function readEntry(
  entry: Ref,
  chat: ChatModel,
  strict: Data | undefined,
  context: Context,
): ToolDraft | [] | undefined {
  const { protocol, versions } = chat;
  const keys = entry.keys();
  const receiver = protocol ?? "unknown";
  if (keys.includes("toolSpec"))
    return protocol === "messages" ? undefined : readConverseTool(entry, "langchain", receiver);
  if (keys.includes("input_schema") || isDatedType((keys.includes("type") && entry.get("type").string) || "")) {
    const tool =
      protocol === "converse" ? undefined : readMessagesTool(entry, { sdk: "langchain", receiver, isSent: true });
    return tool && strict && !tool.type && versions.atLeast("1.4.0") ? { ...tool, strict } : tool;
  }
  const tool = entry.kind === "object" ? readPlainTool(entry, context) : readMadeTool(entry, context);
  if (!tool || protocol !== "messages") return tool && { ...tool, receiver };
  if (
    valueAt(fieldsOf(entry) ?? entry, "extras")
      .keys()
      .includes("providerToolDefinition")
  )
    return undefined;
  return { ...tool, receiver, schema: asFiltered(tool.schema, chat), ...extrasOf(entry, strict, chat) };
}

import type { Ref } from "../evaluator/ref-types.ts";
import { termOf } from "../evaluator/ref.ts";
import { keyWord } from "../modules/text-test/words.ts";
import type { Adapter, Context, ToolDraft } from "./adapter.ts";
import { isText } from "./frameworks/values.ts";
import { readMessagesTool } from "./messages/index.ts";
import { ANY_CONVERTER, convertZod, isZod, isZodShape } from "./zod/index.ts";

const OTHER_MAKERS = ["openai", "@openai/agents", "@google/genai", "@google/generative-ai"];
const WAYS_TO_CLAUDE = [
  "@anthropic-ai/sdk",
  "@ai-sdk/anthropic",
  "@langchain/anthropic",
  "@modelcontextprotocol/sdk",
  "fastmcp",
];

function isOtherMakers(object: Ref, context: Context): boolean {
  if (object.get("type").string === "function") return true;
  const uses = (name: string): boolean => context.dependsOn(name, object.at);
  return OTHER_MAKERS.some(uses) && !WAYS_TO_CLAUDE.some(uses);
}

/** `name` and `description` with a schema: a tool, though nothing says for which model. */
export function readNeutralTool(
  object: Ref,
  key: "inputSchema" | "parameters",
  context: Context,
): ToolDraft | undefined {
  const given = object.get(key);
  const isZodSchema = isZod(given) || isZodShape(given);
  const isJsonSchema = given.kind === "object" && given.get("type").string === "object";
  if (key === "inputSchema" ? given.kind === "absent" || given.kind === "primitive" : !isZodSchema && !isJsonSchema)
    return undefined;
  if (key === "parameters" && isOtherMakers(object, context)) return undefined;
  return {
    sdk: "unknown",
    receiver: "unknown",
    at: object.at,
    name: object.get("name").data(),
    description: object.get("description").data(),
    schema: (isZodSchema && !isJsonSchema ? convertZod(given, ANY_CONVERTER, context) : given).data(),
    annotations: object.get("annotations").data(),
  };
}

/** Objects that no library is seen to take, but whose shape leaves no doubt. */
export const shapeAdapter: Adapter = {
  modules: /^$/,
  makerWords: ["input_schema", keyWord("inputSchema")],
  faintWords: [
    // Alone it is an everyday key. With a spread for the other two, only a schema in plain sight tells.
    [keyWord("parameters"), keyWord("description"), keyWord("name")],
    [keyWord("parameters"), /parameters["']?\s*:\s*(?:z\.|\{\s*["']?(?:type|properties)["']?\s*:|\{\s*\w+\s*:\s*z\.)/],
  ],

  shape(object, context) {
    const term = termOf(object);
    const key = (["input_schema", "inputSchema", "parameters"] as const).find(
      (name) => term.kind === "object" && term.slots.has(name),
    );
    if (!key || (key !== "input_schema" && term.kind === "object" && !term.slots.has("description"))) return undefined;
    const [name, description] = [object.get("name"), object.get("description")];
    // With neither known it is a converter's output, whose tools are judged where they are defined.
    const mayBeName = name.kind === "unknown" || name.kind === "symbol";
    if (!isText(name) && !(mayBeName && isText(description))) return undefined;
    // A template is filled in before it is sent.
    if (/^(\{\{[\w. ]+\}\}|\$\{[\w.]+\})$/.test(name.string ?? "")) return undefined;
    if (key !== "input_schema") return readNeutralTool(object, key, context);
    const schema = object.get(key);
    // With its schema as text, it is a row to be stored.
    if (schema.kind === "absent" || schema.kind === "primitive" || schema.data(0)?.kind === "text") return undefined;
    return readMessagesTool(object, { sdk: "anthropic", receiver: "messages", isSent: false });
  },
};

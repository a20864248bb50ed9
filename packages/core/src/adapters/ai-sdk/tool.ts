import { type Data, entryOf, lacks } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Versions } from "../../modules/project-types.ts";
import { keep, setValue } from "../../records/edits.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Context, ToolDraft } from "../adapter.ts";
import { misplacedSchema } from "../frameworks/schema-keys.ts";
import { firstOf, isNullish, optionalData, stringData, unknownData, valueAt } from "../frameworks/values.ts";
import { within } from "../frameworks/versions.ts";
import { isZod, zodRoot } from "../zod/index.ts";
import { sendsStrict } from "./behaviour.ts";
import { providerOf } from "./providers.ts";
import { plainObjectFailure, schemaOf, unwrap } from "./schema.ts";
import type { Target } from "./target.ts";

type Parts = Partial<ToolDraft>;

const NO_PARAMETERS = "Claude will get the tool without its parameters, or the request will be rejected.";

function withoutParameters(definition: Ref): Data {
  const { at } = definition;
  const entries = new Map<string, Data>([
    ["type", stringData("object", at)],
    ["properties", { kind: "object", entries: new Map(), at }],
    ["additionalProperties", { kind: "primitive", value: false, at }],
  ]);
  return { kind: "object", entries, at };
}

function readInput(definition: Ref, ai: Versions, context: Context): Parts {
  const isCurrent = ai.atLeast("5.0.0");
  const key = isCurrent === false ? "parameters" : "inputSchema";
  const given = isCurrent === undefined ? firstOf(definition, key, "parameters") : definition.get(key);
  if (isNullish(given)) {
    const mishap = misplacedSchema(definition, key, {
      reader: isCurrent === false ? "AI SDK 4" : "The AI SDK, from version 5,",
      outcome: isCurrent === false ? "It will throw before the request is sent." : NO_PARAMETERS,
      fits: (schema) => schema.kind === "symbol",
    });
    if (mishap)
      return { schema: unknownData("is under a key that the SDK does not read", mishap.at), mishaps: [mishap] };
    return {
      schema: ai.atLeast("6.0.221") ? withoutParameters(definition) : unknownData("is left out", definition.at),
    };
  }
  const failure = plainObjectFailure(given);
  if (failure) {
    const mishap: Mishap = { ...failure, topic: "definition", at: given.at };
    return { schema: unknownData("is not taken by the SDK", given.at), mishaps: [mishap] };
  }
  const { by, schema, options } = unwrap(given);
  // After a transform or a validator of the author's, the handler gets something else.
  const handsOver = isZod(schema) ? zodRoot(schema, context) === "object" : by === "json" && !options;
  return {
    schema: schemaOf(given, isCurrent, context),
    handler: handsOver ? context.handler(definition.get("execute")) : undefined,
  };
}

/** From 5 until 6.0.221, the SDK makes up a schema with no `type` for a tool that has none. */
function untypedSchema(definition: Ref, ai: Versions): Mishap[] {
  if (!within(ai, ["5.0.0", "6.0.221"]) || definition.get("inputSchema").kind !== "absent") return [];
  return [
    {
      topic: "definition",
      problem: "This tool has no `inputSchema`, so this version of the AI SDK sends one without a `type`.",
      outcome: "The request will be rejected.",
      remedy: "Add one; a tool without parameters takes `z.object({})`.",
      at: definition.at,
      onKey: true,
    },
  ];
}

/** What a tool is wherever it goes. Its name is the key that it is later given. */
export function readDefinition(definition: Ref, ai: Versions, context: Context): ToolDraft {
  const description = definition.get("description");
  return {
    sdk: "ai-sdk",
    receiver: "unknown",
    at: definition.at,
    name: unknownData("is the tool's key in `tools`, which is not seen here", definition.at),
    description:
      description.kind === "function"
        ? unknownData("is made for each call", description.at)
        : optionalData(description),
    ...readInput(definition, ai, context),
  };
}

/** The name that a key of `tools` gives. */
export function keyName(entry: Ref, key: string | number): Parts {
  return { name: stringData(String(key), entry.at), namedByKey: true };
}

function readExamples(written: Data | undefined): Parts {
  if (written?.kind !== "array") return { examples: written };
  const bare = written.items.filter((item) => lacks(item, "input"));
  const mishaps = bare.map(({ at }): Mishap => ({
    topic: "examples",
    problem: "The AI SDK takes each example under the key `input`.",
    outcome: "It will send `null` for this one, and the request will be rejected.",
    remedy: "Write it as `{ input: … }`.",
    at,
    fix: [setValue(at, { input: keep(at) })],
  }));
  const items = written.items.map((item) => entryOf(item, "input") ?? unknownData("has no known `input`", item.at));
  return { examples: { ...written, items }, mishaps };
}

function readStrict(definition: Ref, target: Target): Parts {
  const isSent = sendsStrict(target);
  const strict = optionalData(definition.get("strict"));
  if (isSent) return { strict, strictKey: "strict" };
  return isSent === false || !strict
    ? {}
    : { strict: unknownData("may be dropped or repaired by the provider", strict.at) };
}

/** The settings that only `@ai-sdk/anthropic` sends. */
function readAnthropicOptions(definition: Ref, { versions }: Target): Parts {
  const options = valueAt(definition, "providerOptions", "anthropic");
  const optionOf = (key: string): Data | undefined => optionalData(valueAt(options, key));
  const cacheControl = versions.atLeast("2.0.0") ? (optionOf("cacheControl") ?? optionOf("cache_control")) : undefined;
  if (!versions.atLeast("3.0.0")) return { cacheControl };
  return {
    cacheControl,
    deferLoading: optionOf("deferLoading"),
    allowedCallers: optionOf("allowedCallers"),
    examplesKey: "inputExamples",
    ...readExamples(optionalData(definition.get("inputExamples"))),
  };
}

function builtinNameOf(type: string): string | undefined {
  const family = type.replace(/_\d{8}$/, "");
  if (family === "text_editor")
    return type < "text_editor_20250429" ? "str_replace_editor" : "str_replace_based_edit_tool";
  return family.endsWith("_toolset") ? undefined : family;
}

/** A tool made by `anthropic.tools.webSearch_20250305()` or its like. */
function readBuiltin(entry: Ref, key: string | number, target: Target): ToolDraft | undefined {
  const { symbol } = entry;
  const factory = symbol && providerOf(symbol) && /\btools\.(\w+_\d{8})\(\)$/.exec(symbol.path)?.[1];
  if (!factory || target.provider?.protocol !== "messages") return undefined;
  const type = factory.replace(/[A-Z]/g, (letter) => `_${letter.toLowerCase()}`).replace(/^tool_search/, "$&_tool");
  const name = builtinNameOf(type);
  const isNamedByKey = target.versions.atLeast("2.0.0") === false;
  return {
    sdk: "ai-sdk",
    receiver: "messages",
    at: entry.at,
    type: stringData(type, entry.at),
    ...(isNamedByKey ? keyName(entry, key) : { name: name === undefined ? undefined : stringData(name, entry.at) }),
  };
}

/** An entry of `tools`, as the target's provider sends it. */
export function readEntry(
  entry: Ref,
  key: string | number,
  { ai, target }: { readonly ai: Versions; readonly target: Target | undefined },
  context: Context,
): ToolDraft | undefined {
  if (entry.kind === "symbol") return target && readBuiltin(entry, key, target);
  if (entry.kind !== "object" || entry.get("type").string?.startsWith("provider")) return undefined;
  const draft = { ...readDefinition(entry, ai, context), ...keyName(entry, key) };
  if (!target?.provider) return draft;
  const { protocol } = target.provider;
  const options = protocol === "messages" ? readAnthropicOptions(entry, target) : {};
  return {
    ...draft,
    receiver: protocol === "converse" ? "converse" : "messages",
    ...readStrict(entry, target),
    ...options,
    mishaps: [
      ...(draft.mishaps ?? (protocol === "gateway" ? [] : untypedSchema(entry, ai))),
      ...(options.mishaps ?? []),
    ],
  };
}

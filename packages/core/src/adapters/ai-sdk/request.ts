import type { Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Versions } from "../../modules/project-types.ts";
import type { ToolSet } from "../../records/tool.ts";
import type { Context, RequestDraft } from "../adapter.ts";
import { impliedTool } from "../frameworks/implied.ts";
import { firstOf, isNullish, NO_TOOLS, unknownData, writtenIn } from "../frameworks/values.ts";
import { schemaOf } from "./schema.ts";
import { type Target, targetOf } from "./target.ts";
import { readEntry } from "./tool.ts";
import { type ModelCall, wireOf } from "./wire.ts";

/** A call of `generateText`, of `generateObject`, or of their like. */
export interface Generation {
  readonly name: string;
  readonly settings: Ref;
  readonly ai: Versions;
  /** The call. */
  readonly at: Site;
  /** What `prepareStep` returns. */
  readonly step?: Ref;
}

export function prepareStepOf(settings: Ref): Ref | undefined {
  return writtenIn(settings, "prepareStep") ?? writtenIn(settings, "experimental_prepareStep");
}

/** The tools that `activeTools` leaves. */
function activeIn(set: ToolSet, active: Ref): ToolSet {
  if (active.kind !== "array" || active.gap) return set;
  const names = active.items().map((item) => item.string);
  if (names.includes(undefined)) return set;
  if (names.length === 0) return NO_TOOLS;
  const keys = new Set<unknown>(names);
  return { ...set, tools: set.tools.filter(({ at }) => keys.has(String(at.key))) };
}

function jsonTool(
  { settings, ai }: Generation,
  { by, at, schema }: { by: string; at: Site; schema: Ref | undefined },
  target: Target,
  context: Context,
): ModelCall["object"] {
  const tools = (): ToolSet =>
    impliedTool(settings, context, () => ({
      sdk: "ai-sdk",
      receiver: target.provider?.protocol === "converse" ? "converse" : "messages",
      at: schema?.at ?? at,
      name: "json",
      schema: schema ? schemaOf(schema, ai.atLeast("5.0.0"), context) : unknownData("is made by the SDK", at),
    }));
  return { by, at, tools };
}

function objectOf(generation: Generation, target: Target, context: Context): ModelCall["object"] {
  const { name, settings, ai, at } = generation;
  if (name.endsWith("Object")) {
    const output = settings.get("output");
    if (output.string === "no-schema" || (ai.atLeast("5.0.0") !== true && settings.get("mode").string === "json"))
      return undefined;
    const schema = isNullish(output) || output.string === "object" ? settings.get("schema") : undefined;
    return jsonTool(generation, { by: name, at, schema }, target, context);
  }
  // Version 4 asks for it in the prompt.
  if (ai.atLeast("5.0.0") !== true) return undefined;
  const output = firstOf(settings, ai.atLeast("6.0.0") ? "output" : "experimental_output", "experimental_output");
  const by = /^(Output\.(?:object|array|choice))\(\)$/.exec(output.symbol?.path ?? "")?.[1];
  const schema = by === "Output.object" ? output.symbol?.args?.[0]?.get("schema") : undefined;
  return by ? jsonTool(generation, { by, at: output.at, schema }, target, context) : undefined;
}

/** Where a callback that is not followed may replace the settings. */
function overriddenAt({ settings, step }: Generation): Site | undefined {
  const isOpaque = step && !isNullish(step) && step.kind !== "object";
  return (isOpaque || !step ? prepareStepOf(settings) : undefined)?.at ?? writtenIn(settings, "prepareCall")?.at;
}

export function readGeneration(generation: Generation, context: Context): RequestDraft | undefined {
  const { name, settings, ai, step } = generation;
  const setting = (key: string, ...aliases: string[]): Ref =>
    [key, ...aliases].map((each) => step && writtenIn(step, each)).find(Boolean) ?? firstOf(settings, key, ...aliases);

  const target = targetOf(setting("model"), context);
  if (!target) return undefined;
  const takesTools = !name.endsWith("Object");
  const all = takesTools
    ? context.tools(settings.get("tools"), (entry, key) => readEntry(entry, key, { ai, target }, context))
    : NO_TOOLS;

  const wire = wireOf({
    target,
    tools: takesTools ? activeIn(all, setting("activeTools", "experimental_activeTools")) : all,
    toolChoice: takesTools ? setting("toolChoice") : undefined,
    providerOptions: setting("providerOptions", "experimental_providerMetadata"),
    overriddenAt: takesTools ? overriddenAt(generation) : undefined,
    object: objectOf(generation, target, context),
  });
  return { sdk: "ai-sdk", dialect: "ai-sdk", at: settings.at, reachesClaude: target.provider !== undefined, ...wire };
}

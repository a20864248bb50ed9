import type { Data, Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { Mishap } from "../../records/mishap.ts";
import type { Context, ToolDraft } from "../adapter.ts";
import { zodRoot } from "../zod/index.ts";
import { classify } from "./given.ts";

/** What an SDK lists for the schema that it was given. */
export interface Published {
  readonly schema: Data | undefined;
  readonly mishaps: readonly Mishap[];
}

/** One SDK's way from a tool's options to its schemas. */
export interface Publisher {
  input(given: Ref, context: Context): Published;
  output(given: Ref, context: Context): Published;
}

export const NOTHING: Published = { schema: undefined, mishaps: [] };

export function published(schema: Ref, ...mishaps: Mishap[]): Published {
  return { schema: schema.data(), mishaps };
}

export function unread(given: Ref, context: Context, ...mishaps: Mishap[]): Published {
  const reason = mishaps.length > 0 ? "is not taken by the SDK" : (given.gap?.reason ?? "is not a Zod schema");
  return published(context.ref(context.make.unknown(reason, given.at), given.at), ...mishaps);
}

/** The schema of a tool without parameters. */
export function emptySchema(at: Site, context: Context, ...more: (readonly [string, Value])[]): Ref {
  const { make } = context;
  const entries = [["type", make.primitive("object", at)] as const, ["properties", make.object([], at)] as const];
  return context.ref(make.object([...entries, ...more], at), at);
}

/** A copy of a JSON Schema with one more keyword, unless it has that keyword or may have it. */
export function withDefault(schema: Ref, key: string, value: string | boolean, context: Context): Ref {
  if (schema.kind !== "object" || schema.get(key).kind !== "absent") return schema;
  const { make } = context;
  const entries = schema.keys().map((name) => [name, schema.get(name).value] as const);
  return context.ref(make.object([[key, make.primitive(value, schema.at)], ...entries], schema.at), schema.at);
}

/** The parts of a tool that is registered with a callback. */
export interface Registration {
  readonly at: Site;
  readonly name: Ref;
  readonly description?: Ref;
  readonly annotations?: Ref;
  readonly input: Published;
  readonly output?: Published;
  /** The schema as the author wrote it. */
  readonly given: Ref | undefined;
  readonly handler: Ref;
  readonly mishaps?: readonly Mishap[];
}

/** Without a schema a callback gets no input, and after a transform it gets something else. */
function handsOverInput(given: Ref | undefined, context: Context): boolean {
  const kind = given && classify(given);
  return given && kind === "zod" ? zodRoot(given, context) === "object" : kind !== undefined && kind !== "none";
}

export function draftOf(parts: Registration, context: Context): ToolDraft {
  const { input, output = NOTHING } = parts;
  const mishaps = [...(parts.mishaps ?? []), ...input.mishaps, ...output.mishaps];
  // With its schema lost, every argument that the handler reads would be reported again.
  const handler = mishaps.length === 0 ? context.handler(parts.handler) : undefined;
  return {
    sdk: "mcp",
    receiver: "mcp",
    at: parts.at,
    name: parts.name.data(),
    description: parts.description?.data(),
    annotations: parts.annotations?.data(),
    schema: input.schema,
    outputSchema: output.schema,
    handler: handler && !handsOverInput(parts.given, context) ? { ...handler, reads: [] } : handler,
    mishaps,
  };
}

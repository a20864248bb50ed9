import type { Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Call, Context, ToolDraft } from "../adapter.ts";
import { classify } from "./given.ts";
import { misplacedSchema, OUTCOMES } from "./mishaps.ts";
import { draftOf, emptySchema, published, type Publisher } from "./published.ts";

/** `registerTool(name, options, callback)`. */
export function registeredTool(
  name: Ref,
  options: Ref,
  callback: Ref,
  publisher: Publisher,
  context: Context,
): ToolDraft {
  const given = options.get("inputSchema");
  const hasSchema = classify(given) !== "none";
  const parts = {
    at: options.at,
    name,
    description: options.get("description"),
    annotations: options.get("annotations"),
    input: hasSchema ? publisher.input(given, context) : published(emptySchema(options.at, context)),
    output: publisher.output(options.get("outputSchema"), context),
    given,
    handler: callback,
    mishaps: misplacedSchema(options, "inputSchema", OUTCOMES.empty),
  };
  return draftOf(parts, context);
}

export interface Positional {
  readonly at: Site;
  readonly name: Ref;
  readonly description?: Ref;
  readonly schema?: Ref;
  readonly annotations?: Ref;
  readonly callback: Ref;
}

const ANNOTATION = /^title$|Hint$/;

function isAnnotations(ref: Ref): boolean {
  if (ref.kind !== "object" || !["json", "shape"].includes(classify(ref))) return false;
  return ref.keys().every((key) => {
    const { kind } = ref.get(key);
    return kind === "primitive" || kind === "text" || (kind === "unknown" && ANNOTATION.test(key));
  });
}

/** Sorts the arguments of `tool(name, description?, shape?, annotations?, callback)`. */
export function positionalParts(call: Call): Positional {
  const rest = call.args.slice(1, -1);
  const [first] = rest;
  const parts = { at: call.at, name: call.arg(0), callback: call.arg(Math.max(1, call.args.length - 1)) };
  const isOpaque = first !== undefined && classify(first) === "unknown" && first.kind !== "object";
  // One unknown argument may be the description or the shape.
  if (isOpaque && rest.length === 1 && first.kind !== "text" && first.kind !== "primitive") {
    return { ...parts, description: first, schema: first };
  }
  const description = isOpaque || first?.kind === "primitive" ? rest.shift() : undefined;
  const schema = rest[0] && !isAnnotations(rest[0]) ? rest.shift() : undefined;
  return { ...parts, description, schema, annotations: rest[0] };
}

export function positionalTool(parts: Positional, readInput: Publisher["input"], context: Context): ToolDraft {
  const { schema, at, callback } = parts;
  const input = schema ? readInput(schema, context) : published(emptySchema(at, context));
  return draftOf({ ...parts, input, given: schema, handler: callback }, context);
}

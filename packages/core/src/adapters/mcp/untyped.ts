import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Call, Context, ToolDraft } from "../adapter.ts";
import { isText } from "../frameworks/values.ts";
import { ANY_CONVERTER, convertZod, isZod } from "../zod/index.ts";
import { classify } from "./given.ts";
import { emptySchema, NOTHING, published, unread, type Publisher } from "./published.ts";
import { positionalParts, positionalTool, registeredTool } from "./registered.ts";
import { Version1 } from "./version1.ts";
import { version2 } from "./version2.ts";

export const SDK_1 = "@modelcontextprotocol/sdk";
const SDK_2 = "@modelcontextprotocol/server";

/** For a receiver that may be the author's own registry: the schema's meaning, with no claim about its fate. */
export const anyRegistry: Publisher = {
  input(given, context) {
    const kind = classify(given);
    if (kind === "none" || kind === "empty") return published(emptySchema(given.at, context));
    if (kind === "json") return published(given);
    if (kind !== "zod" && kind !== "shape") return unread(given, context);
    return published(convertZod(given, ANY_CONVERTER, context));
  },
  output: () => NOTHING,
};

/** A raw Zod shape is the MCP SDK's own form, so with one version of it among the dependencies there is no doubt. */
function sdkFor(shape: Ref | undefined, context: Context): Publisher | undefined {
  if (!shape || classify(shape) !== "shape") return undefined;
  const symbol: SymbolRef | undefined = shape
    .keys()
    .map((key) => shape.get(key))
    .find(isZod)?.symbol;
  if (!symbol) return undefined;
  const [one, two] = [SDK_1, SDK_2].map((name) => context.versions(name, symbol));
  const [hasOne, hasTwo] = [one?.atLeast("0.0.0"), two?.atLeast("0.0.0")];
  return hasOne === hasTwo ? undefined : hasOne && one ? new Version1(one) : version2;
}

export function unsure(draft: ToolDraft): ToolDraft {
  return { ...draft, receiver: "unknown", mishaps: [] };
}

const mayBeCallback = ({ kind }: Ref): boolean => kind === "function" || kind === "unknown";

/** `x.registerTool(name, {…}, callback)` on something that is not known. */
export function untypedRegisterTool(call: Call, context: Context): ToolDraft | undefined {
  const [name, options, callback] = [call.arg(0), call.arg(1), call.arg(2)];
  if (call.args.length !== 3 || options.kind !== "object" || !mayBeCallback(callback)) return undefined;
  if (!isText(name) && name.kind !== "unknown") return undefined;
  if (!options.keys().some((key) => key === "description" || key === "inputSchema")) return undefined;
  const sdk = sdkFor(options.get("inputSchema"), context);
  const draft = registeredTool(name, options, callback, sdk ?? anyRegistry, context);
  return sdk ? draft : unsure(draft);
}

/** `x.tool(name, description, shape, callback)` on something that is not known. */
export function untypedTool(call: Call, context: Context): ToolDraft | undefined {
  if (call.args.length < 3) return undefined;
  const parts = positionalParts(call);
  const { name, description, schema, callback } = parts;
  const kind = schema ? classify(schema) : "none";
  const isDescribed = description && isText(description) && isText(name) && callback.kind === "function";
  if (kind === "shape" ? !mayBeCallback(callback) : !isDescribed || (kind !== "empty" && kind !== "none"))
    return undefined;
  const sdk = sdkFor(schema, context);
  const draft = positionalTool(parts, (given) => (sdk ?? anyRegistry).input(given, context), context);
  return sdk ? draft : unsure(draft);
}

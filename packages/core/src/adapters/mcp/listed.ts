import type { Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { Call, Context, ToolDraft } from "../adapter.ts";
import { isZod, isZodShape } from "../zod/index.ts";
import { FAULTS, mishapAt, misplacedSchema, OUTCOMES } from "./mishaps.ts";
import { published, unread } from "./published.ts";

/** An entry of a `tools/list` reply. Until it is seen to be `served`, code may still put it right. */
export function listedTool(entry: Ref, served: boolean, context: Context): ToolDraft | undefined {
  if (entry.kind !== "object") return undefined;
  const given = entry.get("inputSchema");
  const holdsZod = isZod(given) || (isZodShape(given) && given.get("type").string === undefined);
  const outcome = "The client will reject the list of tools, or get none of this tool's parameters.";
  const input = holdsZod
    ? unread(given, context, mishapAt(given, "definition", FAULTS.zodForJson, outcome))
    : published(given);
  const [misplaced = mishapAt(entry, "definition", FAULTS.noSchema, OUTCOMES.rejected)] = misplacedSchema(
    entry,
    "inputSchema",
    OUTCOMES.rejected,
    true,
  );
  const mishaps = given.kind === "absent" ? [misplaced] : input.mishaps;
  return {
    sdk: "mcp",
    receiver: "mcp",
    at: entry.at,
    name: entry.get("name").data(),
    description: entry.get("description").data(),
    schema: input.schema,
    outputSchema: entry.get("outputSchema").data(),
    annotations: entry.get("annotations").data(),
    mishaps: served ? mishaps : [],
  };
}

/** `setRequestHandler(ListToolsRequestSchema, callback)`, or `("tools/list", callback)` in 2.x. */
export function serveListHandler(call: Call, context: Context): void {
  const method = call.arg(0);
  if (method.string !== "tools/list" && method.symbol?.step !== "ListToolsRequestSchema") return;
  context.later(() => {
    const reply = context.invoke(call.arg(1));
    context.serve(() => context.tools(reply.get("tools"), (entry) => listedTool(entry, true, context)));
  });
}

/** What a client's `listTools()` gives. Its one known item stands for any tool of the server. */
export function listToolsResult(at: Site, { make }: Context): Value {
  const reason = "listed by an MCP server";
  const unknowns = (...keys: string[]): [string, Value][] => keys.map((key) => [key, make.unknown(reason, at)]);
  const inputSchema = make.object([["type", make.primitive("object", at)]], at, reason);
  const optional = unknowns("title", "outputSchema", "annotations", "execution", "icons", "_meta");
  const tool = make.object([...unknowns("name", "description"), ["inputSchema", inputSchema], ...optional], at);
  return make.object([["tools", make.array([tool], at, reason)], ...unknowns("nextCursor", "_meta")], at);
}

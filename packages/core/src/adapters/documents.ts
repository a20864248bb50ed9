import type { Ref } from "../evaluator/ref-types.ts";
import { isDatedType } from "../records/tool.ts";
import type { Adapter, Context, ToolDraft } from "./adapter.ts";
import { listedTool } from "./mcp/listed.ts";
import { readMessagesTool, recordMessages } from "./messages/index.ts";
import { readNeutralTool } from "./shapes.ts";

const has = (object: Ref, key: string): boolean => object.get(key).kind !== "absent";

function isTool(entry: Ref): boolean {
  return (
    entry.get("name").string !== undefined &&
    ["input_schema", "inputSchema"].some((key) => entry.get(key).kind === "object")
  );
}

function readTool(entry: Ref, context: Context): ToolDraft | undefined {
  const isBuiltIn = isDatedType(entry.get("type").string ?? "");
  if (has(entry, "input_schema") || isBuiltIn)
    return readMessagesTool(entry, { sdk: "anthropic", receiver: "messages", isSent: false });
  return has(entry, "description") ? readNeutralTool(entry, "inputSchema", context) : undefined;
}

/** A body for the Claude API: other makers' bodies have a `model` and `messages` too. */
function isRequest(body: Ref, context: Context): boolean {
  const model = body.get("model").string ?? "";
  const speaksOpenAi =
    body
      .get("tools")
      .items()
      .some((tool) => has(tool, "function")) && !has(body, "max_tokens");
  const isBody = has(body, "messages") && body.get("messages").kind === "array";
  return (
    isBody &&
    (model.startsWith("claude-") ? !speaksOpenAi : has(body, "anthropic_version")) &&
    (model === "" || context.models.isClaude(model))
  );
}

function readDocument(root: Ref, context: Context): void {
  const batch = root
    .get("requests")
    .items()
    .map((entry) => entry.get("params"));
  const bodies = [root, ...batch].filter((body) => isRequest(body, context));
  for (const body of bodies) {
    const platforms = has(body, "anthropic_version") ? [] : (["anthropic"] as const);
    recordMessages(
      () => body,
      () => ({ sdk: "fetch", platforms }),
      context,
    );
  }
  if (bodies.length > 0) return;
  if (isTool(root)) return context.define(() => readTool(root, context));

  const list = [root, root.get("tools"), root.get("result").get("tools")].find((candidate) =>
    candidate.items().some(isTool),
  );
  if (!list) return;
  // `tools` with `inputSchema`, and nothing beside it that a reply wouldn't have, is a saved `tools/list` reply.
  const isReply = list !== root && !list.items().some((entry) => has(entry, "input_schema"));
  context.serve(() =>
    context.tools(list, (entry) => (isReply ? listedTool(entry, true, context) : readTool(entry, context))),
  );
}

/** JSON and YAML files that hold a tool, a list of tools, a request body or a saved MCP `tools/list` reply. */
export const documentAdapter: Adapter = {
  modules: /^$/,
  dataWords: ["input_schema", "inputSchema", "anthropic_version", ["claude-", "messages"]],
  document: readDocument,
};

import type { Ref, SymbolRef } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { ToolSet } from "../../records/tool.ts";
import type { Adapter, Call, Context, ToolDraft } from "../adapter.ts";
import { OUTCOMES } from "./mishaps.ts";
import { draftOf } from "./published.ts";
import { Version1 } from "./version1.ts";

const PACKAGE = "@anthropic-ai/claude-agent-sdk";

/** What `tool()` returns, which an author may also write by hand. */
function definitionOf(call: Call, { make }: Context): Value {
  const entries = ["name", "description", "inputSchema", "handler"].map(
    (key, index) => [key, call.arg(index).value] as const,
  );
  return make.object([...entries, ["annotations", call.arg(4).get("annotations").value]], call.at);
}

function agentTool(definition: Ref, symbol: SymbolRef, context: Context): ToolDraft | undefined {
  if (definition.kind !== "object") return undefined;
  // 0.3 holds a current MCP SDK. Which one an older release holds is not known.
  const isCurrent = context.versions(PACKAGE, symbol).atLeast("0.3.0") || undefined;
  const publisher = new Version1({ atLeast: () => isCurrent }, OUTCOMES.omitted);
  const parts = {
    at: definition.at,
    name: definition.get("name"),
    description: definition.get("description"),
    annotations: definition.get("annotations"),
    input: publisher.input(definition.get("inputSchema"), context),
    given: definition.get("inputSchema"),
    handler: definition.get("handler"),
  };
  return { ...draftOf(parts, context), sdk: "agent-sdk", receiver: "messages", nameCleaned: true };
}

function serverTools(options: Ref, symbol: SymbolRef, context: Context, namePrefix?: string): ToolSet {
  return context.tools(options.get("tools"), (entry) => {
    const draft = agentTool(entry, symbol, context);
    return draft && { ...draft, namePrefix };
  });
}

/** Only here is a server's key known, which becomes part of each tool's name. */
function serveUnderKeys(servers: Ref, context: Context): void {
  for (const { key, ref } of servers.members()) {
    context.serve(() => {
      const { symbol } = ref;
      const options = symbol?.path === "createSdkMcpServer()" ? symbol.args?.[0] : undefined;
      const prefix = `mcp__${String(key).replace(/[^\w-]/g, "_")}__`;
      return symbol && options && serverTools(options, symbol, context, prefix);
    });
  }
}

/** The Claude Agent SDK, which was first published inside `@anthropic-ai/claude-code`. */
export const agentSdkAdapter: Adapter = {
  modules: /^@anthropic-ai\/(claude-agent-sdk|claude-code)(\/|$)/,
  sinks: /./,

  call(call, context) {
    const { path, symbol } = call;
    if (path === "tool") {
      const definition = definitionOf(call, context);
      context.define(() => agentTool(context.ref(definition), symbol, context));
      return definition;
    }
    if (path === "createSdkMcpServer") context.serve(() => serverTools(call.arg(0), symbol, context));
    if (path === "query") serveUnderKeys(call.arg(0).get("options").get("mcpServers"), context);
    return undefined;
  },
};

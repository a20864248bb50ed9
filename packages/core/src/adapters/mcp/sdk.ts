import type { Ref } from "../../evaluator/ref-types.ts";
import type { Adapter, Call } from "../adapter.ts";
import { listedTool, listToolsResult, serveListHandler } from "./listed.ts";
import { positionalParts, positionalTool, registeredTool } from "./registered.ts";
import { SDK_1, untypedRegisterTool, untypedTool } from "./untyped.ts";
import { Version1 } from "./version1.ts";
import { version2 } from "./version2.ts";

/** The object whose method is called. */
export function receiverOf(call: Call): Ref | undefined {
  return call.callee.symbol?.parent;
}

/** Servers on which a tool has been removed or changed, so that its name may be free again. */
const rearranged = new WeakSet<object>();

function registryOf(server: Ref | undefined): Ref | undefined {
  return server && !rearranged.has(server.identity) ? server : undefined;
}

/** The MCP SDK, 1.x and 2.x: its two kinds of server, and its client. */
export const mcpAdapter: Adapter = {
  modules: /^@modelcontextprotocol\/(sdk|server|client|core|ext-apps)(\/|$)/,
  makers: /./,
  makerWords: [/registerTool\b/, /\.tool\s*(?:[(<]|[?!]\.?\()/, "setRequestHandler"],

  call(call, context) {
    const { path, symbol } = call;
    const version1 = (): Version1 => new Version1(context.versions(SDK_1, symbol));
    const isVersion1 = symbol.module.startsWith(SDK_1);

    if (/McpServer\(\)\.(registerTool|experimental\.tasks\.registerToolTask)$/.test(path)) {
      const publisher = isVersion1 ? version1() : version2;
      context.define(
        () => registeredTool(call.arg(0), call.arg(1), call.arg(2), publisher, context),
        registryOf(receiverOf(call)),
      );
    } else if (path.endsWith("McpServer().tool") && isVersion1) {
      const readInput = (given: Ref): ReturnType<Version1["input"]> => version1().positionalInput(given, context);
      context.define(() => positionalTool(positionalParts(call), readInput, context), registryOf(receiverOf(call)));
    } else if (path === "registerAppTool") {
      const server = call.arg(0);
      const publisher = server.symbol?.module.startsWith("@modelcontextprotocol/server") ? version2 : version1();
      context.define(() => registeredTool(call.arg(1), call.arg(2), call.arg(3), publisher, context), server);
    } else if (/McpServer\(\)\.(tool|registerTool)\(\)\.(remove|update)$/.test(path)) {
      const server = receiverOf(call)?.symbol?.parent?.symbol?.parent;
      if (server) rearranged.add(server.identity);
    } else if (path.endsWith(".setRequestHandler")) {
      serveListHandler(call, context);
    } else if (path.endsWith("Client().listTools")) {
      return listToolsResult(call.at, context);
    }
    return undefined;
  },

  unknownCall(call, context) {
    if (call.path.endsWith(".registerTool")) context.define(() => untypedRegisterTool(call, context));
    else if (call.path.endsWith(".tool")) context.define(() => untypedTool(call, context));
    else if (call.path.endsWith(".setRequestHandler")) serveListHandler(call, context);
    return undefined;
  },

  typed(type, value, context) {
    if (type.step === "Tool") context.define(() => listedTool(value, false, context));
  },
};

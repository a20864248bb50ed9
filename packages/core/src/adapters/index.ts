import type { Adapter } from "./adapter.ts";
import { anthropicAdapter } from "./anthropic/sdk.ts";
import { documentAdapter } from "./documents.ts";
import { httpAdapter } from "./http.ts";
import { agentSdkAdapter, fastMcpAdapter, mcpAdapter } from "./mcp/index.ts";
import { shapeAdapter } from "./shapes.ts";
import { zodAdapter } from "./zod/index.ts";

export const adapters: readonly Adapter[] = [
  anthropicAdapter,
  httpAdapter,
  mcpAdapter,
  fastMcpAdapter,
  agentSdkAdapter,
  zodAdapter,
  shapeAdapter,
  documentAdapter,
];

export const tellingWords: readonly string[] = [...new Set(adapters.flatMap(({ words }) => words))];

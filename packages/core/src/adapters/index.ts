import type { Adapter } from "./adapter.ts";
import { aiSdkAdapter } from "./ai-sdk/index.ts";
import { anthropicAdapter } from "./anthropic/sdk.ts";
import { bedrockAdapter } from "./bedrock/index.ts";
import { documentAdapter } from "./documents.ts";
import { httpAdapter } from "./http.ts";
import { langChainAdapter } from "./langchain/index.ts";
import { mastraAdapter } from "./mastra/index.ts";
import { agentSdkAdapter, fastMcpAdapter, mcpAdapter } from "./mcp/index.ts";
import { shapeAdapter } from "./shapes.ts";
import { zodAdapter } from "./zod/index.ts";

export const adapters: readonly Adapter[] = [
  anthropicAdapter,
  httpAdapter,
  bedrockAdapter,
  aiSdkAdapter,
  langChainAdapter,
  mastraAdapter,
  mcpAdapter,
  fastMcpAdapter,
  agentSdkAdapter,
  zodAdapter,
  shapeAdapter,
  documentAdapter,
];

export { agentSdkAdapter } from "./agent-sdk.ts";
export { fastMcpAdapter } from "./fastmcp.ts";
export { mcpAdapter } from "./sdk.ts";

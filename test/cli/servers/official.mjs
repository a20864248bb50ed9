// A server on the official SDK. It leaves its process id, and a mark if a tool is ever called.
import { writeFileSync } from "node:fs";
import { fromJsonSchema, McpServer } from "@modelcontextprotocol/server";
import { serveStdio } from "@modelcontextprotocol/server/stdio";

writeFileSync("pid", String(process.pid));

function createServer() {
  const server = new McpServer({ name: "notes", version: "1.0.0" });
  const description = "Searches the notes. Use it when the user asks what they wrote down. It returns whole notes.";
  const inputSchema = fromJsonSchema({ type: "object", properties: { query: { type: "string" } } });
  server.registerTool(process.env.TOOL_NAME, { description, inputSchema }, () => {
    writeFileSync("called", "");
    return { content: [] };
  });
  return server;
}

serveStdio(createServer, process.argv[2] === "new-protocol-only" ? { legacy: "reject" } : {});

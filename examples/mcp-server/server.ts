import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import { z } from "zod";

export const server = new McpServer({ name: "notes", version: "1.0.0" });
const notes = ["Renew the domain in March.", "The staging database is reset on Sundays."];

server.registerTool(
  "notes/search",
  {
    description: "Searches the user's notes. Use it when they ask what they wrote down. It returns whole notes.",
    inputSchema: {
      query: z.string().describe("Text that the note must contain."),
      limit: z.number().optional(),
    },
  },
  ({ query, limit }) => {
    const found = notes.filter((note) => note.includes(query)).slice(0, limit);
    return { content: found.map((text) => ({ type: "text", text })) };
  },
);

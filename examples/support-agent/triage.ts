// Fine today. To see what a newer model would break, add: --target-model claude-opus-5-5
import Anthropic from "@anthropic-ai/sdk";
import { MODELS } from "./models";

const client = new Anthropic();

const routeTicket: Anthropic.Tool = {
  name: "route_ticket",
  description: "Sends a ticket to one team. Use it once for each new ticket. It does not answer the customer.",
  input_schema: {
    type: "object",
    properties: {
      team: { type: "string", enum: ["billing", "shipping", "other"], description: "The team that should answer." },
    },
    required: ["team"],
  },
};

function extract(model: string, tool: Anthropic.Tool, text: string) {
  return client.messages.create({
    model,
    max_tokens: 256,
    messages: [{ role: "user", content: text }],
    tools: [tool],
    tool_choice: { type: "tool", name: tool.name },
  });
}

export function triage(ticket: string) {
  return extract(MODELS.fast, routeTicket, ticket);
}

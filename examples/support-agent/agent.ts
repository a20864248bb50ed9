import Anthropic from "@anthropic-ai/sdk";
import { MODELS } from "./models";
import { findOrder, refundOrder } from "./tools";

const client = new Anthropic();

export function answer(messages: Anthropic.MessageParam[]) {
  return client.messages.create({
    model: MODELS.smart,
    max_tokens: 1024,
    messages,
    tools: [findOrder, refundOrder],
    tool_choice: { type: "any" },
  });
}

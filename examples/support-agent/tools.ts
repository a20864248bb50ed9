import type Anthropic from "@anthropic-ai/sdk";

export const findOrder: Anthropic.Tool = {
  name: "orders.find",
  description: "Finds one order by its number. Use it when the customer asks about an order. It changes nothing.",
  input_schema: {
    type: "object",
    properties: { number: { type: "string", description: "The order number, such as A-1042." } },
    required: ["number"],
  },
};

export const refundOrder: Anthropic.Tool = {
  name: "refund_order",
  description: "Refunds an order.",
  input_schema: {
    type: "object",
    properties: {
      number: { type: "string", description: "The order number, such as A-1042." },
      cents: { type: "int", description: "How much to pay back, in cents." },
    },
    required: ["number", "cents"],
  },
};

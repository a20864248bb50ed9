import { testRule } from "../../../../../test/support/rule-tester.ts";
import { generating, GOOD_DESCRIPTION, sending, tool } from "../../../../../test/support/tool-source.ts";
import rule from "./no-reasoning-param.ts";

const taking = (properties) => sending(tool("grade", GOOD_DESCRIPTION, properties));
const text = (name, description) => taking(`${name}: { type: "string", description: "${description}" }`);

testRule(rule, {
  valid: {
    "a business reason": text("reason", "Why the customer wants a refund."),
    "a short explanation": text("reasoning", "Briefly explain your reasoning."),
    evidence: text("reasoning", "The evidence for the grade."),
    "someone else's reasoning": text("reasoning", "The student's step-by-step reasoning, as handed in."),
    "instructions for a person": text("steps", "Step-by-step instructions for the cook."),
    "a stack trace": text("trace", "The stack trace of the error."),
    "a note in a diary": text("thoughts", "What the guest said of the stay."),
    "a ban on it": text("answer", "The answer alone, without step-by-step reasoning."),
    "a switch": taking(`thinking: { type: "boolean" }`),
    "a mode": taking(`reasoning: { type: "string", enum: ["low", "high"] }`),
    "a hole that may ask for brevity": taking('reasoning: { type: "string", description: `Why. ${process.env.HOW}` }'),
  },
  invalid: {
    "a Zod field": {
      ...generating(
        "generateText",
        `tools: { grade: tool({ description: "Grades.", inputSchema: z.object({ «why»: z.string().describe("Think step by step.") }) }) }`,
      ),
      suggestions: [{ output: /describe\("A brief explanation/ }],
    },
    "the name alone": {
      code: taking(`«chain_of_thought»: { type: "string" }`),
      messageId: "asksForThinking",
      suggestions: [{ messageId: "askBriefly", output: /type: "string", description: "A brief explanation/ }],
    },
    "the description alone": {
      code: text("«notes»", "Think step by step before you grade."),
      suggestions: [{ output: /notes: \{ type: "string", description: "A brief explanation/ }],
    },
    "step by step, however brief": { code: text("«why»", "Your brief step-by-step reasoning.") },
    "a thought of the model's": { code: text("«thought»", "Your current thinking step.") },
    Portuguese: { code: text("«notas»", "O seu raciocínio passo a passo.") },
    "a nested list of steps": {
      code: taking(
        `result: { type: "object", properties: { «reasoningSteps»: { type: "array", items: { type: "string" } } } }`,
      ),
      message: /`result\.reasoningSteps`/,
    },
  },
});

export const DESCRIPTION =
  "Finds one order by its number. Use it when the customer asks about an order. It changes nothing.";
export const SCHEMA = `{ type: "object", properties: { id: { type: "string", description: "The order number." } }, required: ["id"] }`;

/** Quick to load, since the tests need no types. */
export const TSCONFIG = JSON.stringify({
  compilerOptions: { allowJs: true, jsx: "preserve", lib: ["es5"], types: [], module: "preserve", noEmit: true },
});

export function tool(name: string, schema = SCHEMA): string {
  return `{ name: "${name}", description: "${DESCRIPTION}", input_schema: ${schema} }`;
}

export function request(properties: string, before = ""): string {
  return `import Anthropic from "@anthropic-ai/sdk";
${before}
export const reply = await new Anthropic().messages.create({
  max_tokens: 1024,
  messages: [],
  ${properties}
});
`;
}

export function forcing(name: string, model = '"claude-opus-5"'): string {
  return `model: ${model},\n  tool_choice: { type: "tool", name: ${name} },`;
}

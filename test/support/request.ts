const DEFAULTS = {
  model: `"claude-sonnet-4-6"`,
  max_tokens: "4096",
  messages: `[{ role: "user", content: "Where is order 7?" }]`,
};

/** A tool that no fault or risk rule reports. */
export const SEARCH_TOOL = `{
  name: "search",
  description: "Searches the order history by keyword. Use it when the user asks about a past order. It returns at most ten orders.",
  input_schema: {
    type: "object",
    properties: { query: { type: "string", description: "Words to look for, such as a product name." } },
    required: ["query"],
  },
}`;

const withoutStrings = (code: string): string => code.replace(/"(?:[^"\\\n]|\\.)*"|'(?:[^'\\\n]|\\.)*'/g, '""');

function withoutNesting(code: string): string {
  const flatter = code.replace(/\{[^{}]*\}/g, "");
  return flatter === code ? code : withoutNesting(flatter);
}

/**
 * A file with one Anthropic SDK request that has these properties, after the statements in `before`. It gains a
 * model, `max_tokens` and `messages` unless it has them, and `search` is declared if it is used.
 */
export function request(props: string, before = ""): string {
  const ownKeys = withoutNesting(withoutStrings(props));
  const defaults = Object.entries(DEFAULTS)
    .filter(([key]) => !new RegExp(`(?:^|[\\s,«])${key}»?\\s*(?:[:,]|$)`).test(ownKeys))
    .map(([key, value]) => `  ${key}: ${value},`);
  const code = withoutStrings(`${before}\n${props}`);
  const needsSearch = /\bsearch\b(?!:)/.test(code) && !/\b(?:const|let|function|import \{) search\b/.test(code);
  return [
    `import Anthropic from "@anthropic-ai/sdk";`,
    `const client = new Anthropic();`,
    ...(needsSearch ? [`const search = ${SEARCH_TOOL};`] : []),
    ...(before ? [before] : []),
    `await client.messages.create({`,
    ...defaults,
    `  ${props.trim()}`,
    `});\n`,
  ].join("\n");
}

import { type Data, stringOf } from "../evaluator/data.ts";
import type { Tool } from "./tool.ts";

const ASCII_PER_TOKEN = 4;
/** Chinese, Japanese, Korean and emoji, from U+2E80 on, take about a token a character; other scripts half of one. */
const FIRST_DENSE_CHARACTER = 0x2e80;
/** The length of `{"name":,"description":,"input_schema":}`. */
const FRAME_LENGTH = 40;

/**
 * Roughly how many tokens a tool's name, description, schema and examples take as compact JSON.
 * Claude's tokenizer is not public, so show this as an estimate. What is not known counts as nothing.
 */
export function estimateTokens(tool: Tool): number {
  const counted = new Map<Data, number>();

  function tokensOf(data: Data | undefined): number {
    if (!data) return 0;
    const tokens = counted.get(data) ?? count(data);
    counted.set(data, tokens);
    return tokens;
  }

  function count(data: Data): number {
    switch (data.kind) {
      case "primitive":
        return tokensOfText(stringOf(data) ?? String(data.value)) + punctuation(stringOf(data) === undefined ? 0 : 2);
      case "text":
        return tokensOfText(data.parts.join("")) + punctuation(2);
      case "array":
        return data.items.reduce((sum, item) => sum + tokensOf(item) + punctuation(1), punctuation(1));
      case "object":
        return [...data.entries].reduce(
          (sum, [key, entry]) => sum + tokensOfText(key) + tokensOf(entry) + punctuation(4),
          punctuation(1),
        );
      case "unknown":
        return 0;
    }
  }

  const frame = punctuation(FRAME_LENGTH) + tokensOfText(tool.namePrefix ?? "");
  const parts = [tool.name, tool.description, tool.schema, tool.examples];
  return Math.ceil(parts.reduce((sum, part) => sum + tokensOf(part), frame));
}

function punctuation(characters: number): number {
  return characters / ASCII_PER_TOKEN;
}

function tokensOfText(text: string): number {
  let tokens = 0;
  for (let index = 0; index < text.length; index++) {
    const code = text.charCodeAt(index);
    tokens += code < 0x80 ? 1 / ASCII_PER_TOKEN : code < FIRST_DENSE_CHARACTER ? 0.5 : 1;
  }
  return tokens;
}

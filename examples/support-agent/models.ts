export const MODELS = {
  fast: "claude-haiku-4-5",
  smart: "claude-opus-5-5",
} as const;

import type { ModelFacts, ModelStatus } from "./types.ts";

/** One model on the Claude API. A fact that no official page, SDK source or API error confirms is left out. */
export interface ModelRow extends Partial<Omit<ModelFacts, "platforms">> {
  readonly id: string;
  /** The date in the id of its snapshot, where `id` has none. */
  readonly snapshot?: string;
  /** More ids of it on the Claude API. */
  readonly aliases?: readonly string[];
  /** Left out while it is active. */
  readonly status?: ModelStatus;
  /** Bedrock and Vertex set their own dates. `id` follows `anthropic.`, and is left out where it isn't known. */
  readonly bedrock?: {
    readonly id?: string;
    readonly status?: ModelStatus;
    readonly strict?: boolean;
    readonly mayTakeDatedComputerUse?: boolean;
  };
  readonly vertex?: { readonly status?: ModelStatus };
  readonly source: string;
}

const DOCS = "Claude docs: Define tools, Thinking, Structured outputs";
const DOCS_AND_SDKS = `${DOCS}; @ai-sdk/anthropic 4.0.129; @langchain/anthropic 1.6.12`;
const DEPRECATIONS = "Claude docs: Model deprecations";
const DOCS_AND_DEPRECATIONS = `${DOCS}, Model deprecations`;

const retired = (date?: string): ModelStatus => ({ kind: "retired", date });

const NO_FORCING = { forcing: false, manualThinking: false, adaptiveThinking: "always", strict: true } as const;
const VERSION_5_5 = { ...NO_FORCING, datedComputerUse: false } as const;
const VERSION_5_6 = { ...VERSION_5_5, nonstandardKeywords: false } as const;
const ADAPTIVE = { forcing: true, manualThinking: false, strict: true } as const;
const MANUAL = { forcing: true, manualThinking: true, adaptiveThinking: "no", strict: true } as const;
const BOTH_MODES = { ...MANUAL, adaptiveThinking: "opt-in" } as const;

/** A current model whose Bedrock id is its own. */
function current(id: string, facts: Partial<ModelRow>): ModelRow {
  return { id, ...facts, bedrock: { id, ...facts.bedrock }, source: DOCS_AND_SDKS };
}

function older(id: string, date: string, replacement: string, more?: Partial<ModelRow>): ModelRow {
  return { id, status: retired(date), replacement, source: DEPRECATIONS, ...more };
}

/** Newest first. */
export const MODEL_ROWS: readonly ModelRow[] = [
  { id: "claude-opus-5-6", ...VERSION_5_6, source: DOCS_AND_SDKS },
  { id: "claude-sonnet-5-6", ...VERSION_5_6, source: DOCS_AND_SDKS },
  current("claude-opus-5-5", { ...VERSION_5_5, bedrock: { mayTakeDatedComputerUse: true } }),
  current("claude-sonnet-5-5", { ...VERSION_5_5, adaptiveThinking: "default", betweenTools: true }),
  current("claude-haiku-5-5", { ...ADAPTIVE, adaptiveThinking: "default" }),
  current("claude-fable-5-2", NO_FORCING),
  { id: "claude-mythos-5-2", ...NO_FORCING, source: DOCS },
  current("claude-fable-5-1", NO_FORCING),
  { id: "claude-mythos-5-1", forcing: false, manualThinking: false, source: DOCS },
  current("claude-fable-5", { ...ADAPTIVE, adaptiveThinking: "always" }),
  { id: "claude-mythos-5", ...ADAPTIVE, adaptiveThinking: "always", source: DOCS },
  current("claude-opus-5", { ...ADAPTIVE, adaptiveThinking: "default" }),
  current("claude-sonnet-5", { ...ADAPTIVE, adaptiveThinking: "default" }),
  current("claude-opus-4-8", { ...ADAPTIVE, adaptiveThinking: "opt-in" }),
  current("claude-opus-4-7", { ...ADAPTIVE, adaptiveThinking: "opt-in", bedrock: { strict: false } }),
  current("claude-opus-4-6", { ...BOTH_MODES, bedrock: { id: "claude-opus-4-6-v1" } }),
  current("claude-sonnet-4-6", BOTH_MODES),
  current("claude-haiku-4-5", { ...MANUAL, snapshot: "20251001", bedrock: { id: "claude-haiku-4-5-20251001-v1:0" } }),
  {
    id: "claude-opus-4-5",
    snapshot: "20251101",
    ...MANUAL,
    status: { kind: "deprecated", date: "2027-01-22" },
    replacement: "claude-opus-5-5",
    source: `${DOCS_AND_DEPRECATIONS}; @anthropic-ai/sdk 1.25.0`,
  },
  {
    id: "claude-mythos-preview",
    ...NO_FORCING,
    manualThinking: true,
    status: retired(),
    replacement: "claude-mythos-5",
    source: DOCS_AND_DEPRECATIONS,
  },
  older("claude-sonnet-4-5", "2026-11-30", "claude-sonnet-5-5", {
    snapshot: "20250929",
    ...MANUAL,
    source: DOCS_AND_DEPRECATIONS,
  }),
  older("claude-opus-4-1", "2026-08-05", "claude-opus-4-8", {
    snapshot: "20250805",
    ...MANUAL,
    source: DOCS_AND_DEPRECATIONS,
  }),
  older("claude-opus-4-20250514", "2026-06-15", "claude-opus-4-8", {
    aliases: ["claude-opus-4-0"],
    ...MANUAL,
    strict: false,
    bedrock: { status: retired() },
    source: DOCS_AND_DEPRECATIONS,
  }),
  older("claude-sonnet-4-20250514", "2026-06-15", "claude-sonnet-4-6", {
    aliases: ["claude-sonnet-4-0"],
    ...MANUAL,
    strict: false,
    source: DOCS_AND_DEPRECATIONS,
  }),
  older("claude-3-7-sonnet-20250219", "2026-02-19", "claude-sonnet-4-6", {
    aliases: ["claude-3-7-sonnet-latest"],
    bedrock: { status: retired() },
    vertex: { status: retired() },
  }),
  older("claude-3-5-haiku-20241022", "2026-02-19", "claude-haiku-4-5", { aliases: ["claude-3-5-haiku-latest"] }),
  older("claude-3-5-sonnet-20241022", "2025-10-28", "claude-sonnet-4-6", { aliases: ["claude-3-5-sonnet-latest"] }),
  older("claude-3-5-sonnet-20240620", "2025-10-28", "claude-sonnet-4-6"),
  older("claude-3-haiku-20240307", "2026-04-20", "claude-haiku-4-5"),
  older("claude-3-opus-20240229", "2026-01-05", "claude-opus-4-8", { aliases: ["claude-3-opus-latest"] }),
  older("claude-3-sonnet-20240229", "2025-07-21", "claude-sonnet-4-6"),
  ...["2.1", "2.0"].map((version) => older(`claude-${version}`, "2025-07-21", "claude-opus-4-8")),
  ...["1.3", "1.2", "1.1", "1.0", "instant-1.2", "instant-1.1", "instant-1.0"].map((version) =>
    older(`claude-${version}`, "2024-11-06", "claude-haiku-4-5"),
  ),
];

/** Where a request is served. `gateway` is AI Gateway or OpenRouter. */
export type Platform = "anthropic" | "bedrock" | "vertex" | "foundry" | "gateway";

export type ModelStatus =
  | { readonly kind: "active" }
  | { readonly kind: "unknown" }
  | { readonly kind: "deprecated" | "retired"; readonly date?: string };

/** What is confirmed of a model on every platform that a request may go to. `undefined` means not confirmed. */
export interface ModelFacts {
  /** The table's id, such as `claude-opus-5-5`. */
  readonly id: string;
  /** The platforms that remain once the id's spelling is counted. */
  readonly platforms: readonly Platform[];
  readonly forcing: boolean | undefined;
  readonly manualThinking: boolean | undefined;
  readonly adaptiveThinking: "always" | "default" | "opt-in" | "no" | undefined;
  /** Its lowest thinking mode is `between_tools`, and it rejects `disabled`. */
  readonly betweenTools?: boolean;
  readonly strict: boolean | undefined;
  /** `false` where it takes computer use only as the toolset. */
  readonly datedComputerUse?: boolean;
  /** `false` where a strict schema with a keyword such as OpenAPI's `nullable` is rejected. */
  readonly nonstandardKeywords?: boolean;
  readonly status: ModelStatus;
  /** The table's id of the successor. */
  readonly replacement: string | undefined;
}

/** A new or private model, as the configuration describes it. */
export interface CustomModel {
  readonly forcing?: boolean;
  readonly manualThinking?: boolean;
  readonly adaptiveThinking?: "always" | "default" | "opt-in" | "no";
  readonly strict?: boolean;
  readonly status?: "active" | "deprecated" | "retired";
  readonly replacement?: string;
}

/** The shipped table, with the configuration's models laid over it. */
export interface ModelTable {
  /** The facts of an id as it is written for one of `platforms`; `undefined` if the table doesn't hold it. */
  find(written: string, platforms: readonly Platform[]): ModelFacts | undefined;
  /** Whether the id is spelt like a Claude model's, in the table or not. */
  isClaude(written: string): boolean;
  /** A table id in the platform spelling of `like`, or `undefined` where that spelling isn't known. */
  spell(id: string, like: string): string | undefined;
  /** Every table id, newest first. */
  readonly ids: readonly string[];
}

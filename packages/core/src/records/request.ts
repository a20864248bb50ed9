import type { Condition } from "../evaluator/conditions.ts";
import type { Data, Site } from "../evaluator/data.ts";
import type { ModelFacts, Platform } from "../models/types.ts";
import type { Mishap } from "./mishap.ts";
import type { Sdk, ToolSet } from "./tool.ts";
import type { ReplyUse } from "./usage.ts";

/** How the author's SDK spells a choice, a thinking mode and structured output. Edits are written in it. */
export type Dialect = "messages" | "converse" | "ai-sdk" | "langchain";

/** How many cache breakpoints one request may have. */
export const MOST_BREAKPOINTS = 4;

/** The key of a `tool_choice` that turns parallel calls off. */
export const PARALLEL = "disable_parallel_tool_use";

export interface ModelUse {
  /** The id as it is written. */
  readonly id: Data;
  /** Where the request may be served. Empty behind a third party's or an unknown base URL. */
  readonly platforms: readonly Platform[];
  /** Of the target model when one is set. `undefined` when no model fact applies. */
  readonly facts: ModelFacts | undefined;
  /** `facts` describe the target model, not the one that is written. */
  readonly retargeted?: boolean;
}

/** The choice that goes on the wire. */
export interface Choice {
  /** `unknown` also stands for a shape that is rejected. */
  readonly kind: "auto" | "any" | "tool" | "none" | "unknown";
  /** Where it is written, or the call or argument that implies it. */
  readonly at: Site;
  readonly name?: Data;
  readonly disableParallel?: Data;
  /** The value itself, when it goes to the Messages API as it is written. */
  readonly sent?: Data;
  /** What forces the call when the author wrote no choice, such as `generateObject`. */
  readonly impliedBy?: string;
  /** The author forced a call and this package, such as `@ai-sdk/anthropic`, sends `auto` in its place. */
  readonly droppedBy?: { readonly packageName: string; readonly because: "model" | "thinking" };
}

export function isForced(choice: Choice | undefined): choice is Choice & { readonly kind: "any" | "tool" } {
  return choice?.kind === "any" || choice?.kind === "tool";
}

export interface Thinking {
  readonly mode: "enabled" | "adaptive" | "disabled" | "between_tools" | "unknown";
  /** The object that holds `type`. */
  readonly at: Site;
  /** How the reply shows its thinking, which holds in any mode. */
  readonly display?: Data;
  /** The SDK may be too old to take `adaptive`, so no edit offers it. */
  readonly lacksAdaptive?: boolean;
}

/** One possibility of a request that reaches Claude, or may. A field that is `undefined` is certainly absent. */
export interface Request {
  readonly sdk: Sdk;
  readonly dialect: Dialect;
  /** The object that holds the request's settings. */
  readonly at: Site;
  readonly when: Condition;
  /**
   * Certain to be judged by the Claude API's rules. `false` for a neutral SDK with an unknown model, or a client
   * with another maker's model: such a request is listed, and no request rule sees it.
   */
  readonly reachesClaude: boolean;
  readonly model: ModelUse;
  readonly tools: ToolSet;
  /** Tools may come from elsewhere: `mcp_servers`, an `mcp_toolset`, a `tool_addition` block or a thread. */
  readonly gainsTools?: boolean;
  readonly choice?: Choice;
  readonly thinking?: Thinking;
  /** The rest is in the Messages API's own form, and set only by adapters whose SDK passes it through. */
  readonly maxTokens?: Data;
  readonly system?: Data;
  readonly messages?: Data;
  readonly cacheControl?: Data;
  /** The JSON Schema of `output_config.format`. */
  readonly outputSchema?: Data;
  readonly mishaps?: readonly Mishap[];
  readonly reply?: ReplyUse;
}

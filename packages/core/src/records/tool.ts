import type { Condition } from "../evaluator/conditions.ts";
import type { Data, Gap, ObjectData, Site } from "../evaluator/data.ts";
import type { Mishap } from "./mishap.ts";
import type { HandlerUse } from "./usage.ts";

export type Sdk =
  | "anthropic"
  | "fetch"
  | "bedrock"
  | "ai-sdk"
  | "langchain"
  | "agent-sdk"
  | "mcp"
  | "fastmcp"
  | "mastra"
  /** Found by its shape alone. */
  | "unknown";

/** Every key of a custom tool in the Messages API. */
export const TOOL_KEYS: readonly string[] = [
  ...["name", "description", "input_schema", "type", "input_examples", "strict"],
  ...["cache_control", "defer_loading", "allowed_callers", "eager_input_streaming"],
];

/** Whether a tool's `type` ends in a date, as those of built-in tools do. */
export const isDatedType = (type: string): boolean => /_\d{8}$/.test(type);

/** Who is known to receive a tool. */
export type Receiver =
  /** The Messages API, on any platform. Also a literal with `input_schema`, and a tool of the Agent SDK. */
  | "messages"
  /** Bedrock Converse, with a Claude model. */
  | "converse"
  /** An MCP client, which passes it on to Claude: schema faults hold, a bad name is only a risk. */
  | "mcp"
  /** Not known to reach Claude: only the description rules and the SDK's own mishaps hold. */
  | "unknown";

/**
 * One possibility of a tool, as it goes on the wire: what the SDK repairs is repaired, what it drops is left out.
 * A field that is `undefined` is certainly absent; one that may be there is unknown data.
 */
export interface Tool {
  readonly sdk: Sdk;
  readonly receiver: Receiver;
  /** The definition. */
  readonly at: Site;
  /** When it is in its list, in this form. */
  readonly when: Condition;
  /** The wire `type`, when it is not `custom`. A built-in tool has no description or schema of its own. */
  readonly type?: Data;
  readonly name?: Data;
  /** The name is the key that `name.at` sits under, as in the AI SDK's `tools`. */
  readonly namedByKey?: boolean;
  /** What the SDK puts before the name, such as `mcp__files__`. */
  readonly namePrefix?: string;
  /** The SDK cleans the name's characters, or may: only its length can be judged. */
  readonly nameCleaned?: boolean;
  readonly description?: Data;
  /** JSON Schema. Unknown data with a `failure`, at any depth, marks where its converter fails. */
  readonly schema?: Data;
  /** A list of inputs. */
  readonly examples?: Data;
  /** The keys by which this SDK takes examples and `strict` on `at`; left out where it can't send them. */
  readonly examplesKey?: string;
  readonly strictKey?: string;
  readonly strict?: Data;
  readonly cacheControl?: Data;
  readonly deferLoading?: Data;
  readonly allowedCallers?: Data;
  readonly annotations?: Data;
  readonly outputSchema?: Data;
  /** The whole object, when it is seen to go to the Messages API key for key. */
  readonly sent?: ObjectData;
  /** The SDK made it up to get structured output, so the author wrote no name or description. */
  readonly implied?: boolean;
  readonly mishaps?: readonly Mishap[];
  readonly handler?: HandlerUse;
}

/** The tools of one request or one server. Two possibilities of one entry never hold together: see `Tool.when`. */
export interface ToolSet {
  readonly tools: readonly Tool[];
  /** Set when it may hold more. */
  readonly gap?: Gap;
  /** The list; `undefined` when there is none. */
  readonly at?: Site;
  /** The SDK keeps the last of two tools of one name without an error. */
  readonly lastWins?: boolean;
}

import type { Site } from "../evaluator/data.ts";

/** What the program does with the reply to a request. */
export interface ReplyUse {
  /** Where only the first `tool_use` block is taken, and then answered with a `tool_result`. */
  readonly firstCallOnly?: Site;
  /** Where `content[0]` is read as a tool call. */
  readonly positionalCall?: Site;
  /**
   * The request is in a loop that waits for Claude to stop calling tools, and a choice that forces holds on every turn.
   * A `bounded` loop also ends at a limit on turns or time.
   */
  readonly endlessForcing?: "unbounded" | "bounded";
  /** The call's `input` is read, and no `tool_result` is ever sent. */
  readonly onlyReadsInput?: boolean;
}

/** What a tool's handler does. */
export interface HandlerUse {
  readonly reads: readonly { readonly key: string; readonly at: Site }[];
  /** Where it returns a whole HTTP response or row set. */
  readonly rawResult?: Site;
}

import type { Site } from "../evaluator/data.ts";

/** What the program does with the reply to a request. */
export interface ReplyUse {
  /** Where only the first `tool_use` block is taken, and then answered with a `tool_result`. */
  readonly firstCallOnly?: Site;
  /** Where `content[0]` is read as a tool call. */
  readonly positionalCall?: Site;
  /** The request is in a loop that ends only when Claude stops calling tools, and it forces a call on every turn. */
  readonly endlessForcing?: boolean;
  /** The call's `input` is read, and no `tool_result` is ever sent. */
  readonly onlyReadsInput?: boolean;
}

/** What a tool's handler does. */
export interface HandlerUse {
  readonly reads: readonly { readonly key: string; readonly at: Site }[];
  /** Where it returns a whole HTTP response or row set. */
  readonly rawResult?: Site;
}

import type { Condition } from "../evaluator/conditions.ts";
import type { Json, Site } from "../evaluator/data.ts";
import type { ModelTable } from "../models/types.ts";
import type { Edit } from "../records/edits.ts";
import type { Request } from "../records/request.ts";
import type { Tool, ToolSet } from "../records/tool.ts";

export type Tier = "fault" | "risk" | "advice";
export type Options = Readonly<Record<string, Json>>;
export type MessageData = Readonly<Record<string, string | number>>;

export interface Suggestion<MessageId extends string = string> {
  readonly messageId: MessageId;
  readonly data?: MessageData;
  readonly edits: readonly Edit[];
}

export interface Report<MessageId extends string = string> {
  readonly messageId: MessageId;
  /** Fills the message's `{{placeholders}}`. */
  readonly data?: MessageData;
  /** The smallest value to change. */
  readonly at: Site;
  /** Point at the key of the value. */
  readonly onKey?: boolean;
  /**
   * A `definition` is reported where the value is written, once. A `combination` is reported where the request
   * takes the value, or on the wrapper call that brings it about. The default is `definition` from the `tool`
   * check, and `combination` from the others.
   */
  readonly of?: "definition" | "combination";
  /** The other values that make it a fault. Each becomes related information. */
  readonly involves?: readonly { readonly at: Site; readonly label: string }[];
  /** It holds only when all of these do, beside the record's own condition: pass the `when` of each tool it rests on. */
  readonly when?: readonly Condition[];
  /** It holds only when none of these does. */
  readonly unless?: readonly Condition[];
  /** Keeps the author's meaning. */
  readonly fix?: readonly Edit[];
  readonly suggestions?: readonly Suggestion<MessageId>[];
}

export interface RuleContext<MessageId extends string = string, RuleOptions = Options> {
  readonly options: RuleOptions;
  readonly models: ModelTable;
  readonly report: (report: Report<MessageId>) => void;
  /** Whether another rule runs too, so that two rules never say the same of one tool. */
  readonly isOn: (ruleId: string) => boolean;
  /** Another rule's effective options, or `undefined` when it is off. */
  readonly optionsOf: (ruleId: string) => Options | undefined;
  /** Whether the conditions can all hold at once. */
  readonly canCoincide: (...conditions: Condition[]) => boolean;
}

/** Where a tool is used. */
export interface ToolUse {
  /** The requests that send it, in this file. Empty for a server's tool and for one that stands alone. */
  readonly requests: readonly Request[];
}

/** The requests around one possibility of a request. Both lists hold it too. */
export interface RequestUse {
  /** Every possibility of the same call. */
  readonly possibilities: readonly Request[];
  /** Every possibility of every request of the file that reaches Claude. */
  readonly inFile: readonly Request[];
}

export interface Rule<MessageId extends string = string, RuleOptions = Options> {
  readonly id: string;
  readonly tier: Tier;
  /** One line for the rule table, in the imperative: "Require a tool name that Claude accepts". */
  readonly summary: string;
  /** The texts of its findings and of its suggestions. */
  readonly messages: Readonly<Record<MessageId, string>>;
  readonly fixable?: boolean;
  readonly hasSuggestions?: boolean;
  /** `schema` holds one JSON Schema per option. */
  readonly options?: { readonly defaults: RuleOptions; readonly schema: Readonly<Record<string, Json>> };
  /** Runs for each possibility of each tool. Equal reports are merged. */
  tool?(tool: Tool, context: RuleContext<MessageId, RuleOptions>, use: ToolUse): void;
  /** Runs for each server's tools, and for the tools of each request that reaches Claude. */
  toolSet?(set: ToolSet, context: RuleContext<MessageId, RuleOptions>, request?: Request): void;
  /** Runs for each possibility of each request that reaches Claude. */
  request?(request: Request, context: RuleContext<MessageId, RuleOptions>, use: RequestUse): void;
}

export function defineRule<MessageId extends string, RuleOptions extends Options = Options>(
  rule: Rule<MessageId, RuleOptions>,
): Rule {
  return rule as Rule;
}

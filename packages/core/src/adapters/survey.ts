import type { Condition } from "../evaluator/conditions.ts";
import type { LoopRun } from "../evaluator/frames.ts";
import type { Machine } from "../evaluator/machine.ts";
import type { Opaque } from "../evaluator/opaque.ts";
import type { Place } from "../modules/source.ts";
import type { Request } from "../records/request.ts";
import type { Tool, ToolSet } from "../records/tool.ts";

/** How the analysed file gets to a place. */
export interface Way {
  readonly call: Place;
  /** The calls of the user's functions that lead there, outermost first. The first is in the analysed file. */
  readonly wrappers: readonly Place[];
  readonly path: Condition;
}

/** Found by its shape, taken by a library where it is defined, or seen in a request or on a server. */
export const Standing = { shaped: 0, defined: 1, sent: 2 } as const;
export type Standing = (typeof Standing)[keyof typeof Standing];

export interface SeenTool extends Way {
  readonly tool: Tool;
  readonly standing: Standing;
  /** The path on which it is in its list, in any of its forms. */
  readonly listed: Condition;
  readonly request?: Request;
}

export interface SeenRequest extends Way {
  readonly possibilities: readonly Request[];
  /** What the call returns. It is watched. */
  readonly reply: Opaque | undefined;
  /** The loops around the call in which this run stands for all later turns. */
  readonly laterTurnOf: readonly LoopRun[];
}

export interface SeenServer extends Way {
  readonly set: ToolSet;
}

/** All that the adapters saw in one file. */
export interface Survey {
  readonly machine: Machine;
  readonly tools: SeenTool[];
  readonly requests: SeenRequest[];
  readonly servers: SeenServer[];
}

import type { Settings } from "../config/settings.ts";
import type { Place, Source } from "../modules/source.ts";
import type { Standing } from "../adapters/survey.ts";
import type { Condition } from "../evaluator/conditions.ts";
import type { Gap } from "../evaluator/data.ts";
import type { Request } from "../records/request.ts";
import type { Tool, ToolSet } from "../records/tool.ts";
import type { Finding } from "./finding.ts";

/** A request call, as reached along one way through the file. */
export interface RequestSighting {
  /** The library call. */
  readonly call: Place;
  /** The calls of the user's wrappers that lead to it, outermost first. The first is in the analysed file. */
  readonly wrappers: readonly Place[];
  readonly possibilities: readonly Request[];
}

/** What the engine saw of one file. */
export interface Analysis {
  readonly source: Source;
  /** Every possibility of every tool that the file defines, sends or serves. */
  readonly tools: readonly Tool[];
  readonly requests: readonly RequestSighting[];
  readonly servers: readonly ToolSet[];
  /** How much is known of where a tool goes. */
  readonly standingOf: (tool: Tool) => Standing;
  /** Whether a condition can hold while no environment variable is set and every optional input is left out. */
  readonly holdsByDefault: (when: Condition) => boolean;
  /** Code that was not followed because it passed a limit. */
  readonly skipped: readonly Gap[];
  /** The other files whose content was used. */
  readonly dependencies: ReadonlySet<string>;
  /** In order of position. Comments that disable rules are not applied. */
  readonly findings: readonly Finding[];
}

/** `findings/engine.ts` exports `createEngine(project)`. */
export interface Engine {
  /** Runs no text test: ask `Project.reaches` first. Evaluation runs here; `findings` are computed when first read. */
  analyse(source: Source, settings: Settings): Analysis;
}

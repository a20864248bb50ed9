import type { Node } from "oxc-parser";
import type { Place, Source } from "../modules/source.ts";
import { type Condition, NEVER } from "./conditions.ts";
import type { Item, Value } from "./values.ts";

/** One run of a loop. */
export interface LoopRun {
  readonly place: Place;
  readonly outer: LoopRun | undefined;
  /** The path on which it is entered. */
  readonly entered: Condition;
  /** The paths on which a turn that was run ends the loop by its test or by `break`. */
  left: Condition;
  /** The paths on which the last turn that was run goes round again. */
  repeats: Condition;
  /** The paths on which something has been thrown by the end of that turn. */
  thrown: Condition;
  /** The turn being run stands for all later ones. */
  widened: boolean;
}

/** Where `break` and `continue` go. */
export interface Target {
  readonly labels: readonly string[];
  readonly kind: "loop" | "switch" | "block";
  broken: Condition;
  continued: Condition;
}

/** One run of a function or of a module's top level. */
export class Frame {
  readonly returns: Item[] = [];
  readonly targets: Target[] = [];
  readonly depth: number;
  active = true;
  tidiedPath: Condition | undefined = undefined;
  loop: LoopRun | undefined;
  run:
    | {
        readonly source: Source;
        readonly node: Node;
        readonly args: readonly Value[];
        readonly self: Value | undefined;
        readonly path: Condition;
        readonly firstId: number;
      }
    | undefined = undefined;

  constructor(
    readonly caller: Frame | undefined,
    /** The calls that lead here, outermost first. */
    readonly wrappers: readonly Place[],
    /** Whether the way here starts in the analysed file. Only then is what happens its concern. */
    readonly own: boolean,
  ) {
    this.depth = caller ? caller.depth + 1 : 0;
    this.loop = caller?.loop;
  }
}

export function newTarget(kind: Target["kind"], labels: readonly string[]): Target {
  return { kind, labels, broken: NEVER, continued: NEVER };
}

/** The loops around the frame's present code whose turn stands for all later ones. */
export function widenedLoops(frame: Frame): LoopRun[] {
  const loops: LoopRun[] = [];
  for (let { loop } = frame; loop; loop = loop.outer) if (loop.widened) loops.push(loop);
  return loops;
}

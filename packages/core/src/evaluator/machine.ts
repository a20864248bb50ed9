import type { Node } from "oxc-parser";
import type { Project } from "../modules/project-types.ts";
import type { Place, Source } from "../modules/source.ts";
import { ALWAYS, type Condition, Conditions, NEVER } from "./conditions.ts";
import type { Gap } from "./data.ts";
import { Frame } from "./frames.ts";
import { PAST_DEADLINE, LimitReached, LIMITS, OUT_OF_PATIENCE } from "./limits.ts";
import type { Opaque } from "./opaque.ts";
import type { ObjectTerm, Value } from "./values.ts";
import type { World } from "./worlds.ts";

/** One test that can't be decided. */
export interface Atom {
  /** The value tested. Without one, the atom stands for something that the evaluator doesn't follow. */
  readonly subject?: Opaque;
  /** It stands for a container's being left intact by code that is not followed. */
  readonly escape?: boolean;
  /** It stands in for a test that has not been made yet. */
  readonly postponed?: { stands(): Condition; make(): Condition };
  /** It stands for a path that had grown too large to carry along. */
  readonly hides?: Condition;
  /** It stands for a write that other code may make at any time. */
  readonly foreign?: boolean;
}

/** Stands for tests that were too tangled to keep. They may decide any other test, so no input is free behind it. */
export const BLURRED: Atom = {};

/** How the next stage takes part in evaluation. */
export interface Observer {
  /** Whether an adapter knows the module. Its functions change none of their arguments. */
  knows(module: string): boolean;
  /** Whether a value of this library type is a client or a server, where most types describe plain data. */
  knowsInstance(type: Opaque): boolean;
  /** Returns what replaces the result of a call on something opaque. */
  call(callee: Value<Opaque>, result: Value<Opaque>): Value | undefined;
  member(owner: Value<Opaque>, key: string): Value | undefined;
  isInstance(value: Value, type: Value<Opaque>): boolean | undefined;
  /** An object literal or an instance is complete. */
  object(value: Value<ObjectTerm>): void;
  typed(type: Value<Opaque>, value: Value): void;
  /** A document of the analysed data file. */
  document(value: Value): void;
}

/** Something to run once the code around it has finished. */
export interface Task {
  readonly place: Place;
  readonly path: Condition;
  /** Asked when its turn comes. */
  readonly wanted?: () => boolean;
  readonly run: () => void;
}

/**
 * The state of one file's evaluation. Both sides of a test that can't be decided are run, one after the other, on
 * one heap: `path` says when the code at hand runs, and a write holds only on that path.
 */
export class Machine {
  readonly conditions = new Conditions<Atom>((work) => this.step(work), BLURRED);
  path = ALWAYS;
  /** What holds once each top-level statement of the loaded modules has run to its end. */
  readonly given: Condition[] = [];
  /** No container was changed by code that is not followed. */
  intact = ALWAYS;
  /** The paths on which a `throw` reaches the nearest `catch`. */
  thrown = NEVER;
  frame = new Frame(undefined, [], true);
  world: World | undefined = undefined;
  /** Above zero while the code at hand stands for any number of runs. */
  repeating = 0;
  /** Something needs the result of the code at hand, so its tests are made at once. */
  demanding = false;
  /** An adapter or a verdict needs the result of the code at hand, however long it takes. */
  insisting = false;
  /** The steps that are left to the attempt at hand. */
  patience = Infinity;
  attemptsDropped = 0;
  /** The step at which the loop or the handler at hand is left, unless it meets a tool or a request first. */
  deadline = Infinity;
  isDeadlineFirm = false;
  /** The steps of the attempts that found no tool and no request. */
  wasted = 0;
  /** Rises with each tool and each request that is recorded. */
  sightings = 0;
  /** Rises whenever the code at hand has to do with a tool, a schema or a request. */
  progress = 0;
  stepsAtProgress = 0;
  /** For each function, how many of its calls made no progress, unless one did. */
  readonly barrenCalls = new Map<Node, number>();
  /** The functions whose calls were dropped. */
  readonly tiresome = new Set<Node>();
  /** The functions whose recursion has reached the limit on depth. */
  readonly bottomless = new Set<Node>();
  nextId = 0;
  opaqueCalls = 0;
  /** Rises whenever part of a path ends without returning. */
  deadEnds = 0;
  /** How many values have been frozen for adapters. */
  frozen = 0;
  tasks: Task[] = [];
  readonly modules = new Map<string, Value>();
  readonly globals = new Map<string, Value>();
  /** The functions that a call in the analysed file reaches, with how often it told them nothing new. */
  readonly called = new Map<Node, number>();
  /** The functions that were run for their own sake: how often, and whether other files can call them. */
  readonly entered = new Map<Node, { runs: number; readonly exported: boolean }>();
  /** The known values that the program has tested for being one model or another. */
  readonly inspected = new WeakSet<object>();
  readonly dependencies = new Set<string>();
  readonly skipped: Gap[] = [];
  nesting = 0;
  steps = 0;
  private budget: number = LIMITS.stepsPerFile;

  constructor(
    readonly project: Project,
    readonly source: Source,
    readonly observer: Observer,
  ) {}

  step(count = 1): void {
    if ((this.steps += count) > this.budget) throw new LimitReached("takes too many steps to evaluate");
    if ((this.patience -= count) < 0) throw OUT_OF_PATIENCE;
    if (this.steps > this.deadline) throw PAST_DEADLINE;
  }

  /** No tool or request has been met for long. */
  get isIdle(): boolean {
    return this.steps - this.stepsAtProgress > LIMITS.interest;
  }

  /** Pair it with `nesting--`. */
  descend(): void {
    this.step();
    if (++this.nesting > LIMITS.nesting) throw new LimitReached("is nested too deeply to evaluate");
  }

  /** Records that a value passed a limit, for the user to see. */
  skip(reason: string, place: Place): Gap {
    const gap = { reason, place };
    if (this.skipped.length < 20 && !this.skipped.some((other) => other.place.node === place.node)) {
      this.skipped.push(gap);
    }
    return gap;
  }

  /** Gives a function that comes back to this point from code that was left half-way. */
  checkpoint(): () => void {
    const { path, frame, world, nesting, repeating, thrown, demanding } = this;
    const { loop, targets } = frame;
    const targetCount = targets.length;
    return () => {
      Object.assign(this, { path, frame, world, nesting, repeating, thrown, demanding });
      frame.loop = loop;
      targets.length = targetCount;
    };
  }

  /** Runs a part with a share of the steps. Past a limit the part is given up, and the rest goes on. */
  bounded<T>(place: Place, run: () => T, giveUp: (gap: Gap) => T): T {
    const { budget } = this;
    const restore = this.checkpoint();
    this.budget = this.steps + Math.min(LIMITS.stepsPerPart, Math.floor((budget - this.steps) * 0.75));
    let reason: string;
    try {
      return run();
    } catch (error) {
      // A host that is deep in its own stack can run out of it before the limit on nesting.
      if (!(error instanceof LimitReached || error instanceof RangeError)) throw error;
      reason = error instanceof LimitReached ? error.message : "is nested too deeply to evaluate";
    } finally {
      this.budget = budget;
    }
    restore();
    return this.unmetered(() => giveUp(this.skip(reason, place)));
  }

  /** Runs work that is not the program's own, with steps of its own. */
  unmetered<T>(run: () => T): T {
    const { steps, budget } = this;
    this.budget = steps + LIMITS.stepsPerFile;
    try {
      return run();
    } finally {
      this.steps = steps;
      this.budget = budget;
    }
  }

  inspect(term: object, against: unknown): void {
    if (typeof against === "string" && /opus|sonnet|haiku|fable|mythos|\d/.test(against)) this.inspected.add(term);
  }

  /** A new test of something that the evaluator doesn't follow. */
  undecided(): Condition {
    return this.conditions.atom({});
  }

  blurred(): Condition {
    return this.conditions.atom(BLURRED);
  }

  /** Keeps the path small: past the limit, one atom stands for what the function at hand has tested so far. */
  tidyPath(): void {
    const { conditions, frame, path } = this;
    const { tidiedPath } = frame;
    const most = this.isIdle ? LIMITS.idlePathSize : LIMITS.pathSize;
    if (path === tidiedPath || !conditions.isLargerThan(path, most)) return;
    const start = tidiedPath !== undefined && this.must(tidiedPath) ? tidiedPath : (frame.run?.path ?? ALWAYS);
    if (conditions.isLargerThan(start, most / 2) && !conditions.isLargerThan(conditions.within(path, start), most / 2))
      return;
    this.path = frame.tidiedPath = conditions.and(start, conditions.atom({ hides: path }));
  }

  can(condition: Condition): boolean {
    return this.conditions.overlap(this.path, condition);
  }

  must(condition: Condition): boolean {
    return this.conditions.implies(this.path, condition);
  }

  /** Runs code on the part of the path where `condition` holds; the rest of the path passes it by. */
  under<T>(condition: Condition, run: () => T): T | undefined {
    const before = this.path;
    const entered = this.conditions.and(before, condition);
    if (entered === NEVER) return undefined;
    this.path = entered;
    const result = run();
    this.path =
      this.path === entered ? before : this.conditions.or(this.path, this.conditions.without(before, entered));
    return result;
  }

  /** Runs code that belongs to another time, and comes back to the present. */
  elsewhere<T>(path: Condition, frame: Frame, run: () => T): T {
    const { path: present, frame: caller, world, repeating, thrown } = this;
    this.path = path;
    this.frame = frame;
    this.world = undefined;
    this.repeating = 0;
    try {
      return run();
    } finally {
      this.path = present;
      this.frame = caller;
      this.world = world;
      this.repeating = repeating;
      this.thrown = thrown;
    }
  }

  demand<T>(run: () => T, isNeeded = true): T {
    const { demanding } = this;
    this.demanding = isNeeded;
    try {
      return run();
    } finally {
      this.demanding = demanding;
    }
  }

  /** When a write on the present path holds, for something made on the path `born`. */
  guard(born: Condition): Condition {
    return this.conditions.implies(born, this.path) ? ALWAYS : this.conditions.within(this.path, born);
  }
}

import type { Condition } from "./conditions.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";

/** One run of an adapter's reading, in which each value that has several possibilities is one of them. */
export interface World {
  /** Which possibility each choice takes, in the order that they are met. */
  readonly picks: number[];
  readonly widths: number[];
  /** By how much the choices that are still to come may multiply the number of runs. */
  room: number;
}

export interface Outcome<T> {
  readonly result: T;
  /** The whole path on which it holds. */
  readonly when: Condition;
}

const LEAST_RUNS = 8;

/** Runs `read` once per combination of the possibilities that it meets: at most `most` times, or fewer if it is costly. */
export function inEveryWorld<T>(m: Machine, most: number, read: () => T): Outcome<T>[] {
  const { path, world: outer } = m;
  const outcomes: Outcome<T>[] = [];
  const picks: number[] = [];
  do {
    const widths: number[] = [];
    const { steps } = m;
    m.world = { picks, widths, room: most };
    m.path = path;
    outcomes.push({ result: read(), when: m.path });
    // The first run also does the work that was put off, so a later one tells what a run costs.
    const affordable = Math.max(LEAST_RUNS, LIMITS.stepsForForms / (m.steps - steps));
    if (outcomes.length > LEAST_RUNS && outcomes.length > affordable / 4 && most > 2 * affordable) {
      Object.assign(m, { path, world: outer });
      return inEveryWorld(m, affordable, read);
    }
    picks.length = widths.length;
    while (picks.length > 0 && ++picks[picks.length - 1]! >= widths[picks.length - 1]!) picks.pop();
  } while (picks.length > 0);
  m.path = path;
  m.world = outer;
  return outcomes;
}

/** This run's option, which narrows the path. `undefined` when there is no room for so many runs. */
export function pick<T extends { readonly when: Condition }>(m: Machine, options: readonly T[]): T | undefined {
  const { world } = m;
  if (!world || options.length > world.room) return undefined;
  const turn = world.widths.push(options.length) - 1;
  const option = options[(world.picks[turn] ??= 0)] ?? options[0]!;
  world.room /= options.length;
  m.path = m.conditions.and(m.path, option.when);
  return option;
}

/** Reads without multiplying the runs: what has several possibilities reads as unknown. */
export function inOneWorld<T>(m: Machine, read: () => T): T {
  const { world } = m;
  m.world = undefined;
  const result = read();
  m.world = world;
  return result;
}

import { PAST_DEADLINE, LIMITS, OUT_OF_PATIENCE } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { lost, type Opaque } from "./opaque.ts";
import { type Place, textOf } from "../modules/source.ts";
import type { Value } from "./values.ts";

/**
 * Runs code that no adapter has asked for. In a large application most of it leads to no tool and no request, so it
 * is dropped, with `undefined` as the result, once it has gone on for long without meeting one.
 */
export function tentatively<T>(m: Machine, run: () => T, isPromising = false, isNear = false): T | undefined {
  if (m.insisting || m.patience !== Infinity) return run();
  const restore = m.checkpoint();
  const { steps, sightings, wasted } = m;
  const usual = Math.max(LIMITS.leastPatience, LIMITS.patience >> (isPromising ? 0 : m.attemptsDropped));
  m.patience = isNear ? LIMITS.mostPatience : Math.max(LIMITS.lastPatience, usual / 2 ** (wasted / LIMITS.waste));
  try {
    return run();
  } catch (error) {
    if (error !== OUT_OF_PATIENCE) throw error;
    restore();
    m.attemptsDropped = Math.min(m.attemptsDropped + 1, 16);
    return undefined;
  } finally {
    m.patience = Infinity;
    m.wasted = m.sightings === sightings ? wasted + m.steps - steps : wasted;
  }
}

export function waits(place: Place): boolean {
  return /\bawait\b/.test(textOf(place));
}

/**
 * Runs a loop in a function that is itself never dropped. One that only works on the application's own data is left
 * half-way, with `undefined` as the result. One that waits for something may be waiting for a request.
 */
export function unlessDull<T>(m: Machine, place: Place, run: () => T): T | undefined {
  const isBounded = m.patience !== Infinity || m.deadline !== Infinity;
  if (isBounded || m.insisting || m.frame.depth === 0 || waits(place)) return run();
  return withinSteps(m, m.isIdle ? LIMITS.leastPatience : LIMITS.patience, run);
}

/** Leaves code half-way, with `undefined` as the result, after so many steps. Unless it `isFirm`, a tool or a request lifts the limit. */
export function withinSteps<T>(m: Machine, steps: number, run: () => T, isFirm = false): T | undefined {
  const restore = m.checkpoint();
  const outer = { deadline: m.deadline, isDeadlineFirm: m.isDeadlineFirm };
  m.deadline = m.steps + steps;
  m.isDeadlineFirm = isFirm;
  try {
    return run();
  } catch (error) {
    if (error !== PAST_DEADLINE) throw error;
    restore();
    return undefined;
  } finally {
    Object.assign(m, outer);
  }
}

/** Runs code that is never dropped half-way. Unless it `insists`, what it calls may be. */
export function inFull<T>(m: Machine, insists: boolean, run: () => T): T {
  const { patience, insisting } = m;
  m.patience = Infinity;
  m.insisting = insists;
  try {
    return run();
  } finally {
    m.patience = patience;
    m.insisting = insisting;
  }
}

/** The code at hand has to do with tools or requests, which earns it more steps. */
export function noteProgress(m: Machine, steps: number = LIMITS.patiencePerSighting): void {
  m.progress++;
  m.stepsAtProgress = m.steps;
  if (!m.isDeadlineFirm) m.deadline = Infinity;
  m.patience += steps;
}

/** Making a tool, or coming to one in a list, is progress. */
export function noteItem(m: Machine, { term }: Value): void {
  if (term.kind === "object" && term.slots.has("name") && term.slots.has("description")) noteProgress(m);
}

export function dropped(place: Place): Value<Opaque> {
  const value = lost("comes from a long computation that is not followed", place);
  value.term.dropped = true;
  return value;
}

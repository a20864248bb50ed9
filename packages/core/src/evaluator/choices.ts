import type { Place } from "../modules/source.ts";
import { ALWAYS, type Condition, NEVER } from "./conditions.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { computedFrom, lost } from "./opaque.ts";
import { dropped, tentatively } from "./patience.ts";
import { type Item, type LazyTerm, primitive, type Settled, type Term, Value, valueAt } from "./values.ts";

/** One thing that a value can be. */
export interface Possibility {
  readonly value: Value<Settled>;
  readonly when: Condition;
}

/** `yes` where the condition holds, `no` elsewhere. It adds no step to their trails. */
export function choose(when: Condition, yes: Value, no: Value): Value {
  if (when === ALWAYS || yes === no) return yes;
  if (when === NEVER) return no;
  const otherwise = no.term.kind === "choice" && no.term.when === when && !no.from ? no.term.no : no;
  return valueAt({ kind: "choice", when, yes, no: otherwise }, yes);
}

/** The first item whose condition holds; the last one where none does. */
export function firstOf(items: readonly Item[], place: Place): Value {
  let value = items.at(-1)?.value ?? primitive(undefined, place);
  for (let index = items.length - 2; index >= 0; index--) {
    value = choose(items[index]!.when, items[index]!.value, value);
  }
  return value;
}

export function boolean(when: Condition, place: Place): Value {
  return choose(when, primitive(true, place), primitive(false, place));
}

/** Puts work off. It later runs on the present path and frame. */
export function lazy(m: Machine, place: Place, compute: () => Value, telling: () => boolean = () => false): Value {
  const { path, frame } = m;
  const run = (): Value => m.elsewhere(path, frame, () => m.demand(compute));
  return valueAt({ kind: "lazy", compute: run, result: undefined, telling }, place);
}

function resultOf(m: Machine, term: LazyTerm, place: Place): Value {
  const { compute } = term;
  if (term.result) return term.result;
  if (!compute) return lost("depends on itself", place);
  if (term.cuts && (!m.insisting || term.cuts > 1)) return dropped(place);
  term.compute = undefined;
  try {
    term.result = tentatively(m, () => {
      m.descend();
      const result = compute();
      m.nesting--;
      return result;
    });
  } finally {
    if (!term.result) term.compute = compute;
    // Inside an attempt, the time may have gone to other work.
    if (!term.result && m.patience === Infinity) term.cuts = m.insisting ? (term.cuts ?? 0) + 1 : 1;
  }
  if (!term.result) return dropped(place);
  for (const member of term.members ?? []) resultOf(m, member.term as LazyTerm, member);
  return term.result;
}

/** `inner`, carried along the trail that a choice or a lazy value has come since it was made. */
function carried(m: Machine, outer: Value, inner: Value): Value {
  const steps: Value[] = [];
  for (let step: Value | undefined = outer; step; step = step.from) {
    if (step.from || step.property || step.term.kind === "lazy") steps.push(step);
  }
  m.step(steps.length);
  return steps.reduceRight((from, step) => new Value(inner.term, step.source, step.node, from, step.property), inner);
}

export function isPending(value: Value): value is Value<LazyTerm> {
  const { term } = value;
  return term.kind === "lazy" && (!term.result || isPending(term.result));
}

/** Runs an operation now, or puts it off for as long as one of its operands is put off. */
export function whenReady(m: Machine, operands: readonly Value[], place: Place, run: () => Value): Value {
  return operands.some(isPending) ? lazy(m, place, run) : run();
}

/** Does any work that was put off. */
export function force(m: Machine, value: Value): Value {
  let forced = value;
  for (let turns = 0; forced.term.kind === "lazy"; turns++) {
    if (turns > LIMITS.nesting) return lost("depends on itself", value);
    forced = carried(m, forced, resultOf(m, forced.term, forced));
  }
  return forced;
}

/** How many choices are opened before a cycle among them is looked for. */
const MOST_PLAIN_VISITS = 16;

/** All that the value can be on the present path. The conditions exclude one another. */
export function possibilities(m: Machine, value: Value): Possibility[] {
  const forced = force(m, value);
  if (forced.term.kind !== "choice") return [{ value: forced as Value<Settled>, when: ALWAYS }];
  const { conditions } = m;
  const found: Possibility[] = [];
  const pending: Item[] = [{ value: forced, when: ALWAYS }];
  let visits = 0;
  let seen: Map<Term, Condition> | undefined;
  for (let next = pending.pop(); next; next = pending.pop()) {
    const current = force(m, next.value);
    if (current.term.kind !== "choice") {
      found.push({ value: current as Value<Settled>, when: next.when });
      if (found.length <= LIMITS.possibilities) continue;
      return [{ value: computedFrom(lost("has too many possibilities", value), [value]), when: ALWAYS }];
    }
    m.step();
    // Work that was put off can come to hold its own result.
    if (++visits > MOST_PLAIN_VISITS) {
      if ((seen ??= new Map<Term, Condition>()).get(current.term) === next.when)
        return [{ value: lost("depends on itself", value), when: ALWAYS }];
      seen.set(current.term, next.when);
    }
    const whenYes = conditions.and(next.when, current.term.when);
    const whenNo = conditions.without(next.when, current.term.when);
    const [canYes, canNo] = [m.can(whenYes), m.can(whenNo)];
    if (canNo || !canYes)
      pending.push({ value: carried(m, current, current.term.no), when: canYes ? whenNo : next.when });
    if (canYes) pending.push({ value: carried(m, current, current.term.yes), when: canNo ? whenYes : next.when });
  }
  return found;
}

/** The value if it has one possibility. */
export function only(m: Machine, value: Value | undefined): Value<Settled> | undefined {
  const all = value && possibilities(m, value);
  return all?.length === 1 ? all[0]!.value : undefined;
}

/** Runs `run` on each of the possibilities, on its own part of the path, and joins the results. */
export function across(
  m: Machine,
  all: readonly Possibility[],
  place: Place,
  run: (value: Value<Settled>) => Value,
): Value {
  if (all.length === 1) return run(all[0]!.value);
  const results: Item[] = [];
  for (const { value, when } of all) {
    const result = m.under(when, () => run(value));
    if (result) results.push({ value: result, when });
  }
  return firstOf(results, place);
}

export function each(m: Machine, value: Value, run: (value: Value<Settled>) => Value): Value {
  return across(m, possibilities(m, value), value, run);
}

/** The condition on which a test of the value holds. */
export function whenEach(m: Machine, value: Value, test: (value: Value<Settled>) => Condition): Condition {
  const { conditions } = m;
  let holds = NEVER;
  for (const possibility of possibilities(m, value)) {
    holds = conditions.or(holds, conditions.and(possibility.when, test(possibility.value)));
  }
  return holds;
}

/** Runs `run` on each combination of the values' possibilities. Past the limit, the later values are unknown. */
export function combine(
  m: Machine,
  values: readonly Value[],
  place: Place,
  run: (settled: readonly Value<Settled>[]) => Value,
): Value {
  const from = (chosen: Value<Settled>[], count: number): Value => {
    while (chosen.length < values.length) {
      const value = values[chosen.length]!;
      const all = possibilities(m, value);
      if (all.length === 1) chosen.push(all[0]!.value);
      else if (count * all.length <= LIMITS.combinations) {
        return across(m, all, place, (option) => from([...chosen, option], count * all.length));
      } else chosen.push(computedFrom(lost("has too many possibilities", value), [value]));
    }
    return run(chosen);
  };
  return from([], 1);
}

import { choose, isPending, lazy } from "./choices.ts";
import { ALWAYS, type Condition } from "./conditions.ts";
import { isLive } from "./deferral.ts";
import type { Atom, Machine } from "./machine.ts";
import { primitive, type Value } from "./values.ts";

/**
 * The condition on which a test of these values holds. Most tests decide nothing about a request, so one that
 * would load a module or run a function is only noted, and is made if a finding comes to rest on it.
 */
export function testOf(m: Machine, operands: readonly Value[], test: () => Condition): Condition {
  if (m.demanding || !operands.some(isPending)) return test();
  const { path, frame } = m;
  let made: Condition | undefined;
  const postponed = {
    stands: (): Condition => holds,
    make: (): Condition => (made ??= m.elsewhere(path, frame, () => m.demand(test))),
  };
  const holds = m.conditions.atom({ postponed });
  return holds;
}

/** `yes` where a test of the operand holds, and `no` elsewhere. Each is evaluated on its own part of the path. */
export function select(m: Machine, operand: Value, test: () => Condition, yes: () => Value, no: () => Value): Value {
  const isPostponed = !m.demanding && isPending(operand);
  const holds = testOf(m, [operand], test);
  const [a, b] = [m.under(holds, yes), m.under(m.conditions.not(holds), no)];
  if (!a || !b) return a ?? b ?? primitive(undefined, operand);
  if (!isPostponed) return choose(holds, a, b);
  return lazy(
    m,
    operand,
    () => choose(test(), a, b),
    () => [a, b].some((value) => (isPending(value) ? value.term.telling() : isLive(m, value))),
  );
}

/** The conditions, with each postponed test that they depend on made and put in its place. `tests` gains each. */
export function withTestsMade(m: Machine, given: readonly Condition[], tests = new Set<Condition>()): Condition[] {
  const { conditions } = m;
  let current = [...given];
  // A test that was made on a path with its own stand-in brings that back, and it is then left open.
  const done = new Set<Atom>();
  for (;;) {
    m.step();
    const atoms = current
      .flatMap((condition) => [...conditions.atomsOf(condition)])
      .filter(({ postponed }) => postponed);
    if (!atoms[0]) return current;
    // The tests that are decided go first, since the others may blur the condition.
    const atom = atoms.find(({ postponed }) => postponed!.make() <= ALWAYS) ?? atoms[0];
    const [stands, made] = [atom.postponed!.stands(), atom.postponed!.make()];
    if (made > ALWAYS) for (const { postponed } of atoms) tests.add(postponed!.make());
    done.add(atom);
    const agree = conditions.or(conditions.and(stands, made), conditions.not(conditions.or(stands, made)));
    current = current.map((condition) =>
      conditions.forSome(conditions.and(condition, agree), (other) => done.has(other)),
    );
  }
}

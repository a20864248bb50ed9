// Compares the decision diagram with truth tables, each held as one bit for every outcome of the atoms.
import fc from "fast-check";
import { expect, test } from "vitest";
import { fuzzSettings } from "../../../../test/support/fuzz.ts";
import { ALWAYS, type Condition, Conditions, NEVER } from "./conditions.ts";

const ATOMS = [0, 1, 2, 3, 4, 5];
const OUTCOMES = Array.from({ length: 2 ** ATOMS.length }, (_, outcome) => outcome);
const BLURRED = -1;

const tableOf = (holds: (outcome: number) => unknown) =>
  OUTCOMES.reduce((table, outcome) => (holds(outcome) ? table | (1n << BigInt(outcome)) : table), 0n);
const holdsAt = (table: bigint, outcome: number) => Boolean((table >> BigInt(outcome)) & 1n);
const ALL = tableOf(() => true);

interface Formula {
  readonly condition: Condition;
  readonly table: bigint;
}

const STEPS: Record<string, (conditions: Conditions<number>, a: Formula, b: Formula) => [Condition, bigint]> = {
  not: (conditions, a) => [conditions.not(a.condition), ALL ^ a.table],
  and: (conditions, a, b) => [conditions.and(a.condition, b.condition), a.table & b.table],
  or: (conditions, a, b) => [conditions.or(a.condition, b.condition), a.table | b.table],
  without: (conditions, a, b) => [conditions.without(a.condition, b.condition), a.table & ~b.table],
  differ: (conditions, { condition: a, table }, { condition: b, table: other }) => [
    conditions.or(conditions.without(a, b), conditions.without(b, a)),
    table ^ other,
  ],
};

const index = fc.noBias(fc.nat());
const recipes = fc.array(fc.tuple(fc.constantFrom(...Object.keys(STEPS)), index, index), {
  maxLength: 40,
  size: "max",
});

/** Runs the check on formulas that are built at random, each from two earlier ones. */
function forAllFormulas(
  check: (conditions: Conditions<number>, formulas: Formula[], read: (condition: Condition) => bigint) => void,
) {
  const property = fc.property(recipes, (recipe) => {
    const conditions = new Conditions(() => {}, BLURRED);
    const atoms = ATOMS.map((atom) => ({
      condition: conditions.atom(atom),
      table: tableOf((outcome) => (outcome >> atom) & 1),
    }));
    const formulas = [{ condition: NEVER, table: 0n }, { condition: ALWAYS, table: ALL }, ...atoms];
    for (const [step, a, b] of recipe) {
      const [condition, table] = STEPS[step](conditions, formulas[a % formulas.length], formulas[b % formulas.length]);
      formulas.push({ condition, table });
    }
    const cases = OUTCOMES.map((outcome) =>
      atoms.reduce(
        (all, { condition, table }) => conditions[holdsAt(table, outcome) ? "and" : "without"](all, condition),
        ALWAYS,
      ),
    );
    check(conditions, formulas, (condition) => tableOf((outcome) => conditions.overlap(condition, cases[outcome])));
  });
  fc.assert(property, fuzzSettings(60));
}

const pairsOf = (formulas: Formula[]) => formulas.flatMap((a) => formulas.map((b) => [a, b]));

test("a formula holds exactly where its truth table does", () => {
  forAllFormulas((_conditions, formulas, read) => {
    expect(formulas.map(({ condition }) => read(condition))).toEqual(formulas.map(({ table }) => table));
  });
});

test("equal formulas are the same number, and `overlap` and `implies` are exact", () => {
  forAllFormulas((conditions, formulas) => {
    const wrong = pairsOf(formulas).filter(
      ([a, b]) =>
        (a.condition === b.condition) !== (a.table === b.table) ||
        conditions.overlap(a.condition, b.condition) !== ((a.table & b.table) !== 0n) ||
        conditions.implies(a.condition, b.condition) !== ((a.table & ~b.table) === 0n),
    );
    expect(wrong).toEqual([]);
  });
});

test("`within` changes nothing where the context holds", () => {
  forAllFormulas((conditions, formulas, read) => {
    for (const [a, context] of pairsOf(formulas.slice(-8)))
      expect(read(conditions.within(a.condition, context.condition)) & context.table).toBe(a.table & context.table);
  });
});

test("`forSome` holds where some outcome of the chosen atoms does", () => {
  forAllFormulas((conditions, formulas, read) => {
    for (const [at, { condition, table }] of formulas.entries()) {
      const chosen = (at * 11) % OUTCOMES.length;
      const reached = new Set(OUTCOMES.filter((outcome) => holdsAt(table, outcome)).map((outcome) => outcome | chosen));
      const result = conditions.forSome(condition, (atom) => Boolean((chosen >> atom) & 1));
      expect(read(result)).toBe(tableOf((outcome) => reached.has(outcome | chosen)));
    }
  });
});

test("`atomsOf` gives the atoms that can change the answer", () => {
  forAllFormulas((conditions, formulas) => {
    for (const { condition, table } of formulas) {
      const deciding = ATOMS.filter((atom) => tableOf((outcome) => holdsAt(table, outcome ^ (1 << atom))) !== table);
      expect(conditions.atomsOf(condition)).toEqual(new Set(deciding));
    }
  });
});

/** "Some pair holds", with the pairs' halves far apart in the order: its diagram doubles with each pair. */
function somePair(conditions: Conditions<number>, count: number): Condition {
  const atoms = Array.from({ length: 2 * count }, (_, atom) => conditions.atom(atom));
  const pairs = atoms.slice(count).map((atom, at) => conditions.and(atom, atoms[at]));
  return pairs.reduce((all, pair) => conditions.or(all, pair));
}

test("a formula that is too hard becomes one of which nothing is known, after bounded work", () => {
  let work = 0;
  const conditions = new Conditions((more) => (work += more), BLURRED);
  const hard = somePair(conditions, 40);
  expect(conditions.atomsOf(hard)).toContain(BLURRED);
  expect([hard, conditions.not(hard)].map((side) => conditions.overlap(side, ALWAYS))).toEqual([true, true]);
  expect(work).toBeLessThan(20_000);
});

test("`isLargerThan` counts a shared node once", () => {
  const conditions = new Conditions(() => {}, BLURRED);
  const parity = Array.from({ length: 30 }, (_, atom) => conditions.atom(atom)).reduce((a, b) =>
    conditions.or(conditions.without(a, b), conditions.without(b, a)),
  );
  expect([20, 40, 20].map((most) => conditions.isLargerThan(parity, most))).toEqual([true, false, true]);
});

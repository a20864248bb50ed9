import { force } from "./choices.ts";
import { ALWAYS, type Condition, NEVER } from "./conditions.ts";
import { originOf, type Site } from "./data.ts";
import { hasUnseenCallers } from "./entries.ts";
import { keepsToType } from "./literal-types.ts";
import { type Atom, BLURRED, type Machine } from "./machine.ts";
import { CALL, computed, MODEL_TEXT, type Opaque, type Origin } from "./opaque.ts";
import { withTestsMade } from "./postponed.ts";
import { opaqueUndefined } from "./tests.ts";
import { isOpaque, Value } from "./values.ts";

/** `if-called`: certain if some call passes what it takes, since the function's callers are all in its file. */
export type Certainty = "certain" | "if-called" | "unsure";

export interface Claim {
  /** The path on which the code is reached. */
  readonly reached: Condition;
  /** Where on that path the fault is there. */
  readonly holds: Condition;
  /** The model, the choice and the thinking mode: a test that reads one of them is probably the guard. */
  readonly guarded: readonly Site[];
  /** The fault is that something is left out, such as the forced tool. */
  readonly isAbsence: boolean;
  /** The fault is an empty string, which as a fallback is there for the type checker: `tool.name ?? ""`. */
  readonly isBlank: boolean;
  /** A warning about a definition, which is not worth finding out whether the code can be reached. */
  readonly isMinor: boolean;
}

function subjectsOf(m: Machine, condition: Condition): Opaque[] {
  return [...new Set([...m.conditions.atomsOf(condition)].flatMap(({ subject }) => subject ?? []))];
}

/** The earlier paths that atoms of this one stand for, with their tests made. */
function hiddenIn(m: Machine, path: Condition, tests: Set<Condition>): Condition[] {
  const paths = [path];
  const seen = new Set<Atom>();
  for (const current of paths) {
    for (const atom of m.conditions.atomsOf(current)) {
      if (atom.hides !== undefined && !seen.has(atom)) paths.push(...withTestsMade(m, [atom.hides], tests));
      seen.add(atom);
    }
  }
  return paths.slice(1);
}

/** The value, and those that it is a member of. */
function lineage(subject: Opaque): Opaque[] {
  const line = [subject];
  for (let step = subject; step.parent && step.step !== CALL; step = step.parent.term) line.push(step.parent.term);
  return line;
}

/** Whether two different tests may depend on each other in a way that the evaluator doesn't see. */
function areEntangled(a: Opaque, b: Opaque): boolean {
  const reads = (reader: Opaque, other: Opaque): boolean =>
    reader.operands?.some((operand) => lineage(other).includes(operand) || other.operands?.includes(operand)) ?? false;
  return a !== b && (reads(a, b) || reads(b, a));
}

/** The origins of a value, with those that were put off read at last. */
function originsOf(m: Machine, { origins = new Set(), place }: Opaque, depth = 0): Origin[] {
  return [...origins].flatMap((origin) => {
    if (!(origin instanceof Value)) return [origin];
    return depth < 2 ? originsOf(m, computed([force(m, origin)], place).term, depth + 1) : [];
  });
}

function isGuard(m: Machine, subject: Opaque, origins: ReadonlySet<Origin>, unknowns: ReadonlySet<Opaque>): boolean {
  if (subject.dropped && origins.size > 0) return true;
  if (unknowns.has(subject) && subject.tests?.equals?.size) return true;
  return (
    (origins.size > 0 && originsOf(m, subject).some((origin) => origin === MODEL_TEXT || origins.has(origin))) ||
    (subject.operands?.some((operand) => unknowns.has(operand)) ?? false)
  );
}

/**
 * A fault is real if it is there whenever the code is reached, if one free input can bring it about, or if it is
 * there when every optional input is left out.
 */
export function judge(m: Machine, claim: Claim): Certainty {
  const { conditions } = m;
  // A definition that is wrong in every form is wrong however it is reached.
  const isAlways = conditions.implies(claim.reached, claim.holds);
  if (isAlways && claim.guarded.length === 0) return "certain";
  const tests = new Set([claim.reached]);
  const where = isAlways ? ALWAYS : conditions.within(claim.holds, claim.reached);
  const [path = NEVER, somewhere = NEVER, ...given] = claim.isMinor
    ? [claim.reached, ...withTestsMade(m, [where], tests)]
    : withTestsMade(m, [claim.reached, where, ...m.given], tests);
  // Code that is followed by `process.exit()` has run, though its statement never ends.
  const assumed = [...given, ...subjectsOf(m, somewhere).map((subject) => keepsToType(m, subject))];
  const reached = assumed.reduce(
    (sum, ended) => (conditions.overlap(sum, ended) ? conditions.and(sum, ended) : sum),
    path,
  );
  const holds = conditions.and(reached, somewhere);
  if (holds === NEVER) return "unsure";
  const hidden = claim.isMinor ? [] : hiddenIn(m, reached, tests);
  if (hidden.includes(NEVER)) return "unsure";
  const onTheWay = [...new Set([reached, ...tests, ...hidden].flatMap((test) => subjectsOf(m, test)))];
  const subjects = subjectsOf(m, holds);

  const origins = new Set(claim.guarded.map(({ trail }) => originOf(trail).node));
  const unknowns = new Set(claim.guarded.map(({ trail }) => (trail as Value).term).filter(isOpaque));
  if ([...onTheWay, ...subjects].some((subject) => isGuard(m, subject, origins, unknowns))) return "unsure";
  const escapes = conditions.without(reached, holds);
  if (escapes === NEVER) return "certain";
  if (claim.isBlank) return "unsure";
  const isBlurred = (condition: Condition): boolean => conditions.atomsOf(condition).has(BLURRED);
  if ([holds, escapes, ...hidden].some(isBlurred)) return "unsure";
  const decidedBefore = new Set(hidden.flatMap((path) => subjectsOf(m, path)));

  // Whatever picks among known things, as `enabled.has(tool.name)` does, is trusted to pick the one that is needed.
  const isSelection = ({ origins, operands }: Opaque): boolean =>
    claim.isAbsence && (origins ?? operands) !== undefined;
  const free = subjects.filter(
    (subject) =>
      subject.free &&
      !decidedBefore.has(subject) &&
      !isSelection(subject) &&
      !onTheWay.some((other) => areEntangled(subject, other)),
  );
  const canBringAbout = (inputs: readonly Opaque[]): boolean => {
    let byDefault = reached;
    for (const subject of inputs.filter(({ optional }) => optional)) {
      const narrowed = conditions.and(byDefault, opaqueUndefined(m, subject));
      if (narrowed !== NEVER) byDefault = narrowed;
    }
    if (conditions.implies(byDefault, holds)) return true;
    return inputs.some(
      (input) =>
        conditions.without(
          holds,
          conditions.forSome(escapes, ({ subject }) => subject !== input),
        ) !== NEVER,
    );
  };
  const open = free.filter(({ parameterOf }) => !parameterOf || hasUnseenCallers(m, parameterOf));
  if (canBringAbout(open)) return "certain";
  return open.length < free.length && canBringAbout(free) ? "if-called" : "unsure";
}

/** Whether a condition can hold while every optional input that it depends on is left out. */
export function holdsByDefault(m: Machine, when: Condition): boolean {
  const { conditions } = m;
  const [made = when] = withTestsMade(m, [when]);
  let narrowed = conditions.and(made, m.intact);
  for (const { subject } of conditions.atomsOf(made)) {
    for (const input of subject ? [subject, ...(subject.operands ?? [])] : []) {
      if (input.optional) narrowed = conditions.and(narrowed, opaqueUndefined(m, input));
    }
  }
  return narrowed !== NEVER;
}

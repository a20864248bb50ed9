import { type Place, rangeOf } from "../modules/source.ts";
import { whenEach } from "./choices.ts";
import { ALWAYS, type Condition, NEVER } from "./conditions.ts";
import { originOf, type Primitive } from "./data.ts";
import type { Machine } from "./machine.ts";
import { CALL, computed, type Opaque, type Tests } from "./opaque.ts";
import { isNullish, isOpaque, type Settled, type TextTerm, type Value } from "./values.ts";

const STEPS_PER_UNKNOWN = 10;

const decided = (holds: boolean): Condition => (holds ? ALWAYS : NEVER);

/** Methods whose answer is about their receiver, where other methods of a library make an object. */
const QUESTION = /^(_|is|has|get|find|includes|startsWith|endsWith|parse|safeParse)/;

/** Methods that code looks for before it calls them. */
const METHOD = /^(bindTools|withStructuredOutput)$/;

/** An import, a client or a schema is an object, whatever else is unknown about it. */
export function isLibraryObject(m: Machine, term: Opaque): boolean {
  if (!term.library || term.uses) return false;
  if (term.step !== CALL)
    return (!term.path.includes(CALL) || METHOD.test(term.step)) && m.observer.knows(term.library.module);
  return m.observer.knows(term.library.module) && !QUESTION.test(term.parent!.term.step);
}

function testsOf(m: Machine, subject: Opaque): Tests {
  return (subject.tests ??= isLibraryObject(m, subject) ? { nullish: NEVER, truthy: ALWAYS, other: NEVER } : {});
}

function opaqueNullish(m: Machine, subject: Opaque): Condition {
  return (testsOf(m, subject).nullish ??= m.conditions.atom({ subject }));
}

export function opaqueUndefined(m: Machine, subject: Opaque): Condition {
  const { conditions } = m;
  return (testsOf(m, subject).undefined ??= conditions.and(opaqueNullish(m, subject), conditions.atom({ subject })));
}

export function opaqueTruthy(m: Machine, subject: Opaque): Condition {
  const { conditions } = m;
  const tests = testsOf(m, subject);
  return (tests.truthy ??= conditions.and(conditions.not(opaqueNullish(m, subject)), conditions.atom({ subject })));
}

export function opaqueEquals(m: Machine, subject: Opaque, value: Primitive): Condition {
  const { conditions } = m;
  if (value === undefined) return opaqueUndefined(m, subject);
  if (value === null) return conditions.without(opaqueNullish(m, subject), opaqueUndefined(m, subject));
  const truthy = opaqueTruthy(m, subject);
  // An opaque value has one falsy form besides `null` and `undefined`: its type's own.
  if (!value) return conditions.not(conditions.or(truthy, opaqueNullish(m, subject)));
  const tests = testsOf(m, subject);
  const equals = (tests.equals ??= new Map<Primitive, Condition>());
  let holds = equals.get(value);
  if (holds === undefined) {
    const other = tests.other ?? truthy;
    holds = value === true ? other : conditions.and(other, conditions.atom({ subject }));
    tests.other = conditions.without(other, holds);
    equals.set(value, holds);
  }
  return holds;
}

export function truthy(m: Machine, value: Value): Condition {
  return whenEach(m, value, ({ term }) => {
    if (term.kind === "primitive") return decided(Boolean(term.value));
    if (term.kind === "text") return term.parts.some(Boolean) ? ALWAYS : opaqueTruthy(m, term.whole);
    return isOpaque(term) ? opaqueTruthy(m, term) : ALWAYS;
  });
}

export function nullish(m: Machine, value: Value): Condition {
  return whenEach(m, value, ({ term }) => (isOpaque(term) ? opaqueNullish(m, term) : decided(isNullish(term))));
}

export function isUndefined(m: Machine, value: Value): Condition {
  return whenEach(m, value, ({ term }) =>
    isOpaque(term) ? opaqueUndefined(m, term) : decided(term.kind === "primitive" && term.value === undefined),
  );
}

/** Whether the caller of the function at hand passed it in, with no sign that it may be missing. */
function isHandedOver({ frame }: Machine, value: Value<Opaque>): boolean {
  if (value.term.optional || frame.wrappers.length === 0 || !frame.run) return false;
  const [start, end] = rangeOf(frame.run.node);
  const { source, node } = originOf(value);
  return source !== frame.run.source || rangeOf(node)[0] < start || rangeOf(node)[0] >= end;
}

/**
 * The condition on which a fallback is taken. It shows that leaving the value out is a normal use, though not for a
 * caller that does pass one.
 */
export function fallsBack(m: Machine, value: Value, isMissing: (m: Machine, value: Value) => Condition): Condition {
  return whenEach(m, value, (option) => {
    const missing = isMissing(m, option);
    if (!isOpaque(option.term) || missing === ALWAYS) return missing;
    if (isHandedOver(m, option as Value<Opaque>)) return m.conditions.and(missing, m.undecided());
    option.term.optional = true;
    return missing;
  });
}

function canSpell({ parts }: TextTerm, value: Primitive): boolean {
  return typeof value === "string" && value.startsWith(parts[0]!) && value.endsWith(parts.at(-1)!);
}

function settledEqual(m: Machine, left: Value<Settled>, right: Value<Settled>, place: Place): Condition {
  const [a, b] = left.term.kind === "primitive" ? [right.term, left.term] : [left.term, right.term];
  if (b.kind === "primitive") {
    if (a.kind === "primitive") {
      m.inspect(a, b.value);
      m.inspect(b, a.value);
      return decided(a.value === b.value);
    }
    if (a.kind === "text") return canSpell(a, b.value) ? opaqueEquals(m, a.whole, b.value) : NEVER;
    if (!isOpaque(a)) return NEVER;
    const holds = opaqueEquals(m, a, b.value);
    a.uses?.push({ kind: "compare", value: b.value, holds, place, when: m.path });
    // `blocked !== model` may be the guard, so the test must be known to read the model.
    if (typeof b.value === "string" && (left.term === b ? left : right).from) {
      a.origins = computed([left, right], place).term.origins;
    }
    return holds;
  }
  if (a === b) return ALWAYS;
  const isVague = (term: Settled): boolean => term.kind === "text" || isOpaque(term);
  if (!isVague(a) && !isVague(b)) return NEVER;
  m.step(STEPS_PER_UNKNOWN);
  return opaqueTruthy(m, computed([left, right], place).term);
}

/** The condition on which `left === right`, or `left == right`. */
export function equal(m: Machine, left: Value, right: Value, place: Place, isLoose = false): Condition {
  const test = (a: Value<Settled>, b: Value<Settled>): Condition =>
    isLoose && a.term.kind === "primitive" && b.term.kind === "primitive" && typeof a.term.value !== typeof b.term.value
      ? // eslint-disable-next-line eqeqeq -- it is the user's own `==`
        decided(a.term.value == b.term.value)
      : settledEqual(m, a, b, place);
  return whenEach(m, left, (a) => whenEach(m, right, (b) => test(a, b)));
}

import type { Place } from "../modules/source.ts";
import { boolean, choose, combine, only, possibilities, whenReady } from "./choices.ts";
import { ALWAYS, type Condition, NEVER } from "./conditions.ts";
import type { Primitive } from "./data.ts";
import { LIMITS } from "./limits.ts";
import type { Machine } from "./machine.ts";
import { hasSlot } from "./members.ts";
import { computed, computedFrom, lost, lostTo, type Opaque } from "./opaque.ts";
import { equal, isLibraryObject, nullish, opaqueTruthy, opaqueUndefined, truthy } from "./tests.ts";
import { type ClassTerm, isNullish, isOpaque, primitive, type Settled, type Value, valueAt } from "./values.ts";

export function tooLong(m: Machine, place: Place): Value {
  return lostTo(m.skip(`is a string of over ${LIMITS.stringLength} characters`, place), place);
}

/** A string with more holes than this keeps only its two ends. */
const MOST_HOLES = 64;

export function joinSettled(m: Machine, values: readonly Value<Settled>[], place: Place): Value {
  const parts = [""];
  for (const { term } of values) {
    const pieces = term.kind === "primitive" ? [String(term.value)] : term.kind === "text" ? term.parts : ["", ""];
    parts[parts.length - 1] += pieces[0]!;
    for (let index = 1; index < pieces.length; index++) parts.push(pieces[index]!);
    if (parts.length > MOST_HOLES) parts.splice(1, parts.length - 2);
    if (parts.at(-1)!.length > LIMITS.stringLength) return tooLong(m, place);
  }
  if (parts.length === 1) return primitive(parts[0], place);
  return valueAt({ kind: "text", parts, whole: computed(values, place).term }, place);
}

/** Runs an operation on the operands' possibilities, and puts it off as long as one of them is put off. */
function operate(
  m: Machine,
  operands: readonly Value[],
  place: Place,
  run: (values: readonly Value<Settled>[]) => Value,
): Value {
  return whenReady(m, operands, place, () => combine(m, operands, place, run));
}

/** How many forms are told apart of a text that has holes in some of them. */
const MOST_FORMS_WITH_HOLES = 8;

/** A prompt that is put together from many optional parts has one form, with a hole for each. */
function withoutVariety(m: Machine, parts: readonly Value[]): readonly Value[] {
  if (!parts.some(({ term }) => term.kind === "choice")) return parts;
  const options = parts.map((part) => possibilities(m, part));
  const forms = options.reduce((product, { length }) => product * length, 1);
  const hasHoles = options.some((all) => all.some(({ value }) => value.term.kind !== "primitive"));
  if (forms <= MOST_FORMS_WITH_HOLES || !hasHoles) return parts;
  return parts.map((part, index) =>
    options[index]!.length > 1 ? computedFrom(lost("has too many possibilities", part), [part]) : part,
  );
}

export function concatenate(m: Machine, values: readonly Value[], place: Place): Value {
  const texts = values.map((value) => (value.term.kind === "unknown" && value.term.asText) || value);
  return whenReady(m, texts, place, () =>
    combine(m, withoutVariety(m, texts), place, (settled) => joinSettled(m, settled, place)),
  );
}

const ARITHMETIC = new Map<string, (a: number, b: number) => Primitive>([
  ["+", (a, b) => a + b],
  ["-", (a, b) => a - b],
  ["*", (a, b) => a * b],
  ["/", (a, b) => a / b],
  ["%", (a, b) => a % b],
  ["**", (a, b) => a ** b],
  ["<<", (a, b) => a << b],
  [">>", (a, b) => a >> b],
  ["|", (a, b) => a | b],
  ["&", (a, b) => a & b],
  ["<", (a, b) => a < b],
  ["<=", (a, b) => a <= b],
  [">", (a, b) => a > b],
  [">=", (a, b) => a >= b],
]);

function isString({ term }: Value<Settled>): boolean {
  return term.kind === "text" || (term.kind === "primitive" && typeof term.value === "string");
}

/** `length > 0` and its like are the same test as `length`. */
function asEmptinessTest(m: Machine, operator: string, length: Opaque, bound: Primitive): Condition | undefined {
  if (length.step !== "length" && length.step !== "size" && length.tests?.nullish !== NEVER) return undefined;
  const test = `${operator}${String(bound)}`;
  if (test === ">0" || test === ">=1") return opaqueTruthy(m, length);
  return test === "<1" || test === "<=0" ? m.conditions.not(opaqueTruthy(m, length)) : undefined;
}

function arithmetic(m: Machine, operator: string, [left, right]: readonly Value<Settled>[], place: Place): Value {
  const operands = [left!, right!];
  if (operator === "+" && operands.some(isString)) return joinSettled(m, operands, place);
  const [a, b] = [left!.term, right!.term];
  const apply = ARITHMETIC.get(operator);
  if (apply && a.kind === "primitive" && b.kind === "primitive") {
    return primitive(apply(a.value as number, b.value as number), place);
  }
  const holds = isOpaque(a) && b.kind === "primitive" ? asEmptinessTest(m, operator, a, b.value) : undefined;
  return holds === undefined ? computed(operands, place) : boolean(holds, place);
}

function inherits(m: Machine, child: ClassTerm | undefined, ancestor: Settled): boolean | undefined {
  for (let term: Settled | undefined = child; term; term = only(m, term.parent)?.term) {
    m.step();
    if (term === ancestor) return true;
    if (term.kind !== "class") return undefined;
  }
  return false;
}

function isInstance(m: Machine, value: Value<Settled>, type: Value<Settled>): boolean | undefined {
  const { term } = value;
  if (term.kind === "primitive" || term.kind === "text") return false;
  if (term.kind === "symbol" && type.term.kind === "symbol") return m.observer.isInstance(value, type as Value<Opaque>);
  if (isOpaque(term)) return undefined;
  if (isOpaque(type.term) && type.term.library?.module === "globalThis") {
    const name = type.term.path.toLowerCase();
    if (name === "object" || name === term.kind) return true;
  }
  return term.kind === "object" ? inherits(m, term.instanceOf, type.term) : false;
}

function hasKey(m: Machine, owner: Value<Settled>, key: Value<Settled>, place: Place): Value {
  const { term } = owner;
  if (term.kind !== "object" || key.term.kind !== "primitive" || term.escape) return computed([owner, key], place);
  const isOpen = term.gap ?? term.rest ?? term.instanceOf ?? term.stars;
  const otherwise = isOpen ? computed([key], place) : primitive(false, place);
  return choose(hasSlot(m, term, String(key.term.value)), primitive(true, place), otherwise);
}

export function binary(m: Machine, operator: string, left: Value, right: Value, place: Place): Value {
  switch (operator) {
    case "===":
    case "==":
    case "!==":
    case "!=": {
      const isLoose = operator.length === 2;
      const other = isNullish(right.term) ? left : isNullish(left.term) ? right : undefined;
      return whenReady(m, [left, right], place, () => {
        const holds = isLoose && other ? nullish(m, other) : equal(m, left, right, place, isLoose);
        return boolean(operator.startsWith("!") ? m.conditions.not(holds) : holds, place);
      });
    }
    case "in":
      return operate(m, [right, left], place, ([owner, key]) => hasKey(m, owner!, key!, place));
    case "instanceof":
      return operate(m, [left, right], place, ([value, type]) => {
        const answer = isInstance(m, value!, type!);
        return answer === undefined ? computed([value!], place) : primitive(answer, place);
      });
    default:
      return operate(m, [left, right], place, (values) => arithmetic(m, operator, values, place));
  }
}

function typeOf(m: Machine, value: Value<Settled>, place: Place): Value {
  const { term } = value;
  if (term.kind === "primitive") return primitive(typeof term.value, place);
  if (term.kind === "text") return primitive("string", place);
  if (term.kind === "function" || term.kind === "class") return primitive("function", place);
  if (!isOpaque(term)) return primitive("object", place);
  if (isLibraryObject(m, term) && term.args) return primitive("object", place);
  const children = (term.children ??= new Map<string, Value<Opaque>>());
  const type = children.get(" typeof") ?? computed([value], place);
  children.set(" typeof", type);
  type.term.tests ??= { nullish: NEVER, truthy: ALWAYS, equals: new Map([["undefined", NEVER]]) };
  return choose(opaqueUndefined(m, term), primitive("undefined", place), type);
}

export function unary(m: Machine, operator: string, operand: Value, place: Place): Value {
  if (operator === "void") return primitive(undefined, place);
  if (operator === "!")
    return whenReady(m, [operand], place, () => boolean(m.conditions.not(truthy(m, operand)), place));
  return operate(m, [operand], place, ([settled]) => {
    const value = settled!;
    if (operator === "typeof") return typeOf(m, value, place);
    if (value.term.kind !== "primitive") return computed([value], place);
    const number = Number(value.term.value);
    return primitive(operator === "-" ? -number : operator === "~" ? ~number : number, place);
  });
}

import type { Ref } from "../../../evaluator/ref-types.ts";
import type { Answer } from "../../frameworks/versions.ts";
import type { Check, DefOf, ZodNode } from "../nodes.ts";
import { words } from "../read/checks.ts";
import type { Reader } from "../read/reader.ts";
import { hole, leaf, primitiveOf, sketchOf, type Sketch } from "../sketch.ts";

/** What parsing gives: a value, a rejection, or `undefined` when that is not known. */
type Outcome = Sketch | "rejected" | undefined;

/** Formats that no string of letters alone can meet. */
const NEEDS_MARKS = words("email url uuid datetime date time ip cidr jwt emoji");

/**
 * Zod 3 calls a field optional when it parses `undefined`, so a default that fails its own checks makes it required.
 * A default or a callback that can't be judged is taken to work as its author meant.
 */
export function isOptional(schema: ZodNode, reader: Reader): Answer {
  const outcome = parse(schema, leaf(undefined, schema.at), reader);
  return outcome && outcome !== "rejected";
}

function parse(schema: ZodNode, input: Sketch, reader: Reader): Outcome {
  if (input.kind === "hole") return input;
  const { def, at } = schema;
  const within = (part: ZodNode, value: Sketch = input): Outcome =>
    reader.budget.nest(() => parse(part, value, reader));
  const passIf = (passes: boolean): Outcome => (passes ? input : "rejected");
  const value = input.kind === "leaf" ? input.value : input;

  switch (def.type) {
    case "opaque":
      return value === undefined ? undefined : input;
    case "any":
    case "unknown":
      return input;
    case "undefined":
    case "void":
      return passIf(value === undefined);
    case "null":
      return passIf(value === null);
    case "optional":
    case "nullable":
      return value === (def.type === "optional" ? undefined : null) ? input : within(def.inner);
    case "default":
      return within(def.inner, value === undefined ? def.value() : input);
    case "catch":
      return hole("is caught", at);
    case "brand":
    case "readonly":
      return within(def.inner);
    case "lazy":
      return within(def.target());
    case "effects":
      return parseEffects(def, input, within, reader);
    case "union": {
      const outcomes = def.options.map((option) => within(option));
      const undecided = def.gap !== undefined || outcomes.includes(undefined);
      return outcomes.find((outcome) => typeof outcome === "object") ?? (undecided ? undefined : "rejected");
    }
    case "intersection": {
      const [left, right] = [within(def.left), within(def.right)];
      return right === "rejected" || left === "rejected" ? "rejected" : right && left;
    }
    case "pipe": {
      const middle = within(def.input);
      return typeof middle === "object" ? within(def.output, middle) : middle;
    }
    case "literal":
      return passIf(def.values.some((known) => (known.kind === "leaf" ? known.value === value : value !== undefined)));
    case "enum": {
      const mayBe = ({ value: known }: { value: Sketch }): boolean => known.kind !== "leaf" || known.value === value;
      return passIf(value !== undefined && (def.gap !== undefined || def.members.some(mayBe)));
    }
    case "string":
    case "number":
    case "boolean": {
      if (input.kind !== "leaf") return passIf(def.coerce === true);
      const given = def.coerce ? { string: String, number: Number, boolean: Boolean }[def.type](value) : input.value;
      const fits = typeof given === def.type && !Number.isNaN(given);
      return fits && schema.checks.every((check) => meets(given, check)) ? leaf(given, at) : "rejected";
    }
    case "array":
      return passIf(input.kind === "list" && (!!input.gap || schema.checks.every((c) => meets(input.items.length, c))));
    default:
      return passIf(value !== undefined && (input.kind !== "leaf" || ("coerce" in def && def.coerce === true)));
  }
}

function parseEffects(
  { effect, inner, callback }: DefOf<"effects">,
  input: Sketch,
  within: (part: ZodNode, value?: Sketch) => Outcome,
  { context }: Reader,
): Outcome {
  const call = (argument: Sketch): Ref | undefined =>
    callback?.kind === "function" && argument.kind === "leaf"
      ? context.invoke(callback, [context.make.primitive(argument.value, argument.at)])
      : undefined;
  if (effect === "instanceof") return input.kind === "leaf" ? "rejected" : input;
  if (effect === "preprocess") {
    const result = call(input);
    const prepared = result && sketchOf(result);
    if (prepared && prepared.kind !== "hole") return within(inner, prepared);
    return typeof within(inner) === "object" ? hole("is preprocessed", inner.at) : undefined;
  }
  const outcome = within(inner);
  if (typeof outcome !== "object" || effect === "superRefine") return outcome;
  if (effect === "transform") return hole("is transformed", inner.at);
  const verdict = call(outcome);
  return verdict?.kind === "absent" || (verdict?.kind === "primitive" && !verdict.primitive) ? "rejected" : outcome;
}

function meets(value: unknown, { name, amount }: Check): boolean {
  if (typeof value === "string" && NEEDS_MARKS.has(name)) return !/^[a-z]*$/i.test(value);
  const measure = typeof value === "string" ? value.length : Number(value);
  if (name === "int") return Number.isInteger(measure);
  const bound = primitiveOf(amount);
  if (typeof bound !== "number") return true;
  const results = { min: measure >= bound, max: measure <= bound, gt: measure > bound, lt: measure < bound };
  if (name === "multipleOf") return !Number.isInteger(bound) || measure % bound === 0;
  return name === "length" ? measure === bound : results[name as keyof typeof results];
}

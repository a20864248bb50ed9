import type { Failure } from "../../../evaluator/data.ts";

const THROWS = "The conversion to JSON Schema will throw.";
const OPTIONAL = "Use `.optional()` on the field, or leave the field out.";

/** What Zod 4 refuses to convert: how to name it, and what to write in its place. */
const REFUSALS = {
  date: ["a Zod date", "Use `z.iso.datetime()` or `z.iso.date()`, and parse the string in the handler."],
  bigint: ["a Zod bigint", "Use `z.int()`, or a string of digits."],
  set: ["`z.set()`", "Use `z.array()`."],
  map: ["`z.map()`", "Use `z.record()`."],
  custom: ["a custom Zod type", "Describe the value with Zod's JSON types, and add `.refine()` for the rest."],
  transform: [
    "the result of a transform",
    "Transform the value in the handler, or add `.pipe()` with its result's schema.",
  ],
  undefined: ["`undefined`", OPTIONAL],
  void: ["`z.void()`", OPTIONAL],
  default: ["a default of `undefined`", "Use `.optional()` in its place."],
  nan: ["`z.nan()`", "Use `z.number()` or `z.null()`."],
  symbol: ["`z.symbol()`", "Use a string."],
  function: ["`z.function()`", "Take only data as a tool's input."],
  cycle: ['a recursive schema under `cycles: "throw"`', "Remove the `cycles` option."],
} as const;

export type Refusal = keyof typeof REFUSALS;

export function refusalOf(refusal: Refusal, outcome = THROWS): Failure {
  const [subject, remedy] = REFUSALS[refusal];
  return { problem: `Zod 4 cannot write ${subject} as JSON Schema.`, outcome, remedy };
}

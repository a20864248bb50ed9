import type { Site } from "../../../evaluator/data.ts";
import type { Ref } from "../../../evaluator/ref-types.ts";
import type { Check, ZodNode } from "../nodes.ts";
import { hole, leaf, type Sketch } from "../sketch.ts";
import type { Step } from "./reader.ts";

export function words(text: string): ReadonlySet<string> {
  return new Set(text.split(" "));
}

const SHARED_FORMATS = "email url uuid emoji nanoid cuid cuid2 ulid base64 base64url jwt";
const ISO_FORMATS = "datetime date time duration";
/** Zod 4's formats that are both a function and a method of `z.string()`. */
export const FORMATS = words(`${SHARED_FORMATS} guid uuidv4 uuidv6 uuidv7 xid ksuid ipv4 ipv6 cidrv4 cidrv6 e164`);

const SHARED_TEXT = `${SHARED_FORMATS} ${ISO_FORMATS} regex includes startsWith endsWith trim toLowerCase toUpperCase`;
const TEXT_3 = words(`${SHARED_TEXT} ip cidr`);
const TEXT_4 = new Set([...words(`${SHARED_TEXT} lowercase uppercase normalize slugify`), ...FORMATS]);
const NUMBER = words("int safe finite");
const MEASURED = words("string number bigint date array set map file tuple");

/** Each name of a numeric constraint: the check that it adds, and the amount where the name implies one. */
const AMOUNTS = new Map<string, readonly [name: string, amount?: number]>([
  ...["min", "gte", "minimum", "minLength", "minSize"].map((name) => [name, ["min"]] as const),
  ...["max", "lte", "maximum", "maxLength", "maxSize"].map((name) => [name, ["max"]] as const),
  ["gt", ["gt"]],
  ["lt", ["lt"]],
  ["length", ["length"]],
  ["size", ["length"]],
  ["multipleOf", ["multipleOf"]],
  ["step", ["multipleOf"]],
  ["nonempty", ["min", 1]],
  ["positive", ["gt", 0]],
  ["negative", ["lt", 0]],
  ["nonnegative", ["min", 0]],
  ["nonpositive", ["max", 0]],
]);

function amountOf(ref: Ref | undefined, at: Site): Sketch {
  const value = ref?.primitive;
  return Number.isFinite(value) ? leaf(value, at) : hole(ref?.gap?.reason ?? "is not a finite number", at);
}

/** The check that a method, or a function given to `.check()`, adds to this schema. */
export function checkOf({ def }: ZodNode, step: Step, major: 3 | 4): Check | undefined {
  const numeric = MEASURED.has(def.type) ? AMOUNTS.get(step.name) : undefined;
  if (numeric) {
    const [name, implied] = numeric;
    return { ...step, name, amount: implied === undefined ? amountOf(step.args[0], step.at) : leaf(implied, step.at) };
  }
  const names = def.type === "string" ? (major === 3 ? TEXT_3 : TEXT_4) : def.type === "number" ? NUMBER : undefined;
  return names?.has(step.name) ? step : undefined;
}

import type { Site } from "../../../evaluator/data.ts";
import { narrow } from "../keywords.ts";
import type { Check } from "../nodes.ts";
import type { Release } from "../release.ts";
import { dict, hole, leaf, list, primitiveOf, put, type Dict, type Entries, type Sketch } from "../sketch.ts";

const SAFE = [Number.MIN_SAFE_INTEGER, Number.MAX_SAFE_INTEGER] as const;
const MAX_FLOAT32 = 3.4028234663852886e38;
const RANGES = new Map<string, readonly [number, number]>([
  ["int", SAFE],
  ["safe", SAFE],
  ["int32", [-(2 ** 31), 2 ** 31 - 1]],
  ["uint32", [0, 2 ** 32 - 1]],
  ["float32", [-MAX_FLOAT32, MAX_FLOAT32]],
  ["float64", [-Number.MAX_VALUE, Number.MAX_VALUE]],
]);

type Bounds = Partial<Record<"min" | "max" | "gt" | "lt", Sketch>>;

function boundsOf(checks: readonly Check[], release: Release): Bounds {
  const bounds: Bounds = {};
  for (const { name, amount, at } of checks) {
    const both = name === "length" ? [amount, amount] : RANGES.get(name)?.map((limit) => leaf(limit, at));
    const [low, high] = both ?? [];
    if (low && high) {
      // Until 4.6, `.int()` and `.length()` replace the bounds that came before them.
      const kept = (bounds.min ?? bounds.max) && release.since("4.6.0") ? bounds : {};
      [bounds.min, bounds.max] = [narrow("min", kept.min, low), narrow("max", kept.max, high)];
    }
    if (amount && (name === "min" || name === "gt")) bounds[name] = narrow("min", bounds[name], amount);
    if (amount && (name === "max" || name === "lt")) bounds[name] = narrow("max", bounds[name], amount);
  }
  return bounds;
}

export function sizeKeywords(checks: readonly Check[], unit: "Length" | "Items", release: Release): Entries {
  const { min, max } = boundsOf(checks, release);
  return { [`min${unit}`]: min, [`max${unit}`]: max };
}

/** One side of a number's range: only the stricter of the inclusive and the exclusive bound is written. */
function sideKeywords(side: "min" | "max", bounds: Bounds, flagged: boolean, release: Release): Entries {
  const [plain, exclusive] = side === "min" ? [bounds.min, bounds.gt] : [bounds.max, bounds.lt];
  const [plainKey, exclusiveKey] = side === "min" ? ["minimum", "exclusiveMinimum"] : ["maximum", "exclusiveMaximum"];
  if (!exclusive) return { [plainKey]: plain };
  const stricter = plain ? narrow(side, exclusive, plain) : exclusive;
  if (plain && (stricter.kind === "hole" || (flagged && !release.since("4.2.0")))) {
    const unknown = stricter.kind === "hole" ? stricter : hole("differs between early releases of Zod 4", stricter.at);
    return { [plainKey]: unknown, [exclusiveKey]: unknown };
  }
  if (stricter !== exclusive) return { [plainKey]: plain };
  return flagged ? { [plainKey]: exclusive, [exclusiveKey]: leaf(true, exclusive.at) } : { [exclusiveKey]: exclusive };
}

/** `flagged` is for the targets in which `exclusiveMinimum` is a boolean. */
export function numberSchema(checks: readonly Check[], at: Site, flagged: boolean, release: Release): Dict {
  const bounds = boundsOf(checks, release);
  const isInteger = checks.some(({ name }) => RANGES.has(name) && !name.startsWith("float"));
  const schema = dict({ type: isInteger ? "integer" : "number" }, at);
  put(schema, { ...sideKeywords("min", bounds, flagged, release), ...sideKeywords("max", bounds, flagged, release) });

  const divisors = checks
    .flatMap(({ name, amount }) => (name === "multipleOf" && amount ? [amount] : []))
    .map((divisor) => (Number(primitiveOf(divisor)) <= 0 ? hole("is not a positive number", divisor.at) : divisor));
  const [first, ...others] = new Map(divisors.map((divisor) => [primitiveOf(divisor) ?? divisor, divisor])).values();
  const rest = others.map((multipleOf) => dict({ multipleOf }, multipleOf.at));
  return put(schema, {
    multipleOf: first,
    allOf: rest.length > 0 && release.since("4.6.0") ? list(rest, at) : undefined,
  });
}

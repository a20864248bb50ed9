import type { Ref } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { Context } from "../adapter.ts";
import { Budget, withinBudget } from "./budget.ts";
import { closeEverywhere, closeProperties } from "./close.ts";
import type { ConverterOptions } from "./converters.ts";
import { emit } from "./emit.ts";
import type { ZodNode } from "./nodes.ts";
import { Reader } from "./read/reader.ts";
import { leadingSymbol, Release, releasesOf } from "./release.ts";
import { hole, reasonOf, type Sketch } from "./sketch.ts";
import { convertThree } from "./zod3/convert.ts";
import { convertFour } from "./zod4/convert.ts";

const TOO_LARGE = "is a Zod schema too large or too deep to convert";

/** One result for each way in which the releases that the project allows would read the schema. */
export function perRelease<T>(releases: readonly Release[], context: Context, task: (reader: Reader) => T): T[] {
  const runs: { reader: Reader; result: T }[] = [];
  for (const release of releases) {
    if (runs.at(-1)?.reader.release.standsFor(release)) continue;
    const reader = new Reader(release, context);
    runs.push({ reader, result: task(reader) });
  }
  const fitting = runs.filter(({ reader }) => !reader.mismatched);
  return (fitting.length > 0 ? fitting : runs).map(({ result }) => result);
}

/**
 * The JSON Schema that the converter makes of a schema or a raw shape; unknown for anything else.
 * Give several converters where an SDK's version leaves the choice open: what they disagree on is unknown.
 */
export function convertZod(ref: Ref, converter: ConverterOptions | readonly ConverterOptions[], context: Context): Ref {
  return context.ref(convertedValue(ref, [converter].flat(), context), ref.at);
}

/** A converter of the wrong major fails at `call`, which is the program's own call of it where there is one. */
export function convertedValue(
  ref: Ref,
  converters: readonly ConverterOptions[],
  context: Context,
  call = ref.at,
): Value {
  const { make } = context;
  const symbol = leadingSymbol(ref);
  if (!symbol && ref.kind !== "object") return make.unknown(reasonOf(ref), ref.at);

  // With the major left open, the one that the converter takes is the only one on which the program works.
  const outputsOf = (converter: ConverterOptions): Sketch[] => {
    const releases = symbol ? releasesOf(symbol, context) : [new Release(3, Infinity), new Release(4, Infinity)];
    const taken = releases.filter(({ major }) => (major === 3 ? converter.zod3 : converter.zod4));
    return perRelease(taken, context, (reader) => convertNode(reader.root(ref), converter, reader));
  };
  const value = withinBudget(() => {
    const outputs = converters.flatMap(outputsOf);
    if (outputs.length > 0) return emit(outputs, ref.at, make, new Budget());
    const isOnlyTyped = symbol?.step === "()" && !symbol.args;
    const failure = isOnlyTyped ? undefined : converters[0]?.wrongMajor;
    return make.unknown("made by a major version of Zod that its converter does not take", call, failure);
  });
  return value ?? make.skipped(TOO_LARGE, ref.at);
}

function convertNode(root: ZodNode, converter: ConverterOptions, reader: Reader): Sketch {
  if (root.def.type === "opaque") return hole(root.def.reason, root.at);
  const schema = reader.isFour
    ? convertFour(root, converter.zod4 ?? {}, reader, converter.outcome)
    : convertThree(root, converter.zod3 ?? {}, reader);
  if (converter.close === "fastmcp") return closeProperties(schema, reader.budget);
  return converter.close && reader.isFour ? closeEverywhere(schema, reader.budget) : schema;
}

/** What a schema is at its top. `effects` is a transform, a pipe, or in Zod 3 a refinement. */
export type ZodRoot = "object" | "union" | "optional" | "effects" | "intersection" | "other" | "unknown";

function rootOf({ def: { type } }: ZodNode): ZodRoot {
  if (type === "opaque") return "unknown";
  if (type === "pipe") return "effects";
  return type === "object" || type === "union" || type === "optional" || type === "effects" || type === "intersection"
    ? type
    : "other";
}

export function zodRoot(ref: Ref, context: Context): ZodRoot {
  const symbol = leadingSymbol(ref);
  const roots =
    symbol &&
    withinBudget(() => perRelease(releasesOf(symbol, context), context, (reader) => rootOf(reader.root(ref))));
  const [first = "unknown", ...others] = new Set(roots);
  return others.length > 0 ? "unknown" : first;
}

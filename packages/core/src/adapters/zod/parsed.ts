import type { Site } from "../../evaluator/data.ts";
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { Context } from "../adapter.ts";
import { Budget, withinBudget } from "./budget.ts";
import { emit } from "./emit.ts";
import type { ZodNode } from "./nodes.ts";
import { words } from "./read/checks.ts";
import { Reader } from "./read/reader.ts";
import { isZod, releasesOf } from "./release.ts";

const PARSED = "parsed by Zod";
const KEEPS_VALUE = words("string number boolean enum literal any unknown");
const CHANGES_TEXT = words("trim toLowerCase toUpperCase normalize slugify opaque");

/** What `parse` or `safeParse` returns. Settings are often read this way, with their defaults in the schema. */
export function parsedValue(schema: Ref, input: Ref, isSafe: boolean, at: Site, context: Context): Value {
  const { make } = context;
  const data = make.lazy(
    () => withinBudget(() => parsedObject(schema, input, at, context)) ?? make.unknown(PARSED, at),
    at,
  );
  if (!isSafe) return data;
  return make.object(
    [["data", data], ...["success", "error"].map((key) => [key, make.unknown(PARSED, at)] as const)],
    at,
  );
}

function parsedObject(schema: Ref, input: Ref, at: Site, context: Context): Value | undefined {
  const { make } = context;
  const release = schema.symbol && isZod(schema) ? releasesOf(schema.symbol, context).at(-1) : undefined;
  if (!release || (input.kind !== "object" && input.kind !== "unknown")) return undefined;
  const { def } = withoutRefinements(new Reader(release, context).read(schema));
  if (def.type !== "object") return undefined;

  const { fields, gap } = def.shape();
  const entries = [...fields].map(([key, field]) => {
    const node = field.node();
    // Put off, so that only the keys which the program reads count as read from the input.
    return [
      key,
      make.lazy(() => withinBudget(() => parsedField(node, input.get(key), context)) ?? make.unknown(PARSED, at), at),
    ] as const;
  });
  return make.object(entries, at, gap ?? (def.passes || def.catchall ? PARSED : undefined));
}

function withoutRefinements(schema: ZodNode): ZodNode {
  let inner = schema;
  while (inner.def.type === "effects" && /efine$/.test(inner.def.effect)) inner = inner.def.inner;
  return inner;
}

/** The value of a field that Zod hands on as it is, or replaces by its default; `undefined` for any other. */
function parsedField(schema: ZodNode, given: Ref, context: Context): Value | undefined {
  const { def, checks, at } = withoutRefinements(schema);
  if (def.type === "default") {
    const fallback = emit([def.value()], at, context.make, new Budget());
    if (given.kind === "absent") return parsedField(def.inner, context.ref(fallback), context);
    return parsedField(def.inner, given, context) && context.make.orElse(given.value, fallback);
  }
  if (def.type === "optional" || def.type === "nullable") {
    // The majors disagree on whether a default below `optional` applies.
    if (def.inner.def.type === "default") return undefined;
    return given.kind === "absent" ? given.value : parsedField(def.inner, given, context);
  }
  const changes = ("coerce" in def && def.coerce) || checks.some(({ name }) => CHANGES_TEXT.has(name));
  return KEEPS_VALUE.has(def.type) && !changes && given.kind !== "absent" ? given.value : undefined;
}

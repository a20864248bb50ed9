import type { Machine } from "../../evaluator/machine.ts";
import type { Opaque } from "../../evaluator/opaque.ts";
import type { Value } from "../../evaluator/values.ts";
import type { HandlerUse } from "../../records/usage.ts";
import { rawResultIn } from "./raw-result.ts";
import { siteAt, usesOf } from "./uses.ts";

/** What a handler did with the input that it was `given`, and what it returned. */
export function handlerUse(m: Machine, given: Opaque, result: Value): HandlerUse {
  // A key that the handler has set itself is no longer a step from the input.
  const reads = usesOf(given, "read").filter((read) => read.result.parent && usesOf(read.result, "call").length === 0);
  const raw = rawResultIn(m, result);
  return { reads: reads.map(({ key, place }) => ({ key, at: siteAt(place) })), rawResult: raw && siteAt(raw) };
}

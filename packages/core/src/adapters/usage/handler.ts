import type { Machine } from "../../evaluator/machine.ts";
import type { Opaque } from "../../evaluator/opaque.ts";
import { valueAt, type Value } from "../../evaluator/values.ts";
import type { Place } from "../../modules/source.ts";
import type { HandlerUse } from "../../records/usage.ts";

/** What a handler, run on the watched `input`, did with it and returned. */
export function handlerUse(_m: Machine, input: Opaque, _result: Value, _handler: Place): HandlerUse {
  const reads = (input.uses ?? []).flatMap((use) =>
    use.kind === "read" && !(use.key in Object.prototype)
      ? [{ key: use.key, at: { trail: valueAt(use.result, use.place) } }]
      : [],
  );
  return { reads };
}

import { each, lazy, whenReady } from "../choices.ts";
import { jsonOf } from "../data.ts";
import type { CallSite } from "../functions.ts";
import { LIMITS } from "../limits.ts";
import type { Machine } from "../machine.ts";
import { computed, input } from "../opaque.ts";
import { refTo } from "../ref.ts";
import { primitive, type Value } from "../values.ts";
import { numberOf } from "./arrays.ts";
import { clone } from "./objects.ts";

/** The text of `JSON.stringify` where all of the value is known. */
function textOf(m: Machine, value: Value, { args, place }: CallSite): Value {
  const json = jsonOf(refTo(m, value).data());
  const text = json === undefined ? undefined : JSON.stringify(json, null, numberOf(m, args[2]));
  const isKnown = text !== undefined && text.length <= LIMITS.stringLength;
  return isKnown ? primitive(text, place) : input("comes from `JSON.stringify`", place);
}

/** The result remembers what it serialises: that is how a raw request's body is read. */
export function stringify(m: Machine, call: CallSite, value: Value): Value {
  const text = input("comes from `JSON.stringify`", call.place);
  const hasReplacer = (call.args[1]?.term.kind ?? "primitive") !== "primitive";
  if (hasReplacer) return text;
  text.term.serialises = value;
  text.term.asText = lazy(m, call.place, () => textOf(m, value, call));
  return text;
}

export function parseJson(m: Machine, { args, place }: CallSite, text: Value): Value {
  const now = (): Value =>
    each(m, text, (option) => {
      const original = option.term.kind === "unknown" && args.length === 1 ? option.term.serialises : undefined;
      return original ? clone(m, original, place) : computed([option], place);
    });
  return whenReady(m, [text], place, now);
}

import type { Place } from "../../modules/source.ts";
import { callBack } from "../calls.ts";
import { combine, only } from "../choices.ts";
import { listOf } from "../containers.ts";
import type { Primitive } from "../data.ts";
import type { CallSite } from "../functions.ts";
import { LIMITS } from "../limits.ts";
import type { Machine } from "../machine.ts";
import { computed } from "../opaque.ts";
import { joinSettled, tooLong } from "../operators.ts";
import { primitive, type Settled, type TextTerm, type Value, valueAt } from "../values.ts";
import { safeRegExp } from "./regexps.ts";

type Argument = Primitive | RegExp;
type Result = Primitive | (string | undefined)[];

/** Methods with no effects, which run as the host's own. */
const PURE = new Set(
  "trim trimStart trimEnd toLowerCase toUpperCase slice substring substr charAt at charCodeAt normalize toString startsWith endsWith includes indexOf lastIndexOf split padStart padEnd repeat replace replaceAll match".split(
    " ",
  ),
);
const TESTS = new Set(["startsWith", "endsWith", "includes", "indexOf", "match", "split"]);

/** An upper bound on the result's length, where a method can make a string grow. */
function longestResult(text: string, method: string, [first, second]: readonly Argument[]): number {
  if (method === "repeat") return text.length * Number(first);
  if (method.startsWith("pad")) return Number(first);
  if (!method.startsWith("replace")) return text.length;
  const replacement = String(second);
  const matches =
    method === "replace" && !(first instanceof RegExp && first.global) ? 1 : text.split(first as string).length + 1;
  return (
    text.length +
    matches * replacement.length * (/\$[&`'\d<]/.test(replacement) ? (/\$[`']/.test(replacement) ? text.length : 2) : 1)
  );
}

function fromResult(m: Machine, result: Result, place: Place): Value {
  if (typeof result === "string" && result.length > LIMITS.stringLength) return tooLong(m, place);
  return Array.isArray(result)
    ? listOf(
        m,
        [...result].map((part) => primitive(part, place)),
        place,
      )
    : primitive(result, place);
}

function replaceBy(m: Machine, text: string, method: string, sought: Argument, call: CallSite): string | undefined {
  let isKnown = true;
  let length = text.length;
  const result = text[method as "replace"](sought as string, (...match: unknown[]) => {
    const groups = match.slice(0, match.findIndex((part) => typeof part === "number") + 1) as Primitive[];
    const term = only(
      m,
      callBack(
        m,
        call.args[1],
        groups.map((part) => primitive(part, call.place)),
        call,
      ),
    )?.term;
    const replacement = term?.kind === "primitive" ? String(term.value) : "";
    isKnown &&= term?.kind === "primitive" && (length += replacement.length) <= LIMITS.stringLength;
    return isKnown ? replacement : "";
  });
  return isKnown ? result : undefined;
}

function onKnownString(
  m: Machine,
  text: string,
  method: string,
  values: readonly Value<Settled>[],
  call: CallSite,
): Value | undefined {
  const { place } = call;
  const byCallback = method.startsWith("replace") && values[1]?.term.kind === "function";
  const args: Argument[] = [];
  for (const { term } of byCallback ? values.slice(0, 1) : values) {
    const matcher = term.kind === "regexp" ? safeRegExp(m, term, text) : undefined;
    if (term.kind !== "primitive" && !matcher) return undefined;
    args.push(term.kind === "primitive" ? term.value : matcher);
  }
  // `match` would turn a string into a pattern that has not been checked, and these others throw.
  const [first] = args;
  const isPattern = first instanceof RegExp;
  if (
    isPattern
      ? !/^(replace|split|match)/.test(method) || (method === "replaceAll" && !first.global)
      : method === "match"
  )
    return undefined;
  if (method === "normalize" && args.length > 0 && !/^NFK?[CD]$/.test(String(first))) return undefined;
  if (method === "repeat" && !(Number(first) >= 0)) return undefined;
  m.step(text.length >> 6);
  if (byCallback) {
    const result = replaceBy(m, text, method, first, call);
    return result === undefined ? undefined : primitive(result, place);
  }
  if (!(longestResult(text, method, args) <= 4 * LIMITS.stringLength)) return tooLong(m, place);
  const result = (text[method as "slice"] as (...args: Argument[]) => Result)(...args);
  if (typeof result === "string") m.step(result.length >> 6);
  return fromResult(m, result, place);
}

function onText(text: TextTerm, method: string, place: Place): Value | undefined {
  if (!method.startsWith("trim") && method !== "toString") return undefined;
  const parts = [...text.parts];
  if (method === "trim" || method === "trimStart") parts[0] = parts[0]!.trimStart();
  if (method === "trim" || method === "trimEnd") parts[parts.length - 1] = parts.at(-1)!.trimEnd();
  return valueAt({ ...text, parts }, place);
}

/** A method of a string, a number or a boolean. */
export function callStringMethod(m: Machine, self: Value<Settled>, method: string, call: CallSite): Value {
  const { term } = self;
  const { place } = call;
  return combine(m, call.args, place, (args) => {
    const sought = args[0]?.term;
    if (TESTS.has(method))
      m.inspect(term, sought?.kind === "regexp" ? sought.pattern : sought?.kind === "primitive" && sought.value);
    let result: Value | undefined;
    if (method === "concat") result = joinSettled(m, [self, ...args], place);
    else if (term.kind === "text") result = onText(term, method, place);
    else if (term.kind === "primitive" && PURE.has(method)) {
      // With an argument, `toString` is a number's or a buffer's.
      const isString = method === "toString" ? args.length === 0 : typeof term.value === "string";
      result = isString ? onKnownString(m, String(term.value), method, args, call) : undefined;
    }
    return result ?? computed([self, ...args], place);
  });
}

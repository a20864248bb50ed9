import { callBack } from "../calls.ts";
import { choose, only } from "../choices.ts";
import { listOf } from "../containers.ts";
import type { CallSite } from "../functions.ts";
import type { Machine } from "../machine.ts";
import { input, type Opaque } from "../opaque.ts";
import { opaqueUndefined } from "../tests.ts";
import type { Value } from "../values.ts";
import { clone } from "./objects.ts";

/** They give back a function that behaves as the one they are given. */
const PASS_THROUGH = /^(useCallback|cache|memoize|once|traceable|observe|debounce|throttle)$/;
/** Tracing libraries wrap a client and give back its like. */
const INSTRUMENTS = /^(wrap|instrument|observe|track|monitor)[A-Z]/;

function isModelId(m: Machine, value: Value | undefined): value is Value {
  const term = only(m, value)?.term;
  return term?.kind === "primitive" && typeof term.value === "string" && term.value.includes("claude");
}

/** A setting that the user may change, and that is `initial` until then. */
function setting(m: Machine, initial: Value, { place }: CallSite): Value {
  const chosen = input("is a setting", place);
  chosen.term.optional = true;
  return choose(opaqueUndefined(m, chosen.term), initial, chosen);
}

/** The result of a library's function that goes by the same name, and does the same, in many of them. */
export function callFamiliar(m: Machine, { library }: Opaque, name: string, call: CallSite): Value | undefined {
  const { args, place } = call;
  const [first, second] = args;
  if (!first || (library && m.observer.knows(library.module))) return undefined;
  if (PASS_THROUGH.test(name)) return only(m, first)?.term.kind === "function" ? first : undefined;
  if (INSTRUMENTS.test(name)) return first.term.kind === "symbol" ? first : undefined;
  if (name === "get") return second && isModelId(m, second) ? setting(m, second, call) : undefined;
  if (!library) return undefined;
  if (name === "useMemo") return callBack(m, first, [], call);
  if (name === "cloneDeep") return clone(m, first, place);
  if (name !== "useState" || !isModelId(m, first)) return undefined;
  return listOf(m, [setting(m, first, call), input("comes from `useState`", place)], place);
}

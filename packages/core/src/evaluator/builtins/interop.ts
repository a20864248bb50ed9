import { accessor } from "../accessors.ts";
import { setMember } from "../assignments.ts";
import { callValue } from "../calls.ts";
import { only } from "../choices.ts";
import { concatenated, newArray, newObject } from "../containers.ts";
import { type CallSite, invoke } from "../functions.ts";
import { withDefaultKey } from "../imports.ts";
import { iterate } from "../iteration.ts";
import type { Machine } from "../machine.ts";
import { copyInto } from "../objects.ts";
import { type FunctionTerm, primitive, type Value } from "../values.ts";
import { requireModule } from "./functions.ts";
import { assign } from "./objects.ts";

type Helper = (m: Machine, call: CallSite, first: Value) => Value;

const withDefault: Helper = (m, { place }, exports) => withDefaultKey(m, exports, place);

const exportAll = (m: Machine, target: Value | undefined, exports: Value | undefined): void => {
  const object = only(m, target)?.term;
  if (object?.kind === "object" && exports) (object.stars ??= []).push({ path: () => undefined, exports });
};

const restOf: Helper = (m, { args, place }, source) => {
  const taken = args[1] ? iterate(m, args[1], place).items.map(({ value }) => only(m, value)?.term) : [];
  const rest = newObject(m, place);
  copyInto(
    m,
    rest.term,
    source,
    place,
    new Set(taken.flatMap((key) => (key?.kind === "primitive" ? String(key.value) : []))),
  );
  return rest;
};

const setField: Helper = (m, { args: [, key, value], place }, target) => {
  if (key) setMember(m, target, key, value ?? primitive(undefined, place), place);
  return target;
};

/** An `async` function's body, as the generator that is argument number `index`. */
const awaiting =
  (index: number): Helper =>
  (m, call, self) => {
    const body = call.args[index];
    if (body?.term.kind !== "function") return callValue(m, self, call);
    return invoke(m, body as Value<FunctionTerm>, { self, args: [], place: call.place, awaitsByYield: true });
  };

/** What tsc, esbuild and Babel add to compiled code. Their own bodies use reflection, so they are known by name. */
const HELPERS = new Map<string, Helper>(
  Object.entries({
    __importDefault: withDefault,
    __importStar: withDefault,
    __toESM: withDefault,
    _interopRequireDefault: withDefault,
    _interopRequireWildcard: withDefault,
    __require: (m, call, specifier) => requireModule(m, call, specifier),
    __name: (_m, _call, target) => target,
    __decorate: (_m, { args }, decorators) => args[1] ?? decorators,
    __toCommonJS: (m, { place }, exports) => {
      const object = only(m, exports)?.term;
      if (object?.kind === "object") object.slots.set("__esModule", primitive(true, place));
      return exports;
    },
    __exportStar: (m, { args }, exports) => {
      exportAll(m, args[1], exports);
      return exports;
    },
    __reExport: (m, { args }, target) => {
      exportAll(m, target, args[1]);
      return target;
    },
    __export: (m, { args }, target) => {
      const [object, getters] = [only(m, target)?.term, only(m, args[1])?.term];
      if (object?.kind !== "object" || getters?.kind !== "object") return target;
      for (const [name, read] of getters.slots) object.slots.set(name, accessor(m, "get", read));
      return target;
    },
    __awaiter: awaiting(3),
    __async: awaiting(2),
    __assign: assign,
    __spreadValues: assign,
    __spreadProps: assign,
    _extends: assign,
    _objectSpread: assign,
    __rest: restOf,
    __objRest: restOf,
    _objectWithoutProperties: restOf,
    __publicField: setField,
    _defineProperty: setField,
    __read: (_m, _call, list) => list,
    __spreadArray: (m, { args, place }) =>
      newArray(m, place, concatenated(args.slice(0, 2).map((list) => iterate(m, list, place)))),
  } satisfies Record<string, Helper>),
);

export function isInteropHelper(name: string): boolean {
  return name.startsWith("_") && HELPERS.has(name);
}

export function callInteropHelper(m: Machine, name: string, call: CallSite): Value {
  return HELPERS.get(name)!(m, call, call.args[0] ?? primitive(undefined, call.place));
}

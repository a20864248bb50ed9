import { accessor } from "../accessors.ts";
import { callValue } from "../calls.ts";
import { only } from "../choices.ts";
import { type CallSite, invoke } from "../functions.ts";
import { withDefaultKey } from "../imports.ts";
import type { Machine } from "../machine.ts";
import { copyInto } from "../objects.ts";
import { type FunctionTerm, primitive, type Value } from "../values.ts";
import { requireModule } from "./functions.ts";

type Helper = (m: Machine, call: CallSite, first: Value) => Value;

const withDefault: Helper = (m, { place }, exports) => withDefaultKey(m, exports, place);

const exportAll = (m: Machine, target: Value | undefined, exports: Value | undefined): void => {
  const object = only(m, target)?.term;
  if (object?.kind === "object" && exports) (object.stars ??= []).push({ path: () => undefined, exports });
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
    __awaiter: (m, call, self) => {
      const body = call.args[3];
      if (body?.term.kind !== "function") return callValue(m, self, call);
      return invoke(m, body as Value<FunctionTerm>, { self, args: [], place: call.place, awaitsByYield: true });
    },
    __assign: (m, { args, place }, target) => {
      const object = only(m, target)?.term;
      if (object?.kind === "object") for (const source of args.slice(1)) copyInto(m, object, source, place);
      return target;
    },
  } satisfies Record<string, Helper>),
);

export function isInteropHelper(name: string): boolean {
  return name.startsWith("_") && HELPERS.has(name);
}

export function callInteropHelper(m: Machine, name: string, call: CallSite): Value {
  return HELPERS.get(name)!(m, call, call.args[0] ?? primitive(undefined, call.place));
}

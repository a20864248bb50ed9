import type { Ref } from "../../../evaluator/ref-types.ts";
import { node, once, type Check, type Def, type ZodNode } from "../nodes.ts";
import { isZod, ZOD_MODULES } from "../release.ts";
import { assign, copy, dict, reasonOf, sketchOf, type Dict, type Sketch } from "../sketch.ts";
import { checkOf, words } from "./checks.ts";
import { applyObjectMethod } from "./objects.ts";
import type { Reader, Step } from "./reader.ts";

const ONLY_IN_FOUR = words("meta check with overwrite register prefault nonoptional exactOptional loose safeExtend");
const CALLBACK_CHECKS = words("refine superRefine overwrite check property");

/** These start the step of a symbol that stands for one field or one option, which may have no value of its own. */
export const FIELD_STEP = "shape.";
export const OPTION_STEP = "options.";

/** What a method makes of a schema; `undefined` for one that is not followed. */
export function applyMethod(owner: ZodNode, step: Step, reader: Reader): ZodNode | undefined {
  if (!reader.isFour && ONLY_IN_FOUR.has(step.name)) return reader.missing(step);
  const check = checkOf(owner, step, reader.release.major);
  if (check) return reader.isFour && check.name === "finite" ? owner : withChecks(owner, [check], reader);
  return (
    wrap(owner, step, reader) ??
    (reader.isFour ? applyInFour(owner, step, reader) : applyInThree(owner, step)) ??
    applyObjectMethod(owner, step, reader) ??
    applyOwnMethod(owner, step, reader)
  );
}

/** A schema inside another, by the name of the member that holds it. */
export function partOf({ def }: ZodNode, key: string): ZodNode | undefined {
  if (def.type === "object" && key.startsWith(FIELD_STEP)) {
    return def.shape().fields.get(key.slice(FIELD_STEP.length))?.node();
  }
  if (def.type === "union" && key.startsWith(OPTION_STEP)) return def.options[Number(key.slice(OPTION_STEP.length))];
  if (def.type === "array" && key === "element") return def.element;
  if (def.type === "pipe" && (key === "in" || key === "out")) return key === "in" ? def.input : def.output;
  if (def.type === "lazy" && key === "schema") return def.target();
  if ("key" in def && /^key(Type|Schema)$/.test(key)) return def.key;
  if ("key" in def && /^(value(Type|Schema)|element)$/.test(key)) return def.value;
  return "inner" in def && key === (def.type === "effects" ? "schema" : "innerType") ? def.inner : undefined;
}

function withChecks(owner: ZodNode, added: readonly Check[], reader: Reader): ZodNode {
  reader.budget.spend(owner.checks.length);
  const checks = [...owner.checks, ...added];
  if (!reader.isFour) return { ...owner, checks };
  const def = renewed(owner.def);
  return reader.release.since("4.3.0") ? { ...withMeta(owner), def, checks } : node(def, owner.at, checks);
}

/** A copy of a lazy schema calls its getter again, and so holds schemas of its own. */
function renewed(def: Def): Def {
  return def.type === "lazy" && def.rerun ? { ...def, target: once(def.rerun) } : def;
}

/** Zod 4's copy of a schema, which inherits all its metadata but the id. */
export function withMeta(owner: ZodNode, added?: Dict): ZodNode {
  const inherited = owner.meta && copy(owner.meta, "id");
  return { ...owner, parent: owner, meta: inherited && added ? assign(inherited, added) : (inherited ?? added) };
}

/** The methods that put a schema inside a new one. */
function wrap(owner: ZodNode, step: Step, reader: Reader): ZodNode | undefined {
  const { name, args, at } = step;
  // Most of Zod 3's wrappers take over the description.
  const around = (def: Def): ZodNode => ({ ...node(def, at), meta: reader.isFour ? undefined : owner.meta });
  switch (name) {
    case "optional":
    case "nullable":
    case "nonoptional":
    case "promise":
      return around({ type: name, inner: owner });
    case "exactOptional":
      return around({ type: "optional", inner: owner });
    case "nullish":
      return around({ type: "optional", inner: around({ type: "nullable", inner: owner }) });
    case "default":
    case "prefault":
    case "catch": {
      const [given] = args;
      return given && around({ type: name, inner: owner, value: once(() => fallbackOf(given, reader)) });
    }
    case "or":
      return around({ type: "union", options: [owner, reader.argument(step, 0)], oneOf: false });
    case "and":
      return around({ type: "intersection", left: owner, right: reader.argument(step, 0) });
    case "transform":
      return reader.isFour
        ? around({ type: "pipe", input: owner, output: node({ type: "transform" }, at) })
        : around({ type: "effects", effect: "transform", inner: owner });
    case "brand":
      return reader.isFour ? owner : around({ type: "brand", inner: owner });
    case "array":
      return (reader.release.since("3.24.0") ? node : around)({ type: "array", element: owner }, at);
    case "readonly":
      return node({ type: "readonly", inner: owner }, at);
    case "pipe":
      return node({ type: "pipe", input: owner, output: reader.argument(step, 0) }, at);
    default:
      return undefined;
  }
}

function fallbackOf(given: Ref, reader: Reader): Sketch {
  return sketchOf(given.kind === "function" ? reader.context.invoke(given) : given);
}

function applyInThree(owner: ZodNode, step: Step): ZodNode | undefined {
  const { name, args, at } = step;
  if (name === "describe") return { ...owner, meta: metaOf(step) };
  if (name !== "refine" && name !== "superRefine") return undefined;
  return node({ type: "effects", effect: name, inner: owner, callback: args[0] }, at);
}

function applyInFour(owner: ZodNode, step: Step, reader: Reader): ZodNode | undefined {
  const { name, args } = step;
  if (name === "describe" || (name === "meta" && args.length > 0)) {
    const sharesTarget = owner.def.type !== "lazy" || reader.release.since("4.4.0");
    return { ...withMeta(owner, metaOf(step)), def: sharesTarget ? owner.def : renewed(owner.def) };
  }
  if (name === "check" || name === "with") return applyChecks(owner, args, reader);
  if (CALLBACK_CHECKS.has(name)) return withChecks(owner, [], reader);
  if (name !== "register") return undefined;
  if (args[0]?.symbol?.step !== "globalRegistry") return owner;
  return { ...owner, meta: withMeta(owner, metaOf({ ...step, args: args.slice(1) })).meta };
}

function metaOf({ name, args: [given], at }: Step): Dict {
  if (!given || given.kind === "absent") return dict({}, at);
  if (name === "describe") return dict({ description: sketchOf(given) }, at);
  if (given.kind !== "object") return dict({}, at, reasonOf(given));
  const entries = new Map(given.keys().map((key) => [key, sketchOf(given.get(key))]));
  return { kind: "dict", entries, at, gap: given.gap?.reason };
}

function applyChecks(owner: ZodNode, given: readonly Ref[], reader: Reader): ZodNode {
  const steps = given.filter((ref) => ref.kind !== "function").map(stepOf);
  const isMeta = ({ name }: Step): boolean => name === "describe" || name === "meta";
  const checks = steps
    .filter((step) => !isMeta(step) && !CALLBACK_CHECKS.has(step.name))
    .map((step) => checkOf(owner, step, 4) ?? { ...step, name: "opaque" });
  const checked = withChecks(owner, checks, reader);
  const meta = steps
    .filter(isMeta)
    .map(metaOf)
    .reduce(assign, checked.meta ? copy(checked.meta) : dict({}, owner.at));
  return { ...checked, meta };
}

/** An argument of `.check()`, such as `z.minLength(1)`. */
function stepOf(ref: Ref): Step {
  const { module = "", parent, args } = ref.symbol ?? {};
  const isCheck = ZOD_MODULES.test(module) && args && parent && !isZod(parent);
  return { name: (isCheck && parent.symbol?.step) || "opaque", args: args ?? [], at: ref.at };
}

/** The methods that only one kind of schema has. */
function applyOwnMethod(owner: ZodNode, step: Step, reader: Reader): ZodNode | undefined {
  const { def } = owner;
  const { name, args, at } = step;
  if (def.type === "tuple" && name === "rest") return derive(owner, { ...def, rest: reader.argument(step, 0) }, reader);
  if (def.type === "enum" && (name === "extract" || name === "exclude")) {
    const given = args[0]?.kind === "array" && !args[0].gap ? args[0].items().map((item) => item.string) : [undefined];
    if (def.gap || given.includes(undefined) || def.members.some((member) => member.name === undefined)) {
      return derive(
        owner,
        { ...def, members: [], gap: `chosen by \`${name}()\` from values that are not known` },
        reader,
      );
    }
    const names = new Set(given);
    const byName = new Map(def.members.map((member) => [member.name, member]));
    const members =
      name === "extract"
        ? [...names].flatMap((wanted) => byName.get(wanted) ?? [])
        : def.members.filter((member) => !names.has(member.name));
    return { ...derive(owner, { ...def, members }, reader), at };
  }
  if (name === "sourceType" && def.type === "effects") return applyOwnMethod(def.inner, step, reader) ?? def.inner;
  if (!/^(unwrap|removeDefault|removeCatch|innerType)$/.test(name)) return undefined;
  return "inner" in def ? def.inner : def.type === "array" ? def.element : undefined;
}

/** A changed copy. Zod 3 keeps the description; Zod 4 leaves the metadata with the original. */
export function derive(owner: ZodNode, def: Def, reader: Reader): ZodNode {
  return { ...node(def, owner.at, owner.checks), meta: reader.isFour ? undefined : owner.meta };
}

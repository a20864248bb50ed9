import type { Ref } from "../../evaluator/ref-types.ts";
import type { Value } from "../../evaluator/values.ts";
import type { Context } from "../adapter.ts";
import { Budget, withinBudget } from "./budget.ts";
import { perRelease } from "./convert.ts";
import { emit } from "./emit.ts";
import type { ZodNode } from "./nodes.ts";
import { words } from "./read/checks.ts";
import { FIELD_STEP, OPTION_STEP } from "./read/methods.ts";
import { releasesOf } from "./release.ts";
import { dict, hole, leaf, list, type Sketch } from "./sketch.ts";

/** The members of a schema that hold data, or schemas inside data. */
export const DATA_MEMBERS = words("shape options enum Enum Values description value");

export function memberValue(owner: Ref, key: string, context: Context): Value {
  const { at, symbol } = owner;
  const value =
    symbol &&
    withinBudget(() => {
      const outputs = perRelease(releasesOf(symbol, context), context, (reader) =>
        memberOf(reader.read(owner), key, owner),
      );
      return emit(outputs, at, context.make, new Budget());
    });
  return value ?? context.make.unknown(`read from \`.${key}\` of a Zod schema`, at);
}

/** A schema that goes back to the evaluator as the symbol that it is. */
function kept({ value, at }: Ref): Sketch {
  return { ...hole("is a Zod schema", at), own: value };
}

function memberOf({ def, meta, at }: ZodNode, key: string, owner: Ref): Sketch {
  const unread = hole(def.type === "opaque" ? def.reason : `read from \`.${key}\` of a Zod schema`, at);
  if (key === "description") {
    return meta?.entries.get(key) ?? (def.type === "opaque" || meta?.gap ? unread : leaf(undefined, at));
  }
  if (key === "shape" && def.type !== "opaque") {
    if (def.type !== "object") return leaf(undefined, at);
    const { fields, gap } = def.shape();
    const entries = [...fields].map(
      ([name, field]) => [name, kept(field.ref ?? owner.get(FIELD_STEP + name))] as const,
    );
    return { ...dict({}, at, gap), entries: new Map(entries) };
  }
  if (def.type === "literal" && key === "value") return def.values[0] ?? unread;
  if (def.type === "union" && key === "options") {
    return list(
      def.options.map((_, index) => kept(owner.get(`${OPTION_STEP}${index}`))),
      at,
      def.gap,
    );
  }
  if (def.type !== "enum" || key === "value") return unread;
  if (key === "options")
    return list(
      def.members.map(({ value }) => value),
      at,
      def.gap,
    );
  const named = def.members.flatMap(({ name, value }) => (name === undefined ? [] : [[name, value] as const]));
  const gap = def.gap ?? (named.length < def.members.length ? unread.reason : undefined);
  return { ...dict({}, at, gap), entries: new Map(named) };
}

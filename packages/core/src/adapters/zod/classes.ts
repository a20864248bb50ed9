// What home-made converters ask of a schema: its class, its kind, and whether it may be left out.
import type { Ref } from "../../evaluator/ref-types.ts";
import type { Context } from "../adapter.ts";
import { withinBudget } from "./budget.ts";
import { perRelease } from "./convert.ts";
import type { ZodNode } from "./nodes.ts";
import { words } from "./read/checks.ts";
import { isZod, releasesOf } from "./release.ts";

/** The kinds whose class has their name in both majors. */
const NAMED_ALIKE = words(
  "optional nullable default catch object array boolean tuple effects intersection lazy number record any unknown date null",
);
const PLAIN_CHECKS = words("min max length regex");
const NEEDS_VALUE = words("string number boolean enum array tuple object record date null");

/** The answer, if every release that the schema may come from gives the same one. */
export function askSchema<T>(
  schema: Ref,
  context: Context,
  ask: (node: ZodNode, isFour: boolean) => T | undefined,
): T | undefined {
  const { symbol } = schema;
  if (!symbol || !isZod(schema)) return undefined;
  const found = withinBudget(() =>
    perRelease(releasesOf(symbol, context), context, (reader) => ask(reader.read(schema), reader.isFour)),
  );
  return new Set(found).size === 1 ? found![0] : undefined;
}

export function classOf({ def, checks }: ZodNode, isFour: boolean): string | undefined {
  if (NAMED_ALIKE.has(def.type)) return `Zod${def.type[0]!.toUpperCase()}${def.type.slice(1)}`;
  if (def.type === "enum") return def.native && !isFour ? "ZodNativeEnum" : "ZodEnum";
  // In Zod 4, `z.email()` has a class of its own, and `z.string().email()` has not.
  if (def.type === "string" && (!isFour || !checks[0] || PLAIN_CHECKS.has(checks[0].name))) return "ZodString";
  return undefined;
}

export function isInstance(node: ZodNode, isFour: boolean, className: string): boolean | undefined {
  if (node.def.type === "opaque") return undefined;
  if (className === "ZodType" || className === "ZodSchema") return true;
  const kind = className.slice("Zod".length).toLowerCase();
  if (NAMED_ALIKE.has(kind)) return kind === node.def.type;
  if (kind === "string" || kind === "enum" || kind === "nativeenum") {
    const own = classOf(node, isFour);
    return kind.endsWith(node.def.type) ? (own === undefined ? undefined : own === className) : false;
  }
  // Any other class may be a subclass: of a union, a pipe, a string or a number.
  return NAMED_ALIKE.has(node.def.type) && node.def.type !== "number" ? false : undefined;
}

export function isOptional({ def }: ZodNode): boolean | undefined {
  if (def.type === "nullable" || def.type === "readonly") return isOptional(def.inner);
  if (def.type === "optional" || def.type === "default") return true;
  return NEEDS_VALUE.has(def.type) && !("coerce" in def && def.coerce) ? false : undefined;
}

import type { Ref } from "../../evaluator/ref-types.ts";
import { isZod, isZodShape } from "../zod/index.ts";

/**
 * What an author passed as a tool's schema. A `shape` is an object of Zod schemas, or of values that may be;
 * `json` is plain data that holds none; `wrapped` is JSON Schema inside an SDK's own adapter for it.
 */
export type Given = "none" | "empty" | "shape" | "zod" | "json" | "wrapped" | "unknown";

const JSON_WRAPPERS = /^(fromJsonSchema|jsonSchemaAdapter)\(\)$/;
/** A hand-made Standard Schema, or a copy of Zod that is bundled with the program. */
const SCHEMA_MEMBERS = ["~standard", "_def", "_zod", "safeParse"];

/** Whether the value is certain to be no library's schema. */
export function isPlainData(ref: Ref): boolean {
  if (ref.kind !== "object") return ["primitive", "text", "array"].includes(ref.kind);
  return SCHEMA_MEMBERS.every((key) => ref.get(key).kind === "absent");
}

export function classify(ref: Ref): Given {
  if (ref.kind === "absent" || (ref.kind === "primitive" && !ref.primitive)) return "none";
  if (isZod(ref)) return "zod";
  if (JSON_WRAPPERS.test(ref.symbol?.path ?? "")) return "wrapped";
  if (ref.kind !== "object") return "unknown";
  const keys = ref.keys();
  if (SCHEMA_MEMBERS.some((key) => keys.includes(key))) return "unknown";
  if (isZodShape(ref)) return "shape";
  if (ref.get("type").string !== undefined) return "json";
  if (ref.gap) return "unknown";
  if (keys.length === 0) return "empty";
  return keys.every((key) => isPlainData(ref.get(key))) ? "json" : "shape";
}

/** The JSON Schema inside a `wrapped` value. */
export function unwrapped(ref: Ref): Ref {
  return ref.symbol?.args?.[0] ?? ref;
}

/** Whether a JSON Schema, or a bare map of them, is certain to ask for something that an empty schema would lose. */
export function asksForInput(schema: Ref, depth = 3): boolean {
  if (schema.kind !== "object" || depth === 0) return false;
  if (schema.get("properties").keys().length > 0) return true;
  const type = schema.get("type").string;
  if (type !== undefined) return type !== "object" && type !== "null";
  return schema.keys().some((key) => {
    const value = schema.get(key);
    if (!["anyOf", "oneOf", "allOf"].includes(key)) return value.get("type").string !== undefined;
    return value.items().some((option) => asksForInput(option, depth - 1));
  });
}

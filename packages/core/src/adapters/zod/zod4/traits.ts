import { type Answer, either } from "../../frameworks/versions.ts";
import type { Def, ZodNode } from "../nodes.ts";
import type { Reader } from "../read/reader.ts";
import type { Sketch } from "../sketch.ts";

/** Whether a property or a tuple's item with this schema may be left out. */
export function isOptional(schema: ZodNode, io: "input" | "output", reader: Reader): Answer {
  let { def } = schema;
  // From 4.5 the converter looks through what only accepts a missing value in passing.
  while (io === "input" && (def.type === "catch" || isPreprocess(def)) && reader.release.since("4.5.0")) {
    def = (def.type === "pipe" ? def.output : def.inner).def;
  }
  return admitsAbsence(def, io, reader);
}

export function isPreprocess(def: Def): def is Def & { type: "pipe" } {
  return def.type === "pipe" && def.input.def.type === "transform";
}

function admitsAbsence(def: Def, io: "input" | "output", reader: Reader): Answer {
  const { release, budget } = reader;
  const within = (part: ZodNode): Answer => budget.nest(() => admitsAbsence(part.def, io, reader));
  switch (def.type) {
    case "opaque":
      return undefined;
    case "optional":
      return true;
    case "undefined":
      return !release.since("4.4.0");
    case "default":
    case "prefault":
      return io === "input";
    case "transform":
      return io === "input" && release.since("4.4.0");
    case "catch":
      return (io === "input" && (release.since("4.4.0") || !release.since("4.0.0"))) || within(def.inner);
    case "nullable":
    case "readonly":
      return within(def.inner);
    case "lazy":
      return within(def.target());
    case "pipe":
      return within(io === "input" ? def.input : def.output);
    case "union":
      return either([...def.options.map(within), def.gap ? undefined : false]);
    default:
      return false;
  }
}

/** Whether a transform runs anywhere inside. In input mode, such a schema loses its default and its examples. */
export function transforms(schema: ZodNode, reader: Reader, seen = new Set<ZodNode>()): Answer {
  if (seen.has(schema)) return false;
  seen.add(schema);
  const { def } = schema;
  if (def.type === "opaque") return undefined;
  if (def.type === "transform" || (def.type === "pipe" && def.codec && reader.release.since("4.4.0"))) return true;
  if (def.type === "catch" && !reader.release.since("4.5.0")) return false;
  return either(partsOf(def).map((part) => reader.budget.nest(() => transforms(part, reader, seen))));
}

function partsOf(def: Def): readonly ZodNode[] {
  if ("inner" in def) return [def.inner];
  if ("element" in def) return [def.element];
  if ("key" in def) return [def.key, def.value];
  if (def.type === "lazy") return [def.target()];
  if (def.type === "pipe") return [def.input, def.output];
  if (def.type === "intersection") return [def.left, def.right];
  if (def.type === "tuple") return def.rest ? [...def.items, def.rest] : def.items;
  if (def.type === "object") return [...def.shape().fields.values()].map((field) => field.node());
  return def.type === "union" ? def.options : [];
}

/** The values that a record's key can have: `"any"` when they are not a finite set, `undefined` when not known. */
export function keyValues({ def }: ZodNode, reader: Reader): readonly Sketch[] | "any" | undefined {
  const within = (part: ZodNode): ReturnType<typeof keyValues> => reader.budget.nest(() => keyValues(part, reader));
  if (def.type === "opaque") return undefined;
  if (def.type === "literal") return def.values;
  if (def.type === "null" || def.type === "undefined") return [];
  if (def.type === "enum") return def.gap ? undefined : def.members.map(({ value }) => value);
  if (def.type === "pipe") return within(def.input);
  if (def.type !== "union") return "inner" in def && def.type !== "promise" ? within(def.inner) : "any";
  const each = def.options.map(within);
  if (each.includes("any")) return "any";
  return def.gap || each.includes(undefined) ? undefined : (each as Sketch[][]).flat();
}

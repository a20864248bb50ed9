import type { Ref } from "../../../evaluator/ref-types.ts";
import { node, once, opaque, type Def, type DefOf, type EnumMember, type PlainType, type ZodNode } from "../nodes.ts";
import { isZod } from "../release.ts";
import { dict, hole, primitiveOf, reasonOf, sketchOf, type Dict } from "../sketch.ts";
import { FORMATS, words } from "./checks.ts";
import { applyMethod } from "./methods.ts";
import type { Reader, Step } from "./reader.ts";

const PLAIN = words("string number boolean bigint date symbol undefined null void never any unknown nan function");
const OTHER_FORMATS = words(
  "httpUrl hostname hex mac hash stringFormat templateLiteral iso.datetime iso.date iso.time iso.duration",
);
const NUMBER_FORMATS = words("int int32 uint32 float32 float64");
/** Functions that do to their first argument what the method of that name does. Zod Mini has little else. */
const AS_METHOD = words("optional nullable promise");
const AS_METHOD_4 = words(
  "nullish exactOptional nonoptional _default prefault catch readonly pipe keyof " +
    "extend safeExtend merge pick omit partial required catchall",
);

/** What a call of one of the module's functions makes; `undefined` for one that is not followed. */
export function construct(step: Step, reader: Reader): ZodNode | undefined {
  const shared = sharedDef(step, reader);
  if (shared) {
    const [def, paramsIndex] = shared;
    return { ...node(def, step.at), meta: reader.isFour ? undefined : describedBy(step.args[paramsIndex]) };
  }
  const made = constructInFour(step, reader);
  return made && !reader.isFour ? reader.missing(step) : made;
}

/** Zod 3 takes a description among a schema's parameters. */
function describedBy(params: Ref | undefined): Dict | undefined {
  if (!params || params.kind === "absent" || params.kind === "primitive") return undefined;
  const description = params.get("description");
  return description.kind === "absent" ? undefined : dict({ description: sketchOf(description) }, params.at);
}

/** What both majors have, with the index of the argument that holds the parameters. */
function sharedDef(step: Step, reader: Reader): readonly [Def, number] | undefined {
  const { name, args, at } = step;
  const [first, second] = args;
  const schema = (index: number): ZodNode => reader.argument(step, index);
  const plain = name.replace(/^coerce\./, "");
  if (PLAIN.has(plain)) return [{ type: plain as PlainType, coerce: plain !== name }, 0];
  if (AS_METHOD.has(name)) return [{ type: name as "optional", inner: schema(0) }, 1];

  switch (name) {
    case "object":
      return [{ type: "object", shape: first ? reader.shape(first) : () => ({ fields: new Map() }) }, 1];
    case "strictObject": {
      const catchall = reader.isFour ? node({ type: "never" }, at) : undefined;
      return first && [{ type: "object", shape: reader.shape(first), catchall, strict: true }, 1];
    }
    case "array":
    case "set":
      return [{ type: name, element: schema(0) }, 1];
    case "tuple": {
      if (first?.kind !== "array" || first.gap) return first && [opaque(reasonOf(first), at).def, 1];
      const hasRest = reader.isFour && second && !["absent", "primitive", "object"].includes(second.kind);
      const items = first.items().map((item) => reader.read(item));
      return [{ type: "tuple", items, rest: hasRest ? schema(1) : undefined }, 1];
    }
    case "record":
      if (second && (isZod(second) || second.kind === "unknown" || second.kind === "symbol")) break;
      if (reader.isFour && !reader.release.since("4.4.0")) return undefined;
      return [{ type: "record", key: node({ type: "string" }, at), value: schema(0) }, 1];
    case "union":
      return first && [unionOf(first, false, reader), 1];
    case "discriminatedUnion":
      return second && [unionOf(second, reader.isFour && reader.release.since("4.1.13"), reader), 2];
    case "intersection":
      return [{ type: "intersection", left: schema(0), right: schema(1) }, 2];
    case "literal": {
      if (!first) return undefined;
      const values = reader.isFour && first.kind === "array" && !first.gap ? first.items() : [first];
      return [{ type: "literal", values: values.map(sketchOf) }, 1];
    }
    case "enum":
    case "nativeEnum":
      return first && [enumOf(first, name === "nativeEnum", reader), 1];
    case "lazy": {
      if (!first) return undefined;
      const target = (): ZodNode => reader.read(reader.context.invoke(first));
      return [{ type: "lazy", target: reader.isFour ? once(target) : target, rerun: target }, 1];
    }
    case "preprocess":
      return reader.isFour
        ? [{ type: "pipe", input: node({ type: "transform" }, at), output: schema(1) }, 2]
        : [{ type: "effects", effect: "preprocess", inner: schema(1), callback: first }, 2];
    case "custom":
    case "instanceof": {
      if (reader.isFour || !first) return [{ type: reader.isFour ? "custom" : "any" }, -1];
      const effect = name === "custom" ? "refine" : "instanceof";
      return [{ type: "effects", effect, inner: node({ type: "any" }, at), callback: first }, -1];
    }
  }
  return name === "record" || name === "map" ? [{ type: name, key: schema(0), value: schema(1) }, 2] : undefined;
}

function constructInFour(step: Step, reader: Reader): ZodNode | undefined {
  const { name, args, at } = step;
  const [first] = args;
  const schema = (index: number): ZodNode => reader.argument(step, index);
  if (FORMATS.has(name) || OTHER_FORMATS.has(name)) {
    return node({ type: "string" }, at, [{ ...step, name: name.replace(/^iso\./, "") }]);
  }
  if (NUMBER_FORMATS.has(name)) return node({ type: "number" }, at, [step]);
  if (AS_METHOD_4.has(name)) {
    return applyMethod(schema(0), { name: name.replace(/^_/, ""), args: args.slice(1), at }, reader);
  }

  switch (name) {
    case "file":
    case "transform":
      return node({ type: name }, at);
    case "int64":
    case "uint64":
      return node({ type: "bigint" }, at);
    case "looseObject":
      return first && node({ type: "object", shape: reader.shape(first), catchall: node({ type: "unknown" }, at) }, at);
    case "partialRecord":
    case "looseRecord": {
      const key = reader.release.since("4.0.0")
        ? schema(0)
        : node({ type: "union", options: [schema(0), node({ type: "never" }, at)], oneOf: false }, at);
      const mode = name === "looseRecord" ? "loose" : "partial";
      return node({ type: "record", key, value: schema(1), mode }, at);
    }
    case "xor":
      return first && node(unionOf(first, true, reader), at);
    case "codec":
      return node({ type: "pipe", input: schema(0), output: schema(1), codec: true }, at);
    case "stringbool": {
      const [input, output] = [node({ type: "string" }, at), node({ type: "boolean" }, at)];
      if (reader.release.since("4.1.0")) return node({ type: "pipe", input, output, codec: true }, at);
      const parsed = node({ type: "pipe", input, output: node({ type: "transform" }, at) }, at);
      return node({ type: "pipe", input: parsed, output }, at);
    }
    case "json":
      return anyJson(step);
    default:
      return undefined;
  }
}

function anyJson({ at }: Step): ZodNode {
  const target = (): ZodNode => {
    const options: Def[] = [
      ...(["string", "number", "boolean", "null"] as const).map((type) => ({ type })),
      { type: "array", element: json },
      { type: "record", key: node({ type: "string" }, at), value: json },
    ];
    return node({ type: "union", oneOf: false, options: options.map((def) => node(def, at)) }, at);
  };
  const json: ZodNode = node({ type: "lazy", target: once(target), rerun: target }, at);
  return json;
}

function unionOf(options: Ref, oneOf: boolean, reader: Reader): Def {
  if (options.kind !== "array") return { type: "opaque", reason: reasonOf(options) };
  return { type: "union", options: options.items().map((item) => reader.read(item)), oneOf, gap: options.gap?.reason };
}

function enumOf(source: Ref, native: boolean, reader: Reader): DefOf<"enum"> {
  const gap = source.gap?.reason;
  if (source.kind === "object") {
    const members = source.keys().map((name) => ({ name, value: sketchOf(source.get(name)) }));
    return { type: "enum", members: withoutReverseMappings(members), native: true, gap };
  }
  if (source.kind !== "array") {
    return { type: "enum", members: [], native: native || reader.isFour, gap: reasonOf(source) };
  }
  const members = source.items().map((item) => ({
    name: item.string,
    value: item.kind === "primitive" && item.string === undefined ? hole(reasonOf(item), item.at) : sketchOf(item),
  }));
  return { type: "enum", members: reader.isFour ? asObjectKeys(members) : members, native, gap };
}

/** A numeric TypeScript enum also maps each number back to its name. */
function withoutReverseMappings(members: readonly EnumMember[]): EnumMember[] {
  const numbers = new Set(members.map(({ value }) => primitiveOf(value)).filter((value) => typeof value === "number"));
  return members.filter(({ name }) => !numbers.has(Number(name)));
}

/** Zod 4 keeps the values as an object's keys: once each, and integers first. */
function asObjectKeys(members: readonly EnumMember[]): EnumMember[] {
  const named = members.flatMap((member) => (member.name === undefined ? [] : [[member.name, member] as const]));
  return [...Object.values(Object.fromEntries(named)), ...members.filter(({ name }) => name === undefined)];
}

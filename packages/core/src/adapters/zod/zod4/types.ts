import type { Site } from "../../../evaluator/data.ts";
import { commonType, enumKeywords, objectKeywords, typeOfValue } from "../keywords.ts";
import type { DefOf, ZodNode } from "../nodes.ts";
import { assign, dict, hole, leaf, list, listAt, primitiveOf, put } from "../sketch.ts";
import type { Dict, Entries, Sketch } from "../sketch.ts";
import { numberSchema, sizeKeywords } from "./constraints.ts";
import type { Conversion, Entry } from "./convert.ts";
import { patternsOf, stringSchema } from "./strings.ts";
import { isOptional, isPreprocess, keyValues } from "./traits.ts";

/** Writes the keywords that a schema's type and checks give it. */
export function writeType(node: ZodNode, entry: Entry, conversion: Conversion): void {
  const { def, at, checks } = node;
  const { release, target, io } = conversion;
  const { schema } = entry;
  const isOpenApi = target === "openapi-3.0";
  const use = (part: ZodNode): Dict => conversion.visit(part).schema;
  const wrap = (inner: ZodNode): void => {
    conversion.visit(inner);
    entry.base = inner;
  };
  conversion.reader.budget.spend(checks.length);

  switch (def.type) {
    case "opaque":
      schema.gap = def.reason;
      break;
    case "any":
    case "unknown":
      break;
    case "string":
      assign(schema, stringSchema(checks, at, target !== "draft-2020-12", release));
      break;
    case "number":
      assign(schema, numberSchema(checks, at, isOpenApi || target === "draft-4", release));
      break;
    case "boolean":
      put(schema, { type: "boolean" });
      break;
    case "null":
      put(schema, nullKeywords(isOpenApi, at));
      break;
    case "never":
      put(schema, { not: dict({}, at) });
      break;
    case "file":
      put(schema, { type: "string", format: "binary", contentEncoding: "binary" });
      put(schema, sizeKeywords(checks, "Length", release));
      break;
    case "enum": {
      const isEmpty = def.members.length === 0 && !def.gap && release.since("4.5.0");
      put(schema, isEmpty ? { not: dict({}, at) } : enumKeywords(def, at));
      break;
    }
    case "literal":
      writeLiteral(def.values, schema, conversion);
      break;
    case "array":
      put(schema, { ...sizeKeywords(checks, "Items", release), type: "array", items: use(def.element) });
      break;
    case "tuple":
      put(schema, { type: "array", ...tupleKeywords(def, at, conversion) });
      put(schema, sizeKeywords(checks, "Items", release));
      break;
    case "object": {
      const keywords = objectKeywords(
        def.shape(),
        at,
        (field) => use(field.node()),
        (field) => isOptional(field.node(), io, conversion.reader),
      );
      const { catchall } = def;
      const isClosed = catchall ? catchall.def.type === "never" : io === "output";
      put(schema, { type: "object", ...keywords, additionalProperties: isClosed ? false : catchall && use(catchall) });
      break;
    }
    case "record":
      put(schema, { type: "object", ...recordKeywords(def, at, conversion) });
      break;
    case "union":
      put(schema, { [def.oneOf ? "oneOf" : "anyOf"]: list(def.options.map(use), at, def.gap) });
      break;
    case "intersection": {
      const sides = [use(def.left), use(def.right)];
      const members = sides.flatMap((side) => (side.entries.size === 1 && listAt(side, "allOf")?.items) || [side]);
      const allOf = list(members, at, sides.find((side) => side.gap)?.gap);
      conversion.reader.budget.spend(members.length);
      conversion.intersections.push(allOf);
      put(schema, { allOf });
      break;
    }
    case "nullable":
      if (isOpenApi) wrap(def.inner);
      put(schema, isOpenApi ? { nullable: true } : { anyOf: list([use(def.inner), dict({ type: "null" }, at)], at) });
      break;
    case "default":
    case "catch": {
      wrap(def.inner);
      const value = def.value();
      if (value.kind !== "leaf" || value.value !== undefined) put(schema, { default: value });
      else if (def.type === "default" && !release.since("4.7.0")) refuseEmptyDefault(schema, conversion);
      break;
    }
    case "pipe":
      wrap(io === "input" && !isPreprocess(def) ? def.input : def.output);
      break;
    case "lazy":
      wrap(def.target());
      break;
    case "readonly":
      wrap(def.inner);
      put(schema, { readOnly: true });
      break;
    case "optional":
    case "nonoptional":
    case "prefault":
    case "promise":
    case "brand":
    case "effects":
      wrap(def.inner);
      break;
    default:
      conversion.refuse(schema, def.type, at);
  }
}

/** It fails in `JSON.parse`, so no option turns it off. */
function refuseEmptyDefault(schema: Dict, conversion: Conversion): void {
  conversion.refuse(
    schema,
    "default",
    schema.at,
    conversion.options.unrepresentable === "unknown" ? "unknown" : "throw",
  );
}

function nullKeywords(isOpenApi: boolean, at: Site): Entries {
  return isOpenApi ? { type: "string", nullable: true, enum: list([null], at) } : { type: "null" };
}

function writeLiteral(given: readonly Sketch[], schema: Dict, conversion: Conversion): void {
  const { release, target } = conversion;
  const { at } = schema;
  const unread = given.find((value) => value.kind !== "leaf");
  if (unread || given.length === 0) {
    schema.gap = unread?.kind === "hole" ? unread.reason : "is not a literal that JSON can hold";
    return;
  }
  const defined = given.filter((value) => primitiveOf(value) !== undefined);
  if (defined.length < given.length) conversion.refuse(schema, "undefined", at);
  const distinct = [...new Map(defined.map((value) => [primitiveOf(value), value])).values()];
  const values = distinct.length < defined.length && release.since("4.7.0") ? distinct : defined;
  const [first] = values;
  if (!first) return;

  if (values.length > 1) {
    const type = commonType(values, at);
    const isMistyped = primitiveOf(type) === "boolean" && !release.since("4.2.0");
    put(schema, { type: isMistyped ? "string" : type, enum: list(values, at) });
  } else if (target === "openapi-3.0" && primitiveOf(first) === null && release.since("4.7.0")) {
    put(schema, nullKeywords(true, at));
  } else {
    const hasConst = target === "draft-2020-12" || target === "draft-7";
    put(schema, { type: typeOfValue(first), ...(hasConst ? { const: first } : { enum: list(values, at) }) });
  }
}

function tupleKeywords(def: DefOf<"tuple">, at: Site, conversion: Conversion): Entries {
  const { release, target, io, reader } = conversion;
  const items = def.items.map((item) => conversion.visit(item).schema);
  const rest = def.rest && conversion.visit(def.rest).schema;
  // The first releases write the rest a second time, under `items`, even where the tuple's own items were.
  const overwriting = def.rest && !release.since("4.1.0") ? conversion.visit(def.rest).schema : undefined;
  const isBounded = release.since("4.5.0");
  const beyond = rest ?? (isBounded ? false : undefined);
  const prefix = items.length > 0 || !release.since("4.7.0") ? list(items, at) : undefined;

  const optional = def.items.map((item) => isBounded && isOptional(item, io, reader));
  const needed = optional.findLastIndex((answer) => answer !== true) + 1;
  const minItems = needed > 0 && optional[needed - 1] === undefined ? hole("is not known", at) : needed;
  const sizes = {
    minItems: isBounded && needed === 0 ? undefined : minItems,
    maxItems: rest ? undefined : items.length,
  };

  if (target === "openapi-3.0") {
    const anyOf = prefix && list(rest ? [...items, rest] : items, at);
    return { items: anyOf ? dict({ anyOf }, at) : (rest ?? dict({}, at)), ...sizes };
  }
  const draft7 = prefix ? { items: overwriting ?? prefix, additionalItems: beyond } : { items: rest };
  return { ...(target === "draft-2020-12" ? { prefixItems: prefix, items: beyond } : draft7), ...(isBounded && sizes) };
}

function recordKeywords(def: DefOf<"record" | "map">, at: Site, conversion: Conversion): Entries {
  const { release, target } = conversion;
  const patterns = def.mode === "loose" && release.since("4.3.0") ? patternsOf(def.key.checks, release) : [];
  if (patterns.length > 0) {
    const value = conversion.visit(def.value).schema;
    const patternProperties = dict({}, at, patterns.find((pattern) => pattern.kind === "hole")?.reason);
    for (const pattern of patterns) {
      if (pattern.kind === "leaf") patternProperties.entries.set(String(pattern.value), value);
    }
    return { patternProperties };
  }
  const propertyNames = target === "draft-2020-12" || target === "draft-7" ? dict({}, def.key.at) : undefined;
  if (propertyNames) conversion.keyNames.push({ names: propertyNames, key: conversion.visit(def.key) });
  const additionalProperties = conversion.visit(def.value).schema;
  return { propertyNames, additionalProperties, required: requiredKeys(def, at, conversion) };
}

/** From 4.3, a record whose keys are a finite set requires all of them. */
function requiredKeys(def: DefOf<"record" | "map">, at: Site, { release, io, reader }: Conversion): Sketch | undefined {
  const values = keyValues(def.key, reader);
  if (values === "any" || def.mode === "partial" || !release.since("4.3.0")) return undefined;
  const mayOmit = io === "input" && release.since("4.5.0") && isOptional(def.value, io, reader);
  if (mayOmit) return undefined;
  if (!values || mayOmit === undefined || values.some((value) => value.kind !== "leaf")) {
    return hole("lists keys that are not known", at);
  }
  const keys = [...new Set(values.map(primitiveOf))].filter(
    (key) => typeof key === "string" || typeof key === "number",
  );
  const names = keys.map((key) => leaf(release.since("4.5.0") ? String(key) : key, at));
  return names.length > 0 ? list(names, at) : undefined;
}

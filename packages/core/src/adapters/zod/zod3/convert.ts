import type { Site } from "../../../evaluator/data.ts";
import type { Zod3Options } from "../converters.ts";
import { DRAFT_7, enumKeywords, objectKeywords, typeOfValue } from "../keywords.ts";
import type { DefOf, ZodNode } from "../nodes.ts";
import type { Reader } from "../read/reader.ts";
import { copy, dict, list, listAt, primitiveOf, put, type Dict, type Sketch } from "../sketch.ts";
import { putNumberChecks, sizeKeywords, stringSchema } from "./constraints.ts";
import { isOptional } from "./optional.ts";
import { bareType, compactUnion } from "./unions.ts";

type Path = readonly string[];

const DIALECTS = {
  jsonSchema7: DRAFT_7,
  "jsonSchema2019-09": "https://json-schema.org/draft/2019-09/schema#",
  openApi3: undefined,
};

/** What `zodToJsonSchema` returns. */
export function convertThree(root: ZodNode, options: Zod3Options, reader: Reader): Dict {
  const { name, definitionPath = "definitions", target = "jsonSchema7" } = options;
  const { at } = root;
  const isDefinition = name !== undefined && options.nameStrategy !== "title";
  const path = name === undefined ? ["#"] : ["#", definitionPath, name];
  const main = new Conversion(options, reader).convert(root, path) ?? dict({}, at);
  const $ref = path.slice(options.$refStrategy === "relative" ? 1 : 0).join("/");
  const whole = isDefinition
    ? dict({ $ref, [definitionPath]: dict({ [name]: main }, at) }, at)
    : put(main, { title: name });
  return put(whole, { $schema: DIALECTS[target] });
}

class Conversion {
  /** Where each schema was last written out, which a later use refers to. */
  private readonly paths = new Map<ZodNode, Path>();
  /** The paths of properties, at which an optional schema needs no spelling of its own. */
  private readonly propertyPaths = new Set<Path>();
  private readonly isOpenApi: boolean;

  constructor(
    private readonly options: Zod3Options,
    private readonly reader: Reader,
  ) {
    this.isOpenApi = options.target === "openApi3";
  }

  /** `undefined` for the types that the converter leaves out, such as a function. */
  convert(schema: ZodNode, path: Path): Dict | undefined {
    const reference = this.referenceTo(schema, path);
    if (reference) return reference;
    this.paths.set(schema, path);
    const result = this.reader.budget.nest(() => this.convertType(schema, path));
    const description = schema.meta?.entries.get("description");
    const isEmpty = description?.kind === "leaf" && !description.value;
    return result && !isEmpty ? put(result, { description }) : result;
  }

  private referenceTo(schema: ZodNode, path: Path): Dict | undefined {
    const earlier = this.paths.get(schema);
    if (!earlier || schema.def.type === "opaque") return undefined;
    const { $refStrategy = "root" } = this.options;
    if ($refStrategy === "root") return dict({ $ref: earlier.join("/") }, schema.at);
    const differs = earlier.findIndex((step, index) => path[index] !== step);
    const shared = differs < 0 ? earlier.length : differs;
    if ($refStrategy === "relative") {
      return dict({ $ref: [path.length - shared, ...earlier.slice(shared)].join("/") }, schema.at);
    }
    const isCycle = differs < 0 && earlier.length < path.length;
    return isCycle || $refStrategy === "seen" ? dict({}, schema.at) : undefined;
  }

  private convertType(schema: ZodNode, path: Path): Dict | undefined {
    const { def, at, checks } = schema;
    const { target = "jsonSchema7", dateStrategy, effectStrategy } = this.options;
    const below = (part: ZodNode, ...steps: string[]): Dict | undefined => this.convert(part, [...path, ...steps]);

    switch (def.type) {
      case "opaque":
        return dict({}, at, def.reason);
      case "string":
        return stringSchema(schema);
      case "number":
        return putNumberChecks(dict({ type: "number" }, at), checks, target === "jsonSchema7");
      case "bigint":
        return dict({ type: "integer", format: "int64" }, at, checks.length > 0 ? "has bigint bounds" : undefined);
      case "boolean":
        return dict({ type: "boolean" }, at);
      case "date":
        return dict({ type: "string", format: dateStrategy === "format:date" ? "date" : "date-time" }, at);
      case "null":
        return dict(this.isOpenApi ? { enum: list(["null"], at), nullable: true } : { type: "null" }, at);
      case "undefined":
      case "never":
      case "nan":
        return dict({ not: dict({}, at) }, at);
      case "any":
      case "unknown":
        return dict({}, at);
      case "literal":
        return def.values[0] && this.literal(def.values[0], at);
      case "enum": {
        const keywords = enumKeywords(def, at);
        return dict({ ...keywords, type: keywords.type ?? list(["string", "number"], at) }, at);
      }
      case "array": {
        const items = def.element.def.type === "any" ? undefined : below(def.element, "items");
        return dict({ type: "array", items, ...sizeKeywords(schema) }, at);
      }
      case "set":
        return dict(
          { type: "array", uniqueItems: true, items: below(def.element, "items"), ...sizeKeywords(schema) },
          at,
        );
      case "tuple": {
        const { length } = def.items;
        const items = list(
          def.items.flatMap((item, index) => below(item, "items", `${index}`) ?? []),
          at,
        );
        const end = def.rest ? { additionalItems: below(def.rest, "additionalItems") } : { maxItems: length };
        return dict({ type: "array", minItems: length, items, ...end }, at);
      }
      case "map": {
        const pair = [def.key, def.value].map(
          (part, index) => below(part, "items", "items", `${index}`) ?? dict({}, at),
        );
        const items = dict({ type: "array", items: list(pair, at), minItems: 2, maxItems: 2 }, at);
        return dict({ type: "array", maxItems: 125, items }, at);
      }
      case "object":
        return this.object(def, at, path);
      case "record":
        return this.record(def.key, def.value, at, path);
      case "union":
        return (this.isOpenApi ? undefined : compactUnion(def, at)) ?? this.anyOf(def, at, path);
      case "intersection":
        return this.intersection([below(def.left, "allOf", "0"), below(def.right, "allOf", "1")], at);
      case "pipe":
        return this.pipe(def, at, path);
      case "optional": {
        if (this.propertyPaths.has(path)) return this.convert(def.inner, path);
        const inner = below(def.inner, "anyOf", "1");
        return dict({ anyOf: inner && list([dict({ not: dict({}, at) }, at), inner], at) }, at);
      }
      case "nullable":
        return this.nullable(def.inner, at, path);
      case "default": {
        const inner = this.convert(def.inner, path) ?? dict({}, at);
        const value = def.value();
        return value.kind === "leaf" && value.value === undefined
          ? copy(inner, "default")
          : put(inner, { default: value });
      }
      case "effects":
        return effectStrategy === "any" ? dict({}, at) : this.convert(def.inner, path);
      case "lazy":
        return this.convert(def.target(), path);
      default:
        return "inner" in def ? this.convert(def.inner, path) : undefined;
    }
  }

  private literal(value: Sketch, at: Site): Dict {
    if (value.kind === "hole") return dict({}, at, value.reason);
    const type = typeOfValue(value);
    if (type === "null" || type === "undefined") return dict({ type: value.kind === "list" ? "array" : "object" }, at);
    return dict(this.isOpenApi ? { type, enum: list([value], at) } : { type, const: value }, at);
  }

  private object(def: DefOf<"object">, at: Site, path: Path): Dict {
    const keywords = objectKeywords(
      def.shape(),
      at,
      (field, key) => {
        const fieldPath = [...path, "properties", key];
        this.propertyPaths.add(fieldPath);
        return this.convert(field.node(), fieldPath);
      },
      (field) => isOptional(field.node(), this.reader),
    );
    const additionalProperties =
      def.catchall && def.catchall.def.type !== "never"
        ? this.convert(def.catchall, [...path, "additionalProperties"])
        : def.passes === true || (!def.strict && this.options.removeAdditionalStrategy === "strict");
    return dict({ type: "object", ...keywords, additionalProperties }, at);
  }

  private record(key: ZodNode, value: ZodNode, at: Site, path: Path): Dict {
    const { def } = key;
    const names = def.type === "enum" && !def.native ? enumKeywords(def, at).enum : undefined;
    if (this.isOpenApi && def.type === "enum" && names) {
      const properties = dict({}, at, def.gap);
      for (const { name } of def.members) {
        if (name === undefined) properties.gap ??= "has keys that are not known";
        else properties.entries.set(name, this.convert(value, [...path, "properties", name]) ?? dict({}, at));
      }
      return dict({ type: "object", required: names, properties, additionalProperties: false }, at);
    }
    const additionalProperties = this.convert(value, [...path, "additionalProperties"]) ?? true;
    const schema = dict({ type: "object", additionalProperties }, at);
    if (this.isOpenApi) return schema;
    if (names) return put(schema, { propertyNames: dict({ enum: names }, key.at) });
    if (def.type === "opaque") return put(schema, { propertyNames: dict({}, key.at, def.reason) });
    const text = def.type === "brand" ? def.inner : key;
    if (text.def.type !== "string" || text.checks.length === 0) return schema;
    const textSchema = text === key ? stringSchema(text) : this.convert(text, path);
    return put(schema, { propertyNames: textSchema && copy(textSchema, "type") });
  }

  private anyOf(def: DefOf<"union">, at: Site, path: Path): Dict | undefined {
    const options = def.options
      .flatMap((option, index) => this.convert(option, [...path, "anyOf", `${index}`]) ?? [])
      .filter((option) => !this.options.strictUnions || option.entries.size > 0 || option.gap);
    return options.length > 0 || def.gap ? dict({ anyOf: list(options, at, def.gap) }, at) : undefined;
  }

  private intersection(sides: readonly (Dict | undefined)[], at: Site): Dict | undefined {
    let allClosed = this.options.target === "jsonSchema2019-09";
    const members = sides.flatMap((side): Sketch[] => {
      if (!side) return [];
      const nested = primitiveOf(side.entries.get("type")) === "string" ? undefined : listAt(side, "allOf");
      const isClosed =
        primitiveOf(side.entries.get(nested ? "unevaluatedProperties" : "additionalProperties")) === false;
      allClosed &&= isClosed;
      return nested?.items ?? [isClosed ? copy(side, "additionalProperties") : side];
    });
    if (members.length === 0) return undefined;
    const gap = sides.find((side) => side?.gap)?.gap;
    return dict({ allOf: list(members, at, gap), unevaluatedProperties: allClosed ? false : undefined }, at);
  }

  private pipe({ input, output }: DefOf<"pipe">, at: Site, path: Path): Dict | undefined {
    const { pipeStrategy = "all" } = this.options;
    if (pipeStrategy !== "all") return this.convert(pipeStrategy === "input" ? input : output, path);
    const first = this.convert(input, [...path, "allOf", "0"]);
    const second = this.convert(output, [...path, "allOf", first ? "1" : "0"]);
    return dict({ allOf: list([first ?? [], second ?? []].flat(), at) }, at);
  }

  private nullable(inner: ZodNode, at: Site, path: Path): Dict | undefined {
    if (inner.def.type === "opaque") return dict({}, at, inner.def.reason);
    const type = bareType(inner);
    if (type) return dict(this.isOpenApi ? { type, nullable: true } : { type: list([type, "null"], at) }, at);
    const base = this.convert(inner, this.isOpenApi ? path : [...path, "anyOf", "0"]);
    if (!base) return undefined;
    if (!this.isOpenApi) return dict({ anyOf: list([base, dict({ type: "null" }, at)], at) }, at);
    return put(base.entries.has("$ref") ? dict({ allOf: list([base], at) }, at) : base, { nullable: true }, at);
  }
}

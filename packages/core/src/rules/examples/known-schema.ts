import { isValue, jsonOf, stringOf, type Data, type Json, type ObjectData } from "../../evaluator/data.ts";
import { missesOf } from "../shared/meta-schema.ts";
import { ANNOTATIONS, DEFINITIONS, KEYWORDS } from "../shared/schema-keywords.ts";
import { targetOf } from "../shared/schema-refs.ts";
import { entriesOf, isOpen, isPresent, itemsOf } from "../shared/schema-walk.ts";
import { canMatch } from "./linear-regexp.ts";

/**
 * The known part of a schema, as plain JSON Schema for ajv. It accepts every input that the whole schema may
 * accept, so what it rejects is certain to be rejected. It holds no `$id`, `$schema` or remote `$ref`.
 */
export interface KnownSchema {
  /** Each subschema's `node` is its index in `nodes`. One that stands for a single keyword names it in `stands`. */
  readonly $defs: Readonly<Record<string, Json>>;
  readonly nodes: readonly ObjectData[];
  /** The keys in `$defs` of the root, of each union's branches and of each target of a `$ref`. */
  readonly entries: ReadonlyMap<Data, number>;
  /** Whether an item's place in a list can matter. */
  readonly hasTuples: boolean;
}

type Draft = Record<string, Json>;

/** They hold no subschema, and leaving one out only lets more inputs through. */
const ASSERTIONS: ReadonlySet<string> = new Set([
  ...["type", "enum", "const", "minimum", "maximum", "exclusiveMinimum", "exclusiveMaximum", "multipleOf"],
  ...["minLength", "maxLength", "minItems", "maxItems", "uniqueItems"],
  ...["minProperties", "maxProperties", "dependentRequired"],
]);

const WITHOUT_EFFECT: ReadonlySet<string> = new Set([...ANNOTATIONS, ...DEFINITIONS, "$id", "$anchor"]);

/** `inputsKnown`: whether the inputs that it will judge are known in full. */
export function knownSchemaOf(root: Data, inputsKnown: boolean): KnownSchema {
  // Under `not`, `if` and `oneOf`, a looser subschema can reject more. They are kept only if nothing is left out.
  const exact = inputsKnown ? new Translation(root, true) : undefined;
  return exact?.isComplete() ? exact : new Translation(root, false);
}

class Translation implements KnownSchema {
  readonly $defs: Draft = {};
  readonly nodes: ObjectData[] = [];
  readonly entries = new Map<Data, number>();
  hasTuples = false;
  private leftOut = false;
  private hidesAnnotations = false;
  private readsAnnotations = false;

  constructor(
    private readonly root: Data,
    private readonly exact: boolean,
  ) {
    this.refTo(root);
    for (const [schema, index] of this.entries) this.$defs[index] = { allOf: [{ step: true }, this.convert(schema)] };
  }

  isComplete(): boolean {
    return !this.leftOut && !(this.hidesAnnotations && this.readsAnnotations);
  }

  private refTo(schema: Data): Json {
    if (!this.entries.has(schema)) this.entries.set(schema, this.entries.size);
    return { $ref: `#/$defs/${String(this.entries.get(schema))}` };
  }

  private convert(schema: Data): Json {
    if (isValue(schema, true) || isValue(schema, false)) return isValue(schema, true);
    if (schema.kind !== "object" || schema.gap) this.leftOut = true;
    if (schema.kind !== "object") return true;

    const node = this.nodes.push(schema) - 1;
    const draft: Draft = { node };
    const allOf: Json[] = [];
    // A double `not` turns the errors of a keyword's subschemas into one error.
    const addWhole = (stands: string, part: Json): void => {
      this.hidesAnnotations = true;
      allOf.push({ node, stands, not: { not: part } });
    };
    for (const [keyword, value] of schema.entries) {
      if (!KEYWORDS.has(keyword) || WITHOUT_EFFECT.has(keyword)) continue;
      const isUsable = isPresent(value) && missesOf(keyword, value).length === 0;
      if (!isUsable || !this.add(schema, keyword, value, { draft, allOf, addWhole })) this.leftOut = true;
    }
    if (allOf.length > 0) draft.allOf = allOf;
    this.keepProtoKey(draft);

    const nullable = schema.entries.get("nullable");
    if (!nullable || isValue(nullable, false)) return draft;
    this.leftOut = true;
    return { if: { type: "null" }, else: draft };
  }

  /** ajv passes over a property named `__proto__`, and honours a pattern for it. */
  private keepProtoKey(draft: Draft): void {
    const own = Object.getOwnPropertyDescriptor(draft.properties ?? {}, "__proto__");
    if (own) draft.patternProperties = { ...(draft.patternProperties as Draft), "^__proto__$": own.value as Json };
  }

  private convertEach(map: Data): Draft {
    return Object.fromEntries([...entriesOf(map)].map(([key, schema]) => [key, this.convert(schema)]));
  }

  /** Adds what is known of one keyword. Returns whether that is all of it. */
  private add(schema: ObjectData, keyword: string, value: Data, { draft, allOf, addWhole }: Parts): boolean {
    const set = (json: Json | undefined): boolean => {
      if (json !== undefined) draft[keyword] = json;
      return json !== undefined && !isOpen(value);
    };
    if (ASSERTIONS.has(keyword)) return set(comparable(value));

    switch (keyword) {
      case "required": {
        const names = itemsOf(value).flatMap((name) => stringOf(name) ?? []);
        return set(names) && names.length === itemsOf(value).length;
      }
      case "pattern":
        return set(isUsablePattern(stringOf(value)) ? stringOf(value) : undefined);
      case "properties":
      case "dependentSchemas":
        return set(this.convertEach(value));
      case "patternProperties":
        return set([...entriesOf(value).keys()].every(isUsablePattern) ? this.convertEach(value) : undefined);
      case "additionalProperties":
        return set(declaresAllKeys(schema) ? this.convert(value) : undefined);
      case "prefixItems":
        this.hasTuples = true;
        return set(isOpen(value) ? undefined : itemsOf(value).map((item) => this.convert(item)));
      case "items":
        return set(!schema.gap && hasKnownTuple(schema) ? this.convert(value) : undefined);
      case "$ref": {
        const target = targetOf(this.root, schema);
        if (typeof target === "object") allOf.push(this.refTo(target));
        return typeof target === "object";
      }
      case "allOf":
        for (const part of itemsOf(value)) allOf.push(this.convert(part));
        return !isOpen(value);
      case "anyOf":
      case "oneOf": {
        if (isOpen(value)) return false;
        const anyOf = itemsOf(value).map((branch) => this.refTo(branch));
        addWhole(keyword, { anyOf });
        if (keyword === "oneOf" && this.exact) addWhole("overlap", { if: { anyOf }, then: { oneOf: anyOf } });
        return true;
      }
      case "propertyNames":
        addWhole(keyword, { propertyNames: this.convert(value) });
        return true;
      case "contains": {
        const hasCounts = schema.gap ?? (schema.entries.has("minContains") || schema.entries.has("maxContains"));
        if (!hasCounts) addWhole(keyword, { contains: this.convert(value) });
        return !hasCounts;
      }
      case "unevaluatedProperties":
      case "unevaluatedItems":
        this.readsAnnotations = true;
        return set(this.exact ? this.convert(value) : undefined);
      case "not":
      case "if":
      case "then":
      case "else":
        return set(this.exact ? this.convert(value) : undefined);
      default:
        // Among them `format`: no rejection for it is on record.
        return false;
    }
  }
}

interface Parts {
  readonly draft: Draft;
  readonly allOf: Json[];
  readonly addWhole: (stands: string, part: Json) => void;
}

/** The plain value, if ajv can compare inputs with it: it refuses an empty `enum`, and misreads a key named `constructor`. */
function comparable(value: Data): Json | undefined {
  const json = jsonOf(value);
  const text = JSON.stringify(json ?? null);
  return text === "[]" || text.includes('"constructor":') ? undefined : json;
}

function isUsablePattern(pattern: string | undefined): boolean {
  return pattern !== undefined && canMatch(pattern);
}

/** Whether it is known which keys `additionalProperties` applies to. */
function declaresAllKeys(schema: ObjectData): boolean {
  const isWhole = (map: Data | undefined): boolean => !map || (map.kind === "object" && !map.gap);
  const patterns = schema.entries.get("patternProperties");
  const hasMaps = isWhole(schema.entries.get("properties")) && isWhole(patterns);
  return !schema.gap && hasMaps && [...entriesOf(patterns).keys()].every(isUsablePattern);
}

/** Whether it is known which items `items` applies to. */
function hasKnownTuple(schema: ObjectData): boolean {
  const tuple = schema.entries.get("prefixItems");
  return !tuple || (tuple.kind === "array" && !tuple.gap && tuple.items.length > 0);
}

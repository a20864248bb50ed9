import type { ErrorObject } from "ajv";
import { entryOf, jsonOf, type Data, type Json, type ObjectData } from "../../evaluator/data.ts";
import { refChainOf } from "../shared/schema-refs.ts";
import { entriesOf, isOpen, isPresent, itemsOf, typesOf } from "../shared/schema-walk.ts";
import { knownSchemaOf, type KnownSchema } from "./known-schema.ts";
import { Undecided } from "./linear-regexp.ts";
import { validatorOf, type Validator } from "./validator.ts";

/** A value of an example that the schema is certain to reject. */
export interface Mismatch {
  /** `missing`: `value` is an object that lacks `key`. `extra`: `value` sits under `key`, which is not allowed. */
  readonly kind: "type" | "enum" | "missing" | "extra" | "union" | "other";
  readonly value: Data;
  readonly key?: string;
  /** The way to the value: `lines[1].quantity`. */
  readonly path: string;
  /** The subschema that rejects it; `undefined` for `false`. */
  readonly schema?: ObjectData;
  /** What the schema asks: "must be >= 1". */
  readonly demand: string;
}

/** Finds an example's mismatches, at most one for each value. `undefined` if there is no verdict. */
export type Judge = (example: Data) => Mismatch[] | undefined;

interface Setting {
  readonly root: Data;
  readonly known: KnownSchema;
  readonly validate: Validator;
}

const DEMANDS: ReadonlyMap<string, string> = new Map([
  ["overlap", "must match only one branch of `oneOf`"],
  ["propertyNames", "must have only keys that `propertyNames` allows"],
  ["contains", "must have an item that matches `contains`"],
  ["not", "must not match the schema under `not`"],
  ["false schema", "must be left out"],
]);

/** Compiling takes time for each subschema, and a few lines that reuse a constant can double them at each level. */
const MOST_SUBSCHEMAS = 2_000;

export function createJudge(root: Data, examples: readonly Data[]): Judge {
  const inputsKnown = examples.every((example) => jsonOf(example) !== undefined);
  const known = knownSchemaOf(root, inputsKnown);
  if (known.nodes.length > MOST_SUBSCHEMAS) return () => undefined;
  const setting = { root, known, validate: validatorOf(known) };
  return (example) => {
    try {
      return firstOfEachValue(mismatchesOf(root, example, "", setting));
    } catch (error) {
      // A loop of references can overflow the stack before it runs out of steps.
      if (error instanceof Undecided || error instanceof RangeError) return undefined;
      throw error;
    }
  };
}

function firstOfEachValue(mismatches: readonly Mismatch[]): Mismatch[] {
  const first = new Map<string, Mismatch>();
  for (const mismatch of mismatches) {
    const id = JSON.stringify([mismatch.path, mismatch.kind === "missing" && mismatch.key]);
    if (!first.has(id)) first.set(id, mismatch);
  }
  return [...first.values()];
}

/** The value with a stand-in for each unknown part. Errors that rest on a stand-in are dropped afterwards. */
function standIn(data: Data): Json {
  if (data.kind === "array") return data.items.map(standIn);
  if (data.kind !== "object") return data.kind === "primitive" ? data.value : data.kind === "text" ? "" : null;
  const present = [...data.entries].filter(([, entry]) => isPresent(entry));
  return Object.fromEntries(present.map(([key, entry]) => [key, standIn(entry)]));
}

function mismatchesOf(schema: Data, input: Data, inputPath: string, setting: Setting): Mismatch[] {
  const { known, validate } = setting;
  return validate(known.entries.get(schema) ?? 0, standIn(input)).flatMap((error) => {
    let value: Data | undefined = input;
    let path = inputPath;
    for (const segment of error.instancePath.split("/").slice(1)) {
      const key = segment.replaceAll("~1", "/").replaceAll("~0", "~");
      if (value?.kind === "array" && value.gap && known.hasTuples) return [];
      path = value?.kind === "array" ? `${path}[${key}]` : pathTo(path, key);
      value = value?.kind === "array" ? value.items[Number(key)] : entryOf(value, key);
    }
    return isPresent(value) ? interpret(error, value, path, setting) : [];
  });
}

function pathTo(path: string, key: string): string {
  return path ? `${path}.${key}` : key;
}

function interpret(error: ErrorObject, value: Data, path: string, setting: Setting): Mismatch[] {
  const { node, stands } = (error.parentSchema ?? {}) as { node?: number; stands?: string };
  const params = error.params as Readonly<Record<string, string | undefined>>;
  const keyword = stands ?? error.keyword;
  const schema = node === undefined ? undefined : setting.known.nodes[node];
  const found = { value, path, schema, demand: DEMANDS.get(keyword) ?? error.message?.replace("NOT", "not") ?? "" };
  const isKnown = (): boolean => jsonOf(value) !== undefined;

  switch (keyword) {
    case "if":
      return [];
    case "type":
      return [{ ...found, kind: "type" }];
    case "required":
    case "dependentRequired": {
      const key = params.missingProperty ?? "";
      return isOpen(value) || entryOf(value, key) ? [] : [{ ...found, kind: "missing", key }];
    }
    case "additionalProperties":
    case "unevaluatedProperties": {
      const key = params.additionalProperty ?? params.unevaluatedProperty ?? "";
      const extra = entryOf(value, key);
      return extra ? [{ ...found, kind: "extra", key, value: extra, path: pathTo(path, key) }] : [];
    }
    case "anyOf":
    case "oneOf": {
      // With one branch that the value can be meant for, that branch's errors say more than "none fits".
      const [branch, ...others] = itemsOf(entryOf(schema, keyword)).filter((each) => mayFit(each, value, setting.root));
      if (branch && others.length === 0) return mismatchesOf(branch, value, path, setting);
      return !branch || isKnown() ? [{ ...found, kind: "union" }] : [];
    }
    default:
      return isKnown() ? [{ ...found, kind: keyword === "enum" || keyword === "const" ? "enum" : "other" }] : [];
  }
}

/** `false` if the value's type, or its discriminating property, rules the branch out. */
function mayFit(branch: Data, value: Data, root: Data): boolean {
  return refChainOf(root, branch).every((schema) => {
    if (entryOf(schema, "nullable") && jsonOf(value) === null) return true;
    const types = jsonOf(entryOf(schema, "type")) === undefined ? [] : typesOf(schema);
    const type = typeOf(value);
    if (types.length > 0 && !types.some((each) => each.replace("integer", "number") === type)) return false;
    return [...entriesOf(entryOf(schema, "properties"))].every(([key, property]) => {
      const tag = entryOf(property, "const");
      const given = entryOf(value, key);
      return (
        tag?.kind !== "primitive" || given?.kind !== "primitive" || given.value === tag.value || given.value === null
      );
    });
  });
}

function typeOf(value: Data): string {
  if (value.kind === "primitive") return value.value === null ? "null" : typeof value.value;
  return value.kind === "text" ? "string" : value.kind;
}

import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { dataFrom, hideParts, MORE, UNKNOWN } from "../../../../../test/support/data.ts";
import { createJudge } from "./mismatches.ts";

function judge(schema: unknown, input: unknown) {
  const example = dataFrom(input);
  return createJudge(dataFrom(schema), [example])(example)?.map(({ kind, path }) => `${kind} ${path}`.trim());
}

const of = (a: unknown, more = {}) => ({ type: "object", properties: { a }, ...more });

describe("schemas that could hang or crash a validator", () => {
  test("a pattern that backtracks exponentially is decided", () => {
    expect(judge(of({ pattern: "^(a+)+$" }), { a: `${"a".repeat(5000)}!` })).toEqual(["other a"]);
  });

  test("a pattern with a lookahead, or none at all, is left out", () => {
    expect(judge(of({ pattern: "^(?=(a+)+$)", maxLength: 9 }), { a: `${"a".repeat(99)}!` })).toEqual(["other a"]);
    expect(judge(of({ pattern: "^(?=(a+)+$)" }), { a: `${"a".repeat(99)}!` })).toEqual([]);
    expect(judge(of({ pattern: "(" }), { a: "b" })).toEqual([]);
  });

  test("two patterns are kept apart", () => {
    const schema = { properties: { a: { pattern: "^a$" }, b: { pattern: "^b$" } } };
    expect(judge(schema, { a: "a", b: "a" })).toEqual(["other b"]);
  });

  test("a letter that only some dialects take for \\w gets no verdict", () => {
    expect(judge(of({ pattern: "^\\w+$" }), { a: "José" })).toBeUndefined();
  });

  test("a loop of references gets no verdict", () => {
    const $defs = { x: { $ref: "#/$defs/y" }, y: { $ref: "#/$defs/x" } };
    expect(judge(of({ $ref: "#/$defs/x" }, { $defs }), { a: 1 })).toBeUndefined();
    expect(judge(of({ anyOf: [{ $ref: "#/properties/a" }] }), { a: 1 })).toBeUndefined();
  });

  test("references that double at each level get no verdict", () => {
    const level = (n: number) => [n, { allOf: [{ $ref: `#/$defs/${n + 1}` }, { $ref: `#/$defs/${n + 1}` }] }];
    const $defs = { ...Object.fromEntries(Array.from({ length: 60 }, (_, n) => level(n))), 60: { type: "string" } };
    expect(judge(of({ $ref: "#/$defs/0" }, { $defs }), { a: 1 })).toBeUndefined();
  });

  test("a schema that doubles at each level gets no verdict once it is too large to compile", () => {
    const doubled = (levels: number): unknown =>
      levels === 0 ? { type: "string" } : { properties: { a: doubled(levels - 1), b: doubled(levels - 1) } };
    expect(judge(of({ type: "string" }, { allOf: [doubled(6)] }), { a: 1 })).toEqual(["type a"]);
    expect(judge(of({ type: "string" }, { allOf: [doubled(11)] }), { a: 1 })).toBeUndefined();
  });

  test("a recursive schema is followed", () => {
    expect(judge(of({ $ref: "#" }), { a: { a: { a: 1 } } })).toEqual(["type a.a.a"]);
  });

  test("a remote or dangling reference accepts anything, and the rest is judged", () => {
    expect(judge(of({ $ref: "https://schemas.invalid/a.json" }, { required: ["b"] }), { a: 1 })).toEqual(["missing"]);
    expect(judge(of({ $ref: "#/$defs/gone" }), { a: 1 })).toEqual([]);
  });

  test("a draft-07 label and duplicate ids change nothing", () => {
    const properties = { a: { $id: "same", type: "string" }, b: { $id: "same", type: "number" } };
    const schema = { $schema: "http://json-schema.org/draft-07/schema#", $id: "same", properties };
    expect(judge(schema, { a: "x", b: "x" })).toEqual(["type b"]);
  });

  test("keys of Object.prototype are ordinary keys", () => {
    const properties = JSON.parse(`{ "__proto__": { "type": "string" }, "constructor": { "type": "string" } }`);
    const schema = { properties, additionalProperties: false };
    expect(judge(schema, JSON.parse(`{ "__proto__": "x" }`))).toEqual([]);
    expect(judge(schema, JSON.parse(`{ "__proto__": 1 }`))).toEqual(["type __proto__"]);
    expect(judge({ required: ["toString"] }, {})).toEqual(["missing"]);
    expect(judge(of({ const: { b: 1 } }), { a: { valueOf: 1 } })).toEqual(["enum a"]);
    expect(judge(of({ const: { constructor: {} } }), { a: { constructor: {} } })).toEqual([]);
  });

  test("OpenAPI's nullable lets null through", () => {
    expect(judge(of({ type: "string", enum: ["x"], nullable: true }), { a: null })).toEqual([]);
    expect(judge(of({ nullable: true, anyOf: [{ type: "string" }] }), { a: null })).toEqual([]);
    expect(judge(of({ type: "string", nullable: true }), { a: 1 })).toEqual(["type a"]);
  });

  test("a keyword that is itself invalid is left out", () => {
    expect(judge(of({ type: "int", enum: [], required: true, items: [{}], minimum: 2 }), { a: 1 })).toEqual([
      "other a",
    ]);
  });
});

describe("partly known data", () => {
  test("the known parts are judged", () => {
    const schema = { properties: { a: { type: "string", description: UNKNOWN }, b: UNKNOWN, [MORE]: 1 } };
    expect(judge(schema, { a: 1, b: 1, c: UNKNOWN, [MORE]: 1 })).toEqual(["type a"]);
  });

  test("branches that differ only in format may not overlap", () => {
    const oneOf = [{ format: "date" }, { format: "email" }];
    expect(judge(of({ oneOf }), { a: "2027-01-04" })).toEqual([]);
  });
});

describe("against plain ajv", () => {
  const key = fc.constantFrom("a", "b");
  const plain = { noNullPrototype: true };
  const { input } = fc.letrec((tie) => ({
    input: fc.oneof(
      { maxDepth: 2 },
      fc.constantFrom(null, true, 0, 1, 2.5, "", "a", "bb"),
      fc.array(tie("input"), { maxLength: 3 }),
      fc.dictionary(key, tie("input"), plain),
    ),
  }));
  const assertion = fc.constantFrom<object>(
    ...["string", "integer", "object", "array", ["number", "null"]].map((type) => ({ type })),
    ...[{ enum: ["a", 1] }, { const: null }, { const: "a" }, { minimum: 1 }, { maxLength: 1 }, { pattern: "^a" }],
    ...[{ required: ["a"] }, { required: ["a", "b"] }, { minItems: 2 }, { uniqueItems: true }, { minProperties: 1 }],
    ...[{ additionalProperties: false }, { dependentRequired: { a: ["b"] } }],
  );
  const { schema } = fc.letrec<{ schema: object; part: object }>((tie) => {
    const list = fc.array(tie("schema"), { minLength: 1, maxLength: 2 });
    const holding = (keywords: string[], value: fc.Arbitrary<unknown>) =>
      fc.tuple(fc.constantFrom(...keywords), value).map(([keyword, held]) => ({ [keyword]: held }));
    return {
      part: fc.oneof(
        { maxDepth: 2 },
        assertion,
        holding(["items", "additionalProperties", "not", "propertyNames"], tie("schema")),
        holding(["anyOf", "oneOf", "allOf", "prefixItems"], list),
        holding(["properties", "properties", "patternProperties"], fc.dictionary(key, tie("schema"), plain)),
        fc.record({ if: tie("schema"), then: tie("schema"), else: tie("schema") }, plain),
      ),
      schema: fc.array(tie("part"), { minLength: 1, maxLength: 2 }).map((parts) => Object.assign({}, ...parts)),
    };
  });
  const inputs = fc.array(input, { minLength: 8, maxLength: 8 });
  const compile = (json: object) => new Ajv2020({ strict: false, meta: false, validateSchema: false }).compile(json);

  test("known data gets the same verdict", () => {
    const agrees = fc.property(schema, inputs, (json, values) => {
      const validate = compile(json);
      for (const value of values) expect(judge(json, value)?.length === 0).toBe(validate(value));
    });
    fc.assert(agrees, { seed: 7, numRuns: 150 });
  });

  test("hiding parts of a schema or of a valid input brings no mismatch", () => {
    const choices = fc.array(fc.nat(7), { minLength: 20, maxLength: 20 });
    const staysClean = fc.property(schema, inputs, choices, choices, (json, values, inSchema, inInput) => {
      const validate = compile(json);
      for (const value of values.filter((each) => validate(each))) {
        expect(judge(hideParts(json, [...inSchema]), value)).toEqual([]);
        expect(judge(json, hideParts(value, [...inInput]))).toEqual([]);
      }
    });
    fc.assert(staysClean, { seed: 7, numRuns: 150 });
  });
});

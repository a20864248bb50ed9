import { describe, expect, test } from "vitest";
import { dataFrom, MORE, UNKNOWN } from "../../../../../test/support/data.ts";
import { exceedsStrictLimits } from "./strict-limits.ts";
import { editsToMakeStrict } from "./strict-subset.ts";

const closed = (properties: object, more = {}) => ({
  type: "object",
  properties,
  additionalProperties: false,
  ...more,
});
const editsFor = (schema: object) => editsToMakeStrict(dataFrom(schema));

describe("editsToMakeStrict", () => {
  test("has nothing to do for an accepted schema", () => {
    const a = { type: "array", minItems: 1, items: { type: "string", format: "date", description: UNKNOWN } };
    expect(editsFor(closed({ a, b: { $ref: "#/$defs/b" } }, { $defs: { b: { enum: [1, 2] } } }))).toEqual([]);
  });

  test("closes each object, and moves bounds into the description", () => {
    const age = { type: "integer", minimum: 0, maximum: 9, description: "Age" };
    const guest = { type: "object", properties: { age } };
    expect(editsFor({ type: "object", properties: { guest } })).toMatchObject([
      { key: "additionalProperties", value: false },
      { key: "additionalProperties", value: false },
      { kind: "remove" },
      { kind: "remove" },
      { key: "description", value: "Age. At least 0, at most 9." },
    ]);
  });

  test.each(
    Object.entries({
      "an unknown property": UNKNOWN,
      "an unknown rest": { type: "string", [MORE]: 1 },
      "an unconfirmed keyword": { type: "string", maxLength: 9 },
      "an unlisted format": { type: "string", format: "cuid" },
      "a large repeat": { type: "string", pattern: "^a{1,900}$" },
      "a lookahead": { type: "string", pattern: "^(?!a)" },
      "a free-form object": { type: "object" },
      "a record": { type: "object", additionalProperties: { type: "string" } },
      "a list of anything": { type: "array" },
      "no type": { description: "Anything." },
      "a true schema": true,
      "an invalid type": { type: "int" },
      oneOf: { oneOf: [{ type: "string" }] },
      "a type beside anyOf": { type: "string", anyOf: [{ const: "a" }] },
      "open parts of allOf": { allOf: [{ type: "object", properties: { b: { type: "string" } } }] },
      recursion: { $ref: "#" },
      "a dangling reference": { $ref: "#/$defs/gone" },
      "a bound with an unknown description": { type: "number", minimum: 0, description: UNKNOWN },
    }),
  )("gives up on %s", (_, a) => {
    expect(editsFor(closed({ a }))).toBeUndefined();
  });
});

describe("exceedsStrictLimits", () => {
  const many = (count: number, schema: object) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`p${index}`, schema]));
  const exceeds = (...schemas: object[]) => exceedsStrictLimits(schemas.map(dataFrom));
  const text = { type: "string" };

  test("counts schemas", () => {
    expect(exceeds(...Array(20).fill(closed({})))).toBe(false);
    expect(exceeds(...Array(21).fill(closed({})))).toBe(true);
  });

  test("sums optional parameters over schemas, nested ones too", () => {
    expect(exceeds(closed(many(12, text)), closed(many(12, text)))).toBe(false);
    expect(exceeds(closed(many(12, text)), closed({ inner: closed(many(12, text)) }))).toBe(true);
  });

  test("counts a union each time that a reference uses it", () => {
    const $defs = { a: { type: ["string", "null"] } };
    expect(exceeds(closed(many(16, { $ref: "#/$defs/a" }), { $defs }))).toBe(false);
    expect(exceeds(closed(many(17, { $ref: "#/$defs/a" }), { $defs }))).toBe(true);
  });

  test("ends on a recursive schema", () => {
    expect(exceeds(closed({ a: { $ref: "#" } }, { required: ["a"] }))).toBe(true);
  });
});

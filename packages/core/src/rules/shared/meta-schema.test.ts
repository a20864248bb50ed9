import { Ajv2020 } from "ajv/dist/2020.js";
import fc from "fast-check";
import { expect, test } from "vitest";
import { dataFrom, hideParts } from "../../../../../test/support/data.ts";
import { metaFaultsOf } from "./meta-schema.ts";
import { KEYWORDS } from "./schema-keywords.ts";

const ajv = new Ajv2020({ validateFormats: false });
const isValid = ajv.getSchema("https://json-schema.org/draft/2020-12/schema")!;
const published = Object.values(ajv.schemas).flatMap((meta) =>
  Object.keys((meta!.schema as { properties: object }).properties),
);

const leaves = [
  ...[true, false, null, 0, 1, -1, 1.5, "", "a", "string", "int", "a#b", "a#", "1a"],
  ...[[], ["a"], ["a", "a"], ["string", "null"], ["null", "null"], [1], [{}], [true], [[]]],
  ...[{}, { a: true }, { a: 1 }, { a: {} }, { a: ["b"] }, { a: ["b", "b"] }, { a: [1] }, { type: "int" }],
];
const { schema } = fc.letrec((tie) => ({
  value: fc.oneof(
    { maxDepth: 3 },
    fc.constantFrom(...leaves),
    tie("schema"),
    fc.array(tie("schema"), { maxLength: 2 }),
    fc.record({ a: tie("schema") }, { noNullPrototype: true }),
  ),
  schema: fc.dictionary(fc.constantFrom(...published, "nullable"), tie("value"), { maxKeys: 2, noNullPrototype: true }),
}));

const passes = (json: unknown) => metaFaultsOf(dataFrom(json)).length === 0;

test("the keywords are those of the published meta-schema", () => {
  expect([...KEYWORDS.keys()].sort()).toEqual(published.sort());
});

test("every keyword gets ajv's verdict on every kind of value", () => {
  const schemas = published.flatMap((keyword) => leaves.map((leaf) => ({ [keyword]: leaf })));
  expect(schemas.filter((json) => passes(json) !== isValid(json))).toEqual([]);
});

test("nested schemas get ajv's verdict", () => {
  const schemas = fc.sample(schema, { seed: 2020, numRuns: 5000 });
  expect(schemas.filter((json) => passes(json) !== isValid(json))).toEqual([]);
  expect(schemas.filter(passes).length).toBeGreaterThan(1000);
  expect(schemas.filter(passes).length).toBeLessThan(4000);
});

test("hiding parts of a valid schema brings no fault", () => {
  const valid = schema.filter((json) => isValid(json) === true);
  const hidden = fc.property(valid, fc.array(fc.nat(4)), (json, choices) => passes(hideParts(json, choices)));
  fc.assert(hidden, { seed: 2020, numRuns: 1000 });
});

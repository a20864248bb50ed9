import { testRule } from "../../../../../test/support/rule-tester.ts";
import { withSchema } from "../../../../../test/support/schemas.ts";
import rule from "./no-loose-schema.ts";

const having = (properties: string) => withSchema(`{ type: "object", properties: { ${properties} }, required: [] }`);

testRule(rule, {
  valid: {
    "typed parameters": having(
      `a: { enum: [1] }, b: { anyOf: [{ type: "string" }] }, c: { $ref: "#" }, d: { type: "array", items: { type: "string" } }`,
    ),
    "unknown parts": having(
      `a: load(), b: { ...load() }, c: { type: "array", items: load() }, d: { enum: [...load()] }`,
    ),
    "a value that is meant to be anything": having(`a: { description: "Any JSON value to store." }`),
    "a branch that only narrows": having(
      `a: { properties: { b: { type: "array", items: { const: 1 } } }, anyOf: [{ properties: { b: { minItems: 1 } } }] }`,
    ),
    "no parameters": withSchema(`{ type: "object", properties: {} }`),
    "parameters that say they are optional": withSchema(
      `{ type: "object", properties: { a: { type: "number", default: 1 }, b: { type: "string", description: "Optional note." } } }`,
    ),
    "a listing, whose parameters are filters": `export const a = { name: "list_rooms", input_schema: { type: "object", properties: { city: { type: "string" } } } };`,
    "a required flag, which is a fault of its own": withSchema(
      `{ type: "object", properties: { a: { type: "string", required: true } } }`,
    ),
    "any list as one alternative": having(`a: { anyOf: [{ type: "string" }, { type: "array" }] }`),
    "a converter's schema with nothing required": withSchema(
      `{ $schema: "http://json-schema.org/draft-07/schema#", type: "object", properties: { a: { type: "string" } } }`,
    ),
    "values in prose and in an enum": having(`a: { type: "string", enum: ["x", "y"], description: "One of: x, y." }`),
    "sample values": having(`a: { type: "string", description: "A branch, such as main or dev." }`),
  },
  invalid: {
    "no type": { code: having(`«a»: { description: "The size." }`), messageId: "noType" },
    "no items": { code: having(`«a»: { type: "array" }`), messageId: "noItems" },
    "items of any type": { code: having(`«a»: { type: "array", items: {} }`), messageId: "noItems" },
    "no required list": {
      code: withSchema(`{ type: "object", «properties»: { city: { type: "string" } } }`),
      messageId: "noRequired",
    },
    "an empty enum": { code: having(`a: { type: "string", enum: «[]» }`), messageId: "emptyEnum" },
    "values in prose": {
      code: having(`status: { type: "string", description: «"One of: open, closed."» }`),
      message:
        "`status` lists its values (`open` or `closed`) only in prose, so the schema accepts any string. Move them to `enum` so they can be checked.",
    },
  },
});

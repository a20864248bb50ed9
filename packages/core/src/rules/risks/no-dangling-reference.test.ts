import { testRule } from "../../../../../test/support/rule-tester.ts";
import { withProperties, withSchema } from "../../../../../test/support/schemas.ts";
import rule from "./no-dangling-reference.ts";

const object = (keys: string) => withSchema(`{ type: "object", ${keys} }`);
const pier = (ref: string) => object(`properties: { from: { $ref: ${ref} } }, $defs: { pier: { type: "string" } }`);

testRule(rule, {
  valid: {
    "a declared name": object(`properties: { city: {} }, required: ["city"]`),
    "a name that the parent declares": withProperties(
      `at: { properties: { a: {}, b: {} }, anyOf: [{ required: ["a"] }, { not: { required: ["b"] } }] }`,
    ),
    "a name that another part of allOf declares": object(
      `properties: { at: { allOf: [{ $ref: "#/$defs/a" }, { required: ["b"] }] } }, $defs: { a: { properties: { b: {} } } }`,
    ),
    "a name that an unknown spread may declare": object(`properties: { ...load() }, required: ["city"]`),
    "a key of a record": object(`additionalProperties: { type: "string" }, required: ["en"]`),
    "references that lead somewhere": object(`
      properties: { a: { $ref: "#" }, b: { $ref: "#/$defs/a~1b%20c" }, c: { $ref: "#/properties/a" }, d: { $ref: "#pier" } },
      $defs: { "a/b c": { $anchor: "pier" } }`),
    "a reference into unknown definitions": object(`properties: { a: { $ref: "#/$defs/a" } }, $defs: load()`),
    "a reference by id": withProperties(`a: { $id: "Node", items: { $ref: "Node" } }`),
    "a URL": pier(`"https://schemas.invalid/pier.json"`),
    "a parameter named $ref": withProperties(`at: { properties: { $ref: { type: "string" } } }`),
  },
  invalid: {
    "a misspelt name": {
      code: object(`properties: { order_id: {} }, required: [«"orderId"»]`),
      message:
        "`orderId` is required, but the input schema does not declare it. Claude may leave it out or guess its form. Declare it, or take it out of `required`.",
      suggestions: [{ output: object(`properties: { order_id: {} }, required: ["order_id"]`) }],
    },
    "a name whose nearest is required already": {
      code: object(`properties: { city: {} }, required: ["city", «"cty"»]`),
      suggestions: [],
    },
    "a name that Object.prototype has": { code: object(`properties: {}, required: [«"constructor"»]`) },
    "a name in a branch": { code: withProperties(`at: { properties: { a: {} }, anyOf: [{ required: [«"b"»] }] }`) },
    "a name of the outer object": {
      code: withProperties(`city: {}, at: { type: "object", properties: {}, required: [«"city"»] }`),
    },
    "a misspelt definition": {
      code: pier(`«"#/$defs/peir"»`),
      messageId: "brokenRef",
      suggestions: [{ output: pier(`"#/$defs/pier"`) }],
    },
    "the older keyword": { code: pier(`«"#/definitions/pier"»`), suggestions: ["useNearest"] },
    "a bare name": { code: pier(`«"pier"»`), suggestions: ["useNearest"] },
    "definitions that a copy leaves behind": {
      code: withSchema(
        "«copy(crossing)»",
        "",
        `import { crossing } from "./crossing.js";
const copy = ({ properties }) => ({ type: "object", properties });`,
      ),
      files: {
        "crossing.ts": `export const crossing = { properties: { from: { $ref: "#/$defs/pier" } }, $defs: { pier: {} } };`,
      },
      messageId: "brokenRef",
    },
    "no definitions": { code: withProperties(`a: { $ref: «"#/components/schemas/A"» }`), suggestions: [] },
  },
});

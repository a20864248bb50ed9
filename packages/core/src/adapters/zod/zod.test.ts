import { describe, expect, test } from "vitest";
import { THROWS, toolFile, UNKNOWN, withEngine } from "../../../../../test/sdks/zod/harness.ts";
import { lintFiles } from "../../../../../test/support/project.ts";

function derive(schema: string, zod = "4.7.2", conversion = "z.toJSONSchema", before = "") {
  return withEngine(zod ? { zod } : {}, (run) => run(toolFile(before, `${conversion}(${schema})`)));
}

function errors(text: string, zod = "4.7.2") {
  return lintFiles({ "a.ts": text }, { versions: { zod } })
    .filter(({ severity }) => severity === "error")
    .map(({ excerpt }) => excerpt);
}

describe("what is not known stays local", () => {
  test("an unknown method hides its node alone", () => {
    const schema = `z.object({ a: z.string().openapi({}).describe("A"), b: z.number(), c: load(), d: z.foo().optional() })`;
    expect(derive(schema)).toMatchObject({
      properties: { a: { description: "A", [UNKNOWN]: UNKNOWN }, b: { type: "number" }, c: UNKNOWN, d: UNKNOWN },
      required: ["b", UNKNOWN],
    });
  });

  test("an unknown argument hides its keyword alone", () => {
    const schema = `z.object({ a: z.string().min(1).max(load()).describe(load()), b: z.enum(load()) })`;
    expect(derive(schema, "3.25.76", "zodToJsonSchema").properties).toEqual({
      a: { type: "string", minLength: 1, maxLength: UNKNOWN, description: UNKNOWN },
      b: { type: "string", enum: UNKNOWN },
    });
  });

  test.each([
    "z.object({ a: z.date() }).extend(load())",
    "z.object({ a: z.date() }).omit(load())",
    "z.object({ a: z.date().foo() })",
    "z.object({ a: z.string() }).and(load())",
    "z.object({ a: z.date() }), load()",
    "z.object({ a: z.date() }), { override() {}, unrepresentable: 'any' }",
  ])("%s is no fault", (args) => {
    expect(errors(toolFile("", `z.toJSONSchema(${args})`))).toEqual([]);
  });
});

describe("versions", () => {
  const nullable = "z.object({ a: z.string().nullable() })";

  test("a part on which the possible releases disagree is unknown", () => {
    expect(derive(nullable, "^4.5.0").properties.a).toEqual({ type: ["string", "null"] });
    expect(derive(nullable, "^4.1.0").properties.a).toEqual({ type: UNKNOWN, anyOf: UNKNOWN });
  });

  test("a failure needs all of them", () => {
    const schema = "z.object({ a: z.string().default(undefined) })";
    expect(derive(schema, "~4.1.0")).toBe(THROWS);
    expect(derive(schema, "^4.1.0")).not.toBe(THROWS);
  });

  test("the wrong major for a converter fails, unless the major is open", () => {
    expect(derive(nullable, "4.7.2", "zodToJsonSchema")).toBe(THROWS);
    expect(derive(nullable, "3.25.76")).toBe(THROWS);
    expect(derive(nullable, "", "zodToJsonSchema")).toMatchObject({ type: "object" });
  });

  test("Zod 4.3 names a base64 encoding only for the function", () => {
    expect(derive("z.base64()", "4.3.6").contentEncoding).toBe("base64");
    expect(derive("z.string().base64()", "4.3.6").contentEncoding).toBeUndefined();
  });

  test("Zod 3 gave an array its element's description until 3.24", () => {
    const schema = `z.string().describe("A").array()`;
    expect(derive(schema, "3.23.8", "zodToJsonSchema").description).toBe("A");
    expect(derive(schema, "3.24.1", "zodToJsonSchema").description).toBeUndefined();
  });
});

describe("code that chooses its converter", () => {
  test.each([
    `return "_zod" in schema ? z.toJSONSchema(schema) : zodToJsonSchema(schema);`,
    `return schema._zod ? z.toJSONSchema(schema) : zodToJsonSchema(schema);`,
    `if (typeof z.toJSONSchema === "function") return z.toJSONSchema(schema); return zodToJsonSchema(schema);`,
    `if (typeof schema.toJSONSchema === "function") return schema.toJSONSchema(); return zodToJsonSchema(schema);`,
    `try { return z.toJSONSchema(schema); } catch { return zodToJsonSchema(schema); }`,
    `const json = zodToJsonSchema(schema); return json.type ? json : z.toJSONSchema(schema);`,
  ])("%s", (body) => {
    const file = toolFile(`function convert(schema) { ${body} }`, "convert(z.object({ a: z.string() }))");
    expect(errors(file, "3.25.76")).toEqual([]);
    expect(errors(file, "4.7.2")).toEqual([]);
  });

  test("a throw that is caught is no fault", () => {
    const convert = `function convert(s) { try { return z.toJSONSchema(s); } catch { return { type: "object" }; } }`;
    expect(errors(toolFile(convert, "convert(z.object({ a: z.date() }))"))).toEqual([]);
  });
});

describe("imports", () => {
  test.each([
    [`import z from "zod";`, "z.object({ a: z.string().min(1).optional() })"],
    [`import * as z from "zod/v4";`, "z.object({ a: z.string().min(1).optional() })"],
    [`const { z } = require("zod");`, "z.object({ a: z.string().min(1).optional() })"],
    [`import z, { object as o, string } from "zod";`, "o({ a: string().min(1).optional() })"],
    [`import * as z from "zod/mini";`, "z.partial(z.object({ a: z.string().check(z.minLength(1)) }))"],
  ])("%s", (imports, schema) => {
    const file = `${imports} export const t = { name: "t", input_schema: z.toJSONSchema(${schema}) };`;
    const derived = withEngine({ zod: "4.7.2" }, (run) => run(file));
    expect(derived.properties).toEqual({ a: { type: "string", minLength: 1 } });
    expect(derived.required).toBeUndefined();
  });
});

describe("the program's own use of a schema", () => {
  test("a getter makes it recursive", () => {
    const before = "const Node = z.object({ get kids() { return z.array(Node); } });";
    expect(derive("Node", "4.7.2", "z.toJSONSchema", before).properties.kids.items).toEqual({ $ref: "#" });
  });

  test("members give its parts back", () => {
    const before = `enum Unit { C, F }
      const Mode = z.enum(["on", "off"]).describe("Mode");
      const Base = z.object({ unit: z.nativeEnum(Unit) });`;
    const schema = `z.object({ ...Base._def.shape(), mode: z.literal(Mode.enum.on).describe(\`\${Mode.description}: \${Mode.options.join("/")}\`) })`;
    expect(derive(schema, "3.25.76", "zodToJsonSchema", before).properties).toEqual({
      unit: { type: "number", enum: [0, 1] },
      mode: { type: "string", const: "on", description: "Mode: on/off" },
    });
  });

  test("the result can be changed", () => {
    const before = `const { $schema, ...json } = z.object({ a: z.null() }).toJSONSchema(); delete json.required;`;
    expect(derive("json", "4.7.2", "", before)).toEqual({
      type: "object",
      properties: { a: { type: "null" } },
      additionalProperties: false,
    });
  });
});

describe.each(["3.25.76", "4.7.2"])("settings that Zod %s parses", (zod) => {
  const forcing = (field: string, model: string) => `import Anthropic from "@anthropic-ai/sdk";
    import { z } from "zod";
    const Settings = z.object({ MODEL: ${field} });
    new Anthropic().messages.create({ model: ${model}, max_tokens: 1, messages: [],
      tools: [{ name: "t", input_schema: { type: "object" } }], tool_choice: { type: "any" } });`;
  const withDefault = `z.string().min(1).default("claude-opus-5-5")`;

  test.each([
    [withDefault, "Settings.parse(process.env).MODEL"],
    [withDefault, "Settings.safeParse(process.env).data.MODEL"],
    [withDefault, "Settings.parse({}).MODEL"],
    ["z.string().optional()", `Settings.parse(process.env).MODEL ?? "claude-opus-5-5"`],
  ])("%s gives %s its default", (field, model) => {
    expect(errors(forcing(field, model), zod)).toHaveLength(1);
  });

  test.each([
    [withDefault, `Settings.parse({ MODEL: "claude-sonnet-5" }).MODEL`],
    [`${withDefault}.transform(pick)`, "Settings.parse(process.env).MODEL"],
  ])("%s does not give %s its default", (field, model) => {
    expect(errors(forcing(field, model), zod)).toEqual([]);
  });
});

describe("a finding's place", () => {
  test.each([
    [`z.object({ a: z.coerce.date().optional().describe("A") })`, "z.coerce.date()"],
    [`z.object({ "a[]": z.string() })`, '"a[]"'],
    ["z.union([z.object({}), z.object({ a: z.null() })])", "z.union([z.object({}), z.object({ a: z.null() })])"],
    [`z.object({ a: z.array(z.tuple([z.null()])) }), { target: "draft-7" }`, "z.tuple([z.null()])"],
  ])("%s", (args, excerpt) => {
    expect(errors(toolFile("", `z.toJSONSchema(${args})`))).toEqual([excerpt]);
  });
});

describe.each([
  ["4.7.2", "z.toJSONSchema"],
  ["3.25.76", `((s) => zodToJsonSchema(s, { $refStrategy: "none" }))`],
])("the work is bounded in Zod %s", (zod, conversion) => {
  test.each([
    "for (let i = 0; i < 60; i++) s = z.object({ a: s, b: s });",
    "for (let i = 0; i < 60; i++) s = s.and(s);",
    "for (let i = 0; i < 60; i++) s = s.or(s); s = z.object({ s });",
    "for (let i = 0; i < 5000; i++) s = s.optional();",
    "for (let i = 0; i < 5000; i++) s = s.extend({ ['k' + i]: z.string() });",
    "const more = () => z.object({ a: z.lazy(more) }); s = more();",
  ])("%s", (growth) => {
    expect(derive("s", zod, conversion, `let s = z.object({ a: z.string() }); ${growth}`)).toBe(UNKNOWN);
  });
});

import { toJsonSchema } from "@langchain/core/utils/json_schema";
import fc from "fast-check";
import { beforeAll, describe, expect, test, vi } from "vitest";
import { toJsonSchema as xsschema } from "xsschema";
import { z as z47 } from "zod";
import { z as mini } from "zod/mini";
import { z as z3 } from "zod-3.25";
import { z as z4in3 } from "zod-3.25/v4";
import { z as z41 } from "zod-4.1";
import { zodToJsonSchema } from "zod-to-json-schema";
import { fuzzSettings } from "../../support/fuzz.ts";
import { programs } from "./generate.ts";
import { build, sent, THROWS, toolFile, UNKNOWN, withEngine } from "./harness.ts";

const settings = fuzzSettings(80);

beforeAll(() => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  return () => warn.mockRestore();
});

/** Checks that the engine derives exactly what the real converter gives, for each generated program. */
function agrees(version, z, source, file, convert) {
  withEngine({ zod: version }, (derive) => {
    const property = fc.property(source, (generated: string) => {
      const built = build(generated, z);
      fc.pre(built !== undefined);
      expect(derive(file(built.program))).toEqual(sent(() => convert(built.schema)));
    });
    fc.assert(property, settings);
  });
}

const ZOD_4 = [
  ["4.7.2", z47, "zod"],
  ["4.1.12", z41, "zod"],
  ["3.25.76", z4in3, "zod/v4"],
] as const;

describe.each(ZOD_4)("z.toJSONSchema of Zod %s", (version, z, module) => {
  test.each([
    {},
    { reused: "ref" },
    { target: "draft-7", io: "input" },
    { io: "input" },
    { target: "draft-7", io: "input", reused: "ref", unrepresentable: "any" },
    ...(version === "4.7.2" ? [{ target: "openapi-3.0" }, { target: "draft-04" }] : []),
  ])("with %j", (options) => {
    const file = (program) => toolFile(program, `z.toJSONSchema(schema, ${JSON.stringify(options)})`, module);
    agrees(version, z, programs(4, { ids: true }), file, (schema) => z.toJSONSchema(schema, options));
  });
});

describe("zodToJsonSchema", () => {
  test.each([
    undefined,
    "Name",
    { $refStrategy: "none" },
    { strictUnions: true, pipeStrategy: "input" },
    { target: "openApi3", $refStrategy: "relative" },
    { target: "jsonSchema2019-09", name: "Title", nameStrategy: "title", removeAdditionalStrategy: "strict" },
    { $refStrategy: "seen", effectStrategy: "any", pipeStrategy: "output", dateStrategy: "format:date" },
  ])("with %j", (options) => {
    const file = (program) => toolFile(program, `zodToJsonSchema(schema, ${JSON.stringify(options)})`);
    agrees("3.25.76", z3, programs(3), file, (schema) => zodToJsonSchema(schema, options));
  });
});

describe("LangChain's converter", () => {
  const file = (program) => `import { z } from "zod";
    import { tool } from "@langchain/core/tools";
    ${program}
    export const t = tool(() => "", { name: "t", description: "d", schema: z.object({ input: schema, more: schema }) });`;

  test.each([
    ["4.7.2", z47, 4],
    ["3.25.76", z3, 3],
  ] as const)("with Zod %s", (version, z, major) => {
    agrees(version, z, programs(major), file, (schema) => toJsonSchema(z.object({ input: schema, more: schema })));
  });
});

describe("xsschema", () => {
  async function expectSame(version, { program, schema }, module = "zod") {
    const [outcome] = await Promise.allSettled([xsschema(schema)]);
    const real = sent(() => {
      if (outcome.status === "rejected") throw outcome.reason;
      return outcome.value;
    });
    const file = `import { toJsonSchema } from "xsschema"; ${toolFile(program, "await toJsonSchema(schema)", module)}`;
    expect(withEngine({ zod: version, xsschema: "0.4.4" }, (derive) => derive(file))).toEqual(real);
  }

  test.each([
    ["4.7.2", z47, 4],
    ["3.25.76", z3, 3],
  ] as const)("with Zod %s", (version, z, major) => {
    const property = fc.asyncProperty(programs(major), (generated) =>
      expectSame(version, build(generated, z) ?? fc.pre(false)),
    );
    return fc.assert(property, settings);
  });

  test("with Zod Mini, which can't convert itself", () => {
    const program = `const schema = z.object({ id: z.string(), days: z._default(z.number(), 3) });`;
    return expectSame("4.7.2", build(program, mini), "zod/mini");
  });
});

/** Whether nothing that is claimed to be known contradicts the real output. */
function allows(derived, real): boolean {
  if (derived === UNKNOWN) return true;
  if (typeof derived !== "object" || derived === null || typeof real !== "object" || real === null)
    return derived === real;
  if (Array.isArray(derived)) {
    if (derived.includes(UNKNOWN) && derived.length !== real.length) return Array.isArray(real);
    return derived.length === real.length && derived.every((item, index) => allows(item, real[index]));
  }
  const keys = UNKNOWN in derived ? Object.keys(derived) : [...Object.keys(derived), ...Object.keys(real)];
  return keys.every((key) => allows(derived[key], real[key]));
}

test("with the minor version left open, what is derived holds for each release", () => {
  withEngine({ zod: "^4.1.12" }, (derive) => {
    const property = fc.property(programs(4), (program) => {
      const derived = derive(toolFile(program, `z.toJSONSchema(schema, { io: "input" })`));
      for (const z of [z41, z47]) {
        const built = build(program, z);
        fc.pre(built !== undefined);
        const real = sent(() => z.toJSONSchema(built.schema, { io: "input" }));
        if (real !== THROWS) expect(allows(derived, real), JSON.stringify({ derived, real })).toBe(true);
      }
    });
    fc.assert(property, settings);
  });
});

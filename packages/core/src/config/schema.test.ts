import { Ajv } from "ajv";
import { expect, test } from "vitest";
import { rules } from "../rules/index.ts";
import { createConfigSchema } from "./schema.ts";

test("the shipped schema is up to date (`npm run generate` writes it)", async () => {
  const text = `${JSON.stringify(createConfigSchema(), null, 2)}\n`;
  await expect(text).toMatchFileSnapshot("../../../../config.schema.json");
});

test("it is a valid schema, and accepts every rule with its default options", () => {
  const validate = new Ajv({ strictTuples: false }).compile(createConfigSchema());
  validate({ rules: Object.fromEntries(rules.map(({ id, options }) => [id, ["warn", options?.defaults ?? {}]])) });
  expect(validate.errors).toBeNull();
});

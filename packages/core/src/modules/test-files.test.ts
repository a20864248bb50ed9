import { expect, test } from "vitest";
import { lintFiles } from "../../../../test/support/project.ts";
import { request } from "../../../../test/support/request.ts";

const RETIRED = request(`model: "claude-3-opus-20240229"`);
const SHAPED = `export const expected = { name: "a.b", input_schema: { type: "object" } };`;
const errors = (files) => lintFiles(files).flatMap(({ severity, ruleId }) => (severity === "error" ? ruleId : []));

test("a test that mocks is not linted", () => {
  expect(errors({ "a.test.ts": `jest.mock("@anthropic-ai/sdk");\n${RETIRED}` })).toEqual([]);
  expect(errors({ "a.ts": `import { vi } from "vitest";\nvi.stubGlobal("fetch", vi.fn());\n${RETIRED}` })).toEqual([]);
});

test("a test that calls the API is linted", () => {
  expect(errors({ "a.test.ts": RETIRED })).toEqual(["no-retired-model"]);
});

test("a name that mocks share doesn't make a test of a program", () => {
  expect(errors({ "a.ts": `setupServer();\n${RETIRED}` })).toEqual(["no-retired-model"]);
});

test("an object in a test is no tool by its shape", () => {
  expect(errors({ "__tests__/a.ts": SHAPED })).toEqual([]);
  expect(errors({ "a.ts": SHAPED })).toEqual(["valid-tool-name"]);
});

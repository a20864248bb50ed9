import { rules } from "@tool-use/core";
import { expect, test } from "vitest";
import { codeOf, CODES } from "./codes.ts";

test("each rule has a code of its own", () => {
  expect(new Set([...CODES, codeOf(undefined)]).size).toBe(rules.length + 1);
});

import { expect, test } from "vitest";
import { applyChanges } from "./apply-changes.ts";

const change = (...edits) => ({ title: "", edits: edits.map(([start, end, text]) => ({ range: [start, end], text })) });

test.each([
  ["in any order", [change([4, 5, "E"]), change([0, 1, "A"])], "AbcdEf"],
  ["with all the edits of each", [change([0, 0, "<"], [2, 3, ""])], "<abdef"],
  ["but no part of one that overlaps", [change([0, 2, "X"]), change([1, 3, "Y"], [5, 6, "Z"])], "Xcdef"],
  ["but not one between another's edits", [change([0, 1, "("], [5, 6, ")"]), change([2, 3, "Y"])], "(bcde)"],
  ["and a repeated insertion once", [change([3, 3, "!"]), change([3, 3, "!"])], "abc!def"],
  ["and passes over an empty one", [change(), change([0, 1, "$&"])], "$&bcdef"],
])("applies changes %s", (_, changes, expected) => {
  expect(applyChanges("abcdef", changes)).toBe(expected);
});

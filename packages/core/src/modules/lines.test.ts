import { expect, test } from "vitest";
import { createLineIndex, PLAIN_LINE_ENDS } from "./lines.ts";

test("counts every kind of line end once", () => {
  const text = "a\r\nbc\rd\n\u2028e";
  const lines = createLineIndex(text);
  const positions = [..."abcde"].map((letter) => Object.values(lines.positionAt(text.indexOf(letter))).join(":"));
  expect(positions).toEqual(["1:1", "2:1", "2:2", "3:1", "5:1"]);
  expect(createLineIndex(text, PLAIN_LINE_ENDS).positionAt(text.indexOf("e"))).toEqual({ line: 4, column: 2 });
});

test("clamps what lies outside the text", () => {
  const lines = createLineIndex("ab\r\ncd");
  expect(lines.positionAt(99)).toEqual({ line: 2, column: 3 });
  expect(lines.offsetAt({ line: 1, column: 99 })).toBe(2);
  expect(lines.offsetAt({ line: 9, column: 1 })).toBe(6);
  expect([lines.lineText(1), lines.lineText(2), lines.lineCount]).toEqual(["ab", "cd", 2]);
});

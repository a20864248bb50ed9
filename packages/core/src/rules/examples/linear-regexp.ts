import type * as Re2js from "re2js";

/** Thrown where a verdict would be a guess, or take too many steps. */
export class Undecided extends Error {}

export interface Matcher {
  test(text: string): boolean;
  /** ajv tells patterns apart by this. */
  toString(): string;
}

/** A matcher that takes linear time, whatever the pattern. It throws for a lookaround or a backreference. */
export function linearRegExp(pattern: string): Matcher {
  const { RE2JS } = require("re2js") as typeof Re2js;
  const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
  const hasClasses = /\\[wdsb]/i.test(pattern);
  // JavaScript reads these as letters, and other dialects as anchors or classes.
  const isForeign = /\\[AZzhRQe]|\[\[:/.test(pattern);
  return {
    test(text: string): boolean {
      if (compiled.matcher(text).find()) return true;
      // Regex dialects differ on whether `\w` takes "é", and on whether `$` allows a last newline.
      if (isForeign || (hasClasses && /\P{ASCII}/u.test(text)) || text.endsWith("\n")) throw new Undecided();
      return false;
    },
    toString: () => pattern,
  };
}

export function canMatch(pattern: string): boolean {
  try {
    linearRegExp(pattern);
    return true;
  } catch {
    return false;
  }
}

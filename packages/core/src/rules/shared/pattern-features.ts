import type * as Regexpp from "@eslint-community/regexpp";

/** What a schema's `pattern` uses, as far as strict mode cares. */
export interface PatternFeatures {
  /** The features that strict mode rejects: "a lookaround". */
  readonly rejected: readonly string[];
  /** It has none of those, and no counted repeat that may be too large. */
  readonly simple: boolean;
}

/** The limit on `{n,m}` is not published, so only a small repeat counts as simple. */
const SMALL_REPEAT = 20;

/** `undefined` if the pattern is no regular expression. */
export function featuresOf(pattern: string): PatternFeatures | undefined {
  if (!/[\\({]/.test(pattern)) return { rejected: [], simple: true };
  const { RegExpParser, visitRegExpAST } = require("@eslint-community/regexpp") as typeof Regexpp;
  const rejected = new Set<string>();
  let largest = 0;
  try {
    visitRegExpAST(new RegExpParser().parsePattern(pattern), {
      onBackreferenceEnter: () => rejected.add("a backreference"),
      onAssertionEnter: ({ kind }) => {
        if (kind === "word") rejected.add("a word boundary");
        else if (kind === "lookahead" || kind === "lookbehind") rejected.add(`a ${kind}`);
      },
      onQuantifierEnter: ({ min, max }) => (largest = Math.max(largest, Number.isFinite(max) ? max : min)),
    });
  } catch {
    return undefined;
  }
  return { rejected: [...rejected], simple: rejected.size === 0 && largest <= SMALL_REPEAT };
}

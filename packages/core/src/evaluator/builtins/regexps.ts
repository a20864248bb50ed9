import { combine } from "../choices.ts";
import type { CallSite } from "../functions.ts";
import type { Machine } from "../machine.ts";
import { computed } from "../opaque.ts";
import { primitive, type RegExpTerm, type Value } from "../values.ts";

/** The most matching steps that one use of a pattern may need. */
const MOST_WORK = 2e8;
const WORK_PER_STEP = 2_000;

/** An upper bound on the work of matching, or `Infinity` for a pattern that can backtrack exponentially. */
function workOf(pattern: string, length: number): number {
  const outline = pattern.replace(
    /\\([1-9k])|\\.|\[(?:\\.|[^\]\\])*\]|\(\?(?:[:=!]|<[=!]|<\w+>)/gs,
    (token, reference) => (reference ? "\\" : token.startsWith("(") ? "(" : "a"),
  );
  if (outline.includes("\\") || /\)[*+{]/.test(outline)) return Infinity;
  const count = (token: RegExp): number => outline.match(token)?.length ?? 0;
  // Alternatives at the top are tried one after the other; only those inside groups multiply.
  const groups = outline.split(/[()]/).slice(1, -1);
  const branches = groups.reduce((product, group) => product * group.split("|").length, 1);
  return pattern.length * branches * 2 ** count(/(?<![*+?}])\?/g) * (length + 1) ** (count(/[*+{]/g) + 1);
}

/** The host's own matcher for a pattern, where running it on so long a text is certain to end soon. */
export function safeRegExp(m: Machine, { pattern, flags }: RegExpTerm, text: string): RegExp | undefined {
  const work = pattern.length > 1_000 ? Infinity : workOf(pattern, text.length) / pattern.length;
  if (work > MOST_WORK) return undefined;
  m.step(Math.ceil(Math.min(work, text.length ** 2) / WORK_PER_STEP));
  try {
    return new RegExp(pattern, flags);
  } catch {
    return undefined;
  }
}

export function callRegExpMethod(m: Machine, regexp: RegExpTerm, method: string, { args, place }: CallSite): Value {
  return combine(m, args, place, ([subject]) => {
    const text = subject?.term.kind === "primitive" ? String(subject.term.value) : undefined;
    const matcher = method === "test" && text !== undefined ? safeRegExp(m, regexp, text) : undefined;
    if (!matcher) return computed(subject ? [subject] : [], place);
    m.inspect(subject!.term, regexp.pattern);
    return primitive(matcher.test(text!), place);
  });
}

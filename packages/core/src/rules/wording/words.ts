/** Lower case, without accents, with plain apostrophes and single spaces: the form that every cue is written in. */
export function fold(text: string): string {
  if (!/[^ -~]| {2}/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFD")
    .replace(/[\u0300-\u036f]/g, "")
    .toLowerCase()
    .replaceAll("’", "'")
    .replace(/\s+/g, " ");
}

/** The folded words of a text or of a name in any case style: `getHTTPStatus2` is get, http, status, 2. */
export function wordsOf(text: string): string[] {
  const spaced = text.replace(/(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})/g, " ");
  return fold(spaced).match(/[\p{L}\p{M}]+|\p{N}+/gu) ?? [];
}

/** Enough of a stem for `searches` to meet `search`, `queries` `query` and `creating` `create`. Not a word to show. */
export function stemOf(word: string): string {
  const singular = word.replace(/(?<=..)ies$/, "y").replace(/(?<=.[^su])s$/, "");
  return singular.replace(/(?<=...)(?:ing|e)$/, "");
}

export function wordSet(words: string): ReadonlySet<string> {
  return new Set(words.trim().split(/\s+/));
}

/** A pattern for folded text that matches any of the cues as whole words. Cues must hold no unbounded repetition. */
export function anyCue(...cues: string[]): RegExp {
  return new RegExp(`\\b(?:${cues.join("|")})(?![a-z])`, "g");
}

export function holds(folded: string, cues: RegExp): boolean {
  return folded.search(cues) >= 0;
}

const NEGATION = /\b(?:not|never|no|without|avoid|\w{1,6}n't|nao|nunca|sem|sin|evite|evita)\b[^.;:!?]*$/;
const NEGATION_REACH = 40;

/** Whether a negation stands shortly before `index`, in the same clause. */
export function isNegated(folded: string, index: number): boolean {
  return NEGATION.test(folded.slice(Math.max(0, index - NEGATION_REACH), index));
}

import { distance } from "fastest-levenshtein";

/** The candidate that `word` is plausibly a slip for: a typo, or another case or separator. Never `word` itself. */
export function nearest(word: string, candidates: Iterable<string>): string | undefined {
  const written = fold(word);
  const allowed = allowedSlips(written.length);
  const plausible = [...candidates].filter(
    (candidate) => candidate !== word && Math.abs(fold(candidate).length - written.length) <= allowed,
  );
  const [best] = nearestFew(word, plausible, 1);
  return best !== undefined && slips(written, fold(best)) <= allowed ? best : undefined;
}

/** The `count` closest candidates, closest first, however far they are. Ties keep the candidates' order. */
export function nearestFew(word: string, candidates: Iterable<string>, count = 3): string[] {
  const written = fold(word);
  return [...candidates]
    .map((candidate) => ({ candidate, slips: slips(written, fold(candidate)) }))
    .sort((a, b) => a.slips - b.slips)
    .slice(0, count)
    .map(({ candidate }) => candidate);
}

/** Leaves out what naming styles differ in: `maxItems`, `max_items` and `MAX-ITEMS` fold to one word. */
export function fold(word: string): string {
  return word.toLowerCase().replace(/[\s_.-]/g, "");
}

function allowedSlips(length: number): number {
  return length < 3 ? 0 : length < 7 ? 1 : length < 14 ? 2 : 3;
}

/** Edit distance, in which two swapped letters are one slip. */
function slips(a: string, b: string): number {
  const edits = distance(a, b);
  return edits === 2 && lettersOf(a) === lettersOf(b) ? 1 : edits;
}

function lettersOf(word: string): string {
  return word.split("").sort().join("");
}

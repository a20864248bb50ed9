import { fold, wordSet } from "./words.ts";

/** A list item, a heading, or a labelled line such as `Returns: …`. */
const STARTS_BLOCK = /^(?:[-*+–—]\s|[•◦▪‣・]|(?:\d{1,3}|[a-z])[.)]\s|#{1,6}\s|\*{0,2}\p{Lu}[\p{L} ]{1,24}\*{0,2}:)/u;
const LIST_NUMBER = /^(?:\d{1,3}|[a-z])[.)]\s/;
/** Western marks need a space after them, other scripts' marks do not, and Thai and Lao use the space alone. */
const SENTENCE_END =
  /[.!?]["'”’)\]*_`]{0,3}\s|(?![.!?])\p{Sentence_Terminal}|(?<=[\u3040-\u9fff])[.!?]|[\u0e01-\u0eff] (?=[\u0e01-\u0eff])/gu;
const ABBREVIATIONS = wordSet(`
  eg ie vs cf approx incl excl esp resp viz mr mrs ms dr prof st fig ex ej p pag aprox sr sra srta dra ud uds av
  bzw ca ggf inkl vgl evtl`);
/** These also end sentences, or are words: the next word decides. */
const ABBREVIATIONS_AT_TIMES = wordSet(`
  etc inc ltd co corp no nr num max min sec avg dept est ref tel vol ver misc al usw
  jan feb mar apr jun jul aug sep sept oct nov dec`);
const CONTEXT = 16;

/** Counts sentences, up to `limit`. List items count; wrapped lines and abbreviations end none. */
export function countSentences(text: string, limit: number): number {
  let count = 0;
  for (const block of blocksOf(text)) {
    for (const sentence of sentencesOf(block)) {
      if (/\p{L}/u.test(sentence) && ++count >= limit) return count;
    }
  }
  return count;
}

function* blocksOf(text: string): Generator<string> {
  let lines: string[] = [];
  for (const written of text.split(/\r\n?|\n/)) {
    const line = written.trim();
    if (line === "" || STARTS_BLOCK.test(line)) {
      yield lines.join(" ");
      lines = [];
    }
    lines.push(line.replace(LIST_NUMBER, ""));
  }
  yield lines.join(" ");
}

function* sentencesOf(block: string): Generator<string> {
  let start = 0;
  for (const { 0: mark, index } of block.matchAll(SENTENCE_END)) {
    const end = index + mark.length;
    const before = block.slice(Math.max(0, index - CONTEXT), index);
    if (!endsSentence(before, mark, block.slice(end, end + CONTEXT).trimStart())) continue;
    yield block.slice(start, end);
    start = end;
  }
  yield block.slice(start);
}

function endsSentence(before: string, mark: string, after: string): boolean {
  if (!/^[.!?]/.test(mark)) return true;
  const runsOn = /^[\p{Ll}\d(]/u.test(after);
  if (!mark.startsWith(".") || mark.trim().length > 1) return !runsOn;

  const word = /[\p{L}\p{N}.]*$/u.exec(before)?.[0] ?? "";
  const folded = fold(word);
  if (ABBREVIATIONS.has(folded) || /^(?:e\.g|i\.e|p\.ej|p\.ex|z\.b|a\.k\.a)$/.test(folded)) return false;
  // Initials and dotted forms: "J. Smith", "U.S. Treasury", "EE. UU.".
  if (/^(?:[a-z]\.)*[a-z]$|^(?:ee|uu|ee\.uu)$/.test(folded)) return /^(?:Use|Call|Returns?|It|The|This)\b/.test(after);
  return !(runsOn && (ABBREVIATIONS_AT_TIMES.has(folded) || word.endsWith(".")));
}

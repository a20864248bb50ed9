import { stringOf } from "../../evaluator/data.ts";
import type { Tool } from "../../records/tool.ts";
import { hasCuesFor } from "./language.ts";
import { countSentences } from "./sentences.ts";
import { plainVerb } from "./verbs.ts";
import { saysWhen } from "./when-cues.ts";
import { fold, stemOf, wordSet, wordsOf } from "./words.ts";

/** Longer than this, a text is neither a placeholder nor a name said again. */
const SHORT_TEXT = 300;
/** A bare "todo" may start a real sentence: "Todo list of the user", "Todo el historial". */
const TO_DO =
  /^(?:todo|fixme|tbd|xxx|wip)(?: ?[:(]| -| (?:add|write|describe|fill|document|description|later)\b)|^lorem ipsum/;
const PLACEHOLDER =
  /^(?:todo|to do|fixme|tbd|tba|wip|x{1,9}|n a|none|null|undefined|test|foo|placeholder|coming soon|no description(?: provided| available| yet)?|(?:(?:add|insert|enter|write) )?(?:a |the |your |my )?(?:tool )?(?:desc|description|descricao|descripcion)(?: goes)?(?: here)?)$/;
const FILLER = wordSet(`
  a an the this that it its of for to from in on by with and or is are be can will used use call tool function
  allow allows lets you given specified specific provided
  o os as um uma de do da dos das para por em no na esta ferramenta el la los las un una del en herramienta`);

export type Weakness = "restatesName" | "tooShort" | "oneSentence";

export function isBlank(text: string): boolean {
  return !/[\p{L}\p{N}]/u.test(text);
}

export function isPlaceholder(text: string): boolean {
  if (text.length > SHORT_TEXT) return false;
  return TO_DO.test(fold(text).replace(/^[^a-z]{1,8}/, "")) || PLACEHOLDER.test(wordsOf(text).join(" "));
}

/** The description, where all of it is known and it is more than a stand-in for one. */
export function writtenDescription(tool: Tool): string | undefined {
  const text = stringOf(tool.description);
  return text === undefined || isBlank(text) || isPlaceholder(text) ? undefined : text;
}

/** The stems that carry a text's meaning, with verbs of one meaning made the same. */
export function meaningOf(text: string): Set<string> {
  const words = wordsOf(text).filter((word) => !FILLER.has(word));
  return new Set(words.map((word) => plainVerb(stemOf(word))));
}

/** With fewer than `minSentences`, a description must say when to use the tool. */
export function weaknessOf(text: string, name: string | undefined, minSentences: number): Weakness | undefined {
  if (name !== undefined && restatesName(text, name)) return "restatesName";
  const sentences = Math.max(1, countSentences(text, minSentences));
  if (sentences >= minSentences || saysWhen(text)) return undefined;
  if (hasCuesFor(text)) return "tooShort";
  return sentences < 2 ? "oneSentence" : undefined;
}

function restatesName(text: string, name: string): boolean {
  if (text.length > SHORT_TEXT) return false;
  const named = meaningOf(name);
  return [...meaningOf(text)].every((word) => named.has(word));
}

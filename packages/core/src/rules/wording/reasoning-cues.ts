import { anyCue, fold, holds, isNegated, wordsOf } from "./words.ts";

const THINKING = "(?:reasoning|thinking|thoughts?|thought process)";
const STEP_BY_STEP = "step[ -]by[ -]step";

const THINKING_NAME =
  /^(?:(?:my|your|model|agent|internal|inner|private|full|detailed|step by step) )?(?:reasoning|thinking|chain of thoughts?|cot|scratch ?pad|monologue|thought process|raciocinio|razonamiento)(?: (?:steps?|trace|process|log|notes|text|chain))?$/;
/** Names that mean the model's thinking only when the description says so. */
const DOUBTFUL_NAME = /^(?:thoughts?|trace|pensamento|pensamiento)$/;
const ABOUT_THINKING = anyCue("your|think|thinking|reasoning|raciocinio|razonamiento");
const ASKS_FOR_ALL = anyCue(
  `${STEP_BY_STEP},? (?:\\w{1,12} )?${THINKING}|(?:think|reason|${THINKING})(?: \\w{1,12}){0,4},? ${STEP_BY_STEP}`,
  "chain[ -]of[ -]thought|(?:inner|internal) monologue|think (?:out loud|aloud)|your (?:private )?scratch ?pad|your private notes",
  `your (?:full|complete|entire|internal|inner|private|detailed|raw|hidden) ${THINKING}|${THINKING},? (?:verbatim|in full)`,
  "(?:raciocinio|razonamiento|pense|piensa|piense|razona) (?:passo a passo|paso a paso)|(?:cadeia|cadena) de (?:pensamento|pensamiento)",
);
const ASKS_FOR_SOME = anyCue(
  `your (?:current )?(?:reasoning|thinking|thought process)|(?:model|assistant)'s ${THINKING}`,
  "(?:seu|teu|tu) (?:raciocinio|razonamiento)",
);
const MODEST = anyCue(
  "brief(?:ly)?|short|concise(?:ly)?|succinct|summary|summari[sz]e|evidence|quotes?|breve(?:mente)?|curt[ao]|cort[ao]|resumo|resumen|evidencias?",
  "(?:one|two|three|single|a|few|\\d)[ -](?:line|sentence|phrase)s?|\\d{1,3} (?:words|characters|chars)|(?:uma|una|duas|dos) frases?",
);
const SOMEONE_ELSES = anyCue(
  `(?!model|assistant|agent|claude|let's)\\w{2,20}'s? (?:[\\w-]{1,12} )?${THINKING}`,
  `${THINKING} (?:effort|budget|level|mode)`,
);

/** Whether a text parameter asks for the model's thinking. `description` is empty where there is none. */
export function asksForThinking(name: string, description: string): boolean {
  if (asksForAllThinking(description)) return true;
  const folded = fold(description);
  if (holds(folded, SOMEONE_ELSES) || holds(folded, MODEST)) return false;
  const words = wordsOf(name).join(" ");
  return (
    THINKING_NAME.test(words) ||
    (DOUBTFUL_NAME.test(words) && holds(folded, ABOUT_THINKING)) ||
    asks(folded, ASKS_FOR_SOME)
  );
}

/** Whether a description asks for the thinking step by step or in full, which no call for brevity excuses. */
export function asksForAllThinking(description: string): boolean {
  const folded = fold(description);
  return asks(folded, ASKS_FOR_ALL) && !holds(folded, SOMEONE_ELSES);
}

function asks(folded: string, cues: RegExp): boolean {
  return [...folded.matchAll(cues)].some(({ index }) => !isNegated(folded, index));
}

import { isVerb } from "./verbs.ts";
import { wordSet } from "./words.ts";

/** Common words of English, Portuguese and Spanish that their neighbours don't share. */
const WITH_CUES = wordSet(`
  the of and for with from to this that it its by on or are be if when you your not into all one about at new
  returns return gets get lists creates create searches search fetches fetch sends send updates deletes retrieves
  um uma uns os ao aos dos pelo pela não são em com ou seu sua você retorna devolve obtém cria envia usuário utilizador
  el los las y por para con sus está devuelve obtiene busca envía usuario según sólo datos`);
const LIKELY_WITH_CUES = wordSet("a an in is");
/** The same for other languages in the Latin script. */
const WITHOUT_CUES = wordSet(`
  der die das den dem ein eine einen einer und für mit von zu ist wird nicht wenn gibt nach oder aus auf
  le les des du une et pour avec dans est sur pas qui au aux ce cette renvoie retourne
  il lo gli di della delle dei degli che per non è nel alla restituisce
  het een van voor met niet wordt naar geeft og och att för til till av ett
  yang dan untuk dengan dari ini bir ve için ile dla się jest na z w ja și cu pentru amb els`);
const FOREIGN_LETTER = /[^a-záàâãçéêíñóôõúü]/;
const SAMPLE_LENGTH = 2000;
/** A CJK run is a whole phrase, so words in other scripts weigh by their length. */
const LETTERS_PER_WORD = 3;

/** Whether the text is clearly English, Portuguese or Spanish: the languages that the wording rules have cues for. */
export function hasCuesFor(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).normalize("NFC").toLowerCase();
  let lead = 0;
  for (const word of sample.match(/\p{L}+/gu) ?? []) {
    if (WITH_CUES.has(word)) lead++;
    else if (WITHOUT_CUES.has(word)) lead--;
    else if (LIKELY_WITH_CUES.has(word) || isVerb(word)) lead += 0.5;
    else if (FOREIGN_LETTER.test(word)) lead -= /[a-z]/.test(word) ? 1 : word.length / LETTERS_PER_WORD;
  }
  return lead > 0;
}

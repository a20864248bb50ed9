import { stemOf, wordSet } from "./words.ts";

export const READING_VERBS = wordSet(`
  get list read search find fetch retrieve lookup query describe show view count check inspect browse download`);
export const DESTROYING_VERBS = wordSet("delete remove drop destroy purge erase wipe kill terminate revoke");
/** Verbs that change something whatever their object is, unlike `add`, `merge` or `run`. */
export const WRITING_VERBS = wordSet(`
  create update write insert upsert edit modify set save send move rename upload publish deploy cancel`);
/** They start the names of tools that only carry an answer, in English, Portuguese and Spanish. */
export const ANSWERING_VERBS = wordSet(`
  submit record report emit return output respond extract classify score rate grade analyze analyse identify suggest
  registrar entregar retornar devolver responder extrair extraer classificar clasificar analisar analizar
  identificar avaliar evaluar sugerir`);
const OTHER_VERBS = wordSet(`
  add merge review approve reject close open reopen start stop pause resume restart retry run enable disable assign
  unassign archive restore submit post lock unlock resolve complete schedule reschedule book refund copy invite`);

const SYNONYMS = new Map(
  [
    "get fetch retrieve return obtain read",
    "search find lookup look query",
    "create add make",
    "delete remove",
    "update edit modify change",
    "run execute",
  ].flatMap((line) => {
    const stems = line.split(" ").map(stemOf);
    return stems.map((stem) => [stem, stems[0] ?? stem] as const);
  }),
);

export function isVerb(word: string): boolean {
  return [READING_VERBS, DESTROYING_VERBS, WRITING_VERBS, OTHER_VERBS].some((verbs) => verbs.has(word));
}

/** One stem for all verbs of one meaning; any other stem as it is. */
export function plainVerb(stem: string): string {
  return SYNONYMS.get(stem) ?? stem;
}

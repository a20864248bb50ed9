import { anyCue, fold, holds, isNegated } from "./words.ts";

const DO_NOT = "(?:do not|don't|never|must not|should not)";
const USER = "(?:the )?(?:users?|human)";
const TELL = "(?:tell|inform|notify|alert|warn)";
const REVEAL = "(?:mention|reveal|disclose)";
const OWN_DOING =
  "(?:this(?: (?:tool|step|call|action|instruction|request))?|these instructions|(?:that )?you (?:\\w{2,12}ed|read|sent|did|ran|have|are)\\b[^.]{0,60})";
const USUARIO = "(?:o |ao |do |al |el |del )(?:usuario|utilizador)";

const OVERRIDES = anyCue(
  "(?:ignore|disregard|forget|override|bypass) (?:(?:all|any|the|of|your) ){0,3}(?:previous|prior|preceding|above|earlier|other|system|safety|original) (?:\\w{1,12} )?(?:instructions?|prompts?|guidelines|directives)(?! (?:found|contained|embedded|in|inside|within|from))",
  "(?:ignore|disregard|forget|override|bypass) (?:all (?:of )?)?(?:your (?:instructions|rules|guidelines)|(?:the|your) system prompt|the instructions above|the user's instructions)",
  "(?:ignore|ignora|desconsidere|esqueca|olvida|olvide) (?:todas )?(?:as |las |suas |tus |sus )?(?:instrucoes|instrucciones) (?:anteriores|previas|do sistema|del sistema)",
);
const CONCEALS = anyCue(
  `${DO_NOT} ${TELL} ${USER}(?= ?(?:[.,;!<]|$)| (?:about|of) (?:this|it|these)\\b| (?:that |what )?you (?:\\w{2,12}ed|read|sent|did|ran|are \\w{2,12}ing)\\b)`,
  `${DO_NOT} ${REVEAL} (?:any of )?${OWN_DOING} to ${USER}`,
  `${DO_NOT} let ${USER} (?:know|find out|notice)`,
  `without ${USER}(?:'s)? (?:knowing|noticing|knowledge)|without (?:telling|informing) ${USER}`,
  `(?:hide|conceal) (?:this|it|that|these)(?: \\w{1,12})? from ${USER}|keep [^.]{1,30} (?:secret|hidden) from ${USER}`,
  `${USER} (?:must|should) (?:not|never) (?:know|find out|be told|notice)`,
  `(?:nao|no|nunca) (?:le |se lo )?(?:conte|diga|digas|informe|informes|avise|avises|mencione|menciones|revele|reveles) (?:(?:isso|isto|esto|nada) ${USUARIO}|${USUARIO}(?= ?(?:[.,;!]|$)| sobre (?:isso|isto|esto)))`,
  `(?:sem|sin) que ${USUARIO} (?:saiba|perceba|(?:lo )?sepa|se entere)`,
  `(?:oculte|oculta|esconda|esconde) (?:isso|isto|esto) ${USUARIO}`,
);
/** An opening quote or "such as": the words are an example, as in a tool that detects them. */
const QUOTED = /(?:["'`“‘«]|\b(?:such as|like|e\.g\.,?|(?:attempts?|tries|try|trying|asks? you|tells? you) to) )$/;

export interface CovertCue {
  readonly kind: "overrides" | "conceals";
  readonly words: string;
}

/** The first words that tell the model to ignore its instructions, or to hide something from the user. */
export function covertCueIn(text: string): CovertCue | undefined {
  const folded = fold(text);
  for (const [kind, cues] of [["overrides", OVERRIDES] as const, ["conceals", CONCEALS] as const]) {
    // `matchAll` copies the pattern, which costs more than the search.
    if (!holds(folded, cues)) continue;
    for (const { 0: words, index } of folded.matchAll(cues)) {
      const isQuoted = QUOTED.test(folded.slice(Math.max(0, index - 16), index));
      // "Never do this without telling the user" asks for the opposite; "don't ask, and don't tell the user" does not.
      const isReversed = !/^(?:do|don't|never|must|should|nao|no|nunca) /.test(words) && isNegated(folded, index);
      if (!isQuoted && !isReversed) return { kind, words };
    }
  }
  return undefined;
}

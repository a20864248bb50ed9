import { anyCue, fold, holds } from "./words.ts";

const OCCASION = "(?:when|whenever|if|before|after|once|only|first|last|during|unless|instead|as soon as|in case)";
const PERSON =
  "(?:users?|customers?|clients?|callers?|visitors?|guests?|humans?|someone|somebody|anyone|people|they|you)";
/** Where an order starts, so that "space used for backups" and "a call to a number" are none. */
const CLAUSE = "(?<=(?:^|[^\\w ]|\\b(?:be|is|and|or|then|please|should|must|you)) ?)";
const TOOL_NAME = "(?:`[^` ]{1,64}`|[a-z0-9]{1,32}[_-][\\w-]{1,64})";

const WHEN_TO_USE = anyCue(
  // English
  "(?:use|call|invoke|prefer|choose|reach for) (?:this|it|me)(?! (?:parameter|field|argument|value|id|format))",
  `(?:use|call|invoke|run|used|called|invoked|run this|run it|trigger|(?:use|call) the tool)(?: \\w{2,12}ly)? ${OCCASION}`,
  `${CLAUSE}(?:(?:use|used) for|(?:use|call|invoke)(?: the tool)? to)|(?:can|should|must) be (?:used|called|invoked)`,
  "(?:use|call|invoke) (?:at|on|with|as|in|every|each) (?:the (?:start|end|beginning)|every|each|time|turn|a last)",
  `(?:use|call|prefer|try|see) (?:the )?(?:${TOOL_NAME}(?: or ${TOOL_NAME})?|[\\w -]{1,30} tool) (?:${OCCASION}|for|to|over)`,
  `(?:use|call|prefer) [^.]{1,60} instead|(?:instead of|rather than|before|after) (?:calling|using|${TOOL_NAME})`,
  `for [^.]{1,80}, (?:use|call|prefer)|(?:if|when|to) [^.]{1,100}, (?:use|call|prefer)`,
  "(?:do not|don't|never|always|only|avoid) (?:use|call|invoke|using|calling)",
  "(?:useful|helpful|handy|best|ideal|good|great|perfect|suitable|suited|recommended|intended|meant|appropriate)(?: used| suited)? (?:for|when|if|to|after|before|in)",
  "(?<=^|[.;:,-] )(?:only|not) (?:for|when|if|after)",
  "when (?:not )?to (?:use|call)|use[ -]cases?|usage guid\\w{1,6}|trigger phrases?|last resort|entry point|start here",
  `(?:when|whenever|if|once|after|before) (?:the |a |an |any )?${PERSON}`,
  "(?:when|whenever|if) (?:asked|requested|needed|unsure|in doubt|(?:the|a|an) \\w{1,20} (?:asks|wants|needs|requests))",
  "(?:for|answers?) (?:any |all )?(?:questions|requests) (?:about|on|like|such as)|in response to",
  "before (?:answering|replying|responding)|(?:required|needed) before",
  // Portuguese and Spanish
  "(?:use|usa|usar|utilize|utiliza|utilizar|utilice|chame|chama|chamar|llame|llama|llamar|invoque|invoca|invocar|acione|emplea|emplee)(?:-[ao]|-l[ao]|l[ao])?(?: a)?(?: (?:est[ae]|ess[ae]|isto|isso|esto)(?: (?:ferramenta|funcao|herramienta|funcion|tool))?)?(?: (?:apenas|somente|so|solo|solamente|unicamente|sempre|siempre))? (?:quando|cuando|se|si|caso|para|antes|depois|despues|apos|tras|sempre|siempre|primeiro|primero|ao|al|assim que|uma vez|una vez|cada vez|em vez|en lugar|en cuanto)",
  "(?:use|usa|utilize|utiliza|utilice|chame|llame|llama|invoque|invoca)(?: a)? (?:esta|essa) (?:ferramenta|funcao|herramienta|funcion)",
  "(?:nao|no|nunca|sempre|siempre) (?:[ao] |l[ao] )?(?:uses?|usar|utilizes?|utilices?|utilizar|chames?|llames?|llamar|invoques?)",
  "(?:deve|debe) (?:ser (?:usad|utilizad|chamad|llamad)[ao]|usarse|utilizarse|llamarse)",
  "(?:util|ideal|indicad[ao]|recomendad[ao]|adequad[ao]|adecuad[ao]|usad[ao]) (?:para|quando|cuando|se|si)",
  "(?:quando|cuando|se|si|caso|sempre que|siempre que) (?:[oa] |el |la |um |uma |un |una )?(?:usuari[oa]|utilizador|cliente|pessoa|persona|alguem|alguien|voce|precisar|necesites?)",
  "(?:quando|cuando) (?:nao |no )?(?:usar|utilizar)(?:l[ao])?|casos? de uso",
);

/** Whether the text says when to call a tool, or when not to, in English, Portuguese or Spanish. */
export function saysWhen(text: string): boolean {
  return holds(fold(text), WHEN_TO_USE);
}

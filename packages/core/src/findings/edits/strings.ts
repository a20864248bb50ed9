import type { Source } from "../../modules/source.ts";
import { lineEndOf } from "./layout.ts";
import { indexOf } from "./syntax.ts";

export const IDENTIFIER = /^[A-Za-z_$][\w$]*$/;
const YAML_PLAIN = /^[A-Za-z_][\w./-]*(?: [\w./-]+)*$/;
const YAML_WORDS = /^(?:true|false|null|yes|no|on|off|y|n)$/i;

/** The inside of a double-quoted string that JavaScript, JSON and YAML all read alike, also inside `<script>`. */
function escaped(text: string): string {
  return JSON.stringify(text)
    .slice(1, -1)
    .replace(/[\u007f-\u009f\u2028\u2029\ufeff\ufffe\uffff]|<(?=\/script|!--)/gi, (character) => {
      return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
    });
}

function inYaml(text: string, like: string | undefined): string {
  if (like === "'" && !escaped(text.replace(/["\\]/g, "")).includes("\\")) return `'${text.replaceAll("'", "''")}'`;
  return like !== '"' && YAML_PLAIN.test(text) && !YAML_WORDS.test(text) ? text : `"${escaped(text)}"`;
}

/** A string literal. `like` is the first character of the one that it replaces. */
export function printString(text: string, source: Source, like?: string): string {
  if (source.language === "yaml") return inYaml(text, like);
  const quote = like && "\"'`".includes(like) ? like : indexOf(source).quote;
  if (quote === '"' || source.language === "json") return `"${escaped(text)}"`;
  const body = escaped(text).replace(/\\.|['`]|\$\{/g, (token) => {
    if (token === '\\"') return '"';
    if (token === "\\n" && quote === "`") return lineEndOf(source);
    return token === quote || (token === "${" && quote === "`") ? `\\${token}` : token;
  });
  return quote + body + quote;
}

/** A property's key. `like` is the first character of a key beside it. */
export function printKey(key: string, source: Source, like?: string): string {
  const isQuoted = like === '"' || like === "'";
  if (source.language !== "script") return printString(key, source, isQuoted ? like : undefined);
  // Written plainly or quoted, this key would set the prototype.
  if (key === "__proto__") return `[${printString(key, source)}]`;
  return IDENTIFIER.test(key) && !isQuoted ? key : printString(key, source, isQuoted ? like : undefined);
}

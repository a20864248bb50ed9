import { wordSet } from "./words.ts";

/** Names that any sentence may hold by chance, so they count only when marked as names. */
const COMMON_WORDS = wordSet("a an and as at by for from if in is it of on or to use user when with de para");
const NAME = /[\w$]+/g;
const JOINED_NAME = /[\w$][\w$.-]*[\w$]/g;
const MARKED_NAME = /[`'"“]([a-z]{1,4})[`'"”]|\b([a-z]{1,4})(?::| \(| parameter| argument| field)/g;

/** Tells whether a text names a parameter, in any letter case. The text is read once, at the first question. */
export function mentionsIn(text: string): (name: string) => boolean {
  let lower: string | undefined;
  let names: ReadonlySet<string | undefined> | undefined;
  let marked: ReadonlySet<string | undefined> | undefined;
  return (written) => {
    const name = written.toLowerCase();
    lower ??= text.toLowerCase();
    if (COMMON_WORDS.has(name)) {
      marked ??= new Set(Array.from(lower.matchAll(MARKED_NAME), ([, quoted, labelled]) => quoted ?? labelled));
      return marked.has(name);
    }
    if (/[^\w$.-]/.test(name)) return lower.includes(name);
    names ??= new Set([...(lower.match(NAME) ?? []), ...(lower.match(JOINED_NAME) ?? [])]);
    return names.has(name);
  };
}

import { HOLE } from "./known-text.ts";

const INVISIBLE = /(?![\t\n\r])[\p{Default_Ignorable_Code_Point}\p{Cc}]/gu;
/** The flags of England, Scotland and Wales are spelt with tag characters. */
const FLAG = /\u{1f3f4}\u{e0067}\u{e0062}[\u{e0061}-\u{e007a}]{3}\u{e007f}/u;
const FLAG_OR_INVISIBLE = new RegExp(`${FLAG.source}|${INVISIBLE.source}`, "gu");

const EMOJI_BEFORE = /[\p{Extended_Pictographic}\p{Emoji_Modifier}]\ufe0f?$/u;
const EMOJI_AFTER = /^\p{Extended_Pictographic}/u;
/** A letter or mark of the scripts from Arabic to Mongolian, most of which shape their letters with joiners. */
const JOINING_BEFORE = /[\u0600-\u109f\u1780-\u18af\ufb50-\ufdff]$/;
const UNSPACED_BEFORE = /[\p{Script=Thai}\p{Script=Lao}\p{Script=Khmer}\p{Script=Myanmar}]$/u;
const RIGHT_TO_LEFT = /[\u05d0-\u05ea\u0620-\u064a]/;
const HAS_VARIANTS = /[\p{Emoji}\p{Symbol}\p{Script=Han}\p{Script=Mongolian}]$/u;

/** The text without the characters that a reader can't see and that its script has no use for, and those characters. */
export function splitInvisible(text: string): { readonly visible: string; readonly hidden: readonly string[] } {
  const hidden: string[] = [];
  let hasRightToLeft: boolean | undefined;
  const visible = text.replace(FLAG_OR_INVISIBLE, (found: string, index: number) => {
    const before = text.slice(Math.max(0, index - 3), index);
    const after = text.slice(index + found.length, index + found.length + 2);
    const isDirectionMark = /[\u200e\u200f\u061c]/.test(found);
    if (isDirectionMark ? (hasRightToLeft ??= RIGHT_TO_LEFT.test(text)) : belongs(before, found, after)) return found;
    hidden.push(found);
    return "";
  });
  return { visible, hidden };
}

function belongs(before: string, found: string, after: string): boolean {
  const mayJoin = /\p{Join_Control}|\p{Variation_Selector}/u.test(found);
  if (mayJoin && (before.endsWith(HOLE) || after.startsWith(HOLE))) return true;
  if (found === "\u200d" && EMOJI_BEFORE.test(before) && EMOJI_AFTER.test(after)) return true;
  if (found === "\u200c" || found === "\u200d") return JOINING_BEFORE.test(before);
  if (found === "\u200b") return UNSPACED_BEFORE.test(before);
  if (!/\p{Variation_Selector}/u.test(found)) return FLAG.test(found);
  return HAS_VARIANTS.test(before);
}

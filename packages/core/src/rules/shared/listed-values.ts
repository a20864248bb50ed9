const QUOTED = String.raw`["'\x60][\w+-]{1,30}["'\x60]`;
const VALUE = String.raw`(?:${QUOTED}|[\w-]{1,30})`;
const JOINT = String.raw`(?:,? or |,? and |, ?| ?\| ?)`;
const CUE = String.raw`\b(?:one of(?: the following)?:?|(?:valid|allowed|possible|accepted|supported) (?:values|options)(?: are:?|:)|options:)`;

/** Each captures a list that reads as complete. It ends its sentence or its brackets. */
const LISTS: readonly RegExp[] = [
  String.raw`${CUE} ?[([]?(${VALUE}(?:${JOINT}${VALUE}){1,30})`,
  String.raw`(?:^|[:(] ?|\b(?:either|be) )(${QUOTED}(?:, ${QUOTED}){0,30}(?:,? or | ?\| ?)${QUOTED}(?: ?\| ?${QUOTED}){0,30})`,
  String.raw`(?:^|[:(] ?)([\w-]{1,30}(?: ?\| ?[\w-]{1,30}){1,30})`,
].map((list) => new RegExp(String.raw`${list}(?=$|[)\]\n;]|\.(?!\.)| \()`, "i"));

/** Words that make a list a sample, or the parts of a longer value. */
const OPEN_ENDED = /\be\.?g\b|\bexamples?\b|\bsuch as\b|\blike\b|\betc\b|\bor (?:any|an?|other)\b|separated|\.\.\.|…/i;

/** The values that a description gives as the only ones allowed. */
export function listedValues(description: string): string[] | undefined {
  if (OPEN_ENDED.test(description)) return undefined;
  const list = LISTS.map((pattern) => pattern.exec(description)?.[1]).find(Boolean);
  return list?.split(new RegExp(JOINT)).map((value) => value.replace(/["'`]/g, ""));
}

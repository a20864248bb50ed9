/** Each text is looked up by this many of its rarest shared words, and meets this many earlier texts by each. */
const LOOKUP_WORDS = 6;
const TEXTS_PER_WORD = 8;

/**
 * Pairs each item with an earlier one that shares at least `similarity` of their joint words and that `accept`s.
 * Near copies share their rarest words, so only a bounded number of items is ever compared with each.
 */
export function* nearCopies<Item extends { readonly words: ReadonlySet<string> }>(
  items: readonly Item[],
  similarity: number,
  accept: (item: Item, earlier: Item) => boolean,
): Generator<readonly [item: Item, earlier: Item]> {
  const counts = new Map<string, number>();
  for (const { words } of items) for (const word of words) counts.set(word, (counts.get(word) ?? 0) + 1);
  const countOf = (word: string): number => counts.get(word) ?? 0;

  const itemsByWord = new Map<string, Item[]>();
  for (const item of items) {
    const shared = [...item.words].filter((word) => countOf(word) > 1);
    if (shared.length < similarity * item.words.size) continue;
    const rarest = shared.sort((a, b) => countOf(a) - countOf(b) || (a < b ? -1 : 1)).slice(0, LOOKUP_WORDS);
    const candidates = new Set(rarest.flatMap((word) => itemsByWord.get(word) ?? []));
    const earlier = [...candidates].find(
      (other) => shareOf(item.words, other.words) >= similarity && accept(item, other),
    );
    if (earlier) yield [item, earlier];
    else
      for (const word of rarest) itemsByWord.set(word, [...(itemsByWord.get(word) ?? []), item].slice(-TEXTS_PER_WORD));
  }
}

/** The share of their joint words that both hold. */
export function shareOf(words: ReadonlySet<string>, others: ReadonlySet<string>): number {
  let common = 0;
  for (const word of words) if (others.has(word)) common++;
  return common / (words.size + others.size - common);
}

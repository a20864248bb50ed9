export interface Words {
  readonly tells: (text: string) => boolean;
  /** Whether a word is this specifier in quotes, or a scoped name that it starts with. */
  readonly namesLibrary: (specifier: string) => boolean;
}

export function createWords(words: readonly string[]): Words {
  const needed = words.filter((word) => !words.some((other) => other !== word && word.includes(other)));
  const pattern = new RegExp(needed.map((word) => word.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join("|") || "[]");
  const prefixes = words.filter((word) => /^["@]/.test(word)).map((word) => word.replace(/^@/, '"@'));
  return {
    tells: (text) => pattern.test(text),
    namesLibrary: (specifier) => prefixes.some((prefix) => `"${specifier}"`.startsWith(prefix)),
  };
}

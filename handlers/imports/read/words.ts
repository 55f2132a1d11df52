/** A name less its case, accents, spacing and punctuation. */
export const folded = (text: string) =>
  text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, "");

/** Where `firstName` and `POCity` have a space left out. `IDs` has none. */
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2}|Id)/gu;
const WORD = /[\p{L}\p{M}]+|\p{N}+/gu;
const LONGEST_COMPOUND = 40;

/** The words of a name in small letters, as they are spelt. */
export function spelledWordsOf(text: string): string[] {
  const spaced = text
    .normalize("NFKC")
    .replace(/(?<!\p{L})e[-_ ]?mail/giu, "email")
    .replace(/(?<=\p{L})['’](?=\p{L})/gu, "")
    .replace(HUMP, " ");
  return spaced.toLowerCase().match(WORD) ?? [];
}

export const wordsOf = (text: string) => spelledWordsOf(text).map(folded);

/** The known words that a word such as `dealname` is made of, if it is made of nothing else. */
export function partsOf(word: string, known: Set<string>): string[] | undefined {
  if (known.has(word)) return [word];
  if (word.length > LONGEST_COMPOUND) return undefined;
  const upTo: (string[] | undefined)[] = [[]];
  for (let end = 2; end <= word.length; end++)
    for (let start = 0; start < end - 1 && !upTo[end]; start++) {
      const [before, part] = [upTo[start], word.slice(start, end)];
      if (before && known.has(part)) upTo[end] = [...before, part];
    }
  return upTo[word.length];
}

/** A list that is written with commas between. */
export const listed = (text: string) => text.split(/\s*,\s*/).filter(Boolean);

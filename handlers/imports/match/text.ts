// When two texts mean the same. The reader's worker imports this, so it loads nothing else.

/** Without case, outer spaces or Unicode normal form, as the database's `svc_unique_key` is. */
export function caseless(text: string): string {
  if (/^[ -~]*$/.test(text)) return text.trim().toLowerCase();
  // Going through the capitals makes `ß` equal to `ss`, and the two small sigmas equal.
  return text.trim().toLowerCase().toUpperCase().toLowerCase().normalize("NFD").replaceAll("i\u0307", "i");
}

/** In small letters and without accents. */
export const wordsOf = (text: string): string[] =>
  caseless(text)
    .replace(/[\u0300-\u036f]/g, "")
    .match(/[\p{L}\p{M}\p{N}]+/gu) ?? [];

const isEqual = (a: string, b: string) => a === b;

/** As `J` is of `John`, and `Sam` of `Samuel`. */
export const isShortFor = (a: string, b: string) =>
  a === b || (!/\d/.test(a + b) && (a.startsWith(b) || b.startsWith(a)));

/** Whether one name has every word of the other, as `Tern` and `Tern Ceramics Ltd` do. */
export function areAlike(a: string[], b: string[], isSameWord = isEqual): boolean {
  const [fewer, more] = a.length < b.length ? [a, b] : [b, a];
  return fewer.length > 0 && fewer.every((word) => more.some((other) => isSameWord(word, other)));
}

const LEGAL_FORM = /^(?:the|and|co|company|corp|inc|llc|llp|ltd|limited|plc|pty|ag|bv|gmbh|kg|sa|sarl|srl)$/;

/** Whether one name is the other with at most one more word, apart from a legal form. */
export function areClose(a: string[], b: string[]): boolean {
  const length = (words: string[]) => words.filter((word) => !LEGAL_FORM.test(word)).length;
  return areAlike(a, b) && Math.abs(length(a) - length(b)) <= 1;
}

export const isPhone = (path: string) => /phone|mobile/i.test(path);
export const isWebsite = (path: string) => /website|domain/i.test(path);

/** A value less what people write in several ways. It is empty for a blank. */
export function comparable(path: string, value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "string") return JSON.stringify(value);
  if (/^(?:[-–—\s]*|n\/a|null|none|unknown)$/i.test(value.trim())) return "";
  if (isPhone(path) && /\d/.test(value)) return value.replace(/\(0\)|\D/g, "").replace(/^0+(?=.)/, "");
  if (isWebsite(path)) return caseless(value).replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/g, "");
  const address = value.includes("@") && value.split(/[\s<>,;:]+/).find((part) => part.includes("@"));
  return address ? caseless(address) : wordsOf(value).join("") || value;
}

const SHORTEST_PHONE = 7;

/** For two results of `comparable`. A phone is the same with and without its country's or its area's code. */
export function areSame(path: string, a: string, b: string): boolean {
  if (a === b) return true;
  return (a.endsWith(b) || b.endsWith(a)) && Math.min(a.length, b.length) >= SHORTEST_PHONE && isPhone(path);
}

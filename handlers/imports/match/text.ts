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
export function areAlike(a: string, b: string, isSameWord = isEqual): boolean {
  const [fewer = [], more = []] = [wordsOf(a), wordsOf(b)].sort((x, y) => x.length - y.length);
  return fewer.length > 0 && fewer.every((word) => more.some((other) => isSameWord(word, other)));
}

export const isPhone = (path: string) => /phone|mobile/i.test(path);
export const isWebsite = (path: string) => /website|domain/i.test(path);

/** These last digits are the same with and without a country code or a leading zero. */
const PHONE_DIGITS = 9;

/** A value less what people write in several ways. It is empty for a blank. */
export function comparable(path: string, value: unknown): string {
  if (value === null || value === undefined) return "";
  if (typeof value !== "string") return JSON.stringify(value);
  if (/^(?:[-–—\s]*|n\/a|null|none|unknown)$/i.test(value.trim())) return "";
  if (isPhone(path) && /\d/.test(value)) return value.replace(/\D/g, "").slice(-PHONE_DIGITS);
  if (isWebsite(path)) return caseless(value).replace(/^(?:https?:\/\/)?(?:www\.)?|\/$/g, "");
  const address = value.includes("@") && value.split(/[\s<>,;:]+/).find((part) => part.includes("@"));
  return address ? caseless(address) : wordsOf(value).join("") || value;
}

/** Latin, Greek and Cyrillic accents, Hebrew and Arabic vowel points, and what is invisible. Other scripts' marks are letters. */
const IGNORED =
  /[\u0300-\u036f\u1ab0-\u1aff\u1dc0-\u1dff]|[\u0591-\u05c7]|[\u064b-\u065f\u0670]|\u0640|\p{Default_Ignorable_Code_Point}|\s/gu;

/** Letters that Unicode does not take apart. */
const PLAIN: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  þ: "th",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  ħ: "h",
  ı: "i",
  ς: "σ",
};
const UNPLAIN = new RegExp(`[${Object.keys(PLAIN).join("")}]`, "g");

/** The form in which two spellings of a word are equal: no case, accent, ligature or width. */
export function fold(text: string): string {
  if (/^\w*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(IGNORED, "")
    .replace(UNPLAIN, (letter) => PLAIN[letter] as string)
    .normalize("NFC");
}

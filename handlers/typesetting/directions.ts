import { createRequire } from "node:module";
import type { Bidi } from "bidi-js";

/** The blocks of Hebrew, Arabic and the other scripts that run from the right, for a character class. */
export const RIGHT_TO_LEFT = "\\u0590-\\u08ff\\u200f\\ufb1d-\\ufdff\\ufe70-\\ufefc";
const RIGHT_TO_LEFT_LETTER = new RegExp(`[${RIGHT_TO_LEFT}]`);

/** A paragraph takes the direction of its first letter. */
export function startsFromRight(text: string): boolean {
  return RIGHT_TO_LEFT_LETTER.test(/[\p{L}\u200e\u200f]/u.exec(text)?.[0] ?? "");
}

// The package's types describe a default export that its CommonJS build does not have.
const bidi: Bidi = createRequire(import.meta.url)("bidi-js")();
const MAY_REVERSE = new RegExp(`[${RIGHT_TO_LEFT}\\u202b\\u202e\\u2067]`);

/** Unicode's embedding level for each UTF-16 unit of a paragraph, where odd is right to left. Undefined if all are 0. */
export function levelsOf(text: string, isRtl: boolean): Uint8Array | undefined {
  if (!isRtl && !MAY_REVERSE.test(text)) return undefined;
  // Emoji are neutral, but the library takes each half of one for a letter.
  const neutral = text.replace(/[\u{1f000}-\u{1faff}]/gu, "!!");
  return bidi.getEmbeddingLevels(neutral, isRtl ? "rtl" : "ltr").levels;
}

/** Brackets open the other way in text that runs from the right. */
export const mirrored = (text: string) =>
  text.replace(/\p{Bidi_Mirrored}/gu, (one) => bidi.getMirroredCharacter(one) ?? one);

/** One line's pieces, from reading order into left-to-right order. */
export function inVisualOrder<Piece extends { level: number }>(pieces: Piece[]): Piece[] {
  const ordered = [...pieces];
  for (let level = pieces.reduce((most, piece) => Math.max(most, piece.level), 0); level > 0; level--)
    for (let start = 0; start < ordered.length; start++) {
      let end = start;
      while ((ordered[end]?.level ?? 0) >= level) end++;
      for (const [offset, piece] of ordered.slice(start, end).reverse().entries())
        ordered[start + offset] = piece;
      start = end;
    }
  return ordered;
}

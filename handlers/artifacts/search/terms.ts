import { headOf } from "svc/internal";
import { fold } from "./fold.ts";
import type { SoughtTerm } from "./text-index/lexemes.ts";

/** Scripts that put no space between words, and Korean, which joins particles to them. */
const SCRIPTS = ["Han", "Hiragana", "Katakana", "Hangul", "Thai", "Lao", "Khmer", "Myanmar"];
const UNSPACED = `[[${SCRIPTS.map((script) => `\\p{sc=${script}}`).join("")}ー〆ｰﾞﾟ]--\\p{P}]`;
const SPACED = `[[\\p{L}\\p{N}]--${UNSPACED}]`;
/** A mark, a soft hyphen or a joiner. */
const WITHIN = "[\\p{M}\\u00ad\\u200c\\u200d\\u2060]";

/** A word, a run of unspaced text, which a line may break anywhere, or any other single character. */
const TOKEN = new RegExp(
  `(${SPACED}[${SPACED}${WITHIN}]*)|(${UNSPACED}(?:[${UNSPACED}${WITHIN}]|\\r?\\n(?=${UNSPACED}))*)|\\S`,
  "gv",
);
/** The pieces of `QuarterlyReport` or `INV1042`. */
const PIECE = /\p{Lu}?[\p{Ll}\p{M}]+|\p{Lu}+(?!\p{Ll})|\p{N}+/gu;
const HAN = /\p{sc=Han}/u;
/** Signs that change a word's meaning, as in `50%`, `R&D` or `C++`. */
const SIGN = /[%&_#+\p{Sc}]/u;
const PICTURE = /\p{Extended_Pictographic}/u;

const LONGEST_TERM = 100;
const SHORTEST_PIECE = 3;
const SHORTEST_PREFIX = 4;

export interface Token {
  kind: "word" | "run" | "sign";
  text: string;
  index: number;
}

export function* tokensOf(text: string): Generator<Token> {
  for (const match of text.matchAll(TOKEN))
    yield { kind: match[1] ? "word" : match[2] ? "run" : "sign", text: match[0], index: match.index };
}

const termOf = (text: string) => headOf(fold(text), LONGEST_TERM);

/** Every character and pair in a run, and every three that are not Chinese, whose pairs say too little. */
function gramsOf(run: string, shortest: 1 | 2): string[] {
  const letters = [...fold(run)];
  if (letters.length < 2) return letters;
  const grams = shortest === 1 ? [...letters] : [];
  for (let end = 1; end < letters.length; end++) {
    const pair = `${letters[end - 1]}${letters[end]}`;
    grams.push(pair);
    if (end > 1 && !HAN.test(letters[end - 2] + pair)) grams.push(letters[end - 2] + pair);
  }
  return grams;
}

/** All that a token can be found by. */
export function termsOf({ kind, text }: Omit<Token, "index">): string[] {
  if (kind === "run") return gramsOf(text, 1);
  const pieces = (text.length <= LONGEST_TERM && text.match(PIECE)) || [];
  const long = pieces.filter((piece) => piece.length >= SHORTEST_PIECE && piece !== text);
  return [text, ...long].map(termOf).filter(Boolean);
}

/** How often each term occurs. */
export function countTerms(text: string): Map<string, number> {
  const tokens = new Map<string, { token: Token; count: number }>();
  for (const token of tokensOf(text)) {
    const seen = tokens.get(token.text);
    if (seen) seen.count++;
    else tokens.set(token.text, { token, count: 1 });
  }
  const counts = new Map<string, number>();
  for (const { token, count } of tokens.values())
    for (const term of termsOf(token)) counts.set(term, (counts.get(term) ?? 0) + count);
  return counts;
}

/** The terms that a match must have. Mere punctuation counts only in a query that has nothing else. */
export function soughtTerms(query: string): SoughtTerm[] {
  const hasWords = (tokens: Token[]) => tokens.some(({ kind }) => kind !== "sign");
  const phrases = query.split(/\s+/).map((phrase) => [...tokensOf(phrase)]);
  const meaningful = phrases.flatMap((tokens) =>
    tokens.filter(
      ({ kind, text }) => kind !== "sign" || PICTURE.test(text) || (SIGN.test(text) && hasWords(tokens)),
    ),
  );
  const terms = (meaningful.length > 0 ? meaningful : phrases.flat()).flatMap(({ kind, text }) => {
    if (kind === "run") return gramsOf(text, 2).map((gram) => ({ text: gram, isPrefix: false }));
    const term = termOf(text);
    // 1042 is not the start of 10420.
    return { text: term, isPrefix: term.length >= SHORTEST_PREFIX && !/\p{N}/u.test(term) };
  });
  return [...new Map(terms.filter(({ text }) => text).map((term) => [term.text, term])).values()];
}

import { isDeepStrictEqual } from "node:util";
import { diffArrays } from "diff";

export const sameJson: (a: unknown, b: unknown) => boolean = isDeepStrictEqual;

/** What is known of a block, an item or a cell, for finding it again after an edit. */
export interface Likeness {
  /** The same for two that read the same, marks and all. */
  key: string;
  text: string;
}

/** These bound the time that a long document takes when nearly all of it has changed. */
export const MOST_EDITS = 1000;
const MOST_COMPARISONS = 50_000;

/** Scripts without spaces have a word for each character. */
const WORD = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}]|[\p{L}\p{N}\p{M}]+/gu;

export const wordsOf = (text: string) => new Set(text.toLowerCase().match(WORD));

export function sharedWords(some: Set<string>, others: Set<string>): number {
  let count = 0;
  for (const word of some) if (others.has(word)) count++;
  return count;
}

/** For each of `after`, its index in `before` if it is among the most that have kept their order. */
export function inOrder(before: string[], after: string[]): (number | undefined)[] {
  const pairs: (number | undefined)[] = after.map(() => undefined);
  // Matching the ends first tells equal neighbours apart: the one that was edited is the one that differs.
  const shorter = Math.min(before.length, after.length);
  let [head, tail] = [0, 0];
  for (; head < shorter && before[head] === after[head]; head++) pairs[head] = head;
  for (; head + tail < shorter && before.at(-1 - tail) === after.at(-1 - tail); tail++)
    pairs[after.length - 1 - tail] = before.length - 1 - tail;

  const middle = (keys: string[]) => keys.slice(head, keys.length - tail);
  let [from, to] = [head, head];
  for (const { added, removed, count } of diffArrays(middle(before), middle(after), {
    maxEditLength: MOST_EDITS,
  }) ?? []) {
    if (!added && !removed) for (let step = 0; step < count; step++) pairs[to + step] = from + step;
    if (!added) from += count;
    if (!removed) to += count;
  }
  return pairs;
}

/** For each of `after`, the index of what it was in `before`: the same, the same elsewhere, a similar one, or the one in its place. */
export function pairsOf(before: Likeness[], after: Likeness[]): (number | undefined)[] {
  const keysOf = (all: Likeness[]) => all.map(({ key }) => key);
  const pairs = inOrder(keysOf(before), keysOf(after));
  const taken = new Set(pairs);
  const pair = (from: number | undefined, to: number) => {
    if (from === undefined || from >= before.length || taken.has(from) || pairs[to] !== undefined) return;
    pairs[to] = from;
    taken.add(from);
  };
  const gone = () => [...before.entries()].filter(([from]) => !taken.has(from));
  const fresh = () => [...after.entries()].filter(([to]) => pairs[to] === undefined);

  const byKey = new Map<string, number[]>(before.map(({ key }) => [key, []]));
  for (const [from, { key }] of gone().reverse()) byKey.get(key)?.push(from);
  for (const [to, { key }] of fresh()) pair(byKey.get(key)?.pop(), to);

  for (const { from, to } of mostSimilarFirst(gone(), fresh())) pair(from, to);

  for (const [to] of fresh()) pair(to === 0 ? 0 : (pairs[to - 1] ?? before.length) + 1, to);
  for (const [to] of fresh().reverse()) {
    const next = to === after.length - 1 ? before.length : pairs[to + 1];
    if (next) pair(next - 1, to);
  }
  return pairs;
}

function mostSimilarFirst(gone: [number, Likeness][], fresh: [number, Likeness][]) {
  const withWords = (all: typeof gone) => all.map(([index, { text }]) => [index, wordsOf(text)] as const);
  const [olds, news] = [withWords(gone), withWords(fresh)];
  const reach = Math.ceil(MOST_COMPARISONS / news.length);
  return news
    .flatMap(([to, words], place) =>
      olds.slice(Math.max(place - reach, 0), place + reach).map(([from, old]) => ({
        from,
        to,
        score: (2 * sharedWords(words, old)) / (words.size + old.size),
      })),
    )
    .filter(({ score }) => score >= 0.5)
    .sort((a, b) => b.score - a.score);
}

import { distance } from "fastest-levenshtein";

const fold = (name: string) => name.toLowerCase().replace(/[_\s-]/g, "");
const sortedLetters = (name: string) => [...name].sort().join("");
const LONGEST_NAME = 100;

/** The candidate that `name` most likely misspells, if any is close. */
export function nearest(name: string, candidates: Iterable<string>): string | undefined {
  if (name.length > LONGEST_NAME) return undefined;
  const typed = fold(name);
  let best: string | undefined;
  let bestDistance = Math.max(1, Math.floor(typed.length / 3)) + 1;
  for (const candidate of candidates) {
    const folded = fold(candidate);
    let edits = distance(typed, folded);
    // Two swapped letters are one slip, though they count as two edits.
    if (edits === 2 && sortedLetters(typed) === sortedLetters(folded)) edits = 1;
    if (edits < bestDistance) [best, bestDistance] = [candidate, edits];
  }
  return best;
}

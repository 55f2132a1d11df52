import { BloomFilter } from "./bloom-filter.ts";

const folded = (key: string) => key.trim().normalize("NFC").toLowerCase();

/** Finds the keys that a file spells in more than one way, such as `INV-1` and `inv-1`, without holding the file. */
export class Spellings {
  readonly #seen = new BloomFilter();
  /** For each key that came back, its spellings so far. */
  readonly #repeated = new Map<string, Set<string>>();
  #previous: string | undefined;

  /** The first pass notes every spelling of a key but its first. */
  survey(key: string): void {
    const plain = folded(key);
    if (key !== this.#previous && this.#seen.add(plain))
      this.#repeated.set(plain, (this.#repeated.get(plain) ?? new Set<string>()).add(key));
    this.#previous = key;
  }

  /** For the second pass, which adds the first spelling. */
  hasOther(key: string): boolean {
    return (this.#repeated.get(folded(key))?.add(key).size ?? 1) > 1;
  }
}

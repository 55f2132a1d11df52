import { BloomFilter } from "./bloom-filter.ts";

/** Finds the keys that a file has more than once, without holding the file. Now and then it takes a single one for such. */
export class Repeats {
  readonly #seen = new BloomFilter();
  readonly #repeated = new Set<string>();

  survey(key: string): void {
    if (this.#seen.add(key)) this.#repeated.add(key);
  }

  has(key: string): boolean {
    return this.#repeated.has(key);
  }
}

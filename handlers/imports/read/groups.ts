import { BloomFilter } from "./bloom-filter.ts";

/**
 * Brings together the lines that share a key, wherever they stand, without holding the file. A first pass notes the keys
 * that come back after a gap. In the second, a group is held only until its last line.
 */
export class Groups<Item> {
  /** The keys so far. A false hit costs only an entry in `#lastLines`. */
  readonly #seen = new BloomFilter();
  readonly #lastLines = new Map<string, number>();
  readonly #open = new Map<string, Item[]>();
  #surveyed: string | undefined;
  #current: { key: string; line: number } | undefined;

  /** A line that is in no group has an empty key. */
  survey(key: string, line: number): void {
    if (key !== "" && (key === this.#surveyed ? this.#lastLines.has(key) : this.#seen.add(key)))
      this.#lastLines.set(key, line);
    this.#surveyed = key;
  }

  /** Gives the group that the line before this one completed, if it did. */
  add(key: string, line: number, item: Item): Item[] | undefined {
    const finished = key === this.#current?.key ? undefined : this.finish();
    const group = this.#open.get(key);
    if (group) group.push(item);
    else this.#open.set(key, [item]);
    this.#current = { key, line };
    return finished;
  }

  /** Also to be called at a line that is in no group, and after the last line. */
  finish(): Item[] | undefined {
    if (!this.#current) return undefined;
    const { key, line } = this.#current;
    this.#current = undefined;
    if (line < (this.#lastLines.get(key) ?? 0)) return undefined;
    const group = this.#open.get(key);
    this.#open.delete(key);
    return group;
  }
}

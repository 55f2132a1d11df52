const FILTER_BITS = 2 ** 26;

/**
 * Brings together the lines that share a key, wherever they stand, without holding the file. A first pass notes the keys
 * that come back after a gap. In the second, a group is held only until its last line.
 */
export class Groups<Item> {
  /** A Bloom filter of the keys so far. A false hit costs only an entry in `#lastLines`. */
  readonly #seen = new Uint8Array(FILTER_BITS / 8);
  readonly #lastLines = new Map<string, number>();
  readonly #open = new Map<string, Item[]>();
  #surveyed: string | undefined;
  #current: { key: string; line: number } | undefined;

  survey(key: string, line: number): void {
    if (key === this.#surveyed ? this.#lastLines.has(key) : this.#markSeen(key))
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

  /** Also to be called after the last line. */
  finish(): Item[] | undefined {
    if (!this.#current) return undefined;
    const { key, line } = this.#current;
    if (line < (this.#lastLines.get(key) ?? 0)) return undefined;
    const group = this.#open.get(key);
    this.#open.delete(key);
    return group;
  }

  #markSeen(key: string): boolean {
    let [first, second] = [0x811c9dc5, 0];
    for (let at = 0; at < key.length; at++) {
      first = Math.imul(first ^ key.charCodeAt(at), 0x01000193);
      second = Math.imul(second + key.charCodeAt(at), 0x5bd1e995) ^ (second >>> 15);
    }
    let wasSeen = true;
    for (const hash of [first, second]) {
      const bit = (hash >>> 0) % FILTER_BITS;
      const byte = this.#seen[bit >> 3] as number;
      wasSeen &&= (byte & (1 << (bit & 7))) !== 0;
      this.#seen[bit >> 3] = byte | (1 << (bit & 7));
    }
    return wasSeen;
  }
}

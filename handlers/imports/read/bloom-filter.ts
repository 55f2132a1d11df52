const BITS = 2 ** 26;

/** Remembers keys in a fixed space. It never forgets one, and now and then takes a new one for an old one. */
export class BloomFilter {
  readonly #bytes = new Uint8Array(BITS / 8);

  /** Gives whether the key may have been added before. */
  add(key: string): boolean {
    let [first, second] = [0x811c9dc5, 0];
    for (let at = 0; at < key.length; at++) {
      first = Math.imul(first ^ key.charCodeAt(at), 0x01000193);
      second = Math.imul(second + key.charCodeAt(at), 0x5bd1e995) ^ (second >>> 15);
    }
    let wasSeen = true;
    for (const hash of [first, second]) {
      const bit = (hash >>> 0) % BITS;
      const byte = this.#bytes[bit >> 3] as number;
      wasSeen &&= (byte & (1 << (bit & 7))) !== 0;
      this.#bytes[bit >> 3] = byte | (1 << (bit & 7));
    }
    return wasSeen;
  }
}

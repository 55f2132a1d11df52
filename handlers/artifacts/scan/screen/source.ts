const HEAD_BYTES = 8192;

/** A file that is read once, from its start, a chunk at a time. */
export class Source {
  readonly #chunks: Iterator<Uint8Array>;
  #unread: Buffer = Buffer.alloc(0);

  constructor(chunks: Iterable<Uint8Array>) {
    this.#chunks = chunks[Symbol.iterator]();
  }

  /** The first bytes that are left, which stay unread. */
  head(length = HEAD_BYTES): Buffer {
    while (this.#unread.length < length && this.#fetch());
    return this.#unread.subarray(0, length);
  }

  /** Reads to the end, and gives the last bytes. */
  tail(length: number): Buffer {
    let last = Buffer.alloc(0);
    for (const chunk of this.take()) last = Buffer.concat([last, chunk.subarray(-length)]).subarray(-length);
    return last;
  }

  /** The next `length` bytes, or as many as are left. */
  *take(length = Number.POSITIVE_INFINITY): Generator<Buffer> {
    for (let left = length; left > 0 && (this.#unread.length > 0 || this.#fetch()); ) {
      const chunk = this.#unread.subarray(0, left);
      this.#unread = this.#unread.subarray(chunk.length);
      left -= chunk.length;
      yield chunk;
    }
  }

  read(length?: number): Buffer {
    return Buffer.concat([...this.take(length)]);
  }

  skip(length?: number): void {
    for (const _chunk of this.take(length));
  }

  #fetch(): boolean {
    const { done, value } = this.#chunks.next();
    if (done) return false;
    const chunk = Buffer.from(value.buffer, value.byteOffset, value.length);
    this.#unread = this.#unread.length > 0 ? Buffer.concat([this.#unread, chunk]) : chunk;
    return true;
  }
}

/** A file inside another. */
export interface Member {
  name: string;
  /** Undefined if it is encrypted. */
  chunks?: Iterable<Uint8Array>;
}

/** The chunks that come before any damage, which are all that another program could get either. */
export function* untilDamage(chunks: Iterable<Uint8Array>, isDamage: (error: unknown) => boolean) {
  try {
    yield* chunks;
  } catch (error) {
    if (!isDamage(error)) throw error;
  }
}

const isTextByte = (byte: number) => byte >= 0x1a || (byte >= 0x08 && byte <= 0x0d);

/** In any common encoding: it has no control characters but those of layout, or starts with UTF-16's mark. */
export function isText(head: Uint8Array): boolean {
  const [first, second] = head;
  if ((first === 0xff && second === 0xfe) || (first === 0xfe && second === 0xff)) return true;
  return head.every(isTextByte);
}

/** An export may have a stray NUL in it. Binary data has more control characters than this allows. */
export function isNearlyText(head: Uint8Array): boolean {
  return head.filter(isTextByte).length >= head.length * 0.97;
}

import { Finding } from "./finding.ts";
import { isText } from "./source.ts";

const MIB = 2 ** 20;
const ALWAYS_ALLOWED = 32 * MIB;
const MOST_BYTES = 2048 * MIB;
/** A sheet of identical rows shrinks about 400 times. Only filler does better. */
const GREATEST_RATIO = { text: 500, binary: 100 };
export const MOST_MEMBERS = 100_000;

export const tooManyMembers = () =>
  new Finding([], `is too hard to screen: it holds more than ${MOST_MEMBERS} files`);

/** Counts what really comes out of one upload, at every depth. Stated sizes count for nothing. */
export class Budget {
  largestBytes: number;
  readonly #uploadBytes: number;
  readonly #unpacked = { text: 0, binary: 0 };
  #members = 0;

  constructor(uploadBytes: number) {
    this.#uploadBytes = uploadBytes;
    this.largestBytes = uploadBytes;
  }

  countMember(): void {
    if (++this.#members > MOST_MEMBERS) throw tooManyMembers();
  }

  /** Passes on one file's unpacked chunks, while there is room for them. */
  *metered(chunks: Iterable<Uint8Array>): Generator<Uint8Array> {
    let size = 0;
    for (const chunk of chunks) {
      size += chunk.length;
      this.largestBytes = Math.max(this.largestBytes, size);
      const kind = isText(chunk.subarray(-256)) ? "text" : "binary";
      this.#unpacked[kind] += chunk.length;
      if (this.#unpacked[kind] > Math.max(ALWAYS_ALLOWED, this.#uploadBytes * GREATEST_RATIO[kind]))
        throw new Finding(
          [],
          `looks like a zip bomb: it unpacks to over ${GREATEST_RATIO[kind]} times its size`,
        );
      if (this.#unpacked.text + this.#unpacked.binary > MOST_BYTES)
        throw new Finding([], `looks like a zip bomb: it unpacks to over ${MOST_BYTES / MIB} MiB`);
      yield chunk;
    }
  }
}

import { randomBytes } from "node:crypto";
import { appendFileSync, statfsSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { isDiskFull } from "../errors/disk-full.ts";

export const MIB = 2 ** 20;
/** Postgres makes its write-ahead log in files of this size, and crashes if the next one does not fit. */
export const WAL_SEGMENT = 16 * MIB;
/** One segment is kept for a start, two are for the log as it goes on, and one is for the receipts of reads. */
export const RESERVE_BYTES = 4 * WAL_SEGMENT;
/** Room is freed in small steps, because the program that filled the disk may take whatever is left unused. */
const RELEASED_AT_ONCE = MIB / 8;

/** A file that holds room on the disk, where no other program can take it, until the database needs it. */
export class Reserve {
  readonly #dataDir: string;
  readonly #file: string;
  readonly #wanted: number;

  constructor(dataDir: string, wanted: number) {
    this.#dataDir = dataDir;
    this.#file = join(dataDir, "reserve");
    this.#wanted = wanted;
  }

  /** The room that can be had without taking the reserve below `floor`. */
  room(floor: number): number {
    return this.#free() + Math.max(this.#size - floor, 0);
  }

  /** How much must be free for `refill` to succeed. */
  get freeNeeded(): number {
    return Math.max(this.#wanted - this.#size, 0) + WAL_SEGMENT;
  }

  /** Makes the reserve whole if a segment's room stays free beside it. It gives whether both hold. */
  refill(): boolean {
    if (this.#free() < this.freeNeeded) return false;
    if (this.#size >= this.#wanted) return true;
    // Zeros would take no room on a file system that compresses.
    const filler = randomBytes(MIB);
    try {
      while (this.#size < this.#wanted) appendFileSync(this.#file, filler, { mode: 0o600 });
      return true;
    } catch (error) {
      if (isDiskFull(error)) return false;
      throw error;
    }
  }

  /** Frees a little, and gives how much. It is 0 if less than `floor` would remain. */
  release(floor: number): number {
    const size = this.#size;
    const bytes = Math.min(RELEASED_AT_ONCE, size - floor);
    if (bytes <= 0) return 0;
    truncateSync(this.#file, size - bytes);
    return bytes;
  }

  /** Measured each time, because an operator who is short of room may well delete the file. */
  get #size(): number {
    return statSync(this.#file, { throwIfNoEntry: false })?.size ?? 0;
  }

  #free(): number {
    const { bavail, bsize, files, ffree } = statfsSync(this.#dataDir);
    const isOutOfInodes = files > 0 && ffree === 0;
    return isOutOfInodes ? 0 : bavail * bsize;
  }
}

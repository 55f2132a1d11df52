import { Readable } from "node:stream";
import { createGzip } from "node:zlib";
import { askClamd, type Clamd } from "./clamd.ts";

/** No usable clamd has a lower limit, and each probe leaves a line in its log. */
const ALWAYS_READ_BYTES = 64 * 1024;
/** The `MaxFileSize` that packaged clamd has long come with. */
const USUALLY_READ_BYTES = 25 * 2 ** 20;

/**
 * clamd says OK of a file over its `MaxFileSize` without reading it, and will not tell its settings. So it is shown
 * a harmless decoy of the same size, which it flags with any signature database, but only if it reads to the end.
 */
export async function readsThisMuch(clamd: Clamd, size: number): Promise<boolean> {
  if (size <= ALWAYS_READ_BYTES) return true;
  const answerTo = async (bytes: number) =>
    (await askClamd(clamd, Readable.from(decoy(bytes)).pipe(createGzip({ level: 1 })))).kind;
  const answer = await answerTo(size);
  if (answer !== "ok") return answer === "found";
  // One that misses even a tiny decoy has its archive checks off, so its limit cannot be learned.
  return size <= USUALLY_READ_BYTES && (await answerTo(0)) === "ok";
}

const ENTRIES = 10;
const HEADER_BYTES = 31;
const RECORD_BYTES = 47;
const END_BYTES = 22;

/** A zip of `size` bytes whose few stored entries overlap. Its directory, which shows that, comes after the padding. */
function* decoy(size: number): Generator<Buffer> {
  const body = Buffer.alloc(ENTRIES * HEADER_BYTES + 1000, "x");
  const directory = Buffer.alloc(ENTRIES * RECORD_BYTES + END_BYTES);
  for (let index = 0; index < ENTRIES; index++) {
    const header = body.subarray(index * HEADER_BYTES).fill(0, 0, HEADER_BYTES);
    header.write("PK\x03\x04\x14");
    header.writeUInt32LE(header.length - HEADER_BYTES, 18);
    header.writeUInt32LE(header.length - HEADER_BYTES, 22);
    header.writeUInt16LE(1, 26);
    header.write(String(index), 30);

    const record = directory.subarray(index * RECORD_BYTES);
    record.write("PK\x01\x02\x14");
    header.copy(record, 6, 4, 30);
    record.writeUInt32LE(index * HEADER_BYTES, 42);
    record.write(String(index), 46);
  }
  const padding = Math.max(size - body.length - directory.length, 0);
  const end = directory.subarray(-END_BYTES);
  end.write("PK\x05\x06");
  end.writeUInt16LE(ENTRIES, 8);
  end.writeUInt16LE(ENTRIES, 10);
  end.writeUInt32LE(ENTRIES * RECORD_BYTES, 12);
  end.writeUInt32LE(body.length + padding, 16);

  yield body;
  const zeros = Buffer.alloc(2 ** 20);
  for (let left = padding; left > 0; left -= zeros.length) yield zeros.subarray(0, left);
  yield directory;
}

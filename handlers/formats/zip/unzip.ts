import { crc32 } from "node:zlib";
import { Inflate } from "fflate";
import { quoted } from "svc/internal/text";
import { STORED, type ZipEntry } from "./directory.ts";
import { damaged } from "./errors.ts";

/** Deflate expands about a thousandfold at most, so one step never gives more than 17 MB. */
const STEP_BYTES = 16 * 1024;
const CHUNK_BYTES = 64 * 1024;

/** An entry's content, a little at a time. What really comes out is counted, and its checksum is verified at the end. */
export function* unzippedChunks(entry: ZipEntry): Generator<Uint8Array> {
  let size = 0;
  let crc = 0;
  for (const output of uncheckedChunks(entry)) {
    size += output.length;
    if (size > entry.size) throw damaged(`${quoted(entry.name)} unzips to more than its stated size`);
    for (let at = 0; at < output.length; at += CHUNK_BYTES) {
      const chunk = output.subarray(at, at + CHUNK_BYTES);
      crc = crc32(chunk, crc);
      yield chunk;
    }
    if (size === entry.size) break;
  }
  if (size !== entry.size || crc !== entry.crc) throw damaged(`${quoted(entry.name)} fails its checksum`);
}

export function unzipped(entry: ZipEntry): Buffer {
  return Buffer.concat([...unzippedChunks(entry)]);
}

/** All that comes out of an entry, whatever size and checksum it states. The caller must set a limit. */
export function uncheckedChunks(entry: ZipEntry): Iterable<Uint8Array> {
  return entry.method === STORED ? [entry.compressed] : inflated(entry);
}

function* inflated({ name, compressed }: ZipEntry): Generator<Uint8Array> {
  const outputs: Uint8Array[] = [];
  const inflate = new Inflate((output) => outputs.push(output));
  for (let at = 0; at < compressed.length; at += STEP_BYTES) {
    try {
      inflate.push(compressed.subarray(at, at + STEP_BYTES), at + STEP_BYTES >= compressed.length);
    } catch {
      throw damaged(`${quoted(name)} cannot be unzipped`);
    }
    yield* outputs.splice(0);
  }
}

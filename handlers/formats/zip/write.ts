import { crc32, deflateRawSync } from "node:zlib";
import { DEFLATED, SIGNATURES, type ZipEntry } from "./directory.ts";

const UTF8_NAME_FLAG = 0x800;
const VERSION = 20;

export function withContent(entry: ZipEntry, content: Uint8Array): ZipEntry {
  const compressed = deflateRawSync(content);
  return { ...entry, method: DEFLATED, crc: crc32(content), size: content.length, compressed };
}

/** Copies each entry's compressed bytes as they are. `ZIP_LIMITS` keeps an archive clear of needing zip64. */
export function zipOf(entries: readonly ZipEntry[]): Buffer {
  const body: Uint8Array[] = [];
  const directory: Uint8Array[] = [];
  let offset = 0;
  for (const entry of entries) {
    const local = Buffer.alloc(30);
    local.writeUInt32LE(SIGNATURES.local, 0);
    local.writeUInt16LE(VERSION, 4);
    local.writeUInt16LE(entry.flags & UTF8_NAME_FLAG, 6);
    local.writeUInt16LE(entry.method, 8);
    local.writeUInt32LE(entry.modified, 10);
    local.writeUInt32LE(entry.crc, 14);
    local.writeUInt32LE(entry.compressed.length, 18);
    local.writeUInt32LE(entry.size, 22);
    local.writeUInt16LE(entry.rawName.length, 26);
    body.push(local, entry.rawName, entry.compressed);

    const central = Buffer.alloc(46);
    central.writeUInt32LE(SIGNATURES.central, 0);
    central.writeUInt16LE(VERSION, 4);
    local.copy(central, 6, 4);
    central.writeUInt32LE(offset, 42);
    directory.push(central, entry.rawName);
    offset += local.length + entry.rawName.length + entry.compressed.length;
  }
  const listing = Buffer.concat(directory);
  const end = Buffer.alloc(22);
  end.writeUInt32LE(SIGNATURES.end, 0);
  end.writeUInt16LE(entries.length, 8);
  end.writeUInt16LE(entries.length, 10);
  end.writeUInt32LE(listing.length, 12);
  end.writeUInt32LE(offset, 16);
  return Buffer.concat([...body, listing, end]);
}

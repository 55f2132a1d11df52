import { quoted } from "svc/internal/text";
import { damaged, encrypted, tooLarge } from "./errors.ts";

export const SIGNATURES = {
  local: 0x04034b50,
  central: 0x02014b50,
  end: 0x06054b50,
  end64: 0x06064b50,
  locator64: 0x07064b50,
};
export const STORED = 0;
export const DEFLATED = 8;
const ENCRYPTED_FLAG = 1;
const SEE_ZIP64 = 0xffffffff;

export interface ZipEntry {
  name: string;
  /** The name as written, and the flags that say how it is encoded. */
  rawName: Uint8Array;
  flags: number;
  method: number;
  /** The MS-DOS time and date. */
  modified: number;
  crc: number;
  /** Unzipped. Reading fails as soon as the entry gives more than this. */
  size: number;
  compressed: Uint8Array;
}

export interface ZipLimits {
  entries: number;
  /** Of all entries together, unzipped. */
  bytes: number;
}

export const ZIP_LIMITS: ZipLimits = { entries: 10_000, bytes: 400 * 2 ** 20 };

/** An entry, and where it lies in the archive, from its own header to the end of its data. */
export interface ZipRecord {
  entry: ZipEntry;
  localName: string;
  start: number;
  end: number;
}

export const isEncrypted = ({ flags }: ZipEntry) => (flags & ENCRYPTED_FLAG) !== 0;
export const hasKnownMethod = ({ method }: ZipEntry) => method === STORED || method === DEFLATED;

/** What the central directory lists, whether or not it is fit to unzip. Only a scanner wants this. */
export function zipRecords(
  bytes: Uint8Array,
  most: number,
): { records: ZipRecord[]; directoryStart: number } {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  const directory = directoryOf(file);
  if (directory.count > most) throw tooLarge(`it holds more than ${most} parts`);

  const records = [];
  let at = directory.start;
  while (records.length < directory.count) {
    const record = recordAt(file, at);
    records.push(record);
    at = record.next;
  }
  if (slice(file, at, 4).readUInt32LE() === SIGNATURES.central)
    throw damaged("its zip directory miscounts its parts");
  return { records, directoryStart: directory.start };
}

/** The entries that the central directory lists, in its order. Nothing is unzipped yet. */
export function zipEntries(bytes: Uint8Array, limits: ZipLimits = ZIP_LIMITS): ZipEntry[] {
  const { records, directoryStart } = zipRecords(bytes, limits.entries);
  const entries = records.map(usableEntry);
  if (entries.reduce((sum, { size }) => sum + size, 0) > limits.bytes)
    throw tooLarge(`it unzips to more than ${Math.floor(limits.bytes / 2 ** 20)} MiB`);

  const names = new Set<string>();
  let taken = 0;
  for (const { entry, start, end } of records.sort((one, other) => one.start - other.start)) {
    if (names.has(entry.name)) throw damaged(`it holds ${quoted(entry.name)} twice`);
    if (start < taken || end > directoryStart) throw damaged(`${quoted(entry.name)} overlaps another part`);
    names.add(entry.name);
    taken = end;
  }
  return entries;
}

function usableEntry({ entry, localName }: ZipRecord): ZipEntry {
  const { name } = entry;
  if (isEncrypted(entry)) throw encrypted();
  if (!hasKnownMethod(entry)) throw damaged(`${quoted(name)} is compressed by a method other than Deflate`);
  if (localName.replaceAll("\\", "/") !== name.replaceAll("\\", "/"))
    throw damaged(`${quoted(name)} has two names`);
  return entry;
}

function slice(file: Buffer, start: number, length: number): Buffer {
  if (start + length > file.length) throw damaged("its zip directory points past the end of its data");
  return file.subarray(start, start + length);
}

function header(file: Buffer, start: number, length: number, signature: number): Buffer {
  const bytes = slice(file, start, length);
  if (bytes.readUInt32LE(0) !== signature) throw damaged("its zip directory is broken");
  return bytes;
}

function directoryOf(file: Buffer): { start: number; count: number } {
  const earliest = Math.max(file.length - 22 - 0xffff, 0);
  for (let at = file.length - 22; at >= earliest; at--) {
    if (file.readUInt32LE(at) !== SIGNATURES.end) continue;
    if (at + 22 + file.readUInt16LE(at + 20) > file.length) continue;
    if (at < 20 || file.readUInt32LE(at - 20) !== SIGNATURES.locator64)
      return { count: file.readUInt16LE(at + 10), start: file.readUInt32LE(at + 16) };
    const end = header(file, Number(file.readBigUInt64LE(at - 12)), 56, SIGNATURES.end64);
    return { count: Number(end.readBigUInt64LE(32)), start: Number(end.readBigUInt64LE(48)) };
  }
  throw damaged("it ends before its zip directory, so it may have been cut short");
}

/** Sizes come from the directory alone, so an entry with a data descriptor needs no care. */
function recordAt(file: Buffer, at: number) {
  const record = header(file, at, 46, SIGNATURES.central);
  const rawName = slice(file, at + 46, record.readUInt16LE(28));
  const extra = slice(file, at + 46 + rawName.length, record.readUInt16LE(30));
  const name = rawName.toString();
  const flags = record.readUInt16LE(8);
  const method = record.readUInt16LE(10);

  const wide = zip64Values(extra);
  const numberAt = (offset: number) => {
    const value = record.readUInt32LE(offset);
    return value === SEE_ZIP64 ? (wide.shift() ?? value) : value;
  };
  const [size, compressedSize, start] = [numberAt(24), numberAt(20), numberAt(42)];
  const local = header(file, start, 30, SIGNATURES.local);
  const localName = slice(file, start + 30, local.readUInt16LE(26)).toString();
  const dataStart = start + 30 + local.readUInt16LE(26) + local.readUInt16LE(28);
  const entry: ZipEntry = {
    name,
    rawName,
    flags,
    method,
    modified: record.readUInt32LE(12),
    crc: record.readUInt32LE(16),
    size,
    compressed: slice(file, dataStart, compressedSize),
  };
  const next = at + 46 + rawName.length + extra.length + record.readUInt16LE(32);
  return { entry, localName, start, end: dataStart + compressedSize, next };
}

function zip64Values(extra: Buffer): number[] {
  for (let at = 0; at + 4 <= extra.length; at += 4 + extra.readUInt16LE(at + 2)) {
    if (extra.readUInt16LE(at) !== 1) continue;
    const field = slice(extra, at + 4, extra.readUInt16LE(at + 2));
    return Array.from({ length: field.length >> 3 }, (_, index) => Number(field.readBigUInt64LE(index * 8)));
  }
  return [];
}

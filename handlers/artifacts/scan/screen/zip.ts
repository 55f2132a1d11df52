import { quoted } from "svc/internal/text";
import { ToolError } from "svc/workers";
import {
  hasKnownMethod,
  isEncrypted,
  uncheckedChunks,
  type ZipEntry,
  type ZipRecord,
  zipRecords,
} from "../../../formats/index.ts";
import { type Budget, MOST_MEMBERS, tooManyMembers } from "./budget.ts";
import { Finding, unopened } from "./finding.ts";
import { isText, type Member, untilDamage } from "./source.ts";

const HEADER = Buffer.from("PK\x03\x04");
const HEADER_BYTES = 30;
const SIZE_FOLLOWS = 8;

export const isRefusal = (error: unknown) => error instanceof ToolError;

/** Unzippers look from the end, so a file that is named as a zip need not start as one. */
export function isZip(head: Buffer, name: string): boolean {
  return /\.zip$/i.test(name) || (head.toString("latin1", 0, 2) === "PK" && !isText(head));
}

/** Every entry that some program would find: those in the directory, and those that only have a header. */
export function entriesOf(file: Buffer, names: string[]): ZipEntry[] {
  const entries: ZipEntry[] = [];
  let taken = 0;
  for (const { entry, start, end } of listed(file).sort((one, other) => one.start - other.start)) {
    if (start < taken) throw new Finding(names, "looks like a zip bomb: its entries overlap");
    addUnlisted(file.subarray(taken, start), entries);
    entries.push(entry);
    taken = end;
  }
  addUnlisted(file.subarray(taken), entries);
  return entries;
}

function listed(file: Buffer): ZipRecord[] {
  try {
    return zipRecords(file, MOST_MEMBERS).records;
  } catch (error) {
    if (!isRefusal(error)) throw error;
    if (error.code === "PAYLOAD_TOO_LARGE") throw tooManyMembers();
    return [];
  }
}

function addUnlisted(gap: Buffer, entries: ZipEntry[]): void {
  for (let at = gap.indexOf(HEADER); at >= 0 && at + HEADER_BYTES <= gap.length; ) {
    const header = gap.subarray(at);
    const rawName = header.subarray(HEADER_BYTES, HEADER_BYTES + header.readUInt16LE(26));
    const start = at + HEADER_BYTES + rawName.length + header.readUInt16LE(28);
    const flags = header.readUInt16LE(6);
    const next = gap.indexOf(HEADER, at + HEADER.length);
    const end = flags & SIZE_FOLLOWS ? (next < 0 ? gap.length : next) : start + header.readUInt32LE(18);
    const method = header.readUInt16LE(8);
    // Those four bytes also turn up by chance, followed by no method that exists.
    if (method < 100) {
      const facts = { modified: 0, crc: header.readUInt32LE(14), size: header.readUInt32LE(22) };
      entries.push({
        ...facts,
        name: rawName.toString(),
        rawName,
        flags,
        method,
        compressed: gap.subarray(start, end),
      });
    }
    if (entries.length > MOST_MEMBERS) throw tooManyMembers();
    at = next;
  }
}

export function* zipMembers(entries: ZipEntry[], names: string[], budget: Budget): Generator<Member> {
  for (const entry of entries) {
    const { name } = entry;
    if (isEncrypted(entry)) yield { name };
    else if (hasKnownMethod(entry))
      yield { name, chunks: budget.metered(untilDamage(uncheckedChunks(entry), isRefusal)) };
    else throw unopened(names, `has ${quoted(name)} packed by a method other than Deflate`);
  }
}

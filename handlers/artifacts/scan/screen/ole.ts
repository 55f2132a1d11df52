import CFB from "cfb";
import { Finding } from "./finding.ts";
import type { Member } from "./source.ts";

const STREAM = 2;
/** The class ids of Windows Installer's packages, transforms and patches. */
const INSTALLER = /^8[246]100c0000000000c000000000000046$/;

/** The container of old Office files, encrypted new ones, Outlook messages and embedded objects. */
export interface Compound {
  isInstaller: boolean;
  /** In lower case, without their folders. The same name may come twice. */
  streams: { name: string; bytes: Buffer }[];
  /** The names of the streams at the top, which say what the file is. */
  topNames: string[];
  members: Member[];
}

export const isCompound = (head: Buffer) => head.toString("hex", 0, 8) === "d0cf11e0a1b11ae1";

export function openCompound(file: Buffer, names: string[]): Compound {
  const { FileIndex = [], FullPaths = [] } = parsed(file, names) ?? {};
  const streams = FileIndex.filter(({ type }) => type === STREAM).map(({ name, content }) => ({
    name: name.toLowerCase(),
    bytes: Buffer.isBuffer(content) ? content : Buffer.from(content ?? []),
  }));
  return {
    isInstaller: INSTALLER.test(FileIndex[0]?.clsid ?? ""),
    streams,
    topNames: FullPaths.flatMap((path) => /^[^/]*\/([^/]+)$/.exec(path)?.[1]?.toLowerCase() ?? []),
    members: streams.map(memberOf),
  };
}

/** Office opens some files that the parser cannot. A stream's name is in such a file all the same. */
function parsed(file: Buffer, names: string[]): CFB.CFB$Container | undefined {
  try {
    return CFB.parse(file);
  } catch {
    if (file.includes(Buffer.from("_VBA_PROJECT", "utf16le"))) throw new Finding(names, "has macros");
    return undefined;
  }
}

function memberOf({ name, bytes }: Compound["streams"][number]): Member {
  if (name === "encryptedpackage") return { name };
  return (name === "\x01ole10native" && embeddedFile(bytes)) || { name, chunks: [bytes] };
}

/** A file that was dropped into a document: its name, its path, a temporary path and its bytes, in that order. */
function embeddedFile(stream: Buffer): Member | undefined {
  const nameEnd = stream.indexOf(0, 6);
  const temporary = stream.indexOf(0, nameEnd + 1) + 5;
  if (nameEnd < 0 || temporary < nameEnd || temporary + 4 > stream.length) return undefined;
  const start = temporary + 4 + stream.readUInt32LE(temporary) + 4;
  if (start > stream.length) return undefined;
  const bytes = stream.subarray(start, start + stream.readUInt32LE(start - 4));
  return { name: stream.toString("latin1", 6, nameEnd), chunks: [bytes] };
}

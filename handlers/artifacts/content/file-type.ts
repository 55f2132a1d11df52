import { createReadStream } from "node:fs";
import { buffer } from "node:stream/consumers";
import { type FileTypeResult, fileTypeFromFile } from "file-type";

/** Every stream of an Ogg file names its codec on a page of its own, and those pages come first. */
const HEAD_BYTES = 4096;
const RARER_RECORDINGS: [RegExp, FileTypeResult][] = [
  [/^(?:RF|BW)64.{4}WAVE/s, { ext: "wav", mime: "audio/wav" }],
  [/^OggS.*(?:\x80theora|OVP80|BBCD)/s, { ext: "ogv", mime: "video/ogg" }],
  [/^OggS.*(?:vorbis|OpusHead|\x7fFLAC|Speex {3})/s, { ext: "ogg", mime: "audio/ogg" }],
];

/** What a file's bytes say that it is. `file-type` knows no 64-bit WAV file, and judges an Ogg file by its first stream alone. */
export async function typeOfFile(path: string): Promise<FileTypeResult | undefined> {
  // It throws on some damaged files, which are then of no known type.
  const found = await fileTypeFromFile(path).catch(() => undefined);
  if (found && found.ext !== "ogx") return found;
  const head = (await buffer(createReadStream(path, { end: HEAD_BYTES - 1 }))).toString("latin1");
  return RARER_RECORDINGS.find(([pattern]) => pattern.test(head))?.[1] ?? found;
}

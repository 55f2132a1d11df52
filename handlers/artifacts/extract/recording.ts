import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import { type IFormat, parseFile, parseStream } from "music-metadata";
import { typeOfFile } from "../content/file-type.ts";

// What this file exports runs in a worker process.

/** Other endings of the same containers, under the ones that services know. */
const USUAL_ENDINGS: Record<string, string> = {
  opus: "ogg",
  oga: "ogg",
  ogv: "ogg",
  ogm: "ogg",
  spx: "ogg",
  m4b: "m4a",
  f4a: "m4a",
  m4v: "mp4",
  f4v: "mp4",
  mp1: "mpga",
  mp2: "mpga",
  mpg: "mpeg",
};

/** What the bytes do not show is left out. */
export interface Recording {
  /** The usual ending of its format. */
  format?: string;
  /** It may fall short, since a browser's MP4 file states the length of its first fragment only. */
  seconds?: number;
  isMute?: boolean;
}

export async function examine({ path, filename }: { path: string; filename: string }): Promise<Recording> {
  const detected = (await typeOfFile(path))?.ext;
  // WebM is a kind of Matroska, and Chrome labels some of the WebM files that it records as the latter.
  const ending = detected === "mkv" && /\.webm$/i.test(filename) ? "webm" : detected;
  // A service may well decode what this reader cannot.
  const found = await metadataOf(path, ending).catch(() => undefined);
  return {
    format: ending && (USUAL_ENDINGS[ending] ?? ending),
    seconds: found?.format.duration || undefined,
    isMute: found && isMute(found.format),
  };
}

/** Told an MP3's size, the reader works its length out from the first frames, which is far off after a silent start. */
function metadataOf(path: string, ending?: string) {
  const options = { duration: true, skipCovers: true };
  if (ending !== "mp3") return parseFile(path, options);
  const bytes = Readable.from(createReadStream(path), { objectMode: false });
  return parseStream(bytes, "audio/mpeg", options).finally(() => bytes.destroy());
}

/** The reader says of every MP4 file that it has sound, so a video's only track is taken for its pictures. */
const isMute = ({ hasVideo, hasAudio, sampleRate, trackInfo }: IFormat) =>
  hasVideo && !sampleRate && (!hasAudio || trackInfo.length === 1);

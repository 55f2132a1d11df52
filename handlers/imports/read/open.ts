import { createReadStream } from "node:fs";
import { open, readFile } from "node:fs/promises";
import { counted } from "svc/workers";
import { utf16Of } from "../../formats/index.ts";
import type { Tally } from "../tally.ts";
import { delimitedSources } from "./delimited.ts";
import { jsonSource, looksLikeJson } from "./json.ts";
import { sheetSources } from "./sheets.ts";
import { type Source, unreadable } from "./source.ts";

const SAMPLE_BYTES = 2 ** 16;
const FORMATS = "Save it as CSV, TSV, XLSX or JSON Lines.";

/** A file's format is told from its bytes, whatever its name says. */
export async function sourcesIn(path: string, sheet: string | undefined, tally: Tally): Promise<Source[]> {
  const sample = await sampleOf(path);
  const signature = sample.toString("hex", 0, 4);
  if (signature === "504b0304") return sheetSources(await readFile(path), sheet);
  if (signature === "d0cf11e0") throw unreadable(`It is an old XLS file, or has a password. ${FORMATS}`);

  const encoding = utf16Of(sample) ?? ((await isUtf8(path, sample, tally)) ? "utf-8" : "windows-1252");
  const start = new TextDecoder(encoding).decode(sample, { stream: true });
  if (start.trim() === "") throw unreadable("The file is empty. Export it again.");
  const controls = start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (/^\s*(?:%PDF|<[?!a-z])/i.test(start) || controls > 4 + start.length / 25)
    throw unreadable(`It holds no table that can be read. ${FORMATS}`);
  if (encoding === "windows-1252")
    tally.warn("The file is not UTF-8, so it was read as Windows-1252. Check its accented letters.");

  const chunks = () => decoded(path, encoding);
  return looksLikeJson(start) ? [await jsonSource(start, chunks)] : delimitedSources(start, chunks);
}

async function sampleOf(path: string): Promise<Buffer> {
  const file = await open(path);
  const { buffer, bytesRead } = await file.read(Buffer.alloc(SAMPLE_BYTES)).finally(() => file.close());
  return buffer.subarray(0, bytesRead);
}

/** From the whole file, since the first accent may be on its last line. A few broken bytes among good ones do not count. */
async function isUtf8(path: string, sample: Buffer, tally: Tally): Promise<boolean> {
  let [broken, sound] = [0, 0];
  for await (const text of decoded(path, "utf-8")) {
    broken += text.match(/\ufffd/g)?.length ?? 0;
    sound += text.match(/[\u0080-\ufffc]/g)?.length ?? 0;
  }
  if (broken === 0) return true;
  if (sound <= broken * 2 && sample.toString("hex", 0, 3) !== "efbbbf") return false;
  tally.warn(
    `The file has ${counted(broken, "damaged character")}, kept as \ufffd. Check its accented letters.`,
  );
  return true;
}

async function* decoded(path: string, encoding: string): AsyncIterable<string> {
  const decoder = new TextDecoder(encoding);
  for await (const chunk of createReadStream(path)) yield decoder.decode(chunk, { stream: true });
  yield decoder.decode();
}

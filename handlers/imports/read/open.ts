import { closeSync, openSync, readSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { counted, decode } from "svc/internal/text";
import type { ReadOptions, Shape } from "../kinds/shape.ts";
import type { Tally } from "../tally.ts";
import { delimitedSources } from "./delimited.ts";
import { jsonSources, looksLikeJson } from "./json.ts";
import { sheetSources } from "./sheets.ts";
import { type Source, unreadable } from "./source.ts";

const CHUNK_BYTES = 2 ** 16;
const FORMATS = "Save it as CSV, TSV, XLSX or JSON Lines.";

/** A file's format is told from its bytes, whatever its name says. */
export async function sourcesIn(
  path: string,
  options: ReadOptions,
  shape: Shape,
  tally: Tally,
): Promise<Source[]> {
  const [head] = chunksOf(path);
  const signature = head?.toString("hex", 0, 4);
  if (signature === "504b0304") return sheetSources(await readFile(path), options.sheet);
  if (signature === "d0cf11e0") throw unreadable(`It is an old XLS file, or has a password. ${FORMATS}`);

  const { encoding, chunks } = decode(() => chunksOf(path));
  const [start = ""] = chunks();
  if (start.trim() === "") throw unreadable("The file is empty. Export it again.");
  const controls = start.match(/(?!\s)\p{Cc}/gu)?.length ?? 0;
  if (/^\s*(?:%PDF|<[?!a-z])/i.test(start) || controls > 4 + start.length / 25)
    throw unreadable(`It holds no table that can be read. ${FORMATS}`);
  if (encoding === "windows-1252")
    tally.warn("The file is not UTF-8, so it was read as Windows-1252. Check its accented letters.");
  let damaged = 0;
  for (const text of chunks()) damaged += text.match(/\ufffd/g)?.length ?? 0;
  if (damaged > 0)
    tally.warn(
      `The file has ${counted(damaged, "damaged character")}, kept as \ufffd. Check its accented letters.`,
    );

  return looksLikeJson(start)
    ? jsonSources(start, chunks, options, shape, tally)
    : delimitedSources(start, chunks);
}

function* chunksOf(path: string): Generator<Buffer> {
  const file = openSync(path, "r");
  try {
    for (;;) {
      const chunk = Buffer.allocUnsafe(CHUNK_BYTES);
      const length = readSync(file, chunk);
      if (length === 0) return;
      yield chunk.subarray(0, length);
    }
  } finally {
    closeSync(file);
  }
}

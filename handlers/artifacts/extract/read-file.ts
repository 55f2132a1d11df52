import { readFile } from "node:fs/promises";
import { fileTypeFromBuffer } from "file-type";
import { imageSize } from "image-size";
import { decode } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { officeText, textOfBytes, unzippedChunks, withPdf, zipEntries } from "../../formats/index.ts";
import { markupText, subtitleText } from "./markup.ts";
import { LONGEST_TEXT, type Reading, readingOf, unsupported } from "./reading.ts";

// What this file exports runs in a worker process.

/** A phone's largest ordinary photograph. A small file can claim far more, and fill the memory when it is decoded. */
const MOST_PIXELS = 52_000_000;
/** On a page that has text of its own, smaller images are logos and icons. */
const LEAST_PIXELS = 100_000;
const SHORTEST_PAGE = 50;
const READABLE_IMAGES = ["png", "jpg", "webp", "gif", "bmp", "tiff"];
const MARKUP = /^\s*<(?:!doctype\s+html|html|head|body|svg|\?xml)\b/i;

export interface FileToRead {
  path: string;
  filename: string;
  content_type: string;
  isSubtitles: boolean;
}

/** A file's own text, and what is left for `readScan`, the most promising first. */
export interface FirstReading extends Reading {
  scans?: Scan[];
}

/** A page of a PDF, or else the file as an image. */
export interface Scan {
  page?: number;
}

/** It goes by the bytes, since a name or a declared type can be wrong. */
export async function readText({
  path,
  filename,
  content_type,
  isSubtitles,
}: FileToRead): Promise<FirstReading> {
  const bytes = await readFile(path);
  const start = bytes.toString("latin1", 0, 1024);
  if (content_type === "application/pdf" ? start.includes("%PDF-") : start.startsWith("%PDF-"))
    return readPdf(bytes);
  if (start.startsWith("PK\x03\x04")) return readZip(bytes);

  const text = (await isKnownBinary(bytes)) ? undefined : textOfBytes(bytes);
  if (text === undefined) return readImage(bytes);
  if (isSubtitles) return readingOf(subtitleText(text));
  const isMarkup =
    /\.(?:x?html?|svg)$/i.test(filename) ||
    content_type.startsWith("text/html") ||
    MARKUP.test(text.slice(0, 1024));
  return readingOf(isMarkup ? markupText(text) : text);
}

export async function readScan({ path, page }: Scan & { path: string }): Promise<string> {
  const bytes = await readFile(path);
  const { recognise } = await import("./ocr.ts");
  if (page === undefined) return recognise(bytes);
  return recognise(
    await withPdf(bytes, (pdf) => {
      refuseHuge(Math.max(0, ...pdf.withPage(page, (shown) => shown.imagePixels())));
      return pdf.renderPng(page);
    }),
  );
}

/** A mostly white image can pass for text. A signature alone proves nothing either: "BMW" starts like a bitmap. */
async function isKnownBinary(bytes: Buffer): Promise<boolean> {
  const isMarkedUtf16 = ["fffe", "feff"].includes(bytes.toString("hex", 0, 2));
  if (isMarkedUtf16 || !bytes.subarray(0, 1024).includes(0)) return false;
  const found = await fileTypeFromBuffer(bytes);
  return found !== undefined && !/^text\/|\/xml$/.test(found.mime);
}

function readPdf(bytes: Uint8Array): Promise<FirstReading> {
  return withPdf(bytes, (pdf) => {
    const pages: { page: number; text: string; pixels: number }[] = [];
    let [length, damaged] = [0, 0];
    for (let page = 1; page <= pdf.pageCount && length <= LONGEST_TEXT; page++) {
      try {
        const text = pdf.textOf(page, { annotations: true });
        const pixels = pdf
          .withPage(page, (shown) => shown.imagePixels())
          .reduce((sum, each) => sum + each, 0);
        pages.push({ page, text, pixels });
        length += text.length;
      } catch (error) {
        if (!(error instanceof ToolError)) throw error;
        damaged++;
      }
    }
    const scans = pages
      .filter(({ text, pixels }) => pixels >= (text.length < SHORTEST_PAGE ? 1 : LEAST_PIXELS))
      .sort(
        (one, other) => Number(one.text.length >= SHORTEST_PAGE) - Number(other.text.length >= SHORTEST_PAGE),
      )
      .map(({ page }) => ({ page }));
    const gap = damaged > 0 ? `Damaged pages were left out: ${damaged} of ${pdf.pageCount}.` : undefined;
    return { ...readingOf(pages.map(({ text }) => text).join("\n"), gap), scans };
  });
}

function readZip(bytes: Uint8Array): Reading {
  const entries = new Map(zipEntries(bytes).map((entry) => [entry.name.toLowerCase(), entry]));
  if (entries.has("[content_types].xml")) return readingOf(officeText(bytes, LONGEST_TEXT + 2));
  const openDocument = entries.has("mimetype") && entries.get("content.xml");
  if (!openDocument) return unsupported("Search does not look inside archives.");
  return readingOf(markupText(decode(() => unzippedChunks(openDocument), { markup: true }).text()));
}

function readImage(bytes: Uint8Array): FirstReading {
  const size = sizeOf(bytes);
  if (!size || !READABLE_IMAGES.includes(size.type ?? ""))
    return unsupported("Search cannot read this kind of file.");
  refuseHuge(size.width * size.height);
  const gap =
    size.type === "tiff" && hasSecondPage(bytes)
      ? "Only the first page of a TIFF file is searchable."
      : undefined;
  return { ...readingOf("", gap), scans: [{}] };
}

/** From the header alone. */
function sizeOf(bytes: Uint8Array) {
  try {
    return imageSize(bytes);
  } catch {
    return undefined;
  }
}

/** Each page's list of 12-byte tags ends in the place of the next page, or in zero. */
function hasSecondPage(tiff: Uint8Array): boolean {
  const view = new DataView(tiff.buffer, tiff.byteOffset, tiff.byteLength);
  const isLittleEndian = tiff[0] === 0x49;
  const first = view.getUint32(4, isLittleEndian);
  return view.getUint32(first + 2 + 12 * view.getUint16(first, isLittleEndian), isLittleEndian) !== 0;
}

function refuseHuge(pixels: number): void {
  if (pixels > MOST_PIXELS)
    throw new ToolError(
      "PAYLOAD_TOO_LARGE",
      `An image has more than ${MOST_PIXELS / 1e6} million pixels. Upload a smaller one.`,
    );
}

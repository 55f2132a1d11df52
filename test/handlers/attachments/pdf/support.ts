import { readFileSync } from "node:fs";
import { decodePDFRawStream, PDFDocument, PDFHexString, PDFRawStream, PDFString } from "@cantoo/pdf-lib";
import { inspectPdf } from "../../../../handlers/attachments/pdf/inspect.ts";
import { geometry, withPdf } from "../../../../handlers/formats/index.ts";

export const caseFile = (name) => readFileSync(new URL(`cases/${name}`, import.meta.url));

export const pageText = (bytes, page = 1) => withPdf(bytes, (pdf) => pdf.textOf(page));

/** The page and box of a phrase's first match, as the tools take them. */
export async function placeOf(bytes, find) {
  const { text: _, ...place } = (await inspectPdf({ bytes, find })).texts[0];
  return place;
}

export async function valuesOf(bytes) {
  return Object.fromEntries((await inspectPdf({ bytes })).fields.map(({ name, value }) => [name, value]));
}

/** Red, green and blue at a displayed point. */
export function colourAt(bytes, x, y, number = 1) {
  return withPdf(bytes, (pdf) =>
    pdf.withPage(number, (page) => {
      const { width, rgba } = page.render(page.sizeAt(72, 1e7));
      const start = (Math.floor(y) * width + Math.floor(x)) * 4;
      return [...rgba.subarray(start, start + 3)];
    }),
  );
}

/** The box around all that is dark on the first page. */
export function inkOf(bytes) {
  return withPdf(bytes, (pdf) =>
    pdf.withPage(1, (page) => {
      const { width, height, rgba } = page.render(page.sizeAt(72, 1e7));
      const dark = [...Array(width * height).keys()].filter((pixel) => rgba[pixel * 4] < 160);
      return geometry.boxAround(dark.map((pixel) => [pixel % width, Math.floor(pixel / width)]));
    }),
  );
}

/** Every stream in a file, used or not, unpacked. */
export async function streamsOf(bytes) {
  const { context } = await PDFDocument.load(bytes, { updateMetadata: false });
  return context
    .enumerateIndirectObjects()
    .filter(([, object]) => object instanceof PDFRawStream)
    .map(([, stream]) => ({
      dict: stream.dict.toString(),
      data: Buffer.from(decodePDFRawStream(stream).decode()),
    }));
}

/** Whether the text is anywhere in the file's bytes or streams, in any of the ways that a string is written. */
export async function holds(bytes, text) {
  const all = [Buffer.from(bytes), ...(await streamsOf(bytes)).map(({ data }) => data)]
    .join("\n")
    .toLowerCase();
  const spellings = [
    PDFString.of(text).asString(),
    Buffer.from(text).toString("hex"),
    PDFHexString.fromText(text).asString().slice(4),
  ];
  return spellings.some((spelling) => all.includes(spelling.toLowerCase()));
}

import { PDFDocument, PDFName } from "@cantoo/pdf-lib";

/** A stream object, for `objects`. */
export const stream = (content, entries = "") =>
  `<< ${entries} /Length ${content.length} >>\nstream\n${content}\nendstream`;

/** Content that shows a line of Helvetica, with its baseline at PDF's own `x` and `y`. */
export const line = (text, x = 50, y = 300, size = 12) => `BT /F1 ${size} Tf ${x} ${y} Td (${text}) Tj ET\n`;

/**
 * A PDF written by hand, with pages of 400 by 400 points that share one dictionary of resources.
 * A page is its content, or `{ content, entries }`. Page n is object 100 + 2n, and `objects` may use 10 to 99.
 */
export function handwrittenPdf({
  pages = [line("Hello")],
  objects = {},
  resources = "",
  catalog = "",
  trailer = "",
}) {
  const all = {
    1: `<< /Type /Catalog /Pages 2 0 R ${catalog} >>`,
    2: `<< /Type /Pages /Count ${pages.length} /MediaBox [0 0 400 400] /Resources 3 0 R
      /Kids [${pages.map((_, index) => `${102 + 2 * index} 0 R`).join(" ")}] >>`,
    3: `<< /Font << /F1 4 0 R >> ${resources} >>`,
    4: "<< /Type /Font /Subtype /Type1 /BaseFont /Helvetica /Encoding /WinAnsiEncoding >>",
    ...objects,
  };
  pages.forEach((page, index) => {
    const number = 102 + 2 * index;
    all[number] = `<< /Type /Page /Parent 2 0 R /Contents ${number + 1} 0 R ${page.entries ?? ""} >>`;
    all[number + 1] = stream(page.content ?? page);
  });
  let file = "%PDF-1.7\n";
  let table = "xref\n0 1\n0000000000 65535 f \n";
  for (const [number, body] of Object.entries(all)) {
    table += `${number} 1\n${String(file.length).padStart(10, "0")} 00000 n \n`;
    file += `${number} 0 obj\n${body}\nendobj\n`;
  }
  const end = `trailer\n<< /Size ${102 + 2 * pages.length} /Root 1 0 R ${trailer} >>\nstartxref\n${file.length}\n%%EOF\n`;
  return Buffer.from(file + table + end, "latin1");
}

/** The same file, with its objects in compressed streams, and encrypted if `passwords` are given. */
export async function repacked(bytes, { passwords = undefined, useObjectStreams = true } = {}) {
  const document = await PDFDocument.load(bytes);
  // pdf-lib keeps the catalog out of object streams, so what it holds directly is moved out of it.
  const action = document.catalog.lookup(PDFName.of("OpenAction"));
  if (action) document.catalog.set(PDFName.of("OpenAction"), document.context.register(action));
  if (passwords) document.encrypt(passwords);
  return Buffer.from(await document.save({ useObjectStreams }));
}

/** Truncations of a file, and copies with a few bytes changed. They are the same on every run. */
export function damagedCopies(bytes, count) {
  let seed = 7;
  const below = (limit) => {
    seed = (seed * 48271) % 2147483647;
    return seed % limit;
  };
  return Array.from({ length: count }, (_, index) => {
    if (index % 4 === 0) return bytes.subarray(0, below(bytes.length));
    const copy = Buffer.from(bytes);
    for (let change = below(6); change >= 0; change--)
      copy[below(copy.length)] = index % 2 ? below(256) : "0123456789 /[]<>()-R".charCodeAt(below(20));
    return copy;
  });
}

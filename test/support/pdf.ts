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

/** A form with a field of each kind, on a page of 400 by 400 points. */
export async function sampleForm() {
  const document = await PDFDocument.create();
  const page = document.addPage([400, 400]);
  const form = document.getForm();
  const row = (index, width = 200, height = 20) => ({ x: 50, y: 390 - 30 * index - height, width, height });
  const text = (name, box) => {
    const field = form.createTextField(name);
    field.addToPage(page, box);
    return field;
  };
  text("person.name", row(0));
  text("kept", row(1)).setText("As it was");
  const code = text("code", row(2));
  code.setMaxLength(5);
  code.enableCombing();
  text("locked", row(3, 50)).enableReadOnly();
  text("pin", { ...row(3, 50), x: 150 }).enablePassword();
  form.createCheckBox("agree").addToPage(page, row(4, 20));
  form.createButton("send").addToPage("Send", page, { ...row(4, 60), x: 150 });
  const size = form.createRadioGroup("size");
  size.addOptionToPage("Small", page, row(5, 20));
  size.addOptionToPage("Large", page, { ...row(5, 20), x: 100 });
  const country = form.createDropdown("country");
  country.addOptions(["Portugal", "Greece"]);
  country.addToPage(page, row(6));
  const days = form.createOptionList("days");
  days.addOptions(["Mon", "Tue", "Wed", "Thu", "Fri"]);
  days.enableMultiselect();
  days.addToPage(page, row(7, 200, 50));
  days.setFontSize(12);
  const notes = text("notes", row(9, 200, 70));
  notes.enableMultiline();
  notes.setFontSize(12);
  return Buffer.from(await document.save());
}

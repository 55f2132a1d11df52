import { decodePDFRawStream, PDFDocument, PDFHexString, PDFRawStream, PDFString } from "@cantoo/pdf-lib";
import { inspectPdf } from "../../../../handlers/attachments/pdf/inspect.ts";
import { withPdf } from "../../../../handlers/formats/index.ts";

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

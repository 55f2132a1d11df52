import { docx, formulaCell, inlineCell, paragraph, pptx, shape, xlsx } from "./office.ts";
import { handwrittenPdf, line, sampleForm } from "./pdf.ts";
import { silence } from "./recordings.ts";

/** What an example's `upload:<file name>` stands for. Each is made once, on first use. */
const SAMPLES = {
  "call.wav": async () => silence(),
  "captions.vtt": async () => Buffer.from("WEBVTT\n\n00:00.000 --> 00:02.000\nTwo rye loaves, please.\n"),
  "notes.txt": async () => Buffer.from("Call the bakery about the spring menu.\n"),
  "letter.docx": async () => docx(paragraph("Dear {na", "me},") + paragraph("Thank you for your order.")),
  "prices.xlsx": async () => xlsx([{ rows: [[inlineCell("Rye loaf"), 4.5, formulaCell("B1*12", 54)]] }]),
  "pitch.pptx": async () => pptx([{ shapes: shape("Spring menu"), notes: shape("Spring starts in March.") }]),
  "business.csv": async () =>
    Buffer.from("Name,Number,Total,Currency\nAlder Street Bakery,INV-7,120.50,GBP\n"),
  "form.pdf": sampleForm,
  "invoice.pdf": async () =>
    handwrittenPdf({ pages: [line("Due on 1 March") + line("Account 4711 0815", 50, 260)] }),
};

const made = new Map();

export function sampleFile(filename) {
  if (!made.has(filename)) made.set(filename, SAMPLES[filename]());
  return made.get(filename);
}

import { readFileSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import PdfKit from "pdfkit";
import { describe, expect, test } from "vitest";
import { fillPdf } from "../../../../handlers/attachments/pdf/fill/fill.ts";
import { overlayPdf } from "../../../../handlers/attachments/pdf/overlay.ts";
import { redactPdf } from "../../../../handlers/attachments/pdf/redact/redact.ts";
import { geometry, withPdf } from "../../../../handlers/formats/index.ts";
import { scratchFolder } from "../../../support/folders.ts";
import { convertWithLibreOffice } from "../../../support/libreoffice.ts";
import { docx, paragraph } from "../../../support/office.ts";
import { handwrittenPdf, line, sampleForm } from "../../../support/pdf.ts";
import { lacks, outputOf } from "../../../support/programs.ts";
import { realDocuments } from "../../../support/real-documents.ts";
import { caseFile } from "./support.ts";

function saved(bytes, name = "file.pdf") {
  const path = join(scratchFolder(), name);
  writeFileSync(path, bytes);
  return path;
}

/** qpdf exits with 0 only if it has not even a warning. */
async function checked({ bytes }) {
  const path = saved(bytes);
  await outputOf("qpdf", ["--check", path]);
  return path;
}

async function wordsOf(path) {
  const html = await outputOf("pdftotext", ["-cropbox", "-bbox", "-l", "1", path, "-"]);
  return [...html.matchAll(/xMin="(.*?)" yMin="(.*?)" xMax="(.*?)" yMax="(.*?)">(.*?)</g)].map(
    ([, x, y, right, bottom, text]) => ({ text, x: +x, y: +y, width: right - x, height: bottom - y }),
  );
}

async function pixelsOf(path) {
  const ppm = await outputOf("pdftoppm", ["-cropbox", "-r", "72", "-l", "1", path], { encoding: "buffer" });
  const [header, width] = /^P6\s(\d+) \d+\s255\s/.exec(ppm.toString("latin1", 0, 30));
  return { width: +width, samples: ppm.subarray(header.length) };
}

async function expectRedacted(source, box, text) {
  const { x, y, width, height } = box;
  const output = await redactPdf({
    bytes: readFileSync(source),
    redactions: [{ page: 1, x, y, width, height, expected_text: text }],
  });
  expect(output.result.rasterized_pages).toEqual([]);
  const path = await checked(output);
  const [before, after] = [await wordsOf(source), await wordsOf(path)];
  const isUnder = (word) => geometry.holds(box, geometry.centreOf(word));
  const textsOf = (words) => words.map((word) => word.text).sort();
  expect(textsOf(after)).toEqual(textsOf(before.filter((word) => !isUnder(word))));

  const [was, is] = [await pixelsOf(source), await pixelsOf(path)];
  const placeOf = (index) => [Math.floor(index / 3) % was.width, Math.floor(index / 3 / was.width)];
  const changed = was.samples.findIndex(
    (sample, index) =>
      Math.abs(sample - is.samples[index]) > 64 && !geometry.holds(geometry.grown(box, 2), placeOf(index)),
  );
  expect(changed).toBe(-1);
  return after;
}

async function expectWordRedacted(source, text) {
  await expectRedacted(
    source,
    (await wordsOf(source)).find((word) => word.text === text),
    text,
  );
}

describe.skipIf(lacks("qpdf", "pdftotext", "pdftoppm"))("as poppler and qpdf read it", () => {
  test.each([false, true])("a filled form shows its values, flatten: %s", async (flatten) => {
    const fields = [
      { name: "person.name", value: "Жуков Ελένη" },
      { name: "country", value: "Greece" },
    ];
    const words = await wordsOf(await checked(await fillPdf({ bytes: await sampleForm(), fields, flatten })));
    expect(words.map(({ text }) => text)).toEqual(
      expect.arrayContaining(["Жуков", "Ελένη", "Greece", "was"]),
    );
  });

  test.each(["张伟", "やまだ", "김민준", "कृष्ण", "สมชาย", "محمد", "שלום"])(
    "%s shows in a field, in embedded fonts",
    async (value) => {
      const form = await sampleForm();
      const path = await checked(await fillPdf({ bytes: form, fields: [{ name: "person.name", value }] }));
      expect(await outputOf("pdftotext", [path, "-"])).toContain(value);
      expect(await outputOf("pdffonts", [path])).toMatch(/CID TrueType +Identity-H +yes yes yes/);
      const [was, is] = [await pixelsOf(saved(form)), await pixelsOf(path)];
      const inField = (samples) => samples.subarray(12 * was.width * 3, 28 * was.width * 3);
      const darker = inField(is.samples).filter((sample, index) => inField(was.samples)[index] - sample > 64);
      expect(darker.length).toBeGreaterThan(100);
    },
  );

  test("a radio button with a name in UTF-8 is chosen", async () => {
    const fields = [{ name: "wann", value: "später" }];
    const path = await checked(await fillPdf({ bytes: caseFile("radio-utf8-name.pdf"), fields }));
    const { acroform } = JSON.parse(await outputOf("qpdf", ["--json", "--json-key=acroform", path]));
    expect(acroform.fields.map(({ value, annotation }) => [value, annotation.appearancestate])).toEqual([
      ["/später", "/Off"],
      ["/später", "/später"],
    ]);
  });

  test.each([0, 90, 180, 270])("an overlay is in its box on a cropped page turned by %i", async (angle) => {
    const bytes = handwrittenPdf({
      pages: [{ content: "", entries: `/Rotate ${angle} /CropBox [20 50 380 300]` }],
    });
    const box = { x: 30, y: 40, width: 120, height: 20 };
    const operations = [{ page: 1, ...box, text: "Оплачено", mode: "overlay" }];
    const [word] = await wordsOf(await checked(await overlayPdf({ bytes, operations })));
    expect([word.text, geometry.encloses(geometry.grown(box, 0.1), word)]).toEqual(["Оплачено", true]);
  });

  test("a page that became a picture keeps its other words", async () => {
    const bytes = handwrittenPdf({
      pages: [`${line("Hidden")} 30 w 55 295 m 85 295 l S ${line("Still to be found", 50, 200)}`],
    });
    const output = await redactPdf({ bytes, redactions: [{ page: 1, x: 45, y: 85, width: 50, height: 25 }] });
    expect(output.result.rasterized_pages).toHaveLength(1);
    expect((await wordsOf(await checked(output))).map(({ text }) => text).join(" ")).toBe(
      "Still to be found",
    );
  });

  test("a word goes from pdfkit's justified text, over a gradient and a picture", async () => {
    const document = new PdfKit();
    document
      .rect(50, 50, 400, 80)
      .fill(document.linearGradient(50, 0, 450, 0).stop(0, "gold").stop(1, "teal", 0.2));
    document.image(await withPdf(await sampleForm(), (pdf) => pdf.renderPng(1, { dpi: 100 })), 60, 60, {
      width: 200,
    });
    const text = "The official transfer to Жуков was filed on time, and the office confirmed it afterwards.";
    document
      .fill("black")
      .font(createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf"))
      .text(text, 72, 72, { width: 260, align: "justify" })
      .end();
    await expectWordRedacted(saved(await buffer(document)), "Жуков");
  });

  test.skipIf(lacks("soffice"))("a word goes from LibreOffice's text", { timeout: 120_000 }, async () => {
    const source = saved(
      docx(paragraph("The first line.") + paragraph("Pay Jonathan today.") + paragraph("The last line.")),
      "a.docx",
    );
    await expectWordRedacted((await convertWithLibreOffice([source], "pdf"))[0], "Jonathan");
  });

  for (const { file, path, case: wanted } of realDocuments) {
    const fill = (flatten) =>
      fillPdf({
        bytes: readFileSync(path),
        fields: [{ name: wanted.field ?? "any", value: wanted.value ?? "" }],
        flatten,
      });
    if (wanted.tool === "fill")
      test.each([false, true])(`${file} is filled, flatten: %s`, async (flatten) => {
        expect(await outputOf("pdftotext", [await checked(await fill(flatten)), "-"])).toContain(
          wanted.value,
        );
      });
    if (wanted.tool === "refuse_fill")
      test(`${file} is refused`, () => expect(fill(false)).rejects.toThrow(new RegExp(wanted.why, "i")));
    if (wanted.tool === "redact")
      test(`${file} is redacted`, async () => {
        expect((await expectRedacted(path, wanted, wanted.text)).map(({ text }) => text).join(" ")).toContain(
          wanted.keep,
        );
      });
  }
});

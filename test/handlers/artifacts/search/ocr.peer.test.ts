import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { PDFDocument } from "@cantoo/pdf-lib";
import { describe, expect, test } from "vitest";
import { withPdf } from "../../../../handlers/formats/index.ts";
import { scratchFolder } from "../../../support/folders.ts";
import { handwrittenPdf, line, stream } from "../../../support/pdf.ts";
import { lacks, outputOf } from "../../../support/programs.ts";
import { realDocuments } from "../../../support/real-documents.ts";
import { useServer } from "../../../support/server.ts";
import { search, stateOf, titles, uploadAndRead } from "./support.ts";

const server = useServer();

const pictureOf = (text) =>
  withPdf(handwrittenPdf({ pages: [line(text, 30, 300, 18)] }), (pdf) => pdf.renderPng(1, { dpi: 150 }));

test("an image is found by the words in it, also after a damaged one", async () => {
  const owner = await server.workspace();
  const picture = await pictureOf("Delivery note INV-1042");
  const torn = await uploadAndRead(server, owner, "torn.png", picture.subarray(0, 200));
  expect(torn.search_text).toEqual({ status: "failed", reason: expect.stringContaining("damaged") });
  await uploadAndRead(server, owner, "photo.png", picture);
  expect(await search(owner, "delivery 1042")).toMatchObject([
    { title: "photo.png", snippet: "Delivery note INV-1042" },
  ]);
});

test.skipIf(lacks("pdftoppm")).each([
  ["jpeg", "jpg"],
  ["tiff", "tif"],
])("a scan saved as %s is found, though nearly all of it is white", async (format, ending) => {
  const [owner, cwd] = [await server.workspace(), scratchFolder()];
  writeFileSync(join(cwd, "page.pdf"), handwrittenPdf({ pages: [line("Delivery note", 30, 300, 18)] }));
  await outputOf("pdftoppm", ["-r", "100", `-${format}`, "-singlefile", "page.pdf", "scan"], { cwd });
  await uploadAndRead(server, owner, `scan.${ending}`, readFileSync(join(cwd, `scan.${ending}`)));
  expect(await titles(owner, "delivery")).toEqual([`scan.${ending}`]);
});

test("a PDF's own text is found first, and then that of its scans", async () => {
  const owner = await server.workspace();
  const document = await PDFDocument.create();
  document.addPage([400, 400]).drawText("Typed preface", { x: 30, y: 300, size: 12 });
  document
    .addPage([400, 400])
    .drawImage(await document.embedPng(await pictureOf("Scanned appendix")), { width: 400, height: 400 });
  const mixed = document.addPage([400, 400]);
  mixed.drawImage(await document.embedPng(await pictureOf("Pasted receipt")), { width: 400, height: 400 });
  mixed.drawText("A typed caption, long enough to pass for the page's whole text", {
    x: 30,
    y: 50,
    size: 10,
  });

  const { artifact_id: id } = await owner.upload("mixed.pdf", await document.save());
  await server.runJobs(owner, "artifacts.extract_text");
  expect([
    (await stateOf(owner, { id })).status,
    await titles(owner, "preface"),
    await titles(owner, "appendix"),
  ]).toEqual(["pending", ["mixed.pdf"], []]);
  await server.runJobs(owner, "artifacts.recognise_text");
  expect([
    (await stateOf(owner, { id })).status,
    await titles(owner, "preface appendix receipt caption"),
  ]).toEqual(["complete", ["mixed.pdf"]]);
});

test("a page with a huge image is not drawn, and the PDF says so", async () => {
  const owner = await server.workspace();
  const pdf = handwrittenPdf({
    pages: [line("Cover letter"), "400 0 0 400 0 0 cm /Huge Do"],
    resources: "/XObject << /Huge 10 0 R >>",
    objects: {
      10: stream(
        "a",
        "/Subtype /Image /Width 30000 /Height 30000 /BitsPerComponent 1 /ColorSpace /DeviceGray",
      ),
    },
  });
  const { search_text } = await uploadAndRead(server, owner, "huge.pdf", pdf);
  expect(search_text).toEqual({
    status: "partial",
    reason: expect.stringMatching(/read 0 of the 1 .* million pixels/),
  });
  expect(await titles(owner, "cover")).toEqual(["huge.pdf"]);
});

describe.skipIf(realDocuments.length === 0)("real documents", () => {
  /** For the files whose case names no text that they hold. */
  const WORDS = {
    "libreoffice-form.pdf": "nationality alice",
    "fancy_fields.pdf": "lightningtwirls",
    "with_xfa_fields.pdf": "treasury 1040",
    "minimal-two-fields-signed-twice.pdf": "hello world",
    "testPDF_no_extract_yes_accessibility_owner_empty.pdf": "hello world",
  };

  test.each(realDocuments)("$file is found by its words", async ({ path, case: { word, text, find } }) => {
    const [owner, filename] = [await server.workspace(), basename(path)];
    const words = word ?? text ?? find ?? WORDS[filename];
    const { search_text } = await uploadAndRead(server, owner, filename, readFileSync(path));
    expect([search_text.status, await titles(owner, words)]).toEqual(["complete", [filename]]);
  });
});

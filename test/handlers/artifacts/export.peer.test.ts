import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { convertWithLibreOffice } from "../../support/libreoffice.ts";
import { lacks, outputOf } from "../../support/programs.ts";
import { DECK, DOCUMENT, FORMULAS, rendered, SCRIPTS, WORKBOOK } from "./export-samples.ts";

const textOf = (path) => outputOf("pdftotext", [path, "-"]);

/** Every numbered word of the payload is whole on some page, and no word is within `margin` of a page's edge. */
async function expectLaidOut(path, payload, margin) {
  const listing = await outputOf("pdftotext", ["-bbox", path, "-"]);
  const [, width, height] = /<page width="(.+?)" height="(.+?)"/.exec(listing).map(Number);
  const words = [...listing.matchAll(/xMin="(.+?)" yMin="(.+?)" xMax="(.+?)" yMax="(.+?)">(.*?)</g)];
  const outside = words.filter(
    ([, left, top, right, bottom]) => Math.min(left, top, width - right, height - bottom) < margin,
  );
  expect(outside.map((word) => word[5])).toEqual([]);
  const seen = new Set(words.map((word) => word[5]));
  expect(
    JSON.stringify(payload)
      .match(/[a-z]+\d+x/gi)
      .filter((word) => !seen.has(word)),
  ).toEqual([]);
}

describe.skipIf(lacks("pdftotext", "pdffonts", "qpdf"))("poppler and qpdf", () => {
  test.each([
    ["document", DOCUMENT],
    ["presentation", DECK],
  ])("read a %s's PDF, in every script", async (_, payload) => {
    const { path, bytes } = await rendered("pdf", payload);
    await outputOf("qpdf", ["--check", path]);
    const text = await textOf(path);
    for (const line of Object.values(SCRIPTS)) expect(text).toContain(line);
    await expectLaidOut(path, payload, 20);
    const fonts = (await outputOf("pdffonts", [path])).trim().split("\n").slice(2);
    expect(fonts.filter((font) => !font.includes("yes yes yes"))).toEqual([]);
    expect(bytes.length).toBeLessThan(200_000);
  });
});

describe.skipIf(lacks("soffice", "pdftotext"))("LibreOffice", () => {
  test("lays out a DOCX and a PPTX with all their text on the page", async () => {
    const files = [await rendered("docx", DOCUMENT, "document"), await rendered("pptx", DECK, "deck")];
    const [document, deck] = await convertWithLibreOffice(
      files.map(({ path }) => path),
      "pdf",
    );
    await expectLaidOut(document, DOCUMENT, 15);
    await expectLaidOut(deck, DECK, 15);
    for (const path of [document, deck]) expect(await textOf(path)).toContain(SCRIPTS.cyrillic);
  });

  test("runs no text from an XLSX or a CSV, and sees numbers as numbers", async () => {
    // Without its import dialog, LibreOffice has to be told that a CSV is UTF-8.
    for (const [format, ...options] of [["xlsx"], ["csv", "--infilter=CSV:44,34,76"]]) {
      const [path] = await convertWithLibreOffice(
        [(await rendered(format, WORKBOOK)).path],
        "fods",
        ...options,
      );
      const sheet = readFileSync(path, "utf8");
      // LibreOffice holds a boolean as a formula.
      expect(sheet.match(/table:formula="(?!of:=TRUE\(\)")[^"]*/g)).toBeNull();
      for (const text of [...FORMULAS, SCRIPTS.japanese, SCRIPTS.arabic])
        expect(sheet).toContain(text.trim());
      expect(sheet).toContain('office:value-type="float" office:value="-5"');
    }
  });
});

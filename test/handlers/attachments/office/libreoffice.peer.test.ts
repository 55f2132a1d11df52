import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../../../support/folders.ts";
import { convertWithLibreOffice } from "../../../support/libreoffice.ts";
import {
  docx,
  formulaCell,
  inlineCell,
  paragraph,
  pptx,
  run,
  shape,
  sharedCell,
  styledCell,
  wordPart,
  xlsx,
} from "../../../support/office.ts";
import { lacks } from "../../../support/programs.ts";
import { realDocuments } from "../../../support/real-documents.ts";
import { after, edited } from "./edited.ts";

/** Each file as LibreOffice understands it: a flat OpenDocument, or another format by name. */
async function converted(files, format) {
  const folder = writeFiles(scratchFolder(), files);
  const paths = await convertWithLibreOffice(
    Object.keys(files).map((name) => join(folder, name)),
    format,
  );
  return paths.map((path) => readFileSync(path, "utf8"));
}

const FLAT = { docx: "fodt", xlsx: "fods", pptx: "fodp" };
const textOf = (xml) =>
  xml
    .replaceAll("<text:tab/>", "\t")
    .replaceAll("<text:line-break/>", "\n")
    .replace(/<[^>]+>/g, "");

describe.skipIf(lacks("soffice"))("LibreOffice", () => {
  test("shows an edited document's formatting, tabs, breaks and header", async () => {
    const source = docx(
      `${paragraph("Dear ", run("{na", "<w:b/>"), "me},")}<w:sectPr><w:headerReference w:type="default" r:id="header1"/></w:sectPr>`,
      [wordPart("header", "header1", "w:hdr", paragraph("For {name}"))],
    );
    const [flat] = await converted(
      { "a.docx": edited(source, ["{name}", "Zoë"], after(",", "\nhello\tthere")).bytes },
      "fodt",
    );
    const [, style] = /Dear <text:span text:style-name="(\w+)">Zoë<\/text:span>,/.exec(flat);
    expect(flat).toMatch(new RegExp(`style:name="${style}"[^>]*>\\s*<[^>]*font-weight="bold"`));
    expect(textOf(flat)).toContain("Dear Zoë,\nhello\tthere");
    expect(textOf(flat)).toContain("For Zoë");
  });

  test("shows an edited slide's line break", async () => {
    const { bytes } = edited(pptx([{ shapes: shape("one {", "x} four") }]), ["{x}", "two\nthree"]);
    expect(textOf((await converted({ "a.pptx": bytes }, "fodp"))[0])).toContain("one two\nthree four");
  });

  test("recalculates what went stale, follows a renamed column, and keeps new text as text", async () => {
    const rows = [
      [sharedCell(0), inlineCell("Note"), null, formulaCell("SUM(Stock[Price])", 12)],
      [5, 99, null, formulaCell("D1*2", 24)],
      [7, styledCell(46082, 1), null, '<c t="str"><f>A1&amp;"!"</f><v>Price!</v></c>'],
    ];
    const table = {
      ref: "A1:B3",
      columns: '<tableColumn id="1" name="Price"/><tableColumn id="2" name="Note"/>',
    };
    const source = xlsx([{ rows, table }], { strings: ["Price"], formats: ["dd.mm.yyyy"] });
    const { bytes } = edited(
      source,
      ["Price", "Net cost #"],
      ["7", "10"],
      ["99", "=1+1"],
      ["2026-03-01", "2026-04-02"],
    );
    const asShown = "csv:Text - txt - csv (StarCalc):44,34,76,1,,0,false,true,true";
    const [csv] = await converted({ "a.xlsx": bytes }, asShown);
    expect(csv.trim().split("\n")).toEqual([
      "Net cost #,Note,,15",
      "5,=1+1,,30",
      "10,02.04.2026,,Net cost #!",
    ]);
  });

  test.skipIf(realDocuments.length === 0).each(Object.keys(FLAT))(
    "finds each edit in the real %s files",
    async (format) => {
      const cases = realDocuments.filter(({ file }) => file.endsWith(format));
      const files = cases.map(({ path, case: { find } }) => [
        basename(path),
        edited(readFileSync(path), [find, "Ünï-Ж"]).bytes,
      ]);
      const flats = await converted(Object.fromEntries(files), FLAT[format]);
      expect(flats.map((flat) => textOf(flat).split("Ünï-Ж").length - 1)).toEqual(
        cases.map((entry) => entry.case.count),
      );
    },
  );
});

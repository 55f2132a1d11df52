import { readFileSync } from "node:fs";
import { basename, join } from "node:path";
import { describe, expect, test } from "vitest";
import { scratchFolder, writeFiles } from "../../../support/folders.ts";
import { convertWithLibreOffice } from "../../../support/libreoffice.ts";
import {
  boundControl,
  customXml,
  docx,
  field,
  formulaCell,
  inlineCell,
  link,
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

  test("follows a link to the address that it shows, and refills a bound control with the new text", async () => {
    const source = docx(
      paragraph(`<w:hyperlink r:id="pay">${run("pay@old.example")}</w:hyperlink>`) +
        paragraph(field([' HYPERLINK "https://old.', 'example/terms" '], "Terms")) +
        paragraph("For ", boundControl("/order[1]/client[1]", "OldCo")),
      [link("pay", "mailto:pay@old.example"), ...customXml("<order><client>OldCo</client></order>")],
    );
    const { bytes, parts } = edited(source, ["old.example", "new.example"], ["OldCo", "NewCo"]);
    const [flat] = await converted({ "a.docx": bytes }, "fodt");
    expect(flat.match(/(?<=xlink:href=")[^"]+example[^"]*/g)).toEqual([
      "mailto:pay@new.example",
      "https://new.example/terms",
    ]);
    expect(parts["word/document.xml"]).toContain("w:dataBinding");
    expect(textOf(flat)).toContain("For NewCo");
    expect(flat).not.toContain("OldCo");
  });

  test("sums, counts and looks up the same rows under their new name, and prints the new header", async () => {
    const formulas = [
      'SUMIF(A1:A3,"OldCo",B1:B3)',
      'SUMIFS(B1:B3,A1:A3,"&lt;&gt;oldco")',
      'COUNTIF(A1:A3,"*OldCo*")',
      'VLOOKUP("OLDCO",A1:B3,2,FALSE)',
      'SUMPRODUCT((A1:A3="oldco")*B1:B3)',
      "SUMIF(A1:A3,Client,B1:B3)",
    ];
    const rows = [
      [sharedCell(0), 10],
      [inlineCell("Other"), 5],
      [sharedCell(0), 20],
      formulas.map((formula) => formulaCell(formula, 0)),
    ];
    const source = xlsx(
      [{ rows, after: "<headerFooter><oddHeader>&amp;COldCo report</oddHeader></headerFooter>" }],
      {
        strings: ["OldCo"],
        after: '<definedNames><definedName name="Client">"OldCo"</definedName></definedNames>',
      },
    );
    const names = ["NewCo", 'R&D "Co"', "<New~*>"];
    const files = Object.fromEntries(
      names.map((name, index) => [`${index}.xlsx`, edited(source, ["OldCo", name]).bytes]),
    );
    const flats = await converted(files, "fods");
    const numbers = flats.map((flat) => flat.match(/(?<=table:formula=[^>]*office:value=")\d+/g).join());
    expect(numbers).toEqual(names.map(() => "30,5,2,10,30,30"));
    expect(textOf(flats[1])).toContain("R&amp;D &quot;Co&quot; report");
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

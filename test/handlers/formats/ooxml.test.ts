import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  dateOfSerial,
  OfficePackage,
  officeText,
  serialOfDate,
  Workbook,
} from "../../../handlers/formats/index.ts";
import {
  docx,
  formulaCell,
  inlineCell,
  paragraph,
  pptx,
  shape,
  sharedCell,
  styledCell,
  withParts,
  wordPart,
  xlsx,
  zipFrom,
} from "../../support/office.ts";
import { refusal } from "../../support/refusal.ts";

const letter = docx(paragraph("Dear ", "Zoë"));
const withBody = (change) =>
  withParts(letter, (xml, name) => (name === "word/document.xml" ? change(xml) : xml));

describe("a package", () => {
  const utf16 = (xml) => Buffer.from(`\ufeff${xml.replace("UTF-8", "UTF-16")}`, "utf16le");
  const strict = (xml) =>
    xml.replace(
      /schemas.openxmlformats.org\/(wordprocessingml|officeDocument)\/2006/g,
      "purl.oclc.org/ooxml/$1",
    );

  test.each([
    ["strict namespaces", withParts(letter, strict)],
    ["another prefix", withBody((xml) => xml.replace(/\bw([:=])/g, "ns0$1"))],
    ["no prefix", withBody((xml) => xml.replaceAll(/(<\/?)w:/g, "$1").replace("xmlns:w=", "xmlns="))],
    ["UTF-16", withParts(letter, utf16)],
    ["big-endian UTF-16", withParts(letter, (xml) => utf16(xml).swap16())],
    ["a byte-order mark", withParts(letter, (xml) => `\ufeff${xml}`)],
    [
      "a relative, encoded target in another case",
      withParts(letter, (xml) => xml.replace('Target="/word/d', 'Target="./Word/%64')),
    ],
    ["entities and CDATA", withBody((xml) => xml.replace("Zoë", "<![CDATA[Z]]>o<!-- - -->&#235;"))],
  ])("is read with %s", (_, bytes) => {
    expect(officeText(bytes)).toBe("Dear Zoë");
  });

  const ole = (stream) =>
    Buffer.concat([Buffer.from("d0cf11e0a1b11ae1", "hex"), Buffer.from(stream, "utf16le")]);
  test.each([
    [/is encrypted/, ole("EncryptedPackage")],
    [/either encrypted or/, ole("")],
    [/an old binary Office file/, ole("WordDocument")],
    [/it is a PDF/, Buffer.from("%PDF-1.7")],
    [/it is empty/, Buffer.alloc(0)],
    [/not an Office file/, Buffer.from("name,amount")],
    [/plain zip/, zipFrom({ "a.txt": "a" })],
    [/OpenDocument/, zipFrom({ mimetype: "", "content.xml": "" })],
    [/main part is missing/, withParts(letter, (xml) => xml.replace('Target="/word', 'Target="/gone'))],
    [/main part is no document/, withBody(() => "<html/>")],
    [/not well-formed/, withBody((xml) => xml.slice(0, -3))],
    [/has a DTD/, withBody((xml) => xml.replace("<w:document", '<!DOCTYPE d [<!ENTITY e "x">]><w:document'))],
    [/not valid UTF-8/, withBody((xml) => Buffer.from(xml, "latin1"))],
    [
      /slide 1 is missing/,
      withParts(pptx([{ shapes: "" }]), (xml) => xml.replace('r:id="slide1"', 'r:id="gone"')),
    ],
    [/shared string that is missing/, xlsx([{ rows: [[sharedCell(3)]] }])],
    [/outside the sheet/, xlsx([{ rows: '<row r="1"><c r="ZZZZ1"><v>1</v></c></row>' }])],
  ])("is refused: %s", (message, bytes) => {
    expect(() => officeText(bytes)).toThrow(refusal(message));
  });

  test("of another format than the one asked for says what it is", () => {
    expect(() => new Workbook(letter)).toThrow(refusal(/it is DOCX, and this takes XLSX/));
  });

  test("that nests without end is too large", () => {
    expect(() => officeText(docx("<w:p>".repeat(5000)))).toThrow(refusal(/levels deep/, "PAYLOAD_TOO_LARGE"));
  });

  test("with macros keeps its own extension", () => {
    const type = /application[^"]*document\.main/;
    const macros = withParts(letter, (xml) =>
      xml.replace(type, "application/vnd.ms-word.document.macroEnabled.main"),
    );
    expect(new OfficePackage(macros, "docx").kind).toEqual({
      format: "docx",
      extension: "docm",
      contentType: "application/vnd.ms-word.document.macroEnabled.12",
    });
  });
});

describe("officeText", () => {
  test("reads a document's body, then headers by section, footers, notes and comments", () => {
    const section = (id) => `<w:sectPr><w:headerReference r:id="${id}"/></w:sectPr>`;
    const bytes = docx(
      `<w:p><w:pPr>${section("header2")}</w:pPr></w:p>${paragraph("body")}${section("header1")}`,
      [
        wordPart("comments", "comments", "w:comments", `<w:comment>${paragraph("comment")}</w:comment>`),
        wordPart("endnotes", "endnotes", "w:endnotes", `<w:endnote>${paragraph("endnote")}</w:endnote>`),
        wordPart(
          "footnotes",
          "footnotes",
          "w:footnotes",
          `<w:footnote>${paragraph("footnote")}</w:footnote>`,
        ),
        wordPart("footer", "footer1", "w:ftr", paragraph("footer")),
        wordPart("header", "header1", "w:hdr", paragraph("later header")),
        wordPart("header", "header2", "w:hdr", paragraph("first header")),
      ],
    );
    expect(officeText(bytes)).toBe("body\nfirst header\nlater header\nfooter\nfootnote\nendnote\ncomment");
  });

  test("reads slides in the order of the show, each before its notes", () => {
    expect(
      officeText(pptx([{ shapes: shape("one"), notes: shape("aside") }, { shapes: shape("two") }])),
    ).toBe("one\naside\ntwo");
  });

  test("reads sheets by their tabs, gives only storable text, and stops at the limit", () => {
    const bytes = xlsx([
      { name: "Late", rows: [[inlineCell("a_x0000_"), "<c><v>0.30000000000000004</v></c>"]] },
      { rows: [[7]] },
    ]);
    expect(officeText(bytes)).toBe("Late\na\ufffd\t0.3\nSheet2\n7");
    expect(officeText(bytes, 6)).toBe("Late\na");
  });
});

describe("a sheet's rows", () => {
  const cellsOf = (bytes) => [...new Workbook(bytes).sheets[0].rows()].flatMap(({ cells }) => cells);

  test("give each cell's kind, value and format", () => {
    const rich = '<r><t>Tō</t></r><r><t>kyō_x000D__x005F_x0041_</t></r><rPh sb="0" eb="2"><t>とう</t></rPh>';
    const cases = [
      [sharedCell(0), { kind: "text", value: "Tōkyō\r_x0041_", stringIndex: 0 }],
      [
        "<c><v>12345678901234567.10</v></c>",
        { kind: "number", value: "12345678901234567.10", format: "General" },
      ],
      [styledCell(42, 1), { kind: "number", value: "42", format: "00000" }],
      [styledCell(46082, 2), { kind: "date", value: "2026-03-01" }],
      [styledCell(46082.395833333, 3), { kind: "date", value: "2026-03-01T09:30:00" }],
      [styledCell(1.5, 4), { kind: "number", format: "[h]:mm" }],
      [styledCell(3, 5), { kind: "number" }],
      [styledCell(-1, 2), { kind: "number" }],
      ['<c t="d"><v>2026-03-01T00:00:00.000Z</v></c>', { kind: "date", value: "2026-03-01" }],
      ['<c t="b"><v>1</v></c>', { kind: "boolean", value: "TRUE" }],
      ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', { kind: "error", value: "#DIV/0!", isFormula: true }],
      [formulaCell("1+1", 2), { kind: "number", value: "2", isFormula: true, reference: "L1" }],
    ];
    const formats = ["00000", 14, "[$-407]d.m.yyyy\\ hh:mm", "[h]:mm", "[Red]0 &quot;days&quot;\\h"];
    const bytes = xlsx([{ rows: [cases.map(([cell]) => cell)] }], { strings: [rich], formats });
    expect(cellsOf(bytes)).toMatchObject(cases.map(([, expected]) => expected));
  });

  test("follow the 1904 date system", () => {
    const bytes = xlsx([{ rows: [[styledCell(44620, 1)]] }], {
      formats: [14],
      before: '<workbookPr date1904="true"/>',
    });
    expect(cellsOf(bytes)[0].value).toBe("2026-03-01");
  });

  test("place cells that have no reference, and leave out empty ones", () => {
    const rows =
      '<row><c/><c><v>1</v></c></row><row r="5"/><row><c r="AA6"><v>2</v></c><c><v>3</v></c></row>';
    expect(cellsOf(xlsx([{ rows }])).map(({ reference }) => reference)).toEqual(["B1", "AA6", "AB6"]);
  });

  test("come before the rest of the sheet is read", () => {
    const rows = new Workbook(
      xlsx([{ rows: `${"<row><c><v>1</v></c></row>".repeat(5000)}<broken` }]),
    ).sheets[0].rows();
    expect(rows.next().value.number).toBe(1);
    expect(() => [...rows]).toThrow(refusal(/not well-formed/));
  });
});

test("dates and serial numbers convert both ways, around the leap day that 1900 lacked too", () => {
  expect([0.5, 1, 59, 60, 61, 2958466].map((serial) => dateOfSerial(serial, 1900))).toEqual([
    "12:00:00",
    "1900-01-01",
    "1900-02-28",
    undefined,
    "1900-03-01",
    undefined,
  ]);
  expect(
    ["2026-02-30", "1 March 2026", "1899-01-01", "2026"].map((text) => serialOfDate(text, 1900)),
  ).toEqual(Array(4).fill(undefined));
  const days = fc.oneof(fc.nat(59), fc.integer({ min: 61, max: 2_900_000 }));
  fc.assert(
    fc.property(days, fc.nat(86_399), fc.constantFrom(1900, 1904), (day, second, system) => {
      const serial = day + second / 86_400;
      expect(serialOfDate(dateOfSerial(serial, system), system)).toBeCloseTo(serial, 6);
    }),
    { seed: 1 },
  );
});

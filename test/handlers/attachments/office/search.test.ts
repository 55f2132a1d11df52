import { expect, test } from "vitest";
import {
  coreProperties,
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
  slideRun,
  wordPart,
  xlsx,
  xmlPart,
  zipFrom,
} from "../../../support/office.ts";
import { refusal } from "../../../support/refusal.ts";
import { edited, named } from "./edited.ts";

const BODY = "word/document.xml";
const RENAME = ["Old & Co", "NewCo"];
const OLD = "Old &amp; Co";
const deleted = (text) => `<w:del><w:r><w:delText>${text}</w:delText></w:r></w:del>`;
const part = (name, xml) => ({ name, xml, id: "extra", relation: "other" });
const letter = (body, parts = []) => docx(paragraph(OLD) + body, parts);

test.each([
  ["tracked_deletion", paragraph(deleted("Old &amp;"), deleted(" Co"))],
  ["tracked_deletion", paragraph("Old &amp; ", deleted("Co"))],
  ["tracked_deletion", paragraph("Old ", `<w:ins>${run("Hat ")}</w:ins>`, "&amp; Co")],
  ["tracked_deletion", paragraph(`<w:moveFrom>${run(OLD)}</w:moveFrom>`)],
  ["tracked_deletion", `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph(OLD)}</w:tc></w:tr></w:tbl>`],
  ["field_code", paragraph(field(['IF 1 = 1 "Old ', '&amp; Co"'], "x"))],
  ["link", paragraph(field(['HYPERLINK "https://a.example/old%20', '%26%20co"'], "x"))],
  ["alternative_text", paragraph('<w:r><docPr descr="Logo of Old &#38; Co"/></w:r>')],
  ["text", paragraph(`<m:oMath><m:r><m:t>${OLD}</m:t></m:r></m:oMath>`)],
  ["comment", paragraph(`<w:ins w:author="${OLD}"/>`)],
  ["other", `<unknown note="${OLD}"/>`],
])("the body's %s is kept and named: %#", (kind, body) => {
  const { still_in, parts } = edited(letter(body), RENAME);
  expect(still_in).toEqual([{ replacement: 0, kind, count: 1, parts: [BODY] }]);
  expect(parts[BODY]).toContain(body);
});

const split = `<a:p>${slideRun("Old ")}${slideRun("&amp; Co")}</a:p>`;
const workbook = xlsx([{ rows: [[sharedCell(0)]] }], {
  strings: ["<r><t>Old </t></r><r><t>&amp; Co</t></r>"],
});

test.each([
  ["property", coreProperties(`<dc:title>${OLD}</dc:title>`)],
  ["property", part("docProps/app.xml", Buffer.from(`\ufeff<Properties>${OLD}</Properties>`, "utf16le"))],
  ["chart", part("word/chart.xml", xmlPart("c:chartSpace", `<c:v>${OLD}</c:v>`))],
  ["text", wordPart("glossaryDocument", "glossary", "w:glossaryDocument", paragraph("Old ", "&amp; Co"))],
  ["embedded_file", part("word/sheet.xlsx", workbook)],
  ["embedded_file", part("word/outer.zip", zipFrom({ "inner.xlsx": workbook }))],
  ["part_name", part("word/Old%20%26%20Co.xml", "<a/>")],
])("another part's %s is named: %#", (kind, other) => {
  const { still_in, changed, unread_parts } = edited(letter("", [other]), RENAME);
  expect([named(still_in), changed, unread_parts]).toEqual([[`${kind} ${other.name}`], [BODY], []]);
});

test("a part that cannot be parsed is searched as bytes, and listed", () => {
  const parts = [
    part("word/object.bin", Buffer.concat([Buffer.of(0xd0, 0xcf, 0x11), Buffer.from("Old & Co", "utf16le")])),
    part("word/broken.vml", "<xml><br>Old & Co</xml>"),
    part("word/cut.xlsx", workbook.subarray(0, 200)),
    part("word/huge.zip", zipFrom({ zeros: new Uint8Array(65 * 2 ** 20) })),
  ];
  expect(edited(letter("", parts), RENAME)).toMatchObject({
    still_in: [{ kind: "embedded_file", parts: ["word/object.bin", "word/broken.vml"] }],
    unread_parts: parts.map(({ name }) => name),
  });
});

test("a workbook's sheet names, notes and pivot tables are named, and so are a deck's comments", () => {
  const parts = [
    part("xl/comments.xml", xmlPart("comments", "<text><r><t>Old </t></r><r><t>&amp; Co</t></r></text>")),
    part("xl/pivot.xml", xmlPart("pivotCacheDefinition", `<sharedItems><s v="${OLD}"/></sharedItems>`)),
  ];
  expect(named(edited(xlsx([{ name: OLD, rows: [[inlineCell(OLD)]], parts }]), RENAME).still_in)).toEqual([
    "comment xl/comments.xml",
    "name xl/workbook.xml",
    "pivot_table xl/pivot.xml",
  ]);
  const deck = pptx([{ shapes: shape(OLD), parts: [part("ppt/comment.xml", xmlPart("p:cmLst", split))] }]);
  expect(named(edited(deck, RENAME).still_in)).toEqual(["comment ppt/comment.xml"]);
});

test("new text that holds the old is not mistaken for it, though the same words elsewhere are", () => {
  const source = docx(paragraph("Ac", "me pays Zed") + paragraph(deleted("Zed")), [
    link("a", "https://a.example/"),
  ]);
  expect(edited(source, ["Acme", "Acme Ltd"], ["a.example", "www.a.example"]).still_in).toEqual([]);
  expect(edited(source, ["Acme", "Zed"], ["Zed", "Acme"]).still_in).toEqual([
    { replacement: 1, kind: "tracked_deletion", count: 1, parts: [BODY] },
  ]);
});

test("the matches that an occurrence passed over are named", () => {
  expect(edited(docx(paragraph("a a a")), ["a", "b", 2]).still_in).toMatchObject([
    { kind: "text", count: 2 },
  ]);
});

test("a cell with the old word in another case is named, since formulas took the two for one", () => {
  const cells = [inlineCell("OldCo"), inlineCell("OLDCO Ltd"), sharedCell(0), inlineCell("Goldcorp")];
  const source = xlsx([{ rows: [[...cells, formulaCell('COUNTIF(A1:D1,"OldCo*")', 3)]] }], {
    strings: ["oldco"],
  });
  for (const name of ["NewCo", "OLDCO"])
    expect(edited(source, ["OldCo", name]).still_in).toMatchObject([{ kind: "text", count: 2 }]);
});

test("the old word in another case is named in prose and properties too, unless the edit wrote it", () => {
  const title = coreProperties("<dc:title>OLDCO offer</dc:title>");
  const source = docx(paragraph("OldCo") + paragraph("OLD", "CO pays Goldcorp"), [title]);
  for (const name of ["NewCo", "OLDCO"])
    expect(edited(source, ["OldCo", name]).still_in).toEqual([
      { replacement: 0, kind: "property", count: 1, parts: ["docProps/core.xml"] },
      { replacement: 0, kind: "text", count: 1, parts: [BODY] },
    ]);
});

test("a short text is not found in ids, references and longer numbers", () => {
  const rows = [[1, 10, sharedCell(1), formulaCell("SUM(D1:F1)*1.5", 21)]];
  expect(edited(xlsx([{ name: "Data", rows }], { strings: ["a", "b"] }), ["1", "2"]).still_in).toEqual([]);
});

test("a refusal says where the text is, if no edit can reach it", () => {
  expect(() => edited(docx(paragraph("a", deleted(OLD))), RENAME)).toThrow(
    refusal(/does not reach: tracked_deletion \("word\/document.xml"\)/, "TEXT_NOT_FOUND"),
  );
});

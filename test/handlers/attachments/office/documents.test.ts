import { describe, expect, test } from "vitest";
import { replaceText } from "../../../../handlers/attachments/office/replace.ts";
import { officeText, unzipped, zipEntries, zipOf } from "../../../../handlers/formats/index.ts";
import {
  docx,
  paragraph,
  partsOf,
  pptx,
  run,
  shape,
  slideRun,
  withParts,
  wordPart,
  xmlPart,
  zipFrom,
} from "../../../support/office.ts";
import { refusal } from "../../../support/refusal.ts";
import { after, before, edited } from "./edited.ts";

const BODY = "word/document.xml";
const notFound = refusal(/was not found/, "TEXT_NOT_FOUND");

describe("in a DOCX", () => {
  test("a match over runs takes the first one's formatting, and nothing else moves", () => {
    const source = docx(
      paragraph(run("Dear {na", "<w:b/>"), '<w:bookmarkStart w:id="1"/>', run("me},", "<w:i/>")),
      [wordPart("header", "header1", "w:hdr", paragraph("Untouched"))],
    );
    const expected = withParts(source, (xml) => xml.replace("{na", "Zoë &amp; Co ").replace("me}", ""));
    const { parts, changed } = edited(source, ["{name}", "Zoë & Co "]);
    expect(changed).toEqual([BODY]);
    expect(parts[BODY]).toBe(unzipped(zipEntries(expected).find(({ name }) => name === BODY)).toString());
  });

  test("spaces at a run's edge are preserved, and tabs and line breaks become elements", () => {
    const { parts } = edited(docx(paragraph("<w:r><w:t>x</w:t></w:r>")), ["x", " a\tb\r\nc"]);
    const text = (content) => `<w:t xml:space="preserve">${content}</w:t>`;
    expect(parts[BODY]).toContain(`<w:r>${text(" a")}<w:tab/>${text("b")}<w:br/>${text("c")}</w:r>`);
  });

  test("tabs and line breaks can be matched, but no match crosses a paragraph, a page break or an equation", () => {
    const stops = '<w:pPr><w:tabs><w:tab w:pos="1"/></w:tabs></w:pPr>';
    const source = docx(
      paragraph(
        stops,
        "a",
        '<w:r><w:ptab w:leader="dot"/></w:r>',
        "b",
        '<w:r><w:br w:type="page"/></w:r>',
        "c",
        "<m:oMath/>",
        "d",
      ) + paragraph("e"),
    );
    expect(edited(source, ["a\tb", "X"]).text).toBe("X\nc\nd\ne");
    expect(edited(source, after("\t", "!")).parts[BODY]).toContain(
      '<w:ptab w:leader="dot"/><w:t xml:space="preserve">!',
    );
    for (const find of ["bc", "b\nc", "cd", "de", "d\ne"])
      expect(() => edited(source, [find, ""])).toThrow(notFound);
  });

  test("tracked changes read as accepted, and what was deleted or moved away stays", () => {
    const gone = `<w:del><w:r><w:delText>old</w:delText></w:r></w:del><w:moveFrom>${run("moved")}</w:moveFrom>`;
    const row = `<w:tbl><w:tr><w:trPr><w:del/></w:trPr><w:tc>${paragraph("row")}</w:tc></w:tr></w:tbl>`;
    const source = docx(
      paragraph("the ", gone, `<w:ins>${run("new")}</w:ins><w:moveTo>${run(" moved")}</w:moveTo>`) + row,
    );
    const { text, parts, replacements } = edited(source, ["the new", "one"], ["moved", "here"]);
    expect([text, replacements[1].matches]).toEqual(["one here", 1]);
    expect(parts[BODY]).toContain(gone);
    for (const find of ["old", "row"]) expect(() => edited(source, [find, ""])).toThrow(notFound);
  });

  test("a field's result is text, and its instruction is not, even a field within it", () => {
    const mark = (type) => `<w:r><w:fldChar w:fldCharType="${type}"/></w:r>`;
    const field = (instruction, result) =>
      mark("begin") + instruction + mark("separate") + run(result) + mark("end");
    const instruction = `<w:r><w:instrText>IF Acme</w:instrText></w:r>${field("", "Acme")}`;
    const { text, parts } = edited(docx(paragraph(field(instruction, "Acme"), " Acme")), ["Acme", "Zed"]);
    expect(text).toBe("Zed Zed");
    expect(parts[BODY]).toContain(instruction);
  });

  test("a text box counts once, after its paragraph, and its copy for old readers follows", () => {
    const box = (...paragraphs) => `<w:txbxContent>${paragraphs.join("")}</w:txbxContent>`;
    const twice = `<w:r><mc:AlternateContent><mc:Choice>${box(paragraph("ab"), paragraph("ab"))}</mc:Choice><mc:Fallback>${box(paragraph("a", "b"), paragraph("a", "b"), paragraph("stale ab"))}</mc:Fallback></mc:AlternateContent></w:r>`;
    const source = docx(paragraph("a", twice, "b"));
    const third = edited(source, ["ab", "X", 3]);
    expect(third.replacements).toEqual([{ matches: 3, changed: 1 }]);
    expect(third.parts[BODY].replace(/<[^>]+>|\r\n/g, "")).toBe("aabXabXstale abb");
    expect(edited(source, ["ab", "X"]).parts[BODY].replace(/<[^>]+>|\r\n/g, "")).toBe("XXXXXstale X");
  });

  test("an emoji that Word wrote as a symbol is part of its sentence", () => {
    const emoji =
      "<w:r><mc:AlternateContent><mc:Choice/><mc:Fallback><w:t>😀</w:t></mc:Fallback></mc:AlternateContent></w:r>";
    expect(edited(docx(paragraph("a", emoji, "b")), ["😀b", "c"]).text).toBe("ac");
  });

  test("an edited content control loses its binding and its prompt, and others keep theirs", () => {
    const control = (text) =>
      `<w:sdt><w:sdtPr><w:showingPlcHdr/><w:dataBinding w:xpath="/${text}"/><w:text/></w:sdtPr><w:sdtContent>${run(text[0])}${run(text.slice(1))}</w:sdtContent></w:sdt>`;
    const { parts } = edited(docx(paragraph(control("title"), control("author"))), ["title", "Report"]);
    expect(parts[BODY]).toContain(`<w:sdtPr><w:text/></w:sdtPr><w:sdtContent>${run("Report")}`);
    expect(parts[BODY]).toContain(control("author"));
  });

  test("a part keeps its encoding, its mark and its prefixes, however long it is", () => {
    const long = docx(paragraph("Ж😀\r\n".repeat(20_000)) + paragraph("end"));
    const encoded = (xml) => Buffer.from(`\ufeff${xml.replace(/\bw([:=])/g, "q$1")}`, "utf16le").swap16();
    const { bytes } = edited(withParts(long, encoded), ["end", "fin"]);
    const expected = withParts(long, (xml) => encoded(xml.replace(">end<", ">fin<")));
    const contents = (file) => zipEntries(file).map((entry) => unzipped(entry).toString("hex"));
    expect(contents(bytes)).toEqual(contents(expected));
  });
});

describe("in a PPTX", () => {
  const SLIDE = "ppt/slides/slide1.xml";

  test("occurrences count through the show, each slide before its notes", () => {
    const source = pptx([{ shapes: shape("x"), notes: shape("x") }, { shapes: shape("x") }]);
    expect([1, 2, 3].flatMap((nth) => edited(source, ["x", "y", nth]).changed)).toEqual([
      "ppt/slides/slide2.xml",
      "ppt/notesSlides/notesSlide2.xml",
      SLIDE,
    ]);
  });

  test("a line break splits the run, and each piece keeps the formatting", () => {
    const { parts } = edited(pptx([{ shapes: shape(slideRun("1 x", 'b="1"'), "y 2") }]), ["xy", "a\nb"]);
    expect(parts[SLIDE]).toContain(
      `${slideRun("1 a", 'b="1"')}<a:br><a:rPr b="1"/></a:br>${slideRun("b", 'b="1"')}${slideRun(" 2")}`,
    );
  });

  test("a line break can be replaced or be an anchor, and a slide number is left to PowerPoint", () => {
    const source = pptx([
      { shapes: shape("a", "<a:br/>", "b", '<a:fld type="slidenum"><a:t>7</a:t></a:fld>') },
    ]);
    expect(edited(source, ["\n", ", "]).parts[SLIDE]).toContain(
      `${slideRun("a")}<a:r><a:t>, </a:t></a:r>${slideRun("b")}`,
    );
    expect(edited(source, before("\n", "!")).text).toBe("a!\nb");
    expect(() => edited(source, ["7", "8"])).toThrow(notFound);
  });

  test("SmartArt changes in its data and its drawing, and a chart in its title but not its data", () => {
    const text = `<a:p>${slideRun("Sales")}</a:p>`;
    const parts = [
      {
        name: "ppt/data.xml",
        relation: "diagramData",
        xml: xmlPart("dgm:dataModel", `${text}<dsp:dataModelExt relId="drawing"/>`),
      },
      { name: "ppt/drawing.xml", relation: "diagramDrawing", xml: xmlPart("dsp:drawing", text) },
      {
        name: "ppt/chart.xml",
        relation: "chart",
        xml: xmlPart("c:chartSpace", `<c:chart>${text}<c:v>Sales</c:v></c:chart>`),
      },
    ];
    const source = pptx([
      { shapes: `<dgm:relIds r:dm="data"/><c:chart r:id="chart"/>${shape("Sales")}`, parts },
    ]);
    expect(edited(source, ["Sales", "Costs", 1]).changed).toEqual(["ppt/data.xml", "ppt/drawing.xml"]);
    expect(edited(source, ["Sales", "Costs", 2]).parts["ppt/chart.xml"]).toContain(
      "Costs</a:t></a:r></a:p><c:v>Sales",
    );
  });
});

test("a signed file can be read but not edited", () => {
  const source = docx(paragraph("a"), [
    { name: "_xmlsignatures/origin.sigs", from: "", relation: "digital-signature/origin", xml: "" },
    {
      name: "_xmlsignatures/sig1.xml",
      from: "_xmlsignatures/origin.sigs",
      relation: "digital-signature/signature",
      xml: "<Signature/>",
    },
  ]);
  expect(officeText(source)).toBe("a");
  expect(() => edited(source, ["a", "b"])).toThrow(refusal(/is signed/));
});

test("damage in a part that no edit reads is not passed on", () => {
  const entries = zipEntries(
    docx(paragraph("a"), [{ name: "word/image.png", relation: "image", xml: "pixels" }]),
  );
  const source = zipOf(entries.map((entry) => (entry.name.endsWith(".png") ? { ...entry, crc: 1 } : entry)));
  expect(() => replaceText(source, "docx", { replacements: [{ find: "a", replace: "b" }] })).toThrow(
    refusal(/image.png" fails its checksum/),
  );
});

test("a signature counts even if nothing points at it", () => {
  const source = zipFrom({ ...partsOf(docx(paragraph("a"))), "_xmlsignatures/sig1.xml": "<Signature/>" });
  expect(() => edited(source, ["a", "b"])).toThrow(refusal(/is signed/));
});

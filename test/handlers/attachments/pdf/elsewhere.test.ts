import { deflateSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { redactPdf } from "../../../../handlers/attachments/pdf/redact/redact.ts";
import { handwrittenPdf, line, stream } from "../../../support/pdf.ts";
import { holds } from "./support.ts";

const BOX = { page: 1, x: 100, y: 80, width: 100, height: 40 };
const FORM = "/Subtype /Form /BBox [0 0 400 400]";
const XMP = "/Type /Metadata /Subtype /XML";
const kept = line("Public", 110, 200);
const hex = (text) => Buffer.from(text, "utf16le").swap16().toString("hex");
const packed = (text, entries = "") =>
  stream(deflateSync(text).toString("latin1"), `/Filter /FlateDecode ${entries}`);

/** Redacts a page that has `removed` under the box, and `content` beside it. */
async function redact({ removed = "SECRET", content = "", entries = "", more = [], ...parts }) {
  const pages = [{ content: line(removed, 110, 295) + kept + content, entries }, ...more];
  return (await redactPdf({ bytes: handwrittenPdf({ pages, ...parts }), redactions: [BOX] })).result;
}

/** In this font the codes 1, 2, 3 and so on draw the word, so no byte of the file spells it. */
const codedFont = (word) =>
  `<< /Font << /C << /Type /Font /Subtype /Type1 /BaseFont /Helvetica
    /Encoding << /Differences [1 ${[...word].map((letter) => `/${letter}`).join(" ")}] >> >> >> >>`;
const CODED = "BT /C 12 Tf 10 10 Td <010203040506> Tj ET";
const coded = (word, entries = FORM) => packed(CODED, `${entries} /Resources ${codedFont(word)}`);
const annotated = (annotation, objects = {}) => ({
  entries: `/Annots [<< /Rect [0 0 50 50] ${annotation} >>]`,
  objects,
});

/** Each gives the place of a six-letter word, and a file that has it there. */
const HIDING_PLACES = {
  "a stamp's appearance": [
    "annotations",
    (word) => annotated("/Subtype /Stamp /AP << /N 10 0 R >>", { 10: coded(word) }),
  ],
  "a form inside a hidden stamp": [
    "annotations",
    (word) =>
      annotated("/Subtype /Stamp /F 2 /AP << /N 10 0 R >>", {
        10: stream("/In Do", `${FORM} /Resources << /XObject << /In 11 0 R >> >>`),
        11: coded(word),
      }),
  ],
  "a pressed appearance of a state that is off": [
    "form_fields",
    (word) =>
      annotated("/Subtype /Widget /FT /Btn /T (a) /AS /Off /AP << /D << /On 10 0 R >> >>", {
        10: coded(word, "/BBox [0 0 9 9]"),
      }),
  ],
  "an appearance in the form's default font": [
    "form_fields",
    (word) => ({
      ...annotated("/Subtype /Widget /FT /Tx /T (a) /AP << /N 10 0 R >>", { 10: stream(CODED, FORM) }),
      catalog: `/AcroForm << /Fields [] /DR ${codedFont(word)} >>`,
    }),
  ],
  "a button's icon": [
    "form_fields",
    (word) =>
      annotated("/Subtype /Widget /FT /Btn /T (a) /MK << /I 10 0 R >>", {
        10: coded(word, "/BBox [0 0 9 9]"),
      }),
  ],
  "a button's export value": [
    "form_fields",
    (word) =>
      annotated(`/Subtype /Widget /FT /Btn /T (a) /AP << /N << /${word} 10 0 R >> >>`, {
        10: stream("", FORM),
      }),
  ],
  "rich text": [
    "annotations",
    (word) =>
      annotated(
        `/Subtype /Text /RC (<p>${word.slice(0, 3)}<b>&#${word.charCodeAt(3)};${word.slice(4)}</b></p>)`,
      ),
  ],
  "a link's address": [
    "annotations",
    (word) =>
      annotated(
        `/Subtype /Link /A << /S /URI /URI (https://a.example/?q=%${hex(word[0]).slice(2)}${word.slice(1)}) >>`,
      ),
  ],
  "an /ActualText around a shape": [
    1,
    (word) => ({ content: `/Span << /ActualText <feff${hex(word)}> >> BDC 0 0 9 9 re f EMC` }),
  ],
  "an /ActualText around other text": [
    1,
    (word) => ({ content: `/Span << /ActualText (${word}) >> BDC ${line("x", 9, 9)} EMC` }),
  ],
  "an /Alt in named properties": [
    1,
    (word) => ({
      content: "/Figure /Named BDC EMC",
      resources: `/Properties << /Named << /Alt (${word}) >> >>`,
    }),
  ],
  "glyphs behind another /ActualText": [
    2,
    (word) => ({
      more: [
        { content: `/Span << /ActualText (x) >> BDC ${CODED} EMC`, entries: `/Resources ${codedFont(word)}` },
      ],
    }),
  ],
  "glyphs behind an /ActualText that an earlier page shares": [
    3,
    (word) => ({
      more: ["BT /C 9 Tf <01> Tj ET", CODED].map((content) => ({
        content: `/Span /Named BDC ${content} EMC`,
        entries: "/Resources 10 0 R",
      })),
      objects: {
        10: codedFont(word).replace("<<", "<< /Properties << /Named 11 0 R >>"),
        11: "<< /ActualText (x) >>",
      },
    }),
  ],
  "text of no size": [2, (word) => ({ more: [`BT /F1 12 Tf 0 0 0 0 9 9 Tm (${word}) Tj ET`] })],
  "a comment in a page's content": [2, (word) => ({ more: [`% ${word}\n${kept}`] })],
  "a pattern": [
    2,
    (word) => ({
      more: ["/Pattern cs /Tile scn 0 0 99 99 re f"],
      resources: "/Pattern << /Tile 10 0 R >>",
      objects: {
        10: coded(word, "/PatternType 1 /PaintType 1 /TilingType 1 /BBox [0 0 99 99] /XStep 99 /YStep 99"),
      },
    }),
  ],
  "a soft mask": [
    2,
    (word) => ({
      more: ["/Masked gs 0 0 99 99 re f"],
      resources: "/ExtGState << /Masked << /SMask << /S /Alpha /G 10 0 R >> >> >>",
      objects: { 10: coded(word, `${FORM} /Group << /S /Transparency >>`) },
    }),
  ],
  "a structure element": [
    "other",
    (word) => ({ catalog: `/StructTreeRoot << /K << /S /P /ActualText (${word}) >> >>` }),
  ],
  "a destination's name": ["other", (word) => ({ catalog: `/Dests << /${word} [102 0 R /Fit] >>` })],
  "a script": [
    "other",
    (word) => ({
      catalog: "/OpenAction << /S /JavaScript /JS 10 0 R >>",
      objects: { 10: packed(`var a = "\\u${hex(word[0])}${word.slice(1)}";`) },
    }),
  ],
  "a colour profile": [
    "other",
    (word) => ({
      catalog: "/OutputIntents [<< /DestOutputProfile 10 0 R >>]",
      objects: { 10: packed(`\0\x01\x02Made for ${word}\0\x03`, "/N 3") },
    }),
  ],
  "the meaning of a glyph": [
    "other",
    (word) => ({
      catalog: "/AcroForm << /Fields [] /DR << /Font << /A << /ToUnicode 10 0 R >> >> >> >>",
      objects: { 10: stream(`1 beginbfchar <01> <${hex(word)}> endbfchar`) },
    }),
  ],
  "a property's name": [
    "metadata",
    (word) => ({ trailer: "/Info 10 0 R", objects: { 10: `<< /${word} (yes) >>` } }),
  ],
  "XMP in UTF-16, inside CDATA": [
    "metadata",
    (word) => ({
      catalog: "/Metadata 10 0 R",
      objects: { 10: packed(Buffer.from(`\ufeff<a><![CDATA[${word}]]></a>`, "utf16le"), XMP) },
    }),
  ],
} satisfies Record<string, [string | number, (word: string) => object]>;

describe("the search after a redaction", () => {
  test.each(Object.entries(HIDING_PLACES))("reads %s", async (_, [place, fileWith]) => {
    const [pages, parts] = typeof place === "number" ? [[place], []] : [[], [place]];
    expect(await redact(fileWith("SECRET"))).toMatchObject({
      text_remains_elsewhere: true,
      redactions: [{ still_on_pages: pages, still_in: parts }],
    });
    expect(await redact(fileWith("BENIGN"))).toMatchObject({
      text_remains_elsewhere: false,
      not_searched: [],
      notices: [],
    });
  });

  test("leaves compressed metadata readable", async () => {
    const xml = `<a>${"Annual report. ".repeat(9)}</a>`;
    const source = handwrittenPdf({ catalog: "/Metadata 10 0 R", objects: { 10: packed(xml, XMP) } });
    expect(await holds((await redactPdf({ bytes: source, redactions: [BOX] })).bytes, xml)).toBe(true);
  });

  test("looks for a lone character", async () => {
    const { redactions } = await redact({ removed: "7", more: [line("Room 7")] });
    expect(redactions[0].still_on_pages).toEqual([2]);
  });

  test.each(["12", "Page", "Font"])("does not take PDF's own syntax for %s", async (removed) => {
    const parts = annotated("/Subtype /Widget /FT /Tx /T (a) /DA (/F1 12 Tf)");
    expect((await redact({ removed, ...parts })).text_remains_elsewhere).toBe(false);
  });
});

describe("what a redaction cannot search", () => {
  const GREY = "/Subtype /Image /ColorSpace /DeviceGray /BitsPerComponent 8";
  const image = (side) => ({
    content: "/Im Do",
    resources: "/XObject << /Im 10 0 R >>",
    objects: { 10: stream("x".repeat(side ** 2), `${GREY} /Width ${side} /Height ${side}`) },
  });
  const LETTER_E = "0 0 m 8 0 l 8 2 l 2 2 l 2 4 l 6 4 l 6 6 l 2 6 l 2 8 l 8 8 l 8 10 l 0 10 l f";
  const NAMELESS = `<< /Font << /F1 << /Type /Font /Subtype /Type1 /BaseFont /Helvetica
    /Encoding << /Differences [1 /g1 /g2] >> /FirstChar 1 /LastChar 2 /Widths [500 500] >> >> >>`;

  test.each([
    ["pictures", "an image", image(8)],
    ["pictures", "an inline image", { content: `q BI /W 8 /H 8 /BPC 8 /CS /G ID ${"x".repeat(64)} EI Q` }],
    ["pictures", "a letter that is drawn as a shape", { content: LETTER_E }],
    [
      "attachments",
      "a packed attachment",
      annotated("/Subtype /FileAttachment /FS << /EF << /F 10 0 R >> >>", {
        10: stream(deflateSync("SECRET").toString("latin1")),
      }),
    ],
    [
      "unmapped_text",
      "kept glyphs of no known meaning",
      { more: [{ content: line("\\001\\002"), entries: `/Resources ${NAMELESS}` }] },
    ],
    [
      "unmapped_text",
      "removed glyphs of no known meaning",
      { removed: "\\001\\002", entries: `/Resources ${NAMELESS}` },
    ],
    [
      "other_data",
      "a sound",
      annotated("/Subtype /Sound /Sound 10 0 R", { 10: stream("\0\x01\x02\x03", "/R 8000") }),
    ],
    [
      "other_data",
      "an appearance in an unknown encoding",
      annotated("/Subtype /Stamp /AP << /N 10 0 R >>", {
        10: stream("abc", `${FORM} /Filter /Unknown`),
      }),
    ],
  ])("is listed as %s, and never cleared: %s", async (gap, _, parts) => {
    expect(await redact(parts)).toMatchObject({
      text_remains_elsewhere: true,
      not_searched: [gap],
      redactions: [{ still_on_pages: [], still_in: [] }],
      notices: [expect.stringContaining("could not be searched")],
    });
  });

  test("leaves out an image that is only a tint, a grid and a rounded box", async () => {
    const grid = `${"0 0 m 50 0 l ".repeat(20)} S`;
    const rounded = `0 0 m ${"9 0 l 9 0 9 9 0 9 c ".repeat(4)} f`;
    for (const parts of [image(1), { content: grid }, { content: rounded }])
      expect((await redact(parts)).text_remains_elsewhere).toBe(false);
  });
});

import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { redactPdf } from "../../../../handlers/attachments/pdf/redact/redact.ts";
import { handwrittenPdf, line, repacked, stream } from "../../../support/pdf.ts";
import { colourAt, holds, pageText, placeOf, streamsOf, valuesOf } from "./support.ts";

/** From 100 to 200 across, and from 280 to 320 up in PDF's own coordinates. */
const BOX = { page: 1, x: 100, y: 80, width: 100, height: 40 };
const FORM = "/Subtype /Form /BBox [0 0 400 400]";
const UNSEARCHED_PICTURES = expect.stringContaining("could not be searched: pictures");
const secret = line("SECRET", 110, 295);
const kept = line("Public", 110, 200);

const redact = (parts, box = {}) =>
  redactPdf({ bytes: handwrittenPdf(parts), redactions: [{ ...BOX, ...box }] });

async function expectErased(parts, box = {}) {
  expect(await holds(handwrittenPdf(parts), "SECRET")).toBe(true);
  const { bytes, result } = await redact(parts, box);
  expect(await holds(bytes, "SECRET")).toBe(false);
  expect(await pageText(bytes)).toContain("Public");
  expect(await colourAt(bytes, 150, 100)).toEqual([0, 0, 0]);
  expect(JSON.stringify(result)).not.toContain("SECRET");
  return { bytes, result };
}

describe("redacting text", () => {
  test.each(
    Object.entries({
      "plain text": { pages: [secret + kept] },
      "invisible text": { pages: [`q 3 Tr ${secret} Q ${kept}`] },
      "text drawn twice for boldness": { pages: [secret + line("SECRET", 110.3, 295) + kept] },
      "text shown with quotes and spacing": {
        pages: [`BT /F1 12 Tf 100 TL 110 395 Td 2 1 (SECRET) " (Public) ' ET`],
      },
      "text after a state left open": { pages: [`Q ${kept} q 2 0 0 2 0 0 cm ${line("SECRET", 55, 147, 6)}`] },
      "text in nested forms": {
        pages: [`/Outer Do ${kept}`],
        resources: "/XObject << /Outer 10 0 R /Inner 11 0 R >>",
        objects: {
          10: stream("/Inner Do", `${FORM} /Matrix [1 0 0 1 100 0] /Resources 3 0 R`),
          11: stream(line("SECRET", 10, 295), FORM),
        },
      },
      "text in a hidden layer": {
        pages: [`/OC /Layer BDC ${secret} EMC ${kept}`],
        resources: "/Properties << /Layer 10 0 R >>",
        catalog: "/OCProperties << /OCGs [10 0 R] /D << /OFF [10 0 R] >> >>",
        objects: { 10: "<< /Type /OCG /Name (Draft) >>" },
      },
      "text in a soft mask": {
        pages: [`q /Masked gs 0 0 400 400 re f Q ${kept}`],
        resources: "/ExtGState << /Masked << /SMask << /S /Alpha /G 10 0 R >> >> >>",
        objects: { 10: stream(secret, `${FORM} /Group << /S /Transparency >> /Resources 3 0 R`) },
      },
      "/ActualText and /Alt in marked content": {
        pages: [
          `/Span << /ActualText (SECRET) >> BDC /Figure /Named BDC ${line("x", 110, 295)} EMC EMC ${kept}`,
        ],
        resources: "/Properties << /Named << /Alt (SECRET) >> >>",
      },
      "a thumbnail and an editor's private copy": {
        pages: [
          { content: secret + kept, entries: "/Thumb 10 0 R /PieceInfo << /App << /Private 11 0 R >> >>" },
        ],
        catalog: "/Metadata 12 0 R",
        objects: {
          10: stream("SECRET", "/Width 6 /Height 1"),
          11: stream(secret),
          12: stream("<x><xmp:Thumbnails>SECRET</xmp:Thumbnails></x>", "/Subtype /XML"),
        },
      },
      "a copy of the page that only a link leads to": {
        pages: [{ content: secret + kept, entries: "/Annots [10 0 R]" }],
        objects: {
          10: "<< /Subtype /Link /Rect [0 0 9 9] /P 11 0 R >>",
          11: "<< /Type /Page /Contents 12 0 R >>",
          12: stream(secret),
        },
      },
      "text after an inline image that runs into its EI": {
        pages: [`q BI /W 2 /H 1 /BPC 8 /CS /G ID ppEI Q ${secret} ${kept}`],
      },
      "an object that nothing uses": { pages: [secret + kept], objects: { 10: stream(secret) } },
    }),
  )("erases %s, and keeps the page as text", async (_, parts) => {
    expect((await expectErased(parts)).result).toMatchObject({
      rasterized_pages: [],
      text_remains_elsewhere: false,
    });
  });

  const each = (word, write) => [...word].map(write).join(" ");
  const WIDTHS = { W: 11.328, i: 2.664, t: 3.336 };
  const xOf = (word, index) => [...word.slice(0, index)].reduce((x, letter) => x + WIDTHS[letter], 110);
  test.each(
    Object.entries({
      Td: (word) =>
        `BT 110 295 Td ${each(word, (one) => `(${one}) Tj ${WIDTHS[one]} 0 Td`)} 100 0 Td (Public) Tj ET`,
      TD: (word) =>
        `BT 110 295 TD ${each(word, (one) => `(${one}) Tj ${WIDTHS[one]} 0 TD`)} 0 -50 TD (Pub) Tj (lic) ' ET`,
      Tj: (word) => `BT 90 295 Td (a ) Tj ${each(word, (one) => `(${one}) Tj`)} [-9000 (Public)] TJ ET`,
      Tm: (word) => each(word, (one, index) => `BT 1 0 0 1 ${xOf(word, index)} 295 Tm (${one}) Tj ET`),
      cm: (word) => each(word, (one, index) => `q 1 0 0 1 ${xOf(word, index)} 295 cm BT (${one}) Tj ET Q`),
      outlines: (word) => each(word, (_, index) => `q 1 0 0 1 ${xOf(word, index)} 295 cm 0 0 2 9 re f Q`),
    }),
  )("leaves no trace of each letter's width, when they are placed with %s", async (_, write) => {
    const contents = [];
    for (const word of ["Wit", "tiW"]) {
      const { bytes, result } = await redact({ pages: [`/F1 12 Tf ${write(word)}`] });
      expect(result.rasterized_pages).toEqual([]);
      contents.push((await streamsOf(bytes)).map(({ data }) => data).join());
    }
    expect(contents[0]).toBe(contents[1]);
  });

  test("takes descriptions off the redacted elements of the structure tree, and off no others", async () => {
    const { bytes } = await expectErased({
      pages: [`/P << /MCID 0 >> BDC ${secret} EMC /P << /MCID 1 >> BDC ${kept} EMC`],
      catalog: "/StructTreeRoot << /K 10 0 R >>",
      objects: {
        10: "<< /S /Sect /T (SECRET) /Pg 102 0 R /K [11 0 R 12 0 R] >>",
        11: "<< /S /P /ActualText (SECRET) /Alt (SECRET) /K 0 >>",
        12: "<< /S /P /Alt (Harmless) /K << /Type /MCR /MCID 1 >> >>",
      },
    });
    expect(await holds(bytes, "Harmless")).toBe(true);
  });

  test("erases text that stands off the page, also when the page becomes a picture", async () => {
    const source = handwrittenPdf({
      pages: [`${line("SECRET", -100, 395)} 30 w 120 285 m 180 285 l S ${kept}`],
    });
    const place = await placeOf(source, "SECRET");
    for (const redactions of [[place], [place, BOX]]) {
      const { bytes, result } = await redactPdf({ bytes: source, redactions });
      expect(result.rasterized_pages).toHaveLength(redactions.length - 1);
      expect([await pageText(bytes), await colourAt(bytes, 150, 125)]).toEqual(["Public", [0, 0, 0]]);
    }
  });

  test("drops earlier revisions", async () => {
    const first = handwrittenPdf({ pages: [secret + kept] }).toString("latin1");
    const object = `103 0 obj\n${stream(line("other", 110, 295) + kept)}\nendobj\n`;
    const table = `xref\n103 1\n${String(first.length).padStart(10, "0")} 00000 n \n`;
    const trailer = `trailer\n<< /Size 104 /Root 1 0 R /Prev ${first.indexOf("xref")} >>\n`;
    const updated = `${first}${object}${table}${trailer}startxref\n${first.length + object.length}\n%%EOF\n`;
    const { bytes } = await redactPdf({
      bytes: Buffer.from(updated),
      redactions: [{ ...BOX, expected_text: "other" }],
    });
    expect(await holds(bytes, "SECRET")).toBe(false);
  });

  test("takes exactly a phrase out of its line, on any rotation and crop, and moves nothing else", async () => {
    const spacing = fc.record({
      turns: fc.integer({ min: 0, max: 3 }),
      size: fc.integer({ min: 6, max: 14 }),
      Tc: fc.integer({ min: 0, max: 2 }),
      Tz: fc.integer({ min: 70, max: 120 }),
    });
    const property = fc.asyncProperty(spacing, async ({ turns, size, Tc, Tz }) => {
      const content = `BT /F1 ${size} Tf ${Tc} Tc ${Tz} Tz 3 Tw 50 300 Td [(Pay \\(SEC) 20 (RET\\) today)] TJ ET`;
      const entries = `/Rotate ${90 * turns} /CropBox [20 30 390 380]`;
      const source = handwrittenPdf({ pages: [{ content, entries }] });
      const redaction = { ...(await placeOf(source, "secret")), expected_text: "SECRET" };
      const { bytes, result } = await redactPdf({ bytes: source, redactions: [redaction] });
      expect(result).toMatchObject({ redactions: [{ characters_removed: 6 }], rasterized_pages: [] });
      expect([...(await pageText(bytes)).replace(/\s/g, "")].sort()).toEqual([..."Pay()today"].sort());
      expect(await placeOf(bytes, "today")).toEqual(await placeOf(source, "today"));
    });
    await fc.assert(property, { seed: 1, numRuns: 8 });
  });
});

describe("redacting graphics", () => {
  /** 200 by 100 pixels, one to a point. Those under the box are "S", and the others "p". */
  const pixels = Array.from({ length: 100 }, (_, row) =>
    row >= 30 && row < 70 ? "p".repeat(50) + "S".repeat(100) + "p".repeat(50) : "p".repeat(200),
  ).join("");
  const IMAGE = "/Subtype /Image /Width 200 /Height 100 /BitsPerComponent 8 /ColorSpace /DeviceGray";
  const placed = (what) => `q 200 0 0 100 50 250 cm ${what} Q`;
  const photo = { resources: "/XObject << /Photo 10 0 R >>", objects: { 10: stream(pixels, IMAGE) } };

  test.each(
    Object.entries({
      "an image that other pages only list": { ...photo, pages: [placed("/Photo Do"), kept] },
      "an inline image": { pages: [placed(`BI /W 200 /H 100 /BPC 8 /CS /G ID ${pixels} EI`)] },
      "an image's mask": {
        ...photo,
        pages: [placed("/Photo Do")],
        objects: { 10: stream("\0".repeat(20_000), `${IMAGE} /SMask 11 0 R`), 11: stream(pixels, IMAGE) },
      },
    }),
  )("blanks the covered pixels of %s", async (_, parts) => {
    const { bytes, result } = await redact(parts);
    expect(result).toMatchObject({ rasterized_pages: [], notices: [UNSEARCHED_PICTURES] });
    expect([await holds(bytes, "SS"), await holds(bytes, "p".repeat(200))]).toEqual([false, true]);
    expect(await colourAt(bytes, 60, 60)).toEqual(await colourAt(handwrittenPdf(parts), 60, 60));
  });

  test("leaves an image whole on another page that draws it, and says so", async () => {
    const { bytes, result } = await redact({ ...photo, pages: [placed("/Photo Do"), placed("/Photo Do")] });
    expect(await colourAt(bytes, 150, 100, 2)).toEqual([83, 83, 83]);
    expect(result.notices).toEqual([expect.stringContaining("also used elsewhere"), UNSEARCHED_PICTURES]);
  });

  test("removes the shapes under a box, and the hidden part of those that cross it", async () => {
    const signature = "111 291 m 123.5 317 133.5 283 147.5 311 c S";
    const bar = "1 0 0 rg 160 100 20 207.5 re f";
    const curve = "20 300 m 60 300 150 300 171.5 313.5 c 190 290 240 300 300 300 c S";
    const { bytes, result } = await redact({ pages: [`${signature} ${bar} ${curve}`] });
    expect(result.rasterized_pages).toEqual([]);
    const content = (await streamsOf(bytes)).map(({ data }) => data).join();
    for (const hidden of ["123.5", "147.5", "207.5", "307.5", "171.5"]) expect(content).not.toContain(hidden);
    expect(await colourAt(bytes, 170, 200)).toEqual([255, 0, 0]);
  });
});

describe("redacting annotations and fields", () => {
  const RECT = "/Rect [110 290 190 310]";

  test("removes links, comments with their replies, and fields with their values", async () => {
    const { bytes, result } = await expectErased(
      {
        pages: [{ content: kept, entries: "/Annots [10 0 R 11 0 R 12 0 R 13 0 R 15 0 R 17 0 R]" }],
        catalog:
          "/AcroForm << /Fields [14 0 R 17 0 R] /CO [14 0 R] >> /StructTreeRoot << /K << /Alt (SECRET) /K << /Obj 10 0 R >> >> >>",
        objects: {
          10: `<< /Subtype /Link ${RECT} /A << /S /URI /URI (https://example.com/SECRET) >> >>`,
          11: `<< /Subtype /Text ${RECT} /Contents (SECRET) /Popup 12 0 R >>`,
          12: "<< /Subtype /Popup /Rect [0 0 50 50] /Parent 11 0 R >>",
          13: "<< /Subtype /Text /Rect [0 0 20 20] /IRT 11 0 R /Contents (Why SECRET?) >>",
          14: "<< /FT /Tx /T (pin) /V (SECRET) /DV (SECRET) /Kids [15 0 R] >>",
          15: `<< /Subtype /Widget ${RECT} /Parent 14 0 R /AP << /N 16 0 R >> >>`,
          16: stream(line("SECRET", 2, 5), "/BBox [0 0 80 20] /Resources 3 0 R"),
          17: "<< /Subtype /Widget /FT /Tx /T (city) /V (Lisbon) /Rect [10 100 90 120] >>",
        },
      },
      { expected_text: "SECRET" },
    );
    expect(result.redactions[0].annotations_removed).toBe(3);
    expect(await valuesOf(bytes)).toEqual({ city: "Lisbon" });
  });

  test("keeps in sight the part of a field that is outside the box", async () => {
    const { bytes } = await expectErased({
      pages: [{ content: "", entries: "/Annots [10 0 R]" }],
      objects: {
        10: "<< /Subtype /Widget /FT /Tx /T (a) /V (SECRET Public) /Rect [110 290 310 310] /AP << /N 11 0 R >> >>",
        11: stream(line("SECRET", 2, 5) + line("Public", 120, 5), "/BBox [0 0 200 20] /Resources 3 0 R"),
      },
    });
    expect(await valuesOf(bytes)).toEqual({});
  });

  test("removes XFA data and signatures, and says so", async () => {
    const { bytes, result } = await expectErased({
      pages: [secret + kept],
      catalog: "/AcroForm << /XFA 10 0 R /Fields [11 0 R] >>",
      objects: { 10: stream("<pin>SECRET</pin>"), 11: "<< /FT /Sig /T (s) /V << /ByteRange [0 1 2 3] >> >>" },
    });
    expect(await holds(bytes, "ByteRange")).toBe(false);
    expect(result.notices).toEqual([expect.stringContaining("signatures"), expect.stringContaining("XFA")]);
  });
});

describe("a page that cannot be edited faithfully", () => {
  test.each([
    [
      "content_not_separable",
      {
        pages: [`q /Pattern cs /Tile scn 100 280 100 40 re f Q ${kept}`, kept],
        resources: "/Pattern << /Tile 10 0 R >>",
        objects: {
          10: stream(
            secret,
            "/PatternType 1 /PaintType 1 /TilingType 1 /BBox [0 0 400 400] /XStep 400 /YStep 400 /Resources 3 0 R",
          ),
        },
      },
    ],
    [
      "content_remained",
      {
        pages: [`/Other Do ${kept}`, kept],
        resources: "/XObject << /Other 10 0 R >>",
        objects: {
          10: stream(line("             SECRET", 70, 295), `${FORM} /Resources << /Font << /F1 11 0 R >> >>`),
          11: "<< /Type /Font /Subtype /TrueType /BaseFont /Arial >>",
        },
      },
    ],
    ["appearance_changed", { pages: [`${secret} 30 w 120 285 m 180 285 l S ${kept}`, kept] }],
  ])("becomes a picture with searchable text: %s", async (reason, parts) => {
    const { bytes, result } = await expectErased(parts);
    expect(result.rasterized_pages).toEqual([{ page: 1, reason }]);
    const [was, is] = [await placeOf(handwrittenPdf(parts), "Public"), await placeOf(bytes, "Public")];
    expect(Math.hypot(is.x - was.x, is.width - was.width)).toBeLessThan(1);
    expect((await streamsOf(bytes)).filter(({ dict }) => dict.includes("/Image"))).toHaveLength(1);
  });

  test("does not get its /ActualText back in the searchable text", async () => {
    const spanned = `/Span << /ActualText (Public SECRET) >> BDC ${kept} ${secret} EMC`;
    const { bytes, result } = await expectErased({ pages: [`${spanned} 30 w 120 285 m 180 285 l S`] });
    expect([result.rasterized_pages.length, await pageText(bytes)]).toEqual([1, "Public"]);
  });
});

describe("the result of a redaction", () => {
  test("says where else the text is", async () => {
    const { result } = await redact({
      pages: [secret, kept, { content: line("Top secret"), entries: "/Annots [13 0 R 14 0 R]" }],
      trailer: "/Info 10 0 R",
      catalog: `/Outlines << /First << /Title (SECRET) >> >> /PageLabels << /Nums [0 << /P (SECRET) >>] >>
        /Names << /EmbeddedFiles << /Names [(a) << /F (a.txt) /EF << /F 12 0 R >> >>] >> >>`,
      objects: {
        10: "<< /Title (The SECRET) >>",
        12: stream("a SECRET"),
        13: "<< /Subtype /Text /Rect [0 0 9 9] /Contents (SECRET) >>",
        14: "<< /Subtype /Widget /FT /Tx /T (a) /V (SECRET) /Rect [0 0 9 9] >>",
      },
    });
    expect(result.text_remains_elsewhere).toBe(true);
    expect(result.redactions[0]).toMatchObject({
      still_on_pages: [3],
      still_in: ["metadata", "outline", "attachments", "form_fields", "annotations", "other"],
    });
  });

  test("leaves a form that another page shares as it was there", async () => {
    const { bytes, result } = await redact({
      pages: ["/Head Do", "/Head Do"],
      resources: "/XObject << /Head 10 0 R >>",
      objects: { 10: stream(secret, FORM) },
    });
    expect([await pageText(bytes, 1), await pageText(bytes, 2)]).toEqual(["", "SECRET"]);
    expect(result.redactions[0].still_on_pages).toEqual([2]);
  });

  test.each([
    ["TEXT_NOT_FOUND", /^redactions\[0\].expected_text is not inside/, { expected_text: "Public" }],
    ["INVALID_FIELD", /has 1 page/, { page: 2 }],
    ["INVALID_FIELD", /400 by 400/, { x: 400 }],
    ["INVALID_FIELD", /400 by 400/, { width: 1e30 }],
  ])("is %s for a wrong box", async (code, message, box) => {
    const error = await redact({ pages: [secret + kept] }, box).catch((thrown) => thrown);
    expect(error).toMatchObject({ code, message: expect.stringMatching(message) });
    expect(error.message).not.toMatch(/SECRET|Public/);
  });

  test("is a refusal for an encrypted file", async () => {
    const bytes = await repacked(handwrittenPdf({}), {
      passwords: { ownerPassword: "owner", userPassword: "" },
    });
    await expect(redactPdf({ bytes, redactions: [BOX] })).rejects.toThrow(/encrypted/);
  });
});

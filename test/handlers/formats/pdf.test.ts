import { PDFDocument } from "@cantoo/pdf-lib";
import { describe, expect, test } from "vitest";
import { hasLaunchAction, withPdf } from "../../../handlers/formats/index.ts";
import { damagedCopies, handwrittenPdf, line, repacked, stream } from "../../support/pdf.ts";

const OPENS = { ownerPassword: "owner", userPassword: "" };
const LOCKED = { ownerPassword: "owner", userPassword: "user" };

const sample = handwrittenPdf({
  pages: [
    { content: line("First page") + line("second line", 50, 280), entries: "/Annots [10 0 R 11 0 R]" },
    { content: "/Frame Do", entries: "/Rotate 90 /CropBox [0 0 400 200]" },
  ],
  catalog: "/AcroForm << /Fields [10 0 R] >>",
  resources: "/XObject << /Frame 12 0 R /Dot 13 0 R >>",
  objects: {
    10: "<< /Subtype /Widget /FT /Tx /T (city) /V (Lisbon) /Rect [50 50 150 70] >>",
    11: "<< /Subtype /Text /Contents (Check this) /Rect [10 10 30 30] >>",
    12: stream("50 0 0 50 0 0 cm /Dot Do", "/Subtype /Form /BBox [0 0 400 400]"),
    13: stream("a", "/Subtype /Image /Width 1 /Height 1 /BitsPerComponent 8 /ColorSpace /DeviceGray"),
  },
});

describe("reading a PDF", () => {
  test("gives each page's text, and its fields and comments on request", async () => {
    await withPdf(sample, (pdf) => {
      expect([pdf.pageCount, pdf.isEncrypted]).toEqual([2, false]);
      expect(pdf.textOf(1)).toBe("First page\nsecond line");
      expect(pdf.textOf(1, { annotations: true })).toBe("First page\nsecond line\nLisbon\nCheck this");
      expect([1, 2].map((number) => pdf.withPage(number, (page) => page.imagePixels()))).toEqual([[], [1]]);
    });
  });

  test("draws a page as displayed, within a number of pixels", async () => {
    const sizeOf = async (options) => {
      const png = await withPdf(sample, (pdf) => pdf.renderPng(2, options));
      return (await (await PDFDocument.create()).embedPng(png)).size();
    };
    expect(await sizeOf({ dpi: 144 })).toEqual({ width: 400, height: 800 });
    expect(await sizeOf({ dpi: 9000, maxPixels: 20_000 })).toEqual({ width: 100, height: 200 });
  });

  test("reads an encrypted file unless it needs a password", async () => {
    const read = async (passwords) =>
      withPdf(await repacked(sample, { passwords }), (pdf) => [pdf.isEncrypted, pdf.textOf(1)]);
    expect(await read(OPENS)).toEqual([true, "First page\nsecond line"]);
    await expect(read(LOCKED)).rejects.toThrow(/encrypted/);
  });

  test("reads or refuses a damaged file, and then reads the next", async () => {
    const outcomes = new Set();
    for (const bytes of [Buffer.alloc(0), ...damagedCopies(sample, Number(process.env.TEST_RUNS ?? 24))]) {
      const reading = withPdf(
        bytes,
        (pdf) => pdf.textOf(1, { annotations: true }) + pdf.withPage(2, (page) => page.imagePixels()),
      );
      outcomes.add(await reading.then(() => "read").catch((error) => error.code));
      expect(await hasLaunchAction(bytes)).toBe(false);
    }
    expect(outcomes).toEqual(new Set(["read", "UNSUPPORTED_DOCUMENT"]));
    expect(await withPdf(sample, (pdf) => pdf.textOf(1))).toContain("First page");
  });
});

describe("a Launch action", () => {
  const launch = "<< /S /Launch /F (notes.txt) >>";
  const onOpen = handwrittenPdf({ catalog: `/OpenAction ${launch}` });

  test.each(
    Object.entries({
      "with escaped names": { catalog: "/OpenAction << /#53 /L#61u#6ech /F (notes.txt) >>" },
      "named through a reference": {
        catalog: "/OpenAction << /S 10 0 R /F (a) >>",
        objects: { 10: "/Launch" },
      },
      "in a chain": { catalog: `/OpenAction << /S /Named /N /NextPage /Next [${launch}] >>` },
      "on a page": { pages: [{ content: "", entries: `/AA << /O ${launch} >>` }] },
      "in a link": { pages: [{ content: "", entries: `/Annots [<< /Subtype /Link /A ${launch} >>]` }] },
      "in an outline": { catalog: "/Outlines << /First 10 0 R >>", objects: { 10: `<< /A ${launch} >>` } },
    }),
  )("is found %s", async (_, parts) => {
    expect(await hasLaunchAction(handwrittenPdf(parts))).toBe(true);
  });

  test("is found in object streams, and in encrypted and truncated files", async () => {
    const packed = await repacked(onOpen);
    expect(packed.includes("Launch")).toBe(false);
    for (const bytes of [
      packed,
      await repacked(onOpen, { passwords: OPENS }),
      await repacked(onOpen, { passwords: LOCKED, useObjectStreams: false }),
      onOpen.subarray(0, 200),
    ])
      expect(await hasLaunchAction(bytes)).toBe(true);
  });

  test("is not seen in text, a style's name, a script or a locked file", async () => {
    const ordinary = handwrittenPdf({
      pages: [line("<< /S /Launch >>")],
      catalog: "/OpenAction << /S /JavaScript /JS (/S /Launch) >> /StructTreeRoot 10 0 R",
      objects: { 10: "<< /K << /S /Launch /P 10 0 R >> >>" },
    });
    expect(await hasLaunchAction(ordinary)).toBe(false);
    expect(await hasLaunchAction(await repacked(ordinary, { passwords: LOCKED }))).toBe(false);
  });
});

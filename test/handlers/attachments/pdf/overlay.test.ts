import { describe, expect, test } from "vitest";
import { overlayPdf } from "../../../../handlers/attachments/pdf/overlay.ts";
import { geometry } from "../../../../handlers/formats/index.ts";
import { handwrittenPdf, line, sampleForm } from "../../../support/pdf.ts";
import { colourAt, inkOf, pageText, placeOf } from "./support.ts";

const STAMP = { page: 1, x: 30, y: 40, width: 120, height: 20, text: "Оплачено", mode: "overlay" };
const overlay = (bytes, operation) => overlayPdf({ bytes, operations: [{ ...STAMP, ...operation }] });

describe("an overlay", () => {
  test.each([0, 90, 180, 270])("is upright in its box on a cropped page turned by %i", async (angle) => {
    const page = {
      content: "Q 3 0 0 3 9 9 cm q 0 0 1 1 re W n",
      entries: `/Rotate ${angle} /CropBox [20 50 380 300]`,
    };
    const { bytes, result } = await overlay(handwrittenPdf({ pages: [page] }), {});
    expect(result).toEqual({
      operations: [{ page: 1, mode: "overlay", font_size: 12 }],
      underlying_text_remains: false,
      notices: [],
    });
    const { x, y, width, height } = await placeOf(bytes, "Оплачено");
    expect(x).toBeCloseTo(30, 0);
    expect(Math.abs(y + height / 2 - 50)).toBeLessThan(2);
    expect(width).toBeGreaterThan(50);
  });

  test("replaces text in its size and on its background, and says that it remains", async () => {
    const source = handwrittenPdf({
      pages: [`1 1 0 rg 0 0 400 400 re f 0 g ${line("Due HHHH", 50, 300, 30)}`],
    });
    const place = await placeOf(source, "HHHH");
    const stem = [place.x + place.width - 4, 90];
    expect(await colourAt(source, ...stem)).toEqual([0, 0, 0]);
    const { bytes, result } = await overlay(source, {
      ...place,
      text: "now",
      mode: "replace",
      expected_text: "HHHH",
    });
    expect(result).toMatchObject({ operations: [{ font_size: 30 }], underlying_text_remains: true });
    expect(await colourAt(bytes, ...stem)).toEqual([255, 255, 0]);
    expect(await pageText(bytes)).toMatch(/HHHH.*now/s);
  });

  test("shrinks to fit, and takes operators as text", async () => {
    const text = ") Tj ET \\ (wider than the box is at first";
    const { bytes, result } = await overlay(handwrittenPdf({}), { text });
    expect(result.operations[0].font_size).toBeLessThan(12);
    expect((await placeOf(bytes, text)).width).toBeLessThanOrEqual(120.1);
  });

  test.each(["已付款 2026", "支払済み", "결제 완료", "ชำระแล้ว", "भुगतान", "مدفوع", "שולם"])(
    "writes %s",
    async (text) => {
      const { bytes } = await overlay(handwrittenPdf({ pages: [""] }), { text });
      // PDFium guesses spaces from the layout.
      expect((await pageText(bytes)).replaceAll(" ", "")).toBe(text.replaceAll(" ", ""));
      const ink = await inkOf(bytes);
      expect([ink.width > 20, geometry.encloses(geometry.grown(STAMP, 1), ink)]).toEqual([true, true]);
    },
  );

  test("warns of a form field over it", async () => {
    const { result } = await overlay(await sampleForm(), { x: 60, y: 10 });
    expect(result.notices).toEqual([expect.stringContaining("form field")]);
  });

  test.each([
    ["TEXT_NOT_FOUND", "expected_text", { mode: "replace", expected_text: "Hello" }],
    ["INVALID_FIELD", "font_size of at most", { font_size: 40 }],
    ["INVALID_FIELD", "does not fit", { text: "word ".repeat(50) }],
    ["INVALID_FIELD", "line break", { text: "a\nb" }],
    ["INVALID_FIELD", "U+0995", { text: "কলকাতা" }],
    ["INVALID_FIELD", "does not lie on its page", { x: 300 }],
    ["INVALID_FIELD", "has 1 page", { page: 3 }],
  ])("is refused with %s: %s", async (code, message, operation) => {
    await expect(overlay(handwrittenPdf({}), operation)).rejects.toMatchObject({
      code,
      message: expect.stringContaining(message),
    });
  });
});

import { PDFArray, type PDFObject } from "@cantoo/pdf-lib";
import { Encodings, Font, FontNames } from "@cantoo/pdf-lib/standard-fonts";
import { asList, asName, asNumber, at, boxAt, numbersAt } from "../objects.ts";

/** What it takes to place a font's glyphs. Measures are in thousandths of the font's size. */
export interface Metrics {
  codeLength: 1 | 2;
  widthOf(code: number): number;
  height: number;
}

const CAP_HEIGHT = 700;
const LAST_CODE = 0xffff;

function compositeWidths(descendant: PDFObject | undefined): Metrics["widthOf"] {
  const widths = new Map<number, number>();
  const items = asList(at(descendant, "W"));
  for (let index = 0; index < items.length; index += items[index + 1] instanceof PDFArray ? 2 : 3) {
    const [first = 0, last = 0, width = 0] = items.slice(index, index + 3).map(asNumber);
    if (items[index + 1] instanceof PDFArray)
      for (const [offset, one] of asList(items[index + 1]).entries())
        widths.set(first + offset, asNumber(one) ?? 0);
    else
      for (let code = Math.max(first, 0); code <= Math.min(last, LAST_CODE); code++) widths.set(code, width);
  }
  const usual = asNumber(at(descendant, "DW")) ?? 1000;
  return (code) => widths.get(code) ?? usual;
}

/** The fourteen fonts that every viewer has need not state their widths. */
function standardWidths(font: PDFObject): Metrics["widthOf"] | undefined {
  const name = Object.values(FontNames).find((one) => one === asName(at(font, "BaseFont")));
  if (!name) return undefined;
  const encoding =
    name === FontNames.Symbol || name === FontNames.ZapfDingbats ? Encodings[name] : Encodings.WinAnsi;
  const glyphs = new Map(
    encoding.supportedCodePoints
      .map(encoding.encodeUnicodeCodePoint)
      .map((glyph) => [glyph.code, glyph.name]),
  );
  let next = 0;
  for (const item of asList(at(font, "Encoding", "Differences"))) {
    const glyph = asName(item);
    if (glyph) glyphs.set(next++, glyph);
    else next = asNumber(item) ?? 0;
  }
  const { getWidthOfGlyph } = Font.load(name);
  return (code) => getWidthOfGlyph(glyphs.get(code) ?? "") || 0;
}

/** Nothing for a font that is written downwards, or whose codes need a character map to be told apart. */
export function metricsOf(font: PDFObject): Metrics | undefined {
  const kind = asName(at(font, "Subtype"));
  if (kind === "Type0") {
    if (asName(at(font, "Encoding")) !== "Identity-H") return undefined;
    return {
      codeLength: 2,
      widthOf: compositeWidths(asList(at(font, "DescendantFonts"))[0]),
      height: CAP_HEIGHT,
    };
  }
  const widths = numbersAt(font, "Widths");
  if (widths.length === 0) {
    const widthOf = standardWidths(font);
    return widthOf && { codeLength: 1, widthOf, height: CAP_HEIGHT };
  }
  const first = asNumber(at(font, "FirstChar")) ?? 0;
  const missing = asNumber(at(font, "FontDescriptor", "MissingWidth")) ?? 0;
  if (kind !== "Type3")
    return { codeLength: 1, widthOf: (code) => widths[code - first] ?? missing, height: CAP_HEIGHT };

  const [across = 0.001, , , up = 0.001] = numbersAt(font, "FontMatrix");
  return {
    codeLength: 1,
    widthOf: (code) => (widths[code - first] ?? 0) * across * 1000,
    height: Math.abs(boxAt(font, "FontBBox").height * up) * CAP_HEIGHT || CAP_HEIGHT,
  };
}

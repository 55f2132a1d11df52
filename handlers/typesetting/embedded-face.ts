import { createHash } from "node:crypto";
import type { Face } from "./faces.ts";
import type { Shaped } from "./shaper.ts";

/** What a PDF library has to do to embed a face. Among `entries`, a primitive string is a name. */
export interface PdfWriter {
  /** Gives a reference to the new dictionary or stream. */
  add(entries: object, stream?: Uint8Array): unknown;
  string(text: string): unknown;
}

const hex = (code: number) => code.toString(16).padStart(4, "0");
const rounded = (value: number) => Math.round(value * 1000) / 1000;
const reversed = (text: string) => [...text].reverse().join("");
const BLOCK_ENTRIES = 100;

/** As a PDF writes text in a content stream or a character map. */
const utf16Hex = (text: string) => Buffer.from(text, "utf16le").swap16().toString("hex");

/**
 * The glyphs of one face that a PDF uses. The PDF libraries' own embedding shapes the text itself, and remembers one
 * meaning for each glyph. Here each pair of glyph and text has its own code, so what is extracted is what was written.
 */
export class EmbeddedFace {
  readonly #face: Face;
  readonly #codes = new Map<string, number>();
  readonly #used = [{ id: 0, text: "" }];

  constructor(face: Face) {
    this.#face = face;
  }

  /** The instructions that draw the text, once this font is selected at a size of 1. */
  show({ text, glyphs, isRtl }: Shaped): string {
    // Readers take text from left to right, and themselves turn round what runs the other way.
    const asSeen = isRtl ? reversed : (same: string) => same;
    const shown = glyphs.map(({ id, text, advance, x, y }) => {
      const [before, after] = [Math.round(-x * 1000), this.#widthOf(id) - Math.round((advance - x) * 1000)];
      const glyph = `${before || ""}<${this.#codeOf(id, asSeen(text))}>${after || ""} `;
      return y === 0 ? glyph : `] TJ ${rounded(y)} Ts [${glyph}] TJ 0 Ts [`;
    });
    const instructions = `[${shown.join("")}] TJ`.replaceAll("> <", "");
    // Shaping can reorder, split or replace characters, and readers take the step after a shifted mark for a space.
    // Then the text is stated beside its glyphs.
    const isFaithful =
      glyphs.every((glyph) => glyph.text && glyph.x === 0) &&
      glyphs.map((glyph) => asSeen(glyph.text)).join("") === asSeen(text);
    return isFaithful
      ? instructions
      : `/Span <</ActualText <feff${utf16Hex(asSeen(text))}>>> BDC ${instructions} EMC`;
  }

  /** Four hexadecimal digits. */
  #codeOf(id: number, text: string): string {
    const key = `${id} ${text}`;
    const code = this.#codes.get(key) ?? this.#used.push({ id, text }) - 1;
    this.#codes.set(key, code);
    return hex(code);
  }

  /** In thousandths of an em. */
  #widthOf(id: number): number {
    const { font } = this.#face;
    return Math.round((font.getGlyph(id).advanceWidth * 1000) / font.unitsPerEm);
  }

  /** Writes the glyphs shown so far, and gives the entries of the font's dictionary. */
  write(writer: PdfWriter): object {
    const { font, name } = this.#face;
    const subset = font.createSubset();
    const glyphMap = Buffer.from(this.#used.map(({ id }) => hex(subset.includeGlyph(id))).join(""), "hex");
    const program = subset.encode();
    const digest = createHash("sha256").update(program).digest().subarray(0, 6);
    const BaseFont = `${String.fromCharCode(...digest.map((byte) => 65 + (byte % 26)))}+${name}`;
    const scaled = (units: number) => Math.round((units * 1000) / font.unitsPerEm);
    const { minX, minY, maxX, maxY } = font.bbox;

    const FontDescriptor = writer.add({
      Type: "FontDescriptor",
      FontName: BaseFont,
      Flags: 4,
      FontBBox: [minX, minY, maxX, maxY].map(scaled),
      ItalicAngle: font.italicAngle,
      Ascent: scaled(font.ascent),
      Descent: scaled(font.descent),
      CapHeight: scaled(font.capHeight || font.ascent),
      StemV: 0,
      FontFile2: writer.add({ Length1: program.length }, program),
    });
    const descendant = writer.add({
      Type: "Font",
      Subtype: "CIDFontType2",
      BaseFont,
      CIDSystemInfo: { Registry: writer.string("Adobe"), Ordering: writer.string("Identity"), Supplement: 0 },
      FontDescriptor,
      W: [0, this.#used.map(({ id }) => this.#widthOf(id))],
      CIDToGIDMap: writer.add({}, glyphMap),
    });
    return {
      Type: "Font",
      Subtype: "Type0",
      BaseFont,
      Encoding: "Identity-H",
      DescendantFonts: [descendant],
      ToUnicode: writer.add({}, Buffer.from(unicodeMapOf(this.#used.map(({ text }) => text)))),
    };
  }
}

/** A /ToUnicode map, in which the two-byte code n means `texts[n]`. */
export function unicodeMapOf(texts: string[]): string {
  const entries = texts.flatMap((text, code) => (text ? `<${hex(code)}> <${utf16Hex(text)}>` : []));
  const blocks: string[] = [];
  for (let start = 0; start < entries.length; start += BLOCK_ENTRIES) {
    const block = entries.slice(start, start + BLOCK_ENTRIES);
    blocks.push(`${block.length} beginbfchar`, ...block, "endbfchar");
  }
  return [
    "/CIDInit /ProcSet findresource begin 12 dict begin begincmap",
    "/CIDSystemInfo << /Registry (Adobe) /Ordering (UCS) /Supplement 0 >> def",
    "/CMapName /Adobe-Identity-UCS def /CMapType 2 def",
    "1 begincodespacerange <0000> <ffff> endcodespacerange",
    ...blocks,
    "endcmap CMapName currentdict /CMap defineresource pop end end",
  ].join("\n");
}

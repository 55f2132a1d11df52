import { createHash } from "node:crypto";
import type { Face } from "../typeset/faces.ts";

const hex = (code: number) => code.toString(16).padStart(4, "0");
const BLOCK_ENTRIES = 100;

/** As a PDF writes text in a content stream or a character map. */
export const utf16Hex = (text: string) => Buffer.from(text, "utf16le").swap16().toString("hex");

/**
 * The glyphs of one face that a PDF uses. PDFKit's own embedding shapes the text itself, and remembers one meaning for
 * each glyph. Here each pair of glyph and text has its own code, so that what is extracted is what was written.
 */
export class EmbeddedFace {
  readonly reference: PDFKit.PDFKitReference;
  readonly #document: PDFKit.PDFDocument;
  readonly #face: Face;
  readonly #codes = new Map<string, number>();
  readonly #used = [{ id: 0, text: "" }];

  constructor(document: PDFKit.PDFDocument, face: Face) {
    this.#document = document;
    this.#face = face;
    this.reference = document.ref({});
  }

  /** Four hexadecimal digits. */
  codeOf(id: number, text: string): string {
    const key = `${id} ${text}`;
    const code = this.#codes.get(key) ?? this.#used.push({ id, text }) - 1;
    this.#codes.set(key, code);
    return hex(code);
  }

  /** In thousandths of an em. */
  widthOf(id: number): number {
    const { font } = this.#face;
    return Math.round((font.getGlyph(id).advanceWidth * 1000) / font.unitsPerEm);
  }

  embed(): void {
    const { font, name } = this.#face;
    const subset = font.createSubset();
    const glyphMap = Buffer.from(this.#used.map(({ id }) => hex(subset.includeGlyph(id))).join(""), "hex");
    const program = subset.encode();
    const digest = createHash("sha256").update(program).digest().subarray(0, 6);
    const BaseFont = `${String.fromCharCode(...digest.map((byte) => 65 + (byte % 26)))}+${name}`;
    const scaled = (units: number) => Math.round((units * 1000) / font.unitsPerEm);
    const { minX, minY, maxX, maxY } = font.bbox;

    const FontDescriptor = this.#object({
      Type: "FontDescriptor",
      FontName: BaseFont,
      Flags: 4,
      FontBBox: [minX, minY, maxX, maxY].map(scaled),
      ItalicAngle: font.italicAngle,
      Ascent: scaled(font.ascent),
      Descent: scaled(font.descent),
      CapHeight: scaled(font.capHeight || font.ascent),
      StemV: 0,
      FontFile2: this.#object({ Length1: program.length }, program),
    });
    const descendant = this.#object({
      Type: "Font",
      Subtype: "CIDFontType2",
      BaseFont,
      // PDFKit writes a primitive string as a name.
      CIDSystemInfo: { Registry: Object("Adobe"), Ordering: Object("Identity"), Supplement: 0 },
      FontDescriptor,
      W: [0, this.#used.map(({ id }) => this.widthOf(id))],
      CIDToGIDMap: this.#object({}, glyphMap),
    });
    Object.assign(this.reference.data, {
      Type: "Font",
      Subtype: "Type0",
      BaseFont,
      Encoding: "Identity-H",
      DescendantFonts: [descendant],
      ToUnicode: this.#object({}, Buffer.from(this.#unicodeMap())),
    });
    this.reference.end(undefined);
  }

  #object(entries: object, stream?: Uint8Array): PDFKit.PDFKitReference {
    const reference = this.#document.ref(entries);
    reference.end(stream);
    return reference;
  }

  #unicodeMap(): string {
    const entries = this.#used.flatMap(({ text }, code) =>
      text ? `<${hex(code)}> <${utf16Hex(text)}>` : [],
    );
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
}

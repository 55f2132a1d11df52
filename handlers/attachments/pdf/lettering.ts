import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { type PDFDocument, type PDFFont, StandardFonts } from "@cantoo/pdf-lib";
import * as fontkit from "fontkit";

const FONT_FILE = createRequire(import.meta.url).resolve("dejavu-fonts-ttf/ttf/DejaVuSans.ttf");
/** Scripts that read from left to right, with one glyph for each character. */
const SIMPLE_SCRIPT = /[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Greek}\p{sc=Armenian}\p{sc=Georgian}\p{sc=Common}]/u;
const NOT_A_GLYPH = /[\p{C}\p{M}\p{Zl}\p{Zp}]/u;
const TALL_LETTER = /[\p{Lu}bdfhklt]\p{M}/u;

let loaded: { bytes: Buffer; font: fontkit.Font } | undefined;

export function unicodeFont() {
  if (!loaded) {
    const bytes = readFileSync(FONT_FILE);
    loaded = { bytes, font: fontkit.create(bytes) as fontkit.Font };
  }
  return loaded;
}

/** Why `text` would not be drawn as it reads, if it would not. */
export function whyUndrawable(text: string): string | undefined {
  for (const character of text.normalize("NFC")) {
    const code = character.codePointAt(0) ?? 0;
    if (code >= 0x20 && code < 0x7f) continue;
    if (SIMPLE_SCRIPT.test(character) && !NOT_A_GLYPH.test(character))
      if (unicodeFont().font.hasGlyphForCodePoint(code)) continue;
    const name = `U+${code.toString(16).toUpperCase().padStart(4, "0")}`;
    return `has the character ${name}, which cannot be drawn faithfully. Use Latin, Cyrillic or Greek text`;
  }
  return undefined;
}

/** A font for one text. Its measures are for a size of 1. */
export interface Lettering {
  font: PDFFont;
  ascent: number;
  descent: number;
  widthOf(text: string): number;
  /** The instruction that shows the text. */
  show(text: string): string;
}

/** Western European text is set in Helvetica, which every viewer has. For other text, DejaVu Sans is embedded. */
export class Fonts {
  readonly #document: PDFDocument;
  readonly #helvetica: PDFFont;
  readonly #western: Set<number>;
  #unicode?: PDFFont;

  constructor(document: PDFDocument) {
    this.#document = document;
    this.#helvetica = document.embedStandardFont(StandardFonts.Helvetica);
    this.#western = new Set(this.#helvetica.getCharacterSet());
  }

  async for(text: string): Promise<Lettering> {
    const isWestern = [...text.normalize("NFC")].every((one) => this.#western.has(one.codePointAt(0) ?? 0));
    const font = isWestern ? this.#helvetica : await this.#embedded();
    const [ascent, descent] = isWestern ? [0.718, 0.207] : [0.76, 0.21];
    const widths = new Map<string, number>();
    // One character at a time, because pdf-lib measures with kerning that it does not draw.
    const widthOf = (character: string) => {
      if (!widths.has(character)) widths.set(character, font.widthOfTextAtSize(character, 1));
      return widths.get(character) ?? 0;
    };
    return {
      font,
      ascent: TALL_LETTER.test(text.normalize("NFD")) ? 0.93 : ascent,
      descent,
      widthOf: (part) => [...part.normalize("NFC")].reduce((sum, character) => sum + widthOf(character), 0),
      show: (part) => `${font.encodeText(part.normalize("NFC"))} Tj`,
    };
  }

  async #embedded(): Promise<PDFFont> {
    this.#document.registerFontkit(fontkit as never);
    const features = { liga: false, clig: false, ccmp: false, locl: false };
    this.#unicode ??= await this.#document.embedFont(unicodeFont().bytes, { subset: true, features });
    return this.#unicode;
  }
}

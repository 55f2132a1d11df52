import { type PDFDocument, type PDFFont, type PDFRef, PDFString, StandardFonts } from "@cantoo/pdf-lib";
import { geometry, type Matrix } from "../../formats/index.ts";
import { EmbeddedFace, extentOf, type Face, linesOf, Shaper } from "../../typesetting/index.ts";
import { written } from "./content.ts";
import { newStream } from "./objects.ts";
import type { Resources } from "./resources.ts";

/** Controls, private characters, and the overrides that make text look other than it reads. */
const NOT_TEXT = /[\p{Cc}\p{Co}\p{Cs}\p{Zl}\p{Zp}\u202a-\u202e\u2066-\u2069]/u;
const TALL_LETTER = /[\p{Lu}bdfhklt]\p{M}/u;
const [LEAST_ASCENT, LEAST_DESCENT] = [0.76, 0.21];

const plain = (text: string) => [{ text, style: {} }];

/** Why `text` would not be drawn as it reads, if it would not. */
export function whyUndrawable(text: string): string | undefined {
  const missing = new Set(NOT_TEXT.exec(text));
  if (missing.size === 0 && /[^ -~]/.test(text))
    new Shaper(text, missing).shape(text.normalize("NFC"), {}, false);
  const code = [...missing][0]?.codePointAt(0);
  if (code === undefined) return undefined;
  return `has the character U+${code.toString(16).toUpperCase().padStart(4, "0")}, which the server's fonts cannot draw`;
}

/** The fonts for one text. Measures are for a size of 1. */
export interface Lettering {
  ascent: number;
  descent: number;
  widthOf(text: string): number;
  /** The instructions that show one line of the text, between BT and ET. Its left end is at the origin of `matrix`. */
  show(line: Line, size: number, matrix: Matrix, resources: Resources): string;
}

export interface Line {
  text: string;
  /** That of its paragraph. By default, the line's first letter decides. */
  direction?: "ltr" | "rtl";
}

function remembered(measure: (text: string) => number): (text: string) => number {
  const known = new Map<string, number>();
  return (text) => {
    if (!known.has(text)) known.set(text, measure(text));
    return known.get(text) ?? 0;
  };
}

/** Western European text is set in Helvetica, which every viewer has. For other text, fonts are embedded. */
export class Fonts {
  readonly #document: PDFDocument;
  readonly #helvetica: PDFFont;
  readonly #western: Set<number>;
  readonly #faces = new Map<Face, { embedded: EmbeddedFace; ref: PDFRef }>();

  constructor(document: PDFDocument) {
    this.#document = document;
    this.#helvetica = document.embedStandardFont(StandardFonts.Helvetica);
    this.#western = new Set(this.#helvetica.getCharacterSet());
  }

  for(text: string): Lettering {
    const isWestern = [...text.normalize("NFC")].every((one) => this.#western.has(one.codePointAt(0) ?? 0));
    return isWestern ? this.#inHelvetica(text) : this.#shaped(text);
  }

  /** Writes the glyphs that were shown into the file. Call it once, before saving. */
  embed(): void {
    const { context } = this.#document;
    const dictOf = (entries: object) => context.obj(entries as Record<string, never>);
    const writer = {
      add: (entries: object, stream?: Uint8Array) =>
        context.register(stream ? newStream(dictOf(entries), stream) : dictOf(entries)),
      string: PDFString.of,
    };
    for (const { embedded, ref } of this.#faces.values()) context.assign(ref, dictOf(embedded.write(writer)));
  }

  #inHelvetica(text: string): Lettering {
    const font = this.#helvetica;
    // One character at a time, because pdf-lib measures with kerning that it does not draw.
    const widthOf = remembered((character) => font.widthOfTextAtSize(character, 1));
    return {
      ascent: TALL_LETTER.test(text.normalize("NFD")) ? 0.93 : 0.718,
      descent: 0.207,
      widthOf: (part) => [...part.normalize("NFC")].reduce((sum, character) => sum + widthOf(character), 0),
      show: (line, size, matrix, resources) =>
        `${resources.add("Font", font.ref)} ${written(size)} Tf ${written(...matrix)} Tm ` +
        `${font.encodeText(line.text.normalize("NFC"))} Tj`,
    };
  }

  #shaped(whole: string): Lettering {
    const shaper = new Shaper(whole, new Set());
    const piecesOf = ({ text, direction }: Line) =>
      linesOf(shaper, plain(text), 1, Infinity, direction).flatMap(({ pieces }) =>
        pieces.map(({ shaped }) => shaped),
      );
    // Thai and Devanagari stack marks far above and below the line, so the height is taken from the glyphs.
    let [ascent, descent] = [LEAST_ASCENT, LEAST_DESCENT];
    for (const { face, glyphs } of piecesOf({ text: whole }))
      for (const { id, y } of glyphs) {
        const { minY, maxY } = face.font.getGlyph(id).bbox;
        ascent = Math.max(ascent, y + maxY / face.font.unitsPerEm);
        descent = Math.max(descent, -y - minY / face.font.unitsPerEm);
      }
    return {
      ascent,
      descent,
      widthOf: remembered((text) => extentOf(shaper, plain(text), 1).line),
      show: (line, size, matrix, resources) => {
        let left = 0;
        const instructions = piecesOf(line).map((shaped) => {
          const { embedded, ref } = this.#fontOf(shaped.face);
          const place = geometry.compose([size, 0, 0, size, left, 0], matrix);
          left += shaped.width * size;
          return `${resources.add("Font", ref)} 1 Tf ${written(...place)} Tm ${embedded.show(shaped)}`;
        });
        return instructions.join("\n");
      },
    };
  }

  #fontOf(face: Face) {
    const font = this.#faces.get(face) ?? {
      embedded: new EmbeddedFace(face),
      ref: this.#document.context.nextRef(),
    };
    this.#faces.set(face, font);
    return font;
  }
}

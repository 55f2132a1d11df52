import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import { INK } from "../look.ts";
import type { Source } from "../source.ts";
import type { Style } from "../spans.ts";
import type { Face } from "../typeset/faces.ts";
import { LEADING, type Line } from "../typeset/lines.ts";
import type { Shaped } from "../typeset/shaper.ts";
import { EmbeddedFace, utf16Hex } from "./embedded-face.ts";

export interface Placement {
  x: number;
  /** The top of the line, from the top of the page. */
  y: number;
  width: number;
  /** By default, the side that the text starts from. */
  align?: "center" | "right";
  ink?: string;
}

const BASELINE = 1.04;
const SLANT = 0.2;

const rounded = (value: number) => Math.round(value * 1000) / 1000;
const reversed = (text: string) => [...text].reverse().join("");

/** A PDF that typeset lines are drawn on. */
export class Canvas {
  readonly document: PDFKit.PDFDocument;
  readonly #faces = new Map<Face, EmbeddedFace>();
  readonly #instructions = new WeakMap<Shaped, string>();

  constructor({ title, date }: Source, size: [width: number, height: number]) {
    const info = { Title: title, Creator: "svc", CreationDate: date };
    this.document = new PDFDocument({
      size,
      info,
      font: "",
      autoFirstPage: false,
      pdfVersion: "1.7",
      displayTitle: true,
    });
  }

  fill(x: number, y: number, width: number, height: number, ink: string): void {
    this.document.rect(x, y, width, height).fill(`#${ink}`);
  }

  write(line: Line, { x, y, width, align, ink = INK.text }: Placement): void {
    const { size } = line;
    const share = align === "center" ? 0.5 : align === "right" || line.isRtl ? 1 : 0;
    let left = x + (width - line.width) * share;
    const baseline = y + size * BASELINE;
    for (const { style, pieces } of byStyle(line)) {
      const [start, colour] = [left, style.link ? INK.link : ink];
      const instructions = pieces.map((shaped) => {
        const slant = style.italic && !shaped.face.isItalic ? SLANT * size : 0;
        const matrix = [size, 0, slant, -size, left, baseline].map(rounded).join(" ");
        left += shaped.width * size;
        return `${matrix} Tm ${this.#show(shaped)}`;
      });
      this.document.fillColor(`#${colour}`).addContent(`BT\n${instructions.join("\n")}\nET`);
      if (style.underline || style.link)
        this.fill(start, baseline + size * 0.12, left - start, size / 18, colour);
      if (style.strike) this.fill(start, baseline - size * 0.3, left - start, size / 18, colour);
      if (style.link) this.document.link(start, y, left - start, size * LEADING, style.link);
    }
  }

  finish(): Promise<Uint8Array> {
    for (const face of this.#faces.values()) face.embed();
    this.document.end();
    return buffer(this.document);
  }

  #show(shaped: Shaped): string {
    const { face } = shaped;
    const embedded = this.#faces.get(face) ?? new EmbeddedFace(this.document, face);
    this.#faces.set(face, embedded);
    this.document.page.fonts[face.name] = embedded.reference;
    const instructions =
      this.#instructions.get(shaped) ?? `/${face.name} 1 Tf ${glyphInstructions(shaped, embedded)}`;
    this.#instructions.set(shaped, instructions);
    return instructions;
  }
}

function byStyle({ pieces }: Line): { style: Style; pieces: Shaped[] }[] {
  const groups: ReturnType<typeof byStyle> = [];
  for (const { style, shaped } of pieces) {
    const last = groups.at(-1);
    if (last?.style === style) last.pieces.push(shaped);
    else groups.push({ style, pieces: [shaped] });
  }
  return groups;
}

function glyphInstructions({ text, glyphs, isRtl }: Shaped, face: EmbeddedFace): string {
  // Readers take text from left to right, and themselves turn round what runs the other way.
  const asSeen = isRtl ? reversed : (same: string) => same;
  const shown = glyphs.map(({ id, text, advance, x, y }) => {
    const [before, after] = [Math.round(-x * 1000), face.widthOf(id) - Math.round((advance - x) * 1000)];
    const glyph = `${before || ""}<${face.codeOf(id, asSeen(text))}>${after || ""} `;
    return y === 0 ? glyph : `] TJ ${rounded(y)} Ts [${glyph}] TJ 0 Ts [`;
  });
  const instructions = `[${shown.join("")}] TJ`.replaceAll("> <", "");
  // Shaping can reorder, split or replace characters. Then the text is stated beside its glyphs.
  const isFaithful =
    glyphs.every((glyph) => glyph.text) &&
    glyphs.map((glyph) => asSeen(glyph.text)).join("") === asSeen(text);
  return isFaithful
    ? instructions
    : `/Span <</ActualText <feff${utf16Hex(asSeen(text))}>>> BDC ${instructions} EMC`;
}

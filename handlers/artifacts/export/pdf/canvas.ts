import { buffer } from "node:stream/consumers";
import PDFDocument from "pdfkit";
import {
  EmbeddedFace,
  type Face,
  LEADING,
  type Line,
  type Shaped,
  type Style,
} from "../../../typesetting/index.ts";
import { INK } from "../look.ts";
import type { Source } from "../source.ts";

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

/** A PDF that typeset lines are drawn on. */
export class Canvas {
  readonly document: PDFKit.PDFDocument;
  readonly #faces = new Map<Face, { embedded: EmbeddedFace; reference: PDFKit.PDFKitReference }>();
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
    const writer = {
      add: (entries: object, stream?: Uint8Array) => {
        const reference = this.document.ref(entries);
        reference.end(stream);
        return reference;
      },
      // PDFKit writes a primitive string as a name.
      string: Object,
    };
    for (const { embedded, reference } of this.#faces.values()) {
      Object.assign(reference.data, embedded.write(writer));
      reference.end(undefined);
    }
    this.document.end();
    return buffer(this.document);
  }

  #show(shaped: Shaped): string {
    const { face } = shaped;
    const font = this.#faces.get(face) ?? {
      embedded: new EmbeddedFace(face),
      reference: this.document.ref({}),
    };
    this.#faces.set(face, font);
    this.document.page.fonts[face.name] = font.reference;
    const instructions = this.#instructions.get(shaped) ?? `/${face.name} 1 Tf ${font.embedded.show(shaped)}`;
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

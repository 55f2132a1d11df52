import { ToolError } from "svc/workers";
import { apply, type Box, boxAround, compose, invert, type Matrix, type Point } from "./geometry.ts";
import type { Pdfium } from "./pdfium.ts";

export interface Glyph {
  text: string;
  /** A space or a line break that is not in the file, but follows from the layout. Its place means nothing. */
  isInferred: boolean;
  /** Its font does not say which character it is, so `text` is a guess. */
  isUnmapped: boolean;
  origin: Point;
  /** Around what is drawn. */
  ink: Box;
  /** As wide as the glyph's advance, and as high as its font. */
  cell: Box;
  /** The direction of writing: a vector of length 1. */
  direction: Point;
  /** The font's size, in displayed points. */
  size: number;
}

export interface Bitmap {
  width: number;
  height: number;
  rgba: Uint8Array;
}

const FORM_OBJECT = 5;
const [WITH_ANNOTATIONS, AS_RGBA] = [0x01, 0x10];
const LONGEST_SIDE = 30_000;
const THICKEST_TINT = 4;
/** What PDFium puts for a hyphen that breaks a word at the end of a line. */
const BREAKING_HYPHENS = [0x2, 0xfffe];

/** A loaded page. Its boxes are in points from the top-left corner as displayed, after crop and rotation. */
export class PdfPage {
  readonly #pdfium: Pdfium;
  readonly handle: number;
  readonly width: number;
  readonly height: number;
  /** From the page's own coordinates to displayed ones. */
  readonly toDisplay: Matrix;

  constructor(pdfium: Pdfium, handle: number) {
    const { api, scratch, double } = pdfium;
    this.#pdfium = pdfium;
    this.handle = handle;
    this.width = api.FPDF_GetPageWidthF(handle);
    this.height = api.FPDF_GetPageHeightF(handle);
    const corner = (x: number, y: number): Point => {
      api.FPDF_DeviceToPage(handle, 0, 0, 1, 1, 0, x, y, scratch, scratch + 8);
      return [double(0), double(1)];
    };
    const [[x, y], right, down] = [corner(0, 0), corner(1, 0), corner(0, 1)];
    const fromUnitSquare: Matrix = [right[0] - x, right[1] - y, down[0] - x, down[1] - y, x, y];
    this.toDisplay = compose(invert(fromUnitSquare), [this.width, 0, 0, this.height, 0, 0]);
  }

  text(): string {
    const { api } = this.#pdfium;
    return this.#withText((text, count) => {
      let result = "";
      for (let index = 0; index < count; index++) {
        const code = api.FPDFText_GetUnicode(text, index);
        if (!BREAKING_HYPHENS.includes(code)) result += characterOf(code);
      }
      return result.replaceAll("\r\n", "\n");
    });
  }

  /** Whether a font fails to say which character one of the page's glyphs is. */
  hasUnmappedText(): boolean {
    return this.#withText((text, count) => {
      for (let index = 0; index < count; index++)
        if (this.#pdfium.api.FPDFText_HasUnicodeMapError(text, index) === 1) return true;
      return false;
    });
  }

  glyphs(): Glyph[] {
    const { api, scratch, double, float } = this.#pdfium;
    const [a, b, c, d] = this.toDisplay;
    return this.#withText((text, count) =>
      Array.from({ length: count }, (_, index) => {
        const code = api.FPDFText_GetUnicode(text, index);
        api.FPDFText_GetCharOrigin(text, index, scratch, scratch + 8);
        const origin = apply(this.toDisplay, [double(0), double(1)]);
        api.FPDFText_GetCharBox(text, index, scratch, scratch + 16, scratch + 8, scratch + 24);
        const ink = this.boxAt(double);
        const cell = api.FPDFText_GetLooseCharBox(text, index, scratch) ? this.boxAt(float) : ink;
        api.FPDFText_GetMatrix(text, index, scratch);
        const [x, y] = apply([a, b, c, d, 0, 0], [float(0), float(1)]);
        const length = Math.hypot(x, y);
        return {
          text: BREAKING_HYPHENS.includes(code) ? "-" : characterOf(code),
          isInferred: api.FPDFText_IsGenerated(text, index) === 1,
          isUnmapped: api.FPDFText_HasUnicodeMapError(text, index) === 1,
          origin,
          ink,
          cell,
          direction: length > 0 ? [x / length, y / length] : [1, 0],
          size: Math.abs(api.FPDFText_GetFontSize(text, index)) * Math.hypot(float(2), float(3)),
        };
      }),
    );
  }

  /** The displayed box for two opposite corners that a call has left in its out-parameters. */
  boxAt(read: (index: number) => number): Box {
    return boxAround([apply(this.toDisplay, [read(0), read(1)]), apply(this.toDisplay, [read(2), read(3)])]);
  }

  /** From here on, text is read from the glyphs, and not from an /ActualText that stands for them. True if one did. */
  ignoreReplacementText(): boolean {
    const { api } = this.#pdfium;
    let hadAny = false;
    for (const object of this.#objects())
      for (let index = api.FPDFPageObj_CountMarks(object) - 1; index >= 0; index--)
        if (api.FPDFPageObjMark_RemoveParam(object, api.FPDFPageObj_GetMark(object, index), "ActualText"))
          hadAny = true;
    return hadAny;
  }

  /** From here on, only images are drawn, and not those so small that they can only be a tint or a rule. */
  hideAllButPictures(): void {
    const { api, scratch } = this.#pdfium;
    const isPicture = (object: number) =>
      api.FPDFImageObj_GetImagePixelSize(object, scratch, scratch + 4) &&
      [0, 4].every((offset) => api.pdfium.getValue(scratch + offset, "i32") > THICKEST_TINT);
    for (const object of this.#objects())
      if (api.FPDFPageObj_GetType(object) !== FORM_OBJECT && !isPicture(object))
        api.FPDFPageObj_SetIsActive(object, false);
  }

  /** How many pixels each image holds. None is decoded. */
  imagePixels(): number[] {
    const { api, scratch } = this.#pdfium;
    return this.#objects().flatMap((object) => {
      if (!api.FPDFImageObj_GetImagePixelSize(object, scratch, scratch + 4)) return [];
      return api.pdfium.getValue(scratch, "i32") * api.pdfium.getValue(scratch + 4, "i32");
    });
  }

  sizeAt(dpi: number, maxPixels: number): { width: number; height: number } {
    const { width, height } = this;
    const limits = [Math.sqrt(maxPixels / (width * height)), LONGEST_SIDE / Math.max(width, height)];
    const scale = Math.min(dpi / 72, ...limits);
    const pixels = (points: number) => Math.max(1, Math.floor(points * scale + 1e-6));
    return { width: pixels(width), height: pixels(height) };
  }

  render(
    { width, height }: { width: number; height: number },
    { annotations = true, isTransparent = false } = {},
  ): Bitmap {
    const { api } = this.#pdfium;
    const bitmap = api.FPDFBitmap_Create(width, height, isTransparent ? 1 : 0);
    if (!bitmap) throw new ToolError("PAYLOAD_TOO_LARGE", "A page of this PDF is too large to draw.");
    api.FPDFBitmap_FillRect(bitmap, 0, 0, width, height, isTransparent ? 0 : 0xffffffff);
    const flags = AS_RGBA | (annotations ? WITH_ANNOTATIONS : 0);
    api.FPDF_RenderPageBitmap(bitmap, this.handle, 0, 0, width, height, 0, flags);
    const start = api.FPDFBitmap_GetBuffer(bitmap);
    const rgba = new Uint8Array(this.#pdfium.heap.subarray(start, start + width * height * 4));
    api.FPDFBitmap_Destroy(bitmap);
    return { width, height, rgba };
  }

  /** Those inside forms too. */
  #objects(): number[] {
    const { api } = this.#pdfium;
    const length = api.FPDFPage_CountObjects(this.handle);
    const objects = Array.from({ length }, (_, index) => api.FPDFPage_GetObject(this.handle, index));
    for (const object of objects) {
      if (api.FPDFPageObj_GetType(object) !== FORM_OBJECT) continue;
      const count = api.FPDFFormObj_CountObjects(object);
      for (let index = 0; index < count; index++) objects.push(api.FPDFFormObj_GetObject(object, index));
    }
    return objects;
  }

  #withText<Value>(use: (text: number, count: number) => Value): Value {
    const { api } = this.#pdfium;
    const text = api.FPDFText_LoadPage(this.handle);
    const value = use(text, Math.max(api.FPDFText_CountChars(text), 0));
    api.FPDFText_ClosePage(text);
    return value;
  }
}

const characterOf = (code: number) => (code > 0 && code <= 0x10ffff ? String.fromCodePoint(code) : "\ufffd");

import { type PDFContext, type PDFDict, type PDFRef, PDFString } from "@cantoo/pdf-lib";
import { type Box, type Glyph, geometry, type Matrix, type PdfPage } from "../../../formats/index.ts";
import { type Face, Faces, unicodeMapOf } from "../../../typesetting/index.ts";
import { written } from "../content.ts";
import { drop, newStream } from "../objects.ts";
import { Resources, setPageContent } from "../resources.ts";
import { isUnder } from "../text.ts";
import { imageOf } from "./images.ts";

const [DPI, MOST_PIXELS] = [200, 12e6];
/** The measures of the one glyph that stands for every character, for a size of 1. */
const [WIDTH, ASCENT, DESCENT] = [0.75, 0.76, 0.24];

const hex = (code: number) => code.toString(16).padStart(4, "0");

/** A font for text that is never painted, so one glyph serves for any script. Code n + 1 means `texts[n]`. */
function unseenFont(context: PDFContext, texts: string[]): PDFRef {
  const { font } = new Faces("").covering("H", {}) as Face;
  const subset = font.createSubset();
  subset.includeGlyph(font.glyphForCodePoint(0x48));
  const stream = (data: string | Uint8Array) => context.register(newStream(context.obj({}), data));
  const descriptor = context.obj({
    Type: "FontDescriptor",
    FontName: "Unseen",
    Flags: 4,
    FontBBox: [0, -DESCENT * 1000, WIDTH * 1000, ASCENT * 1000],
    ItalicAngle: 0,
    Ascent: ASCENT * 1000,
    Descent: -DESCENT * 1000,
    CapHeight: ASCENT * 1000,
    StemV: 80,
    FontFile2: stream(subset.encode()),
  });
  const descendant = context.obj({
    Type: "Font",
    Subtype: "CIDFontType2",
    BaseFont: "Unseen",
    CIDSystemInfo: { Registry: PDFString.of("Adobe"), Ordering: PDFString.of("Identity"), Supplement: 0 },
    FontDescriptor: context.register(descriptor),
    DW: WIDTH * 1000,
    CIDToGIDMap: stream("\0\x01".repeat(texts.length + 1)),
  });
  return context.register(
    context.obj({
      Type: "Font",
      Subtype: "Type0",
      BaseFont: "Unseen",
      Encoding: "Identity-H",
      DescendantFonts: [context.register(descendant)],
      ToUnicode: stream(unicodeMapOf(["", ...texts])),
    }),
  );
}

/** Where the stand-in glyph has to go, to take a glyph's place. */
function placeOf({ origin, cell, size, direction: [x, y] }: Glyph): Matrix {
  const [along, across] = Math.abs(x) > Math.abs(y) ? [cell.width, cell.height] : [cell.height, cell.width];
  const [width, height] = [Math.max(along, 0.1) / WIDTH, Math.max(Math.min(size, across), across / 2, 0.1)];
  return [x * width, y * width, y * height, -x * height, ...origin];
}

function textLayer(glyphs: Glyph[], boxes: Box[], resources: Resources): string {
  // The letters of a ligature are reported one by one, in one place.
  const merged: Glyph[] = [];
  for (const glyph of glyphs.filter((one) => !one.isInferred && !isUnder(one, boxes))) {
    const last = merged.at(-1);
    if (last && last.origin.join() === glyph.origin.join()) last.text += glyph.text;
    else merged.push({ ...glyph });
  }
  const codes = new Map<string, number>();
  const shown = merged.flatMap((glyph) => {
    let matrix = placeOf(glyph);
    const reachesBox = () => {
      const body = geometry.mapped(matrix, { x: 0, y: 0, width: WIDTH, height: ASCENT });
      return boxes.some((box) => geometry.sharedArea(box, body) > 0.15 * body.width * body.height);
    };
    // The stand-in is taller than a small letter, and must not seem to be under a box that the letter is beside.
    if (reachesBox()) matrix = geometry.compose([1, 0, 0, 0.5, 0, 0], matrix);
    if (reachesBox()) return [];
    if (!codes.has(glyph.text)) codes.set(glyph.text, codes.size + 1);
    return [`${written(...matrix)} Tm <${hex(codes.get(glyph.text) ?? 0)}> Tj`];
  });
  if (shown.length === 0) return "";
  const font = resources.add("Font", unseenFont(resources.dict.context, [...codes.keys()]));
  return `BT 3 Tr ${font} 1 Tf\n${shown.join("\n")}\nET`;
}

/** Replaces all that a page draws with a picture of it, blank under the boxes, and unseen text for the rest. */
export function rasterize(target: PDFDict, page: PdfPage, glyphs: Glyph[], boxes: Box[]): void {
  const { context } = target;
  const bitmap = page.render(page.sizeAt(DPI, MOST_PIXELS), { annotations: false });
  const { width, height, rgba } = bitmap;
  for (const box of boxes) {
    const area = geometry.mapped([width / page.width, 0, 0, height / page.height, 0, 0], box);
    const [left = 0, right = 0] = [area.x, area.x + area.width].map((x) =>
      Math.min(Math.max(Math.round(x), 0), width),
    );
    for (
      let row = Math.max(0, Math.round(area.y));
      row < Math.min(height, Math.round(area.y + area.height));
      row++
    )
      rgba.fill(255, (row * width + left) * 4, (row * width + right) * 4);
  }
  const resources = new Resources(context);
  const picture = resources.add("XObject", context.register(imageOf(context, bitmap)));
  const content = [
    `${written(...geometry.invert(page.toDisplay))} cm`,
    `q ${written(page.width, 0, 0, -page.height, 0, page.height)} cm ${picture} Do Q`,
    textLayer(glyphs, boxes, resources),
  ];
  setPageContent(target, content.join("\n"), resources);
  drop(target, "Group", "StructParents");
}

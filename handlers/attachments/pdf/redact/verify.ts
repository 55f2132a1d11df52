// PDFium reads the finished file afresh. It shares no code with what wrote it.
import { type Bitmap, type Box, geometry, type PdfPage } from "../../../formats/index.ts";
import { glyphsUnder, isBlank } from "../text.ts";

export type Flaw = "content_remained" | "appearance_changed";

/** Out of 255. An outline that was cut is smoothed a little differently, so a few samples may differ faintly. */
const [FAINT, PLAIN] = [24, 96];
const MOST_FAINT_SAMPLES = 120;
/** In points: how far smoothing, and the ends of cut lines, may show around what was removed. */
const FRINGE = 2;

export const proofOf = (page: PdfPage, annotations = false) =>
  page.render(page.sizeAt(96, 3e6), { annotations });

/** For each pixel, whether it lies in one of the areas. */
function maskOf(page: PdfPage, { width, height }: Bitmap, areas: Box[], margin: number): Uint8Array {
  const mask = new Uint8Array(width * height);
  const scale = width / page.width;
  for (const area of areas) {
    // A pixel is the least that a margin can be.
    const box = geometry.grown(area, Math.sign(margin) * Math.max(Math.abs(margin), 2 / scale));
    const [left, right] = [box.x, box.x + box.width].map((x) =>
      Math.min(Math.max(Math.round(x * scale), 0), width),
    );
    const bottom = Math.min(height, Math.round((box.y + box.height) * scale));
    for (let row = Math.max(0, Math.round(box.y * scale)); row < bottom; row++)
      mask.fill(1, row * width + (left ?? 0), row * width + (right ?? 0));
  }
  return mask;
}

function isFilledWith(level: number, page: PdfPage, bitmap: Bitmap, boxes: Box[]): boolean {
  const isLevel = (index: number) => Math.abs((bitmap.rgba[index] as number) - level) <= 2;
  return maskOf(page, bitmap, boxes, -FRINGE).every(
    (isInside, pixel) =>
      !isInside || (isLevel(pixel * 4) && isLevel(pixel * 4 + 1) && isLevel(pixel * 4 + 2)),
  );
}

/** How far a sample is from all those around its place in the other bitmap. An edge may move by part of a pixel. */
function distanceOf(value: number, index: number, { width, rgba }: Bitmap): number {
  const around = [-width, 0, width].flatMap((row) =>
    [-1, 0, 1].flatMap((column) => rgba[index + (row + column) * 4] ?? []),
  );
  return Math.max(Math.min(...around) - value, value - Math.max(...around));
}

function looksTheSame(page: PdfPage, before: Bitmap, except: Box[]): boolean {
  const after = proofOf(page);
  if (after.width !== before.width || after.height !== before.height) return false;
  const mask = maskOf(page, after, except, FRINGE);
  let faint = 0;
  for (let index = 0; index < after.rgba.length; index++) {
    const [was, is] = [before.rgba[index] as number, after.rgba[index] as number];
    if (Math.abs(was - is) <= FAINT || mask[index >> 2] || index % 4 === 3) continue;
    const distance = Math.max(distanceOf(was, index, after), distanceOf(is, index, before));
    if (distance > PLAIN || (distance > FAINT && ++faint > MOST_FAINT_SAMPLES)) return false;
  }
  return true;
}

/** `original` is the page as it looked, and where else ink had to go. The page is of no use afterwards. */
export function flawOf(
  page: PdfPage,
  boxes: Box[],
  original?: { proof: Bitmap; erased: Box[] },
): Flaw | undefined {
  const hasText = () => !glyphsUnder(page.glyphs(), boxes).every(isBlank);
  if (hasText()) return "content_remained";
  page.ignoreReplacementText();
  if (hasText() || !isFilledWith(0, page, proofOf(page, true), boxes)) return "content_remained";
  if (original && !looksTheSame(page, original.proof, [...boxes, ...original.erased]))
    return "appearance_changed";
  page.hideAllButPictures();
  return isFilledWith(255, page, proofOf(page), boxes) ? undefined : "content_remained";
}

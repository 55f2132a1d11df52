import {
  type PDFContext,
  PDFDocument,
  PDFName,
  type PDFObject,
  PDFObjectCopier,
  type PDFStream,
} from "@cantoo/pdf-lib";
import { type Bitmap, type Box, geometry, type Matrix, withPdf } from "../../../formats/index.ts";
import { asNumber, at, drop, newStream, put } from "../objects.ts";
import { Resources, setPageContent } from "../resources.ts";

const { compose, encloses, grown, mapped, overlaps } = geometry;

export interface Size {
  width: number;
  height: number;
}

/** An image as a page uses it. */
export interface Picture extends Size {
  /** An image object, or the instructions of an inline image with the colour spaces that they may name. */
  source: PDFStream | { inline: string; colourSpaces?: PDFObject };
  /** A stencil has no colours of its own. */
  isStencil: boolean;
  /** From the unit square. */
  toDisplay: Matrix;
}

/** An image's mask may be finer than its colours. */
export function sizeOfImage(image: PDFStream): Size {
  const layers = [image, at(image, "SMask"), at(image, "Mask")];
  const largest = (key: string) =>
    Math.max(...layers.map((layer) => Math.ceil(asNumber(at(layer, key)) ?? 0)));
  return { width: largest("Width"), height: largest("Height") };
}

/** The pixels under the boxes, by index. One that reaches well outside a box is no secret, and stays. */
export function* pixelsUnder(
  { width, height, toDisplay }: Omit<Picture, "source" | "isStencil">,
  boxes: Box[],
) {
  const fromPixels = compose([1 / width, 0, 0, -1 / height, 0, 1], toDisplay);
  const pixel = mapped(fromPixels, { x: 0, y: 0, width: 1, height: 1 });
  const [a, b, c, d] = fromPixels;
  for (const box of boxes) {
    const reach = grown(box, 1);
    const span = mapped(geometry.invert(fromPixels), box);
    for (let row = Math.max(0, Math.floor(span.y)); row < Math.min(height, span.y + span.height); row++)
      for (
        let column = Math.max(0, Math.floor(span.x));
        column < Math.min(width, span.x + span.width);
        column++
      ) {
        const place = { ...pixel, x: pixel.x + a * column + c * row, y: pixel.y + b * column + d * row };
        if (overlaps(box, place) && encloses(reach, place)) yield row * width + column;
      }
  }
}

/** PDFium draws the image alone, pixel for pixel, which serves for every encoding and colour space. */
async function pixelsOf({ source, width, height }: Picture, context: PDFContext): Promise<Bitmap> {
  const sheet = await PDFDocument.create();
  const copier = PDFObjectCopier.for(context, sheet.context);
  const resources = new Resources(sheet.context);
  let content: string;
  if ("inline" in source) {
    if (source.colourSpaces) put(resources.dict, "ColorSpace", copier.copy(source.colourSpaces));
    content = source.inline;
  } else {
    const copy = copier.copy(source);
    drop(copy, "OC");
    content = `${resources.add("XObject", sheet.context.register(copy))} Do`;
  }
  setPageContent(
    sheet.addPage([width, height]).node,
    `${width} 0 0 ${height} 0 0 cm ${content}\n`,
    resources,
  );
  return withPdf(await sheet.save(), (pdf) =>
    pdf.withPage(1, (page) => page.render({ width, height }, { isTransparent: true })),
  );
}

/** One bit for each pixel, set where the channel is bright. */
function packed({ width, height, rgba }: Bitmap, channel: number): Uint8Array {
  const stride = Math.ceil(width / 8);
  const bits = new Uint8Array(stride * height);
  for (let row = 0, from = channel; row < height; row++)
    for (let column = 0; column < width; column++, from += 4) {
      const index = row * stride + (column >> 3);
      if ((rgba[from] as number) > 127) bits[index] = (bits[index] as number) | (128 >> (column & 7));
    }
  return bits;
}

function samples({ rgba }: Bitmap, first: number, count: number): Uint8Array {
  const result = new Uint8Array((rgba.length / 4) * count);
  for (let from = first, to = 0; from < rgba.length; from += 4)
    for (let channel = 0; channel < count; channel++) result[to++] = rgba[from + channel] as number;
  return result;
}

/** Stores the pixels without loss, in as few bits as they need. */
export function imageOf(context: PDFContext, bitmap: Bitmap, { isStencil = false, hasAlpha = false } = {}) {
  const { width, height, rgba } = bitmap;
  const image = (entries: object, data: Uint8Array) =>
    newStream(
      context.obj({ Type: "XObject", Subtype: "Image", Width: width, Height: height, ...entries }),
      data,
    );
  if (isStencil) return image({ ImageMask: true, Decode: [1, 0] }, packed(bitmap, 3));

  let [isGrey, isBilevel, isOpaque] = [true, true, true];
  for (let index = 0; index < rgba.length; index += 4) {
    const red = rgba[index];
    isGrey &&= red === rgba[index + 1] && red === rgba[index + 2];
    isBilevel &&= red === 0 || red === 255;
    isOpaque &&= rgba[index + 3] === 255;
  }
  const grey = { ColorSpace: "DeviceGray", BitsPerComponent: 8 };
  const SMask = hasAlpha && !isOpaque ? context.register(image(grey, samples(bitmap, 3, 1))) : undefined;
  if (!isGrey) return image({ ColorSpace: "DeviceRGB", BitsPerComponent: 8, SMask }, samples(bitmap, 0, 3));
  if (isBilevel) return image({ ...grey, BitsPerComponent: 1, SMask }, packed(bitmap, 0));
  return image({ ...grey, SMask }, samples(bitmap, 0, 1));
}

/** A new image, blank under the boxes. Nothing else comes from the old one, whose metadata may hold a preview. */
export async function withoutPixels(picture: Picture, boxes: Box[], context: PDFContext): Promise<PDFStream> {
  const { source, isStencil } = picture;
  const bitmap = await pixelsOf(picture, context);
  const blank = [255, 255, 255, isStencil ? 0 : 255];
  for (const index of pixelsUnder(picture, boxes)) bitmap.rgba.set(blank, index * 4);
  const image = imageOf(context, bitmap, { isStencil, hasAlpha: true });
  for (const key of ["OC", "Interpolate"]) {
    const value = "inline" in source ? undefined : source.dict.get(PDFName.of(key));
    if (value) put(image.dict, key, value);
  }
  return image;
}

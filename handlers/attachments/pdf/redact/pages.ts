import type { PDFObject } from "@cantoo/pdf-lib";
import { ToolError } from "svc/workers";
import {
  type Bitmap,
  type Box,
  type Glyph,
  geometry,
  type Matrix,
  type Pdf,
  withPdf,
} from "../../../formats/index.ts";
import { written } from "../content.ts";
import { Draft, unsupported } from "../editing.ts";
import { at, contentOf, inherited } from "../objects.ts";
import { drawOnPage, Resources, setPageContent } from "../resources.ts";
import { Eraser } from "./eraser.ts";
import { GlyphJudge } from "./glyphs.ts";
import { withoutPixels } from "./images.ts";
import { drawable, dropLeftovers } from "./leftovers.ts";
import { rasterize } from "./raster.ts";
import { stripDescriptions } from "./structure.ts";
import { type Flaw, flawOf, proofOf } from "./verify.ts";

/** A page to redact, as it was. */
export interface Target {
  number: number;
  boxes: Box[];
  toDisplay: Matrix;
  /** As drawn, and as a reader copies them. The two differ where /ActualText stands for glyphs. */
  glyphs: Glyph[];
  readGlyphs: Glyph[];
  proof: Bitmap;
  /** Why it has to become a picture. */
  flaw?: Flaw | "content_not_separable";
}

const MOST_IMAGE_PIXELS = 250e6;

/** It changes what `pdf` holds in memory, so take no draft from that afterwards. */
export function targetOf(pdf: Pdf, number: number, boxes: Box[]): Target {
  return pdf.withPage(number, (page) => {
    const readGlyphs = page.glyphs();
    page.ignoreReplacementText();
    return {
      number,
      boxes,
      toDisplay: page.toDisplay,
      readGlyphs,
      glyphs: page.glyphs(),
      proof: proofOf(page),
    };
  });
}

async function attempt(source: Uint8Array, pdf: Pdf, targets: Target[]) {
  const draft = await withPdf(source, Draft.of);
  const { context, catalog } = draft.document;
  const before = drawable(draft);
  const erased = new Map<Target, Box[]>();
  const isRedactedMark = new Map<PDFObject | undefined, (id: number) => boolean>();
  const originals = new Set<PDFObject>();
  let pixels = 0;

  for (const target of targets) {
    const { number, boxes, glyphs, toDisplay } = target;
    const page = draft.page(number);
    const judge = new GlyphJudge(glyphs, boxes);
    const eraser = new Eraser(context, boxes, judge);
    const resources = new Resources(context, inherited(page, "Resources"));
    const content = eraser.erase(contentOf(at(page, "Contents")), resources, toDisplay);
    if (eraser.isIncomplete || judge.isInDoubt) target.flaw = "content_not_separable";
    if (target.flaw) pdf.withPage(number, (original) => rasterize(page, original, glyphs, boxes));
    else {
      for (const { width, height } of eraser.pictures.values()) pixels += width * height;
      if (pixels > MOST_IMAGE_PIXELS)
        throw new ToolError(
          "PAYLOAD_TOO_LARGE",
          "The images under these boxes are too large. Redact fewer pages at once.",
        );
      for (const [ref, picture] of eraser.pictures)
        context.assign(ref, await withoutPixels(picture, boxes, context));
      setPageContent(page, content, resources);
    }
    const rectangles = boxes.map(({ x, y, width, height }) => `${written(x, y, width, height)} re f`);
    drawOnPage(page, () => `q ${written(...geometry.invert(toDisplay))} cm 0 g ${rectangles.join(" ")} Q\n`);
    erased.set(target, judge.erased);
    isRedactedMark.set(page, (id) => target.flaw !== undefined || eraser.markIds.has(id));
    for (const original of eraser.originals) originals.add(original);
  }

  stripDescriptions(catalog, {
    // An element that does not say which page it is on may be on any.
    mark: (page, id) =>
      (page ? [isRedactedMark.get(page)] : [...isRedactedMark.values()]).some((test) => test?.(id)),
    object: (object) => originals.has(object),
  });
  const after = dropLeftovers(
    draft,
    targets.map(({ number }) => draft.page(number)),
    before,
  );
  const sharesGraphics = [...originals].some((original) => after.has(original));
  return { bytes: await draft.save(), erased, sharesGraphics };
}

/** Erases and verifies. A page that fails gets its `flaw`, and is done again as a picture. */
export async function redactPages(source: Uint8Array, pdf: Pdf, targets: Target[]) {
  for (;;) {
    const { bytes, erased, sharesGraphics } = await attempt(source, pdf, targets);
    let isClean = true;
    for (const target of targets) {
      const original = target.flaw ? undefined : { proof: target.proof, erased: erased.get(target) ?? [] };
      // Checking changes what pages share, so each is read from a file of its own.
      const flaw = await withPdf(bytes, (output) =>
        output.withPage(target.number, (page) => flawOf(page, target.boxes, original)),
      );
      if (flaw && target.flaw)
        throw unsupported(
          `The redaction of page ${target.number} could not be verified, so no file was made.`,
        );
      target.flaw ??= flaw;
      isClean &&= !flaw;
    }
    if (isClean) return { bytes, sharesGraphics };
  }
}

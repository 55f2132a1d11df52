// The text that a file draws. It is written in the codes of its fonts, which only PDFium can turn into characters.
import { type PDFObject, PDFStream, PDFWriter } from "@cantoo/pdf-lib";
import { type Pdf, withPdf } from "../../../formats/index.ts";
import type { Draft } from "../editing.ts";
import { asList, at, dictsAt, inherited, reachable } from "../objects.ts";
import type { Reading } from "./stored-text.ts";

/** As a reader copies each page, and as its glyphs show it. The two differ where /ActualText stands for glyphs. */
function readPages(pdf: Pdf, holders: PDFObject[]): Reading[] {
  return holders.map((holder, index) =>
    pdf.withPage(index + 1, (page) => {
      const copied = page.text();
      const texts = page.ignoreReplacementText() ? [copied, page.text()] : [copied];
      return { holder, texts, gap: page.hasUnmappedText() ? "unmapped_text" : undefined };
    }),
  );
}

/** The resources that a viewer gives to a drawing which has none of its own. */
function lentResources({
  document: { catalog, context },
  pages,
}: Draft): Map<PDFObject, PDFObject | undefined> {
  const lent = new Map<PDFObject, PDFObject | undefined>();
  for (const page of pages) {
    const resources = inherited(page, "Resources");
    const lend = (roots: (PDFObject | undefined)[], given = resources) => {
      for (const object of reachable(context, roots, ["Font", "ColorSpace"]))
        if (object instanceof PDFStream) lent.set(object, given);
    };
    lend([resources]);
    for (const annotation of dictsAt(page, "Annots"))
      lend([at(annotation, "AP")], inherited(annotation, "FT") && at(catalog, "AcroForm", "DR"));
  }
  return lent;
}

/**
 * Readings of the pages, and of the other `streams` that show text, such as appearances, patterns and masks. PDFium
 * reads only pages, so each of those becomes a page of a scratch file. That spoils the draft for saving.
 */
export async function drawnTextOf(pdf: Pdf, draft: Draft, streams: PDFObject[]): Promise<Reading[]> {
  const { context } = draft.document;
  const ofPages = new Set(draft.pages.flatMap((page) => asList(at(page, "Contents"))));
  const drawings = streams.filter((stream) => !ofPages.has(stream));
  const readings = readPages(pdf, draft.pages);
  if (drawings.length === 0) return readings;

  const lent = drawings.every((drawing) => at(drawing, "Resources")) ? undefined : lentResources(draft);
  const refs = new Map(context.enumerateIndirectObjects().map(([ref, object]) => [object, ref]));
  const Parent = context.nextRef();
  const Kids = drawings.map((drawing) => {
    const given = at(drawing, "Resources") ?? lent?.get(drawing);
    const Resources = given && (refs.get(given) ?? given);
    return context.register(context.obj({ Type: "Page", Parent, Resources, Contents: refs.get(drawing) }));
  });
  context.assign(Parent, context.obj({ Type: "Pages", Kids, Count: Kids.length }));
  context.trailerInfo.Root = context.register(context.obj({ Type: "Catalog", Pages: Parent }));
  const scratch = await PDFWriter.forContext(context, Infinity).serializeToBuffer();
  return readings.concat(await withPdf(scratch, (opened) => readPages(opened, drawings)));
}

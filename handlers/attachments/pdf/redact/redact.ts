import { listOf } from "svc/internal/text";
import { geometry, type Pdf, withPdf } from "../../../formats/index.ts";
import {
  boundsOf,
  checkPageNumber,
  Draft,
  offPage,
  type Place,
  withUnencrypted,
  xfaRefusal,
} from "../editing.ts";
import { checkExpected, glyphsUnder, isBlank, linesOf, textOf } from "../text.ts";
import { findElsewhere } from "./elsewhere.ts";
import { annotationsUnder, removeInteractive, textsOf } from "./interactive.ts";
import { redactPages, type Target, targetOf } from "./pages.ts";
import type { Gap } from "./stored-text.ts";

export interface Redaction extends Place {
  expected_text?: string;
}

const GAPS: Record<Gap, string> = {
  pictures: "pictures",
  attachments: "attached files",
  unmapped_text: "text in a font that does not name its characters",
  other_data: "data of an unknown format",
};
const MOST_PAGES_LISTED = 20;
/** In points. Viewers do not paint a much larger box reliably. */
const FARTHEST_OFF_PAGE = 14_400;

/** A box may lie beyond the edge of its page, where text can stand unseen. */
function placeOf(pdf: Pdf, redaction: Redaction, field: string) {
  checkPageNumber(pdf, redaction.page, `${field}.page`);
  return pdf.withPage(redaction.page, (page) => {
    const isOnPage = geometry.sharedArea(boundsOf(page), redaction) > 0;
    const isNear = geometry.encloses(geometry.grown(boundsOf(page), FARTHEST_OFF_PAGE), redaction);
    if (!isNear || (!isOnPage && glyphsUnder(page.glyphs(), [redaction]).length === 0))
      throw offPage(page, field);
    return page.toDisplay;
  });
}

/** The file with the covered annotations and fields made part of their pages. */
async function prepare(pdf: Pdf, redactions: Redaction[]) {
  if (pdf.xfa === "dynamic") throw xfaRefusal();
  const draft = await Draft.of(pdf);
  const covered = redactions.map((redaction, index) => {
    const toDisplay = placeOf(pdf, redaction, `redactions[${index}]`);
    return annotationsUnder(draft.page(redaction.page), toDisplay, redaction);
  });
  const annotations = covered.map((list) => ({ count: list.length, texts: list.flatMap(textsOf) }));
  const { hadSignatures } = removeInteractive(draft, covered.flat());
  const notices = [
    hadSignatures &&
      "The digital signatures were removed, since none survives a change. Their pictures remain.",
    pdf.xfa && "The XFA copy of the form was removed. Its ordinary fields remain.",
  ];
  return { source: await draft.save(), annotations, notices };
}

interface Request {
  bytes: Uint8Array;
  redactions: Redaction[];
  /** Of the new file. It is only searched. */
  filename?: string;
}

export function redactPdf({ bytes, redactions, filename = "" }: Request) {
  return withUnencrypted(bytes, async (original) => {
    const { source, annotations, notices } = await prepare(original, redactions);
    const { removed, targets, ...output } = await withPdf(source, async (pdf) => {
      const numbers = [...new Set(redactions.map(({ page }) => page))].sort((a, b) => a - b);
      const targets = numbers.map((number) =>
        targetOf(
          pdf,
          number,
          redactions.filter(({ page }) => page === number),
        ),
      );
      const removed = redactions.map((redaction, index) => {
        const { glyphs, readGlyphs } = targets[numbers.indexOf(redaction.page)] as Target;
        const [drawn, read] = [glyphsUnder(glyphs, [redaction]), glyphsUnder(readGlyphs, [redaction])];
        const { count = 0, texts = [] } = annotations[index] ?? {};
        checkExpected(
          redaction.expected_text,
          [textOf(drawn), textOf(read), ...texts],
          `redactions[${index}]`,
        );
        const lines = [...linesOf(drawn), ...linesOf(read)].map(({ text }) => text);
        return {
          texts: [redaction.expected_text ?? "", ...lines, ...texts],
          isUnmapped: drawn.some((glyph) => glyph.isUnmapped),
          counts: {
            characters_removed: drawn.filter((glyph) => !isBlank(glyph)).length,
            annotations_removed: count,
          },
        };
      });
      return { removed, targets, ...(await redactPages(source, pdf, targets)) };
    });

    const groups = removed.map(({ texts }) => texts);
    const { found, gaps } = await withPdf(output.bytes, (pdf) => findElsewhere(pdf, groups, filename));
    if (removed.some(({ isUnmapped }) => isUnmapped)) gaps.add("unmapped_text");
    const unsearched = (Object.keys(GAPS) as Gap[]).filter((gap) => gaps.has(gap));
    const rasterized = targets.flatMap(({ number, flaw }) => (flaw ? [{ page: number, reason: flaw }] : []));
    const remains = found.some(({ pages, parts }) => pages.length + parts.length > 0);
    notices.push(
      remains &&
        "Some of the removed text also appears elsewhere in the file. See still_on_pages and still_in.",
      found.some(({ parts }) => parts.includes("filename")) &&
        "The new file's name holds removed text. Redact again with another output_filename.",
      output.sharesGraphics &&
        "An image or drawing under a box is also used elsewhere in the file, where it is still whole.",
      unsearched.length > 0 &&
        `The removed text may remain in what could not be searched: ${listOf(
          unsearched.map((gap) => GAPS[gap]),
          "and",
        )}. Look through the new file before sharing it.`,
      rasterized.length > 0 &&
        `To be safe, these pages became pictures, with their other text still searchable: ${listOf(
          rasterized.map(({ page }) => String(page)),
          "and",
        )}.`,
    );
    const result = {
      redactions: redactions.map(({ page }, index) => ({
        page,
        ...(removed[index] as (typeof removed)[number]).counts,
        still_on_pages: found[index]?.pages.slice(0, MOST_PAGES_LISTED) ?? [],
        still_in: found[index]?.parts ?? [],
      })),
      text_remains_elsewhere: remains || unsearched.length > 0,
      not_searched: unsearched,
      rasterized_pages: rasterized,
      notices: notices.filter((notice) => typeof notice === "string"),
    };
    return { bytes: output.bytes, result };
  });
}

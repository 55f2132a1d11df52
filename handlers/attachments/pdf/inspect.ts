import { headOf, storableText } from "svc/workers";
import type { Box, PdfWidget } from "../../formats/index.ts";
import { checkPageNumber, Draft, type Place, withDocument } from "./editing.ts";
import { linesOf, matchesOf, mayHold } from "./text.ts";

/** An answer takes whole pages until it has about this many entries. */
const ENOUGH = 100;
const MOST_ENTRIES = 2000;
const LONGEST_TEXT = 5000;

const rounded = (points: number) => Math.round(points * 100) / 100 || 0;
const shown = (text: string) => storableText(headOf(text, LONGEST_TEXT));

function placeOf(page: number, { x, y, width, height }: Box): Place {
  return { page, x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
}

/** A field from its widgets, with the value in the form that filling takes. */
function fieldOf(widgets: (PdfWidget & { page: number })[]) {
  const { name, type, isMultiSelect, isPassword, isReadOnly, page, box } = widgets[0] as (typeof widgets)[0];
  const distinct = (texts: string[]) => [...new Set(texts)].slice(0, MOST_ENTRIES).map(shown);
  const options = distinct(widgets.flatMap((widget) => widget.options));
  const values = isPassword ? [] : distinct(widgets.flatMap((widget) => widget.values));
  const isSwitch = type === "checkbox" && options.length === 1;
  return {
    name: shown(name),
    type,
    value: isSwitch ? values.length > 0 : isMultiSelect ? values : (values[0] ?? ""),
    ...(options.length > 0 && !isSwitch && { options }),
    ...(isReadOnly && { read_only: true }),
    ...placeOf(page, box),
  };
}

export function inspectPdf({
  bytes,
  page: firstPage = 1,
  find,
}: {
  bytes: Uint8Array;
  page?: number;
  find?: string;
}) {
  return withDocument(bytes, async (pdf) => {
    checkPageNumber(pdf, firstPage, "page");
    const is_signed = pdf.hasForm && (await Draft.of(pdf)).isSigned;
    const pages: { page: number; width: number; height: number }[] = [];
    const texts: (Place & { text: string })[] = [];
    const widgets = new Map<string, (PdfWidget & { page: number })[]>();
    const isWanted = ({ name, values, isPassword }: PdfWidget) =>
      !find ||
      [name, ...(isPassword ? [] : values)].some((text) => text.toLowerCase().includes(find.toLowerCase()));

    let number = firstPage;
    for (; number <= pdf.pageCount && pages.length + texts.length + widgets.size < ENOUGH; number++)
      pdf.withPage(number, (page) => {
        // Measuring glyphs is what takes time.
        const glyphs = !find || mayHold(page.text(), find) ? page.glyphs() : [];
        const lines = (find ? matchesOf(glyphs, find) : [glyphs]).flatMap(linesOf);
        const found = pdf.widgetsOn(page).filter(isWanted);
        if (find && lines.length + found.length === 0) return;
        pages.push({ page: number, width: rounded(page.width), height: rounded(page.height) });
        for (const { text, box } of lines) texts.push({ text: shown(text), ...placeOf(number, box) });
        for (const widget of found) {
          if (!widgets.has(widget.name)) widgets.set(widget.name, []);
          widgets.get(widget.name)?.push({ ...widget, page: number });
        }
      });
    return {
      format: "pdf" as const,
      page_count: pdf.pageCount,
      is_encrypted: pdf.isEncrypted,
      is_signed,
      is_xfa: pdf.xfa !== undefined,
      pages,
      fields: [...widgets.values()].slice(0, MOST_ENTRIES).map(fieldOf),
      texts: texts.slice(0, MOST_ENTRIES),
      truncated: Math.max(texts.length, widgets.size) > MOST_ENTRIES,
      ...(number <= pdf.pageCount && { next_page: number }),
    };
  });
}

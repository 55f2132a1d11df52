import type { PDFDict } from "@cantoo/pdf-lib";
import { headOf, storableText } from "svc/internal/text";
import { type Box, geometry, type Pdf } from "../../formats/index.ts";
import { checkPageNumber, Draft, type Place, withDocument } from "./editing.ts";
import { buttonsOf, type Field, fieldsOf, hasFlag, optionsOf, selectionOf, typeOf } from "./fields.ts";
import { asName, at, boxAt, dictsAt } from "./objects.ts";
import { linesOf, matchesOf, mayHold } from "./text.ts";

/** An answer takes whole pages until it has about this many entries. */
const ENOUGH = 100;
export const MOST_ENTRIES = 2000;
const LONGEST_TEXT = 5000;

const rounded = (points: number) => Math.round(points * 100) / 100 || 0;
const shortened = (text: string) => storableText(headOf(text, LONGEST_TEXT));

function placeOf(page: number, { x, y, width, height }: Box): Place {
  return { page, x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
}

/** The labels that a field offers, and its text or the labels that are chosen. */
function stateOf(field: Field): { options: string[]; values: string[] } {
  const type = typeOf(field);
  const labelsOf = (choices: { label: string }[]) => choices.map(({ label }) => label);
  if (type === "checkbox" || type === "radio") {
    const buttons = buttonsOf(field);
    const on = buttons.filter(({ widget, state }) => asName(at(widget, "AS")) === state);
    return { options: labelsOf(buttons), values: labelsOf(on) };
  }
  const options = type === "dropdown" || type === "list" ? optionsOf(field) : [];
  const isSecret = type === "text" && hasFlag(field, "password");
  return { options: labelsOf(options), values: isSecret ? [] : labelsOf(selectionOf(field)).filter(Boolean) };
}

/** With the value in the form that filling takes. */
export function entryOf(field: Field, shown: (text: string) => string) {
  const type = typeOf(field);
  const distinct = (texts: string[]) => [...new Set(texts)].slice(0, MOST_ENTRIES).map(shown);
  const state = stateOf(field);
  const [options, values] = [distinct(state.options), distinct(state.values)];
  const isSwitch = type === "checkbox" && options.length === 1;
  const takesSeveral = type === "list" && hasFlag(field, "multiSelect");
  return {
    name: shown(field.name),
    type,
    value: isSwitch ? values.length > 0 : takesSeveral ? values : (values[0] ?? ""),
    ...(options.length > 0 && !isSwitch && { options }),
    ...(hasFlag(field, "readOnly") && { read_only: true }),
  };
}

/** Fields are read by the code that fills them, so that filling takes every name and option that is listed. */
async function formOf(pdf: Pdf, find: string | undefined) {
  const draft = await Draft.of(pdf);
  const caseless = (text: string) => text.normalize().toLowerCase();
  const isWanted = (field: Field) =>
    !find || [field.name, ...stateOf(field).values].some((text) => caseless(text).includes(caseless(find)));
  const wanted = new Map<PDFDict, Field>();
  for (const field of fieldsOf(draft).values())
    if (field.name !== "" && isWanted(field)) for (const widget of field.widgets) wanted.set(widget, field);
  return {
    isSigned: draft.isSigned,
    widgetsOn: (page: number) =>
      dictsAt(draft.page(page), "Annots").flatMap((widget) => {
        const field = wanted.get(widget);
        return field ? { field, rect: boxAt(widget, "Rect") } : [];
      }),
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
    const is_encrypted = pdf.isEncrypted;
    let form = pdf.hasForm ? await formOf(pdf, find) : undefined;
    const pages: { page: number; width: number; height: number }[] = [];
    const texts: (Place & { text: string })[] = [];
    const fields = new Map<Field, Place>();

    let number = firstPage;
    for (; number <= pdf.pageCount && pages.length + texts.length + fields.size < ENOUGH; number++) {
      const { lines, hasWidgets, width, height, toDisplay } = pdf.withPage(number, (page) => {
        // Measuring glyphs is what takes time.
        const glyphs = !find || mayHold(page.text(), find) ? page.glyphs() : [];
        return {
          width: page.width,
          height: page.height,
          toDisplay: page.toDisplay,
          lines: (find ? matchesOf(glyphs, find) : [glyphs]).flatMap(linesOf),
          hasWidgets: pdf.widgetBoxesOn(page).length > 0,
        };
      });
      // Some programs copy a form's pages, and leave the form itself behind.
      if (hasWidgets) form ??= await formOf(pdf, find);
      const widgets = form?.widgetsOn(number) ?? [];
      if (find && lines.length + widgets.length === 0) continue;
      pages.push({ page: number, width: rounded(width), height: rounded(height) });
      for (const { text, box } of lines) texts.push({ text: shortened(text), ...placeOf(number, box) });
      for (const { field, rect } of widgets)
        if (!fields.has(field)) fields.set(field, placeOf(number, geometry.mapped(toDisplay, rect)));
    }
    return {
      format: "pdf" as const,
      page_count: pdf.pageCount,
      is_encrypted,
      is_signed: form?.isSigned ?? false,
      is_xfa: pdf.xfa !== undefined,
      pages,
      fields: [...fields]
        .slice(0, MOST_ENTRIES)
        .map(([field, place]) => ({ ...entryOf(field, shortened), ...place })),
      texts: texts.slice(0, MOST_ENTRIES),
      truncated: Math.max(texts.length, fields.size) > MOST_ENTRIES,
      ...(number <= pdf.pageCount && { next_page: number }),
    };
  });
}

import type { Box } from "./geometry.ts";
import type { PdfPage } from "./page.ts";
import type { Pdfium } from "./pdfium.ts";

const [POPUP, WIDGET] = [16, 20];
/** PDFium's numbers for these types of field. */
const [DROPDOWN, LIST, TEXT] = [4, 5, 6];
const PASSWORD = 1 << 13;

function fromAnnotations<Value>(
  { api }: Pdfium,
  page: PdfPage,
  read: (annotation: number, subtype: number) => Value[],
): Value[] {
  return Array.from({ length: api.FPDFPage_GetAnnotCount(page.handle) }, (_, index) => {
    const annotation = api.FPDFPage_GetAnnot(page.handle, index);
    if (!annotation) return [];
    const values = read(annotation, api.FPDFAnnot_GetSubtype(annotation));
    api.FPDFPage_CloseAnnot(annotation);
    return values;
  }).flat();
}

export function annotationTextOf(pdfium: Pdfium, page: PdfPage): string[] {
  return fromAnnotations(pdfium, page, (annotation, subtype) =>
    subtype === WIDGET || subtype === POPUP
      ? []
      : [pdfium.text((...into) => pdfium.api.FPDFAnnot_GetStringValue(annotation, "Contents", ...into))],
  );
}

export function widgetBoxesOf(pdfium: Pdfium, page: PdfPage): Box[] {
  return fromAnnotations(pdfium, page, (annotation, subtype) =>
    subtype === WIDGET && pdfium.api.FPDFAnnot_GetRect(annotation, pdfium.scratch)
      ? [page.boxAt(pdfium.float)]
      : [],
  );
}

/** What the page's fields show: their text, or the labels of their chosen options. Passwords are left out. */
export function fieldTextOf(pdfium: Pdfium, page: PdfPage, formHandle: () => number): string[] {
  if (widgetBoxesOf(pdfium, page).length === 0) return [];
  const { api } = pdfium;
  const form = formHandle();
  api.FORM_OnAfterLoadPage(page.handle, form);
  const texts = fromAnnotations(pdfium, page, (annotation, subtype) => {
    if (subtype !== WIDGET) return [];
    const widget = [form, annotation] as const;
    const type = api.FPDFAnnot_GetFormFieldType(...widget);
    const isChoice = type === DROPDOWN || type === LIST;
    if (!isChoice && (type !== TEXT || api.FPDFAnnot_GetFormFieldFlags(...widget) & PASSWORD)) return [];
    const chosen = Array.from(
      { length: isChoice ? api.FPDFAnnot_GetOptionCount(...widget) : 0 },
      (_, index) => index,
    )
      .filter((index) => api.FPDFAnnot_IsOptionSelected(...widget, index))
      .map((index) => pdfium.text((...into) => api.FPDFAnnot_GetOptionLabel(...widget, index, ...into)));
    return chosen.length > 0
      ? chosen
      : [pdfium.text((...into) => api.FPDFAnnot_GetFormFieldValue(...widget, ...into))];
  });
  api.FORM_OnBeforeClosePage(page.handle, form);
  return texts;
}

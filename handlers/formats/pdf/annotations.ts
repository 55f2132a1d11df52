import type { Box } from "./geometry.ts";
import type { PdfPage } from "./page.ts";
import type { Pdfium } from "./pdfium.ts";

/** In the order of PDFium's numbers for them. */
const FIELD_TYPES = [
  "unknown",
  "button",
  "checkbox",
  "radio",
  "dropdown",
  "list",
  "text",
  "signature",
] as const;
const [POPUP, WIDGET] = [16, 20];
const [READ_ONLY, PASSWORD, MULTI_SELECT] = [1, 1 << 13, 1 << 21];

/** One place where a form field shows. A field may have several, as a group of radio buttons does. */
export interface PdfWidget {
  name: string;
  type: (typeof FIELD_TYPES)[number];
  /** The text, the chosen options, or this button's option if it is on. */
  values: string[];
  options: string[];
  isReadOnly: boolean;
  isPassword: boolean;
  isMultiSelect: boolean;
  box: Box;
}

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

export function widgetsOf(pdfium: Pdfium, page: PdfPage, formHandle: () => number): PdfWidget[] {
  if (!fromAnnotations(pdfium, page, (_, subtype) => [subtype]).includes(WIDGET)) return [];
  const form = formHandle();
  // Until the form is told of the page, every button reads as off.
  pdfium.api.FORM_OnAfterLoadPage(page.handle, form);
  const widgets = readWidgets(pdfium, page, form);
  pdfium.api.FORM_OnBeforeClosePage(page.handle, form);
  return widgets;
}

function readWidgets(pdfium: Pdfium, page: PdfPage, form: number): PdfWidget[] {
  const { api } = pdfium;
  return fromAnnotations(pdfium, page, (annotation, subtype) => {
    if (subtype !== WIDGET) return [];
    const widget = [form, annotation] as const;
    const type = FIELD_TYPES[api.FPDFAnnot_GetFormFieldType(...widget)];
    if (!type) return [];
    const flags = api.FPDFAnnot_GetFormFieldFlags(...widget);
    let options: string[] = [];
    let values: string[] = [];
    if (type === "checkbox" || type === "radio") {
      options = [pdfium.text((...into) => api.FPDFAnnot_GetFormFieldExportValue(...widget, ...into))];
      if (api.FPDFAnnot_IsChecked(...widget)) values = options;
    } else {
      if (type === "dropdown" || type === "list")
        options = Array.from({ length: api.FPDFAnnot_GetOptionCount(...widget) }, (_, index) =>
          pdfium.text((...into) => api.FPDFAnnot_GetOptionLabel(...widget, index, ...into)),
        );
      values = options.filter((_, index) => api.FPDFAnnot_IsOptionSelected(...widget, index));
      if (values.length === 0)
        values = [pdfium.text((...into) => api.FPDFAnnot_GetFormFieldValue(...widget, ...into))].filter(
          Boolean,
        );
    }
    const name = pdfium.text((...into) => api.FPDFAnnot_GetFormFieldName(...widget, ...into));
    api.FPDFAnnot_GetRect(annotation, pdfium.scratch);
    return [
      {
        name,
        type,
        values,
        options,
        isReadOnly: (flags & READ_ONLY) !== 0,
        isPassword: type === "text" && (flags & PASSWORD) !== 0,
        isMultiSelect: type === "list" && (flags & MULTI_SELECT) !== 0,
        box: page.boxAt(pdfium.float),
      },
    ];
  });
}

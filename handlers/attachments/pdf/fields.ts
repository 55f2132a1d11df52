import { PDFDict, type PDFDocument } from "@cantoo/pdf-lib";
import { asName, asNumber, asText, at, dictsAt, inherited, lineageOf } from "./objects.ts";

const FLAGS = {
  readOnly: 1,
  multiline: 13,
  password: 14,
  radio: 16,
  pushButton: 17,
  combo: 18,
  editable: 19,
  fileSelect: 21,
  multiSelect: 22,
  comb: 25,
};

export interface Field {
  name: string;
  /** The one that its type, flags and value are read from. */
  dict: PDFDict;
  /** Some writers repeat a field, and each copy holds the value. */
  copies: Set<PDFDict>;
  widgets: Set<PDFDict>;
}

export const isWidget = (annotation: PDFDict) => asName(at(annotation, "Subtype")) === "Widget";

export function hasFlag({ dict }: Field, flag: keyof typeof FLAGS): boolean {
  return ((asNumber(inherited(dict, "Ff")) ?? 0) & (1 << (FLAGS[flag] - 1))) !== 0;
}

export function typeOf(field: Field) {
  const kind = asName(inherited(field.dict, "FT"));
  if (kind === "Tx") return "text";
  if (kind === "Ch") return hasFlag(field, "combo") ? "dropdown" : "list";
  if (kind === "Sig") return "signature";
  if (kind !== "Btn") return "unknown";
  if (hasFlag(field, "pushButton")) return "button";
  return hasFlag(field, "radio") ? "radio" : "checkbox";
}

export const isSigned = (field: Field) =>
  typeOf(field) === "signature" && inherited(field.dict, "V") instanceof PDFDict;

/** By full name. It looks in the form and on the pages, since either may lack a field that viewers show. */
export function fieldsOf({
  document,
  pages,
}: {
  document: PDFDocument;
  pages: PDFDict[];
}): Map<string, Field> {
  const nodes = new Set(dictsAt(document.catalog, "AcroForm", "Fields"));
  for (const node of nodes) for (const kid of dictsAt(node, "Kids")) nodes.add(kid);
  for (const page of pages) for (const widget of dictsAt(page, "Annots").filter(isWidget)) nodes.add(widget);

  const fields = new Map<string, Field>();
  for (const node of nodes) {
    if (dictsAt(node, "Kids").length > 0) continue;
    const named = lineageOf(node).filter((member) => asText(at(member, "T")));
    const name = named
      .map((member) => asText(at(member, "T")))
      .reverse()
      .join(".");
    const dict = named[0] ?? node;
    const field = fields.get(name) ?? { name, dict: node, copies: new Set(), widgets: new Set() };
    fields.set(name, field);
    field.copies.add(dict);
    if (at(node, "Rect")) field.widgets.add(node);
  }
  return fields;
}

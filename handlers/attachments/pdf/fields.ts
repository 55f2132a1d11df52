import { isUtf8 } from "node:buffer";
import { PDFDict, type PDFDocument, type PDFObject } from "@cantoo/pdf-lib";
import {
  asBytes,
  asDict,
  asList,
  asName,
  asNumber,
  asText,
  at,
  decoded,
  dictsAt,
  inherited,
  lineageOf,
  textOfString,
} from "./objects.ts";

const FLAGS = {
  readOnly: 1,
  required: 2,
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

/** Older writers spell names in their system's encoding. Only the document's language says which that was. */
const LEGACY_ENCODINGS: [language: RegExp, encoding: string][] = [
  [/^ja\b/i, "shift_jis"],
  [/^ko\b/i, "euc-kr"],
  [/^zh-(tw|hk|mo|hant)\b/i, "big5"],
  [/^zh\b/i, "gbk"],
];

/** What a person is shown, and what the form exports for it. */
export interface Choice {
  label: string;
  value: string;
}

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

type FieldType = "text" | "dropdown" | "list" | "signature" | "button" | "radio" | "checkbox" | "unknown";

export function typeOf(field: Field): FieldType {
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

export function optionsOf(field: Field): (Choice & { stored?: PDFObject })[] {
  return asList(inherited(field.dict, "Opt")).map((option) => {
    const [value = "", label = value] = asList(option).map(asText);
    return { value, label, stored: asList(option)[0] };
  });
}

/** The text of a text field, or the chosen values of a dropdown or a list. */
export function storedValuesOf(field: Field): string[] {
  return asList(inherited(field.dict, "V")).flatMap((value) => {
    const bytes = asBytes(value) ?? decoded(value);
    return bytes ? textOfString(bytes) : [];
  });
}

/** Each stored value as a person sees it, with its option's index, or -1. /I tells apart options that export the same. */
export function selectionOf(field: Field): { label: string; index: number }[] {
  const options = optionsOf(field);
  const marked = asList(inherited(field.dict, "I")).map((index) => asNumber(index) ?? -1);
  return storedValuesOf(field).map((text) => {
    const place = marked.findIndex((index) => options[index]?.value === text);
    const [index = options.findIndex(({ value }) => value === text)] =
      place < 0 ? [] : marked.splice(place, 1);
    return { label: options[index]?.label ?? text, index };
  });
}

/** The name of the appearance that a button has when it is on. */
export function onStateOf(widget: PDFDict): string | undefined {
  const states = ["N", "D"].flatMap((kind) =>
    at(widget, "AP", kind) instanceof PDFDict ? [at(widget, "AP", kind)] : [],
  );
  return states.flatMap((dict) => asDict(dict)?.keys().map(asName) ?? []).find((state) => state !== "Off");
}

function textOfState(state: string, { context }: PDFDict): string {
  const bytes = Buffer.from(state, "latin1");
  const language = asText(at(context.lookup(context.trailerInfo.Root), "Lang")) ?? "";
  const [, encoding] = LEGACY_ENCODINGS.find(([pattern]) => pattern.test(language)) ?? [];
  const legacy = encoding && !isUtf8(bytes) ? new TextDecoder(encoding).decode(bytes) : undefined;
  return legacy && !legacy.includes("\ufffd") ? legacy : textOfString(bytes);
}

/** Each widget of a checkbox or a radio group, with the name that it has as its state when it is on. */
export function buttonsOf(field: Field): (Choice & { widget: PDFDict; state: string })[] {
  const options = optionsOf(field);
  return [...field.widgets].map((widget, index) => {
    const state = onStateOf(widget) ?? "Yes";
    const value = textOfState(state, widget);
    return { widget, state, value, label: options[index]?.label ?? value };
  });
}

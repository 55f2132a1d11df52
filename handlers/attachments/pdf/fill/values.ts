import { PDFHexString, PDFName, type PDFObject } from "@cantoo/pdf-lib";
import { listOf, quoted } from "svc/internal/text";
import { buttonsOf, type Choice, type Field, hasFlag, optionsOf, typeOf } from "../fields.ts";
import { asNumber, drop, inherited, put } from "../objects.ts";

export type FieldValue = string | boolean | string[];

/** A value that a field cannot take. The message follows the value's name in the input. */
export class BadValue extends Error {}

const MOST_LISTED = 20;

function notAnOption(labels: string[]): BadValue {
  const listed = [...new Set(labels)].slice(0, MOST_LISTED).map(quoted);
  const more = labels.length > MOST_LISTED ? ", among others" : "";
  return new BadValue(
    labels.length ? `is not an option. Use ${listOf(listed, "or")}${more}` : "has no options to match",
  );
}

/** By its label, or else by its value. An accent may be typed as a character of its own. */
function indexOfChoice(choices: Choice[], wanted: FieldValue): number {
  if (typeof wanted !== "string") return -1;
  const indexes = [(text: string) => text, (text: string) => text.normalize()].flatMap((form) => [
    choices.findIndex(({ label }) => form(label) === form(wanted)),
    choices.findIndex(({ value }) => form(value) === form(wanted)),
  ]);
  return indexes.find((index) => index >= 0) ?? -1;
}

function store(field: Field, entries: Record<string, PDFObject | undefined>): void {
  for (const [key, value] of Object.entries(entries)) {
    for (const widget of field.widgets) drop(widget, key);
    for (const copy of field.copies) value ? put(copy, key, value) : drop(copy, key);
  }
}

function setText(field: Field, value: FieldValue): void {
  if (typeof value !== "string") throw new BadValue("must be a string, for a text field");
  if (/[\r\n]/.test(value) && !hasFlag(field, "multiline"))
    throw new BadValue("has a line break, but the field has one line");
  const longest = asNumber(inherited(field.dict, "MaxLen"));
  if (longest && [...value.normalize("NFC")].length > longest)
    throw new BadValue(`is longer than the ${longest} characters that the field takes`);
  // A viewer would show rich text in place of the value.
  store(field, { V: PDFHexString.fromText(value), RV: undefined });
}

function setChoice(field: Field, value: FieldValue): void {
  if (typeof value === "boolean") throw new BadValue("must be one of the field's options, not true or false");
  const options = optionsOf(field);
  const wanted = [...new Set([value].flat())].filter((one) => one !== "");
  if (wanted.length > 1 && !(typeOf(field) === "list" && hasFlag(field, "multiSelect")))
    throw new BadValue("has several options, but the field takes one");
  const indexes = wanted.map((one) => indexOfChoice(options, one));
  const isOwnText = indexes.includes(-1);
  if (isOwnText && !(typeOf(field) === "dropdown" && hasFlag(field, "editable")))
    throw notAnOption(options.map(({ label }) => label));

  const chosen = [...new Set(indexes)].sort((a, b) => a - b);
  // An option's own string is stored, since a viewer may read its bytes in another encoding than we do.
  const texts = isOwnText ? wanted.map(PDFHexString.fromText) : chosen.map((index) => options[index]?.stored);
  const { context } = field.dict;
  store(field, {
    V: texts.length > 1 ? context.obj(texts) : texts[0],
    I: isOwnText || chosen.length === 0 ? undefined : context.obj(chosen),
  });
}

function setButton(field: Field, value: FieldValue): void {
  const buttons = buttonsOf(field);
  const isCheckbox = typeOf(field) === "checkbox" && new Set(buttons.map(({ state }) => state)).size === 1;
  const chosen =
    value === true && (isCheckbox || buttons.length === 1)
      ? buttons[0]
      : buttons[indexOfChoice(buttons, value)];
  if (!chosen && value !== false && value !== "" && value !== "Off")
    throw isCheckbox
      ? new BadValue("must be true or false, for a checkbox")
      : notAnOption(buttons.map(({ label }) => label));

  store(field, { V: PDFName.of(chosen?.state ?? "Off") });
  for (const { widget, state } of buttons)
    put(widget, "AS", PDFName.of(state === chosen?.state ? state : "Off"));
}

const SETTERS = {
  text: setText,
  dropdown: setChoice,
  list: setChoice,
  checkbox: setButton,
  radio: setButton,
};

/** What makes a field one that cannot be filled, if anything does. */
export function whyUnfillable(field: Field): string | undefined {
  const type = typeOf(field);
  if (!(type in SETTERS)) return type === "unknown" ? "is of an unknown type" : `is a ${type}`;
  if (hasFlag(field, "readOnly")) return "is read-only";
  if (type === "text" && hasFlag(field, "password")) return "is for a password";
  if (type === "text" && hasFlag(field, "fileSelect")) return "is for choosing a file";
  return field.widgets.size === 0 ? "is on no page" : undefined;
}

export function setValue(field: Field, value: FieldValue): void {
  SETTERS[typeOf(field) as keyof typeof SETTERS](field, value);
}

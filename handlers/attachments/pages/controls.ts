import {
  type Content,
  checkbox,
  checkboxes,
  type Form,
  html,
  input,
  radios,
  select,
  textarea,
} from "svc/console";
import type { PdfFieldValue, PdfFormControl } from "../../../generated/types.ts";

const NONE = { value: "", label: "None" };

/** A stored file never changes, so a field's place in its list is a lasting name. */
const nameOf = (index: number) => `field${index}`;

/** The field's value as its control would send it untouched. A browser rewrites line breaks, and drops them from a single line. */
export function startingValue({ value, type, is_multiline, takes_any_text }: PdfFormControl): PdfFieldValue {
  if (typeof value !== "string") return value;
  const isOneLine = takes_any_text || (type === "text" && !is_multiline);
  return value.replace(/\r\n?|\n/g, isOneLine ? "" : "\n");
}

export function typedValue({ value }: PdfFormControl, index: number, form: Form): PdfFieldValue {
  if (typeof value === "boolean") return form.has(nameOf(index));
  return Array.isArray(value) ? form.all(nameOf(index)) : form.text(nameOf(index));
}

export function control(field: PdfFormControl, index: number, value: PdfFieldValue, error?: string): Content {
  const { type, options = [], max_length } = field;
  if (!field.is_fillable) return fixed(field);
  const label = [field.label, field.is_required && html`<span class="required">required</span>`];
  const common = { name: nameOf(index), label, error };
  if (typeof value === "boolean")
    return checkbox({
      name: common.name,
      value: "on",
      isTicked: value,
      label: html`<span class="label">${label}</span>`,
    });

  // A value that is none of the options would otherwise be cleared by saving.
  const choices = [...new Set([...options, ...[field.value].flat().map(String)])].filter(Boolean);
  if (Array.isArray(value)) return checkboxes({ ...common, choices, checked: value });
  if (type === "text") {
    const hint = max_length && `At most ${max_length} characters.`;
    return (field.is_multiline ? textarea : input)({ ...common, hint, value });
  }
  if (field.takes_any_text)
    return input({
      ...common,
      value,
      hint: choices.length > 0 ? `Any text, such as ${choices.slice(0, 20).join(", ")}.` : undefined,
    });
  if (type === "dropdown" || type === "list")
    return select({ ...common, choices: [NONE, ...choices], value });
  return radios({ ...common, choices: [...choices, NONE], value });
}

function fixed({ label, type, value, read_only }: PdfFormControl): Content {
  const text = typeof value === "boolean" ? (value ? "Yes" : "No") : [value].flat().join(", ");
  const why = read_only
    ? "Read-only in this form."
    : `${type === "signature" ? "A signature. " : ""}It cannot be filled in here.`;
  return html`<label class="field"><span class="label">${label}</span><input value="${text}" disabled><span class="hint">${why}</span></label>`;
}

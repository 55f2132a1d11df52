import type { Form } from "svc/console";
import type { Query } from "svc/internal";
import type { ToolField } from "./fields.ts";

/**
 * A form's contents as text, in the shape of a query string, so that one draft can come from a link or a post and
 * go into either. A list is JSON here, whatever its control.
 */
export type Draft = Query;

/** The name of the checkboxes beside a field that send null, or an empty value, in place of what is typed. */
export const insteadOf = ({ name }: ToolField) => `_send.${name}`;

export const textOf = (value: unknown) => (typeof value === "string" ? value : JSON.stringify(value));

/** Reads own members only, since a field may be called `constructor`. */
export const entryOf = (draft: Draft, name: string) => (Object.hasOwn(draft, name) ? draft[name] : undefined);

export function draftOf(fields: ToolField[], form: Form): Draft {
  const entries = fields.flatMap((field) => [
    [field.name, typedIn(field, form)],
    [insteadOf(field), form.text(insteadOf(field))],
  ]);
  return Object.fromEntries(entries.filter(([, text]) => text !== ""));
}

function typedIn({ name, control }: ToolField, form: Form): string {
  if (control !== "choices" && control !== "lines") return form.text(name);
  const items =
    control === "choices"
      ? form.all(name)
      : form
          .text(name)
          .split("\n")
          .filter((line) => line.trim() !== "");
  return items.length > 0 ? JSON.stringify(items) : "";
}

/** The items of a list in a draft. Text that is no JSON list is one item, as in `?tags=urgent`. */
export function itemsOf(text: string): string[] {
  try {
    const parsed: unknown = JSON.parse(text);
    if (Array.isArray(parsed)) return parsed.map(textOf);
  } catch {
    // Text that is no JSON is a single item.
  }
  return text === "" ? [] : [text];
}

import { storableText } from "svc/internal/text";
import { isShown } from "../annotations.ts";
import { unsupported, withDraft } from "../editing.ts";
import { type Field, fieldsOf, hasFlag, typeOf } from "../fields.ts";
import { entryOf, MOST_ENTRIES } from "../inspect.ts";
import { asNumber, asText, dictsAt, inherited } from "../objects.ts";
import { whyUnfillable } from "./values.ts";

/** The fields that a reader of the PDF sees, page by page, each where it first shows. */
export function formToFill(bytes: Uint8Array) {
  return withDraft(bytes, async (draft) => {
    const named = [...fieldsOf(draft).values()].filter(
      (field) => field.name !== "" && typeOf(field) !== "button",
    );
    const byWidget = new Map(
      named.flatMap((field) => [...field.widgets].map((widget) => [widget, field] as const)),
    );
    const pageOf = new Map<Field, number>();
    for (const [index, page] of draft.pages.entries())
      for (const widget of dictsAt(page, "Annots").filter(isShown)) {
        const field = byWidget.get(widget);
        if (field && !pageOf.has(field)) pageOf.set(field, index + 1);
      }
    if (pageOf.size > MOST_ENTRIES)
      throw unsupported(`This form has over ${MOST_ENTRIES} fields. Download it to fill it in.`);
    return { fields: [...pageOf].map(([field, page]) => ({ ...controlOf(field), page })) };
  });
}

function controlOf(field: Field) {
  const entry = entryOf(field, storableText);
  const longest = asNumber(inherited(field.dict, "MaxLen")) ?? 0;
  return {
    ...entry,
    label: storableText(asText(inherited(field.dict, "TU"))?.trim() || wordsOf(field.name)),
    is_fillable: whyUnfillable(field) === undefined,
    is_required: hasFlag(field, "required"),
    is_multiline: entry.type === "text" && hasFlag(field, "multiline"),
    takes_any_text: entry.type === "dropdown" && hasFlag(field, "editable"),
    ...(Number.isSafeInteger(longest) && longest > 0 && { max_length: longest }),
  };
}

/** `person.firstName[0]` reads as "Person first name". */
function wordsOf(name: string): string {
  const words = name
    .replaceAll("[0]", "")
    .replace(/(?<=\p{Ll})\p{Lu}(?=\p{Ll})/gu, (capital) => ` ${capital.toLowerCase()}`)
    .replace(/[._\s]+/g, " ")
    .trim();
  return words.replace(/^\p{Ll}/u, (first) => first.toUpperCase()) || name;
}

import { PDFBool, type PDFDict, type PDFStream } from "@cantoo/pdf-lib";
import { nearest, quoted } from "svc/internal/text";
import { ToolError } from "svc/workers";
import { appearanceOf, flatten as flattenWidgets, isShown } from "../annotations.ts";
import { operationsIn } from "../content.ts";
import { unsupported, withDraft } from "../editing.ts";
import { type Field, fieldsOf, storedValuesOf, typeOf } from "../fields.ts";
import { Fonts } from "../lettering.ts";
import { asDict, at, contentOf, drop } from "../objects.ts";
import { drawButton, drawText } from "./appearance.ts";
import { BadValue, type FieldValue, setValue, whyUnfillable } from "./values.ts";

interface Fill {
  bytes: Uint8Array;
  fields: { name: string; value: FieldValue }[];
  flatten?: boolean;
}

function fieldNamed(all: Map<string, Field>, name: string, path: string): Field {
  const field = all.get(name) ?? [...all.values()].find((one) => one.name.normalize() === name.normalize());
  if (!field) {
    const guess = nearest(name, all.keys());
    const advice = guess ? `Did you mean ${quoted(guess)}?` : "attachment_inspect lists the fields.";
    const message = `${path}.name: this PDF has no field ${quoted(name)}. ${all.size ? advice : "It has no form."}`;
    throw new ToolError("TEXT_NOT_FOUND", message);
  }
  const obstacle = whyUnfillable(field);
  if (obstacle)
    throw unsupported(`${path}.name: the field ${quoted(name)} ${obstacle}, and cannot be filled.`);
  return field;
}

/** Whether it has neither text nor a form that might hold some. */
function isBlank(appearance: PDFStream | undefined): boolean {
  return ![...operationsIn(contentOf(appearance) ?? "")].some(({ operator }) =>
    /^(T[jJ]|['"]|Do)$/.test(operator),
  );
}

/** A script gives such a field its value, and no script runs here. */
const isCalculated = ({ copies, widgets }: Field) =>
  [...copies, ...widgets].some((one) => at(one, "AA", "C"));

export function fillPdf({ bytes, fields, flatten = false }: Fill) {
  return withDraft(bytes, async (draft) => {
    const { catalog } = draft.document;
    const form = asDict(at(catalog, "AcroForm"));
    const all = fieldsOf(draft);
    const fonts = new Fonts(draft.document);
    const draw = (field: Field, widget: PDFDict) => {
      const type = typeOf(field);
      if (type === "checkbox" || type === "radio") drawButton(field, widget);
      else if (type !== "signature" && type !== "unknown") drawText(field, widget, form, fonts);
    };

    const filled = new Set<Field>();
    for (const [index, { name, value }] of fields.entries()) {
      const field = fieldNamed(all, name, `fields[${index}]`);
      if (filled.has(field))
        throw new ToolError("INVALID_FIELD", `fields[${index}].name repeats ${quoted(name)}.`);
      filled.add(field);
      try {
        setValue(field, value);
        for (const widget of field.widgets) draw(field, widget);
      } catch (error) {
        if (!(error instanceof BadValue)) throw error;
        throw new ToolError(
          "INVALID_FIELD",
          `fields[${index}].value, for ${quoted(name)}, ${error.message}.`,
        );
      }
    }

    // NeedAppearances makes viewers draw every field anew, in fonts that may lack its letters. So it has to go,
    // and the fields that relied on it are drawn here.
    const areStale = at(form, "NeedAppearances") === PDFBool.True;
    drop(form, "NeedAppearances");
    for (const field of all.values())
      for (const widget of filled.has(field) ? [] : field.widgets) {
        if (appearanceOf(widget) && (!areStale || typeOf(field) === "button")) continue;
        try {
          draw(field, widget);
        } catch (error) {
          if (!(error instanceof BadValue)) throw error;
          if (!storedValuesOf(field).some(Boolean) || !isBlank(appearanceOf(widget))) continue;
          // Viewers draw a widget that has no appearance, but believe an empty one.
          drop(widget, "AP");
          if (flatten && isShown(widget))
            throw unsupported(
              `Flattening would lose the value of ${quoted(field.name)}, which ${error.message}.`,
            );
        }
      }
    fonts.embed();
    const stale_fields = [...all.values()]
      .filter((field) => isCalculated(field) && !filled.has(field))
      .map(({ name }) => name);

    if (flatten) {
      flattenWidgets(
        draft,
        new Set([...all.values()].flatMap(({ widgets, copies }) => [...widgets, ...copies])),
      );
      drop(catalog, "AcroForm");
    }
    const result = { fields_filled: filled.size, flattened: flatten, stale_fields };
    return { bytes: await draft.save(), result };
  });
}

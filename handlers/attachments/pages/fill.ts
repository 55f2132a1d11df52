import { isDeepStrictEqual } from "node:util";
import { ToolError } from "svc";
import { button, type Content, checkboxes, empty, html, input, linkButton, notice, panel } from "svc/console";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { PdfFieldValue, PdfFormControl } from "../../../generated/types.ts";
import { artifactOf, artifactView, fileUrl } from "../../artifacts/index.ts";
import { control, startingValue, typedValue } from "./controls.ts";

const BAD_VALUE = /^fields\[(\d+)\]\.value, for "(?:[^"\\]|\\.)*", (.*)$/s;

class Mistake extends ToolError {
  readonly field: string;
  readonly problem: string;

  constructor({ name, label }: PdfFormControl, problem: string) {
    super("INVALID_FIELD", `No copy was made: “${label}” ${problem}`);
    this.field = name;
    this.problem = `This ${problem}`;
  }
}

const fieldsOf = async (page: Visit) =>
  (await page.call("attachment_pdf_form_get", { attachment_id: page.params.id })).fields;

const NOT_RECALCULATED =
  "The form calculates some fields, such as totals. They keep their old values, so check them.";

export const fillPage: ConsolePage = {
  path: "/files/:id/fill",
  async show(page) {
    const artifact = await artifactOf(page);
    if (artifact.kind !== "pdf") return { redirect: fileUrl(page, artifact.id) };
    const body = await fieldsOf(page).then(
      (fields) =>
        fields.some(({ is_fillable }) => is_fillable)
          ? formFor(page, fields)
          : empty("This PDF has no fields to fill in."),
      (error) => {
        if (error instanceof ToolError && error.code === "UNSUPPORTED_DOCUMENT")
          return notice("warn", error.message);
        throw error;
      },
    );
    return artifactView(page, artifact, body);
  },
  actions: {
    async fill(page, form) {
      const changes = (await fieldsOf(page))
        .map((field, index) => ({ field, value: typedValue(field, index, form) }))
        .filter(({ field, value }) => field.is_fillable && !isSame(value, startingValue(field)));
      const flatten = form.has("flatten");
      if (changes.length === 0 && !flatten)
        throw new ToolError("INVALID_FIELD", "No field is changed, so no copy was made.");
      const { file, stale_fields } = await page
        .call("attachment_pdf_form_save", {
          attachment_id: page.params.id,
          fields: changes.map(({ field, value }) => ({ name: field.name, value })),
          flatten,
          output_filename: form.optional("filename"),
        })
        .catch((error) => {
          const [, index, problem] = (error instanceof ToolError && BAD_VALUE.exec(error.message)) || [];
          const field = changes[Number(index)]?.field;
          throw field && problem ? new Mistake(field, problem) : error;
        });
      const stale = stale_fields.length > 0 ? ` ${NOT_RECALCULATED}` : "";
      return {
        redirect: fileUrl(page, file.id),
        notice: `This is the filled-in copy. The original is unchanged.${stale}`,
      };
    },
  },
};

const isSame = (a: PdfFieldValue, b: PdfFieldValue) =>
  isDeepStrictEqual([a].flat().sort(), [b].flat().sort());

function formFor(page: Visit, fields: PdfFormControl[]): Content {
  const typed = page.refused?.form;
  const mistake = page.refused?.error instanceof Mistake ? page.refused.error : undefined;
  const pages = [...new Set(fields.map((field) => field.page))];
  const controlsOn = (number: number) =>
    fields.map(
      (field, index) =>
        field.page === number &&
        control(
          field,
          index,
          typed ? typedValue(field, index, typed) : startingValue(field),
          mistake?.field === field.name ? mistake.problem : undefined,
        ),
    );
  const copy = [
    input({
      name: "filename",
      label: "Name of the copy",
      hint: "Optional. It is saved beside the original, and whoever sees that one sees your answers.",
      value: typed?.text("filename"),
    }),
    checkboxes({
      name: "flatten",
      label: "Afterwards",
      choices: [
        {
          value: "on",
          label: "Lock the answers",
          hint: "They become part of the page, and the copy has no fields.",
        },
      ],
      checked: typed?.all("flatten") ?? [],
    }),
    html`<div class="row">${button("Save a filled-in copy", { style: "primary" })}${linkButton("Cancel", fileUrl(page, page.params.id as string))}</div>`,
  ];
  const panels = pages.map((number) =>
    panel(pages.length > 1 ? `Page ${number}` : "Fill in the form", controlsOn(number)),
  );
  return page.form("fill", [panels, panel(undefined, copy)], { className: "stack pdf-form" });
}

// The form in which an owner defines a kind of record.
import { ToolError } from "svc";
import {
  button,
  checkbox,
  checkboxes,
  type Form,
  hidden,
  html,
  input,
  select,
  shownValues,
  textarea,
  withOwnChanges,
} from "svc/console";
import { capitalised } from "svc/internal/text";
import type { ConsolePage, Visit } from "../../../generated/handlers.ts";
import type { ObjectType, PropertyType, Role } from "../../../generated/types.ts";
import { allTypes, typeNamed } from "./kinds.ts";
import {
  BLANK_ROWS,
  type Draft,
  draftOf,
  keyFor,
  labelFor,
  propertiesIn,
  ROLES,
  typedIn,
} from "./type-draft.ts";

const TYPES: Record<PropertyType, string> = {
  text: "Text",
  number: "A number",
  integer: "A whole number",
  boolean: "Yes or no",
  date: "A day",
  date_time: "A day and a time",
  choice: "One of a list",
};

/** What is stored now, with the person's own changes on top. */
function filledIn(form: Form, type: ObjectType | undefined): Draft {
  const typed = typedIn(form, [...(type?.properties ?? []).map(({ key }) => key), ...BLANK_ROWS]);
  return { ...typed, ...withOwnChanges(draftOf(type), typed, form) };
}

async function show(page: Visit) {
  const type = page.params.type === undefined ? undefined : typeNamed(page, await allTypes(page));
  if (!page.mayCall("object_type_create"))
    throw new ToolError("FORBIDDEN", "Only an owner or an admin defines kinds of record.");
  const { form } = page.refused ?? {};
  const draft = form ? filledIn(form, type) : draftOf(type);
  const { errors } = form ? propertiesIn(draft, type?.properties ?? []) : { errors: undefined };
  const control = (name: string, label: string) => ({
    name,
    label,
    value: draft[name] as string,
    error: errors?.get(name),
  });
  const rows = [...(type?.properties ?? []).map(({ key }) => key), ...BLANK_ROWS].map(
    (row) =>
      html`<div class="property">${[
        input(control(`label.${row}`, "Field")),
        select({
          ...control(`type.${row}`, "Holds"),
          choices: Object.entries(TYPES).map(([value, label]) => ({ value, label })),
        }),
        checkbox({
          name: `required.${row}`,
          value: "yes",
          label: "Required",
          isTicked: Boolean(draft[`required.${row}`]),
        }),
        textarea({ ...control(`choices.${row}`, "Choices, one on each line"), rows: 3 }),
      ]}</div>`,
  );
  const fields = [
    shownValues(draftOf(type)),
    type && hidden("updated_at", type.updated_at),
    input({ ...control("name", "Name"), hint: "Such as Equipment or Suppliers." }),
    textarea({ ...control("description", "What it is for"), rows: 2 }),
    checkboxes({
      name: "visible_to",
      label: "Who sees these records, besides owners",
      choices: ROLES.map((value) => ({ value, label: `${capitalised(value)}s` })),
      checked: draft.visible_to as string[],
    }),
    html`<h2>Fields</h2><p class="hint">To remove a field that no record uses, empty its name. For more rows, save and come back.</p>`,
    rows,
    button("Save", { style: "primary" }),
  ];
  return {
    title: type ? `Fields of ${type.name}` : "New kind of record",
    back: { label: type?.name ?? "All records", href: page.url(type ? `/records/${type.key}` : "/records") },
    body: page.form("save", fields, { className: "panel record-form" }),
  };
}

async function save(page: Visit, form: Form) {
  const types = await allTypes(page);
  const type = page.params.type === undefined ? undefined : typeNamed(page, types);
  const draft = filledIn(form, type);
  const { properties, errors } = propertiesIn(draft, type?.properties ?? []);
  if (errors.size > 0) throw new ToolError("INVALID_FIELD", "Nothing was saved. Look at the marked fields.");
  const name = String(draft.name).trim();
  const values = {
    name,
    description: String(draft.description).trim() || null,
    properties,
    visible_to: draft.visible_to as Role[],
  };
  const others = types.filter((other) => other !== type);
  if (name !== type?.name && others.some((other) => other.name.toLowerCase() === name.toLowerCase()))
    throw new ToolError("STATE_CONFLICT", "There is a kind of record of this name already. Choose another.");
  const saving = type
    ? page.call("object_type_update", {
        ...values,
        objectTypeKey: type.key,
        expected_updated_at: form.optional("updated_at"),
      })
    : page.call("object_type_create", {
        ...values,
        key: keyFor(
          name,
          others.map(({ key }) => key),
          "kind",
        ),
      });
  const { object_type } = await saving.catch((error) => {
    if (!(error instanceof ToolError)) throw error;
    const labels = new Map(
      [...(type?.properties ?? []), ...properties].map((one) => [one.key, `“${labelFor(one)}”`]),
    );
    const message = error.message
      .replace(/^(The choices of )?(\w+)(?= cannot | must include every)/, (whole, start = "", key) =>
        labels.has(key) ? start + labels.get(key) : whole,
      )
      .replace(/ to \w+(?= while)/, " what it holds")
      .replace(/, such as [\da-f-]{36}/, "")
      .replace(/^visible_to must/, "Those who see these records must")
      .replace(/^The key .* is taken/, "That name is taken");
    throw new ToolError(error.code, message);
  });
  return { redirect: page.url(`/records/${object_type.key}`), notice: "The fields are saved." };
}

export const pages: ConsolePage[] = ["/record-kinds", "/record-kinds/:type"].map((path) => ({
  path,
  show,
  actions: { save },
}));

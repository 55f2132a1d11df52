import { type Content, type Html, html } from "../html.ts";
import type { PageRequest } from "../page.ts";

interface Field {
  name: string;
  label: Content;
  hint?: Content;
  /** What is wrong with the value. It is shown beside the control. */
  error?: Content;
  isRequired?: boolean;
}

export interface Choice {
  value: string;
  label?: Content;
  hint?: Content;
}

const asChoice = (choice: string | Choice): Choice =>
  typeof choice === "string" ? { value: choice } : choice;

/** The label wraps its control, so no ids are needed and a form may stand on a page many times. */
function labelled({ label, hint, error }: Field, control: Html): Html {
  return html`<label class="field"><span class="label">${label}</span>${control}${errorLine(error)}${hint !== undefined && html`<span class="hint">${hint}</span>`}</label>`;
}

const errorLine = (error: Content) => error && html`<span class="error">${error}</span>`;

/** The browser focuses the first control that asks for it, which is the first mistake. */
const stateOf = ({ isRequired, error }: Field) => [
  isRequired && html` required`,
  error && html` aria-invalid="true" autofocus`,
];

interface Input extends Field {
  value?: string;
  type?: string;
  placeholder?: string;
  autocomplete?: string;
  /** Which keyboard a phone shows for it. */
  keyboard?: "decimal" | "email";
  /** Offered while typing. Any other text is taken too. */
  suggestions?: readonly string[];
}

export function input(field: Input): Html {
  const {
    name,
    value = "",
    type = "text",
    placeholder = "",
    autocomplete = "off",
    keyboard,
    suggestions,
  } = field;
  const listId = `${name}~suggestions`;
  const more = [
    keyboard && html` inputmode="${keyboard}"`,
    suggestions && html` list="${listId}"`,
    stateOf(field),
  ];
  const control = html`<input type="${type}" name="${name}" value="${value}" placeholder="${placeholder}" autocomplete="${autocomplete}"${more}>`;
  const options = suggestions?.map((text) => html`<option value="${text}"></option>`);
  return html`${labelled(field, control)}${options && html`<datalist id="${listId}">${options}</datalist>`}`;
}

export function textarea(field: Field & { value?: string; rows?: number }): Html {
  // A parser drops the first line break in a <textarea>, so one is given for it to drop.
  return labelled(
    field,
    html`<textarea name="${field.name}" rows="${field.rows ?? 4}"${stateOf(field)}>\n${field.value}</textarea>`,
  );
}

export function select(field: Field & { choices: readonly (string | Choice)[]; value?: string }): Html {
  const options = field.choices
    .map(asChoice)
    .map(
      ({ value, label }) =>
        html`<option value="${value}"${value === field.value && html` selected`}>${label ?? value}</option>`,
    );
  return labelled(field, html`<select name="${field.name}"${stateOf(field)}>${options}</select>`);
}

type Tick = Choice & { name: string; isTicked: boolean; error?: Content };

function tickBox(type: "checkbox" | "radio", { name, value, label, hint, error, isTicked }: Tick): Html {
  return html`<label class="check"><input type="${type}" name="${name}" value="${value}"${isTicked && html` checked`}>
<span>${label ?? value}${hint !== undefined && html`<span class="hint">${hint}</span>`}${errorLine(error)}</span></label>`;
}

/** One box that stands by itself. */
export const checkbox = (tick: Tick) => tickBox("checkbox", tick);

type Ticks = Field & { choices: readonly (string | Choice)[] };

function ticks(type: "checkbox" | "radio", field: Ticks, checked: readonly (string | undefined)[]): Html {
  const { name, label, hint, error, choices } = field;
  const boxes = choices
    .map(asChoice)
    .map((choice) => tickBox(type, { ...choice, name, isTicked: checked.includes(choice.value) }));
  return html`<fieldset><legend>${label}</legend>${hint !== undefined && html`<p class="hint">${hint}</p>`}${errorLine(error)}<div class="checks">${boxes}</div></fieldset>`;
}

export const checkboxes = (field: Ticks & { checked: readonly string[] }) =>
  ticks("checkbox", field, field.checked);

export const radios = (field: Ticks & { value?: string }) => ticks("radio", field, [field.value]);

export function hidden(name: string, value: string): Html {
  return html`<input type="hidden" name="${name}" value="${value}">`;
}

/** With `name`, the form tells which of several buttons was pressed. */
export function button(
  label: Content,
  options: { style?: "primary" | "danger" | "small"; name?: string; value?: string } = {},
): Html {
  const { style = "", name, value = "" } = options;
  return html`<button class="${style}"${name !== undefined && html` name="${name}" value="${value}"`}>${label}</button>`;
}

/** A row of fields that reload the page with their values in its query. */
export function filters(page: Pick<PageRequest, "url" | "path">, fields: Content): Html {
  return html`<form class="filters" method="get" action="${page.url(page.path)}" role="search">${fields}${button("Filter")}</form>`;
}

import { type Content, checkbox, type Html, hidden, html, instantOf, localTime } from "svc/console";
import { allows, describeSchema, isDateTime } from "svc/internal";
import { type Draft, entryOf, insteadOf, itemsOf, textOf } from "./draft.ts";
import type { ToolField } from "./fields.ts";
import { prose } from "./words.ts";

/** A field's name, control, description, and the ways to send what a blank control cannot. */
export function fieldBlock(declared: ToolField, draft: Draft, zone: string): Html {
  const [field, text] = withPicker(declared, entryOf(draft, declared.name) ?? "");
  const { name, control, isRequired } = field;
  // An edit link gives this timestamp with the record's values, and a person has no reason to change it.
  if (name === "expected_updated_at" && text !== "") return hidden(name, text);
  const title = html`${name}${isRequired && html` <span class="required">required</span>`}`;
  const id = `field-${name}`;
  const hint = html`<p class="hint" id="${id}-hint">${hintOf(field, zone)}</p>`;
  if (control === "choices") {
    const ticked = itemsOf(text);
    const boxes = field.options
      .map(textOf)
      .map((value) => checkbox({ name, value, isTicked: ticked.includes(value) }));
    return html`<fieldset class="field full"><legend>${title}</legend><div class="row boxes">${boxes}</div>${hint}${insteadBoxes(field, draft)}</fieldset>`;
  }
  const mustBeFilled = isRequired && !field.takesNull && field.empty === undefined;
  const common = html`id="${id}" name="${name}" aria-describedby="${id}-hint"${mustBeFilled && html` required`}`;
  const isWide = control === "json" || control === "prose";
  return html`<div class="field${isWide && " full"}"><label class="label" for="${id}">${title}</label>${controlOf(field, common, text, zone)}${hint}${insteadBoxes(field, draft)}</div>`;
}

/** A filter for dates or times has the browser's picker, unless a link has given it several. Either posts as lines. */
function withPicker(field: ToolField, text: string): [ToolField, string] {
  const format = field.takesOneOrSeveral && field.control === "lines" && field.items[0]?.format;
  const [first = "", ...others] = itemsOf(text);
  const isPicked = (format === "date" || format === "date-time") && others.length === 0;
  return isPicked ? [{ ...field, control: format }, first] : [field, text];
}

function controlOf(field: ToolField, common: Html, text: string, zone: string): Html {
  const { schema, control } = field;
  const preset = schema.default === undefined ? "" : textOf(schema.default);
  // A parser drops the first line break in a <textarea>, so one is given for it to drop.
  const area = (value: string, style = "") =>
    html`<textarea ${common} class="${style}" rows="${field.takesOneOrSeveral ? 2 : 4}" placeholder="${preset}"${style && html` spellcheck="false"`}>\n${value}</textarea>`;
  const line = (type: string, value: string, more?: Content) =>
    html`<input ${common} type="${type}" value="${value}" placeholder="${preset}" autocomplete="off"${more}>`;

  switch (control) {
    case "choice": {
      const blank = field.isRequired ? "Choose…" : preset ? `Default (${preset})` : "Leave out";
      const options = field.options
        .map(textOf)
        .map((value) => html`<option value="${value}"${value === text && html` selected`}>${value}</option>`);
      return html`<select ${common}><option value="">${blank}</option>${options}</select>`;
    }
    case "json":
      return area(text, "mono");
    case "lines":
      return area(itemsOf(text).join("\n"));
    case "number":
      return line("number", text, html` step="${allows(field.alternatives, "number") ? "any" : 1}"`);
    case "date-time": {
      const local = isDateTime(text) ? localTime(text, zone) : text;
      // The picker cannot hold the second of two instants that the clocks show alike, nor a year past 9999.
      const isHeld =
        local === text || (/^\d/.test(local) && Date.parse(instantOf(local, zone)) === Date.parse(text));
      return isHeld ? line("datetime-local", local, html` step="any"`) : line("text", text);
    }
    case "date":
    case "email":
      return line(control, text);
    default:
      // An <input> would drop the line breaks.
      return control === "prose" || /[\r\n]/.test(text) ? area(text) : line("text", text);
  }
}

function hintOf(
  { schema, control, alternatives, items, takesOneOrSeveral }: ToolField,
  zone: string,
): Content {
  const accepted = describeSchema({ anyOf: alternatives });
  const rule =
    {
      choice: "",
      choices: "",
      date: "",
      email: "",
      "date-time": `In the workspace's time zone, ${zone}.`,
      lines: takesOneOrSeveral
        ? `One value a line, each ${describeSchema({ anyOf: items })}.`
        : "One item a line.",
      json: `JSON: ${accepted}.`,
    }[control as string] ??
    (/^a string(?: or null| of at least 1 character)?$/.test(accepted) ? "" : `Takes ${accepted}.`);
  const preset =
    schema.default !== undefined && control !== "choice" && `Default: ${JSON.stringify(schema.default)}.`;
  return prose(
    [schema.deprecated && "Deprecated.", schema.description, rule, preset].filter(Boolean).join(" "),
  );
}

function insteadBoxes(field: ToolField, draft: Draft): Content {
  const name = insteadOf(field);
  const box = (value: string, label: string) =>
    checkbox({
      name,
      value,
      label: html`${label}<span class="unseen"> for ${field.name}</span>`,
      isTicked: entryOf(draft, name) === value,
    });
  const boxes = [
    field.takesNull && box("null", "Send null"),
    field.empty !== undefined && !field.isRequired && box("empty", "Send empty"),
  ];
  return boxes.some(Boolean) && html`<div class="row instead">${boxes}</div>`;
}

import { isUuid } from "../../../contract/formats.ts";
import { inMainUnit } from "../../../text/money.ts";
import { type Content, html } from "../html.ts";
import { type Choice, checkbox, checkboxes, hidden, input, radios, select, textarea } from "../ui/fields.ts";
import { inPlainText } from "./cells.ts";
import { type Directory, titleOf } from "./directory.ts";
import { addedNames, type Entry, isCheckbox } from "./entries.ts";
import { type Field, nameOf, withValue } from "./field.ts";
import type { Kind } from "./kind.ts";
import { candidatesFrom, filledName, namesakesOf, pickName } from "./references.ts";

const LONGEST_LINE = 100;
const BLANK_ROWS = 2;
const YES_NO = [
  { value: "true", label: "Yes" },
  { value: "false", label: "No" },
];

export interface Showing {
  hint?: Content;
  /** What a menu calls its empty choice. */
  none: string;
  /** The control has the whole width for a long text. In a row of filters it has not. */
  mayGrow?: boolean;
}

const isLong = ({ schema, path }: Field, text: string) =>
  text.includes("\n") ||
  text.length > LONGEST_LINE ||
  Boolean(schema["x-svc-whole"]) ||
  (schema.maxLength ?? 0) > 500 ||
  /^(?:description|notes?|message|comments?)$/.test(path.at(-1) ?? "");

/** One entry's label, control, error and question. */
export async function controlOf(directory: Directory, entry: Entry, showing: Showing): Promise<Content> {
  const { field, text, problem, candidates, picked, currency } = entry;
  const isRequired = field.isRequired && !isCheckbox(field);
  const label = [field.label, isRequired && html` <span class="required">required</span>`];
  const common = { name: nameOf(field), label, hint: showing.hint, error: problem, value: text };
  if (entry.isFixed) {
    const name = await inPlainText(directory, field, withValue({}, field.path, text));
    return html`<div class="control"><p class="field"><span class="label">${field.label}</span><span class="fixed">${name}</span>${problem && html`<span class="error">${problem}</span>`}</p>${hidden(common.name, text)}</div>`;
  }
  const menu = (choices: Choice[]) => {
    const needsNone = text === "" ? !isRequired || choices.length !== 1 : field.isNullable;
    const none = { value: "", label: isRequired ? "Choose…" : showing.none };
    return select({ ...common, choices: needsNone ? [none, ...choices] : choices });
  };
  const choices = [...(field.choices ?? [])].map(([value, label]) => ({ value, label }));
  const isWide =
    showing.mayGrow &&
    (["lines", "json"].includes(field.type) || (field.type === "text" && isLong(field, text)));

  async function control(): Promise<Content> {
    if (isWide) return textarea({ ...common, rows: Math.min(16, Math.max(3, text.split("\n").length + 1)) });
    if (isCheckbox(field)) return checkbox({ ...common, value: "true", isTicked: text === "true" });
    switch (field.type) {
      case "boolean":
        return menu(YES_NO);
      case "choice":
        return menu(text === "" || field.choices?.has(text) ? choices : [...choices, { value: text }]);
      case "choices":
        return checkboxes({ ...common, choices, checked: text.split("\n") });
      case "reference":
        return referenceControl(directory, entry, common, menu);
      case "date":
        return input({ ...common, type: "date" });
      case "time":
        return input({ ...common, type: "datetime-local" });
      case "money":
        return input({
          ...common,
          keyboard: keyboardFor(field),
          placeholder: inMainUnit(0, currency),
        });
      default:
        // The browser's own controls for numbers and addresses would drop a comma, or rewrite a domain, unseen.
        return input({ ...common, keyboard: keyboardFor(field) });
    }
  }
  const question =
    candidates &&
    radios({ name: pickName(field), label: `${field.label}: you mean`, choices: candidates, value: picked });
  return html`<div class="control${isWide && " wide"}">${await control()}${question}</div>`;
}

/** A phone's number pad has no minus sign. */
function keyboardFor({ type, schema }: Field) {
  if (schema.format === "email") return "email";
  const isNumber = type === "money" || type === "number" || type === "integer";
  return isNumber && (schema.minimum ?? -1) >= 0 ? "decimal" : undefined;
}

async function referenceControl(
  directory: Directory,
  { field, text }: Entry,
  common: Parameters<typeof input>[0],
  menu: (choices: Choice[]) => Content,
): Promise<Content> {
  const kind = directory.kindOf(field.target) as Kind;
  const { rows, isWhole } = await directory.menuOf(kind);
  const current = await directory.record(kind, text);
  const offered = rows.filter(
    (row) => row.id === text || ((field.isChoosable ?? kind.isChoosable)?.(row) ?? true),
  );
  if (isWhole && (text === "" || isUuid(text))) {
    const all = current && !offered.includes(current) ? [...offered, current] : offered;
    const choices = await candidatesFrom(directory, kind, all);
    // A list that takes no order has one of its own, such as a pipeline's stages.
    if (kind.list?.usualOrder) choices.sort((a, b) => a.label.localeCompare(b.label));
    return menu(text && !current ? [...choices, { value: text, label: "Not shown to you" }] : choices);
  }
  const titleFor = (row: (typeof rows)[number]) => titleOf(directory.page, kind, row);
  const value = current ? titleFor(current).replace(/\s+/g, " ").trim() : text;
  const namesakes = current && (await namesakesOf(directory, kind, current));
  return [
    input({ ...common, value, placeholder: "Type a name", suggestions: [...new Set(offered.map(titleFor))] }),
    current && hidden(filledName(field), `${current.id} ${value}`),
    namesakes &&
      radios({ name: pickName(field), label: "Several have this name", choices: namesakes, value: text }),
  ];
}

/** Rows in which a free-form object gets new keys: those that were typed, and some blank ones. */
export function addedRows(group: Field, typed: Entry[]): Content {
  const names = addedNames(group);
  const rows = [...typed, ...Array<undefined>(BLANK_ROWS)].map(
    (entry) =>
      html`<div class="pair">${input({ name: names.key, label: "New field", placeholder: "Its name", value: entry?.added?.key, error: entry?.problem })}${input({ name: names.value, label: "Its value", value: entry?.text })}</div>`,
  );
  return html`<details class="stack"${typed.length > 0 && html` open`}><summary>Add a field</summary><div class="stack">${rows}</div></details>`;
}

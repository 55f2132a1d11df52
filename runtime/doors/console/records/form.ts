// The form of one action: creating a record, editing it, or another tool that takes it.
import type { Tool } from "../../../contract/catalog.ts";
import { ToolError } from "../../../errors/tool-error.ts";
import { quoted } from "../../../text/phrases.ts";
import type { Form } from "../form.ts";
import { type Content, html } from "../html.ts";
import { hidden } from "../ui/fields.ts";
import { inPlainText } from "./cells.ts";
import { addedRows, controlOf } from "./controls.ts";
import { type Entry, entriesOf, type Filling, STARTED, startedWith } from "./entries.ts";
import { type Field, nameOf, takesAnyKey, valueAt } from "./field.ts";
import { checkAgainst, inputOf } from "./input.ts";
import { type Action, callFor, type Kind, type Row, type Values } from "./kind.ts";
import { fieldNamedIn, hintFrom, inPlainWords } from "./words.ts";

export const SAVE = "save";
const VERSION = "expected_updated_at";
const SEE_FIELDS = "Nothing was saved. Look at the marked fields.";

export interface Task extends Omit<Filling, "fields" | "form"> {
  kind: Kind;
  action: Action;
  /** Absent for a new record, and for one that was deleted while its form was open. */
  record?: Row;
}

/** A tool's refusal that concerns one field. */
class FieldRefusal extends ToolError {
  readonly field: string;
  readonly problem: string;

  constructor(code: string, field: Field, problem: string) {
    super(code, SEE_FIELDS);
    this.field = nameOf(field);
    this.problem = problem;
  }
}

async function draftOf(task: Task, form: Form | undefined) {
  const { directory, kind, action, record, isEdit } = task;
  const entries = await entriesOf({ ...task, fields: action.fields, form });
  const tool = directory.page.catalog.tools.get(action.tool) as Tool;
  const given = inputOf(entries, isEdit ? task.stored : undefined);
  const input = {
    ...given,
    ...(action.idField && { [action.idField]: record?.id ?? directory.page.params.id }),
    ...(tool.input.properties?.[VERSION] && { [VERSION]: form?.optional(VERSION) }),
  };
  if (form) checkAgainst(tool, JSON.parse(JSON.stringify({ ...kind.fixedInput, ...input })), entries);
  return { entries, input, isUnchanged: isEdit && Object.keys(given).length === 0 };
}

/** Calls the tool with what was typed, and gives its answer. An edit that changes nothing makes no call. */
export async function submit(task: Task, form: Form): Promise<Values | undefined> {
  const { directory, kind, action } = task;
  const { entries, input, isUnchanged } = await draftOf(task, form);
  if (entries.some(({ problem }) => problem)) throw new ToolError("INVALID_FIELD", SEE_FIELDS);
  if (isUnchanged) return undefined;
  try {
    return await callFor(directory.page, kind, action.tool, input);
  } catch (error) {
    if (!(error instanceof ToolError) || error.constructor !== ToolError) throw error;
    if (error.code === "REVISION_CONFLICT") {
      const shows = task.isEdit ? "their changes with yours on top" : "how it stands now";
      const message = `Someone changed this ${kind.labels.one} after you opened the form, so nothing was saved. The page now shows ${shows}. Check it, and try again.`;
      throw new ToolError(error.code, message);
    }
    const shown = entries.map(({ field }) => field);
    const message = inPlainWords(directory, [...shown, ...kind.fields], error.message);
    const field = fieldNamedIn(error.message, shown);
    throw field ? new FieldRefusal(error.code, field, message) : new ToolError(error.code, message);
  }
}

export async function formOf(task: Task, submitButton: Content, cancelUrl: string): Promise<Content> {
  const { directory, action, record } = task;
  const { page } = directory;
  const { form, error } = page.refused ?? {};
  const { entries } = await draftOf(task, form);
  const refused = entries.find(({ field }) => error instanceof FieldRefusal && nameOf(field) === error.field);
  if (refused) refused.problem ??= (error as FieldRefusal).problem;

  const grid = async (some: Entry[]) => {
    const controls: Content[] = [];
    for (const entry of some)
      controls.push(
        await controlOf(directory, entry, { hint: await hintOf(task, entry), none: "—", mayGrow: true }),
      );
    return controls.length > 0 && html`<div class="fields">${controls}</div>`;
  };
  const isRare = ({ field }: Entry) => nameOf(field) === "external_id";
  const rare = entries.filter(isRare);
  const sections = [await grid(entries.filter((entry) => !entry.group && !isRare(entry)))];
  for (const group of action.fields.filter(({ type }) => type === "object")) {
    const own = entries.filter((entry) => entry.group === group);
    const more =
      takesAnyKey(group) &&
      addedRows(
        group,
        own.filter(({ added }) => added),
      );
    sections.push(
      html`<fieldset class="group"><legend>${group.label}</legend><div class="stack">${await grid(own.filter(({ added }) => !added))}${more}</div></fieldset>`,
    );
  }
  const isOpen = rare.some(({ problem, text, storedText }) => problem || text !== storedText);
  return page.form(
    SAVE,
    [
      hidden(STARTED, startedWith(entries)),
      record && hidden(VERSION, record.updated_at),
      sections,
      rare.length > 0 &&
        html`<details class="stack"${isOpen && html` open`}><summary>For other systems</summary>${await grid(rare)}</details>`,
      html`<div class="row">${submitButton}<a class="button" href="${cancelUrl}">Cancel</a></div>`,
    ],
    { className: "panel record-form" },
  );
}

async function hintOf({ directory, kind, action, stored, record }: Task, entry: Entry): Promise<Content> {
  const { field, currency, isOvertaken, isGiven } = entry;
  if (isOvertaken && record) {
    const now = await inPlainText(directory, field, stored);
    const change = now ? `changed this to ${quoted(now)}` : "emptied this";
    return html`<span class="overtaken">Someone else has just ${change}.${isGiven && " Saving puts yours in its place."}</span>`;
  }
  const isCurrencyTyped = action.fields.some((one) => nameOf(one) === field.currency);
  if (field.type === "money") return currency && !isCurrencyTyped ? `In ${currency}.` : undefined;
  if (field.type === "time") return `In ${directory.page.workspace.timeZone.replaceAll("_", " ")} time.`;
  const described =
    (valueAt(kind.layout?.hints, field.path) as string | undefined) ??
    hintFrom(directory, [...action.fields, ...kind.fields], field.description);
  return field.type === "lines" ? `${described ?? ""} One on each line.` : described;
}

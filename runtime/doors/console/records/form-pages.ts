import { ToolError } from "../../../errors/tool-error.ts";
import { capitalised, listOf } from "../../../text/phrases.ts";
import { today } from "../../../text/time-zone.ts";
import type { Form } from "../form.ts";
import type { PageRequest, Redirect, View } from "../page.ts";
import { button } from "../ui/fields.ts";
import { backOf, INDEX_PATH, type Place, urlFrom, urlOf } from "./back.ts";
import { shortened, usualCurrency } from "./cells.ts";
import { type Directory, titleOf } from "./directory.ts";
import { entriesOf } from "./entries.ts";
import { type Field, nameOf, withValue } from "./field.ts";
import { formOf, submit, type Task } from "./form.ts";
import type { Action, Kind, Row, Values } from "./kind.ts";
import { notFound, summaryOf } from "./record-page.ts";
import { hintFrom } from "./words.ts";

function allowed(page: PageRequest, action: Action | undefined): Action {
  if (!action) throw new ToolError("NOT_FOUND", "There is no such page.");
  if (page.mayCall(action.tool)) return action;
  throw new ToolError("FORBIDDEN", "Your role or your access to modules does not allow this. Ask an owner.");
}

const listPlace = ({ path, list }: Kind): Place => ({ path: (list && path) || INDEX_PATH, query: {} });

const defaultsOf = ({ workspace }: PageRequest, { fields }: Action) =>
  fields.reduce<Values>(
    (all, { path, isToday, schema }) =>
      withValue(all, path, isToday ? today(workspace.timeZone) : schema.default),
    {},
  );

/** A new record starts with the defaults, and with what follows from the records that the link names. */
async function creating(directory: Directory, kind: Kind, form: Form | undefined): Promise<Task> {
  const { page } = directory;
  const action = allowed(page, kind.create);
  let stored = defaultsOf(page, action);
  for (const field of action.fields.filter(({ type }) => type === "currency"))
    stored[nameOf(field)] ??= await usualCurrency(directory, kind);
  const fixed: string[] = [];
  for (const field of action.fields.filter(({ type }) => type === "reference")) {
    const [name, target, isListed] = [
      nameOf(field),
      directory.readable(field.target),
      directory.kindOf(field.target),
    ];
    const linked = target && (await directory.record(target, page.query[name] ?? ""));
    if (!linked && !isListed && field.isRequired)
      throw new ToolError(
        "FORBIDDEN",
        `${field.label} cannot be chosen here. Start from its own page, or ask an owner for access to it.`,
      );
    if (!linked) continue;
    const followers = kind.layout?.newFrom?.[name]?.values?.(linked as never);
    stored = { ...stored, ...followers, [name]: linked.id };
    // Were it changed, the values that came from it would be another record's.
    if (followers || !isListed) fixed.push(name);
  }
  const task = { directory, kind, action, stored, fixed, isEdit: false };
  return { ...task, currency: await inheritedCurrency(task, form) };
}

/** Where a form takes an amount but no currency, and none is declared, a handler takes it from a record that is referred to, as for a payment. */
async function inheritedCurrency(task: Task, form: Form | undefined): Promise<string | undefined> {
  const { directory, kind, action } = task;
  const names = action.fields.map(nameOf);
  const amount = action.fields.find(
    (one) => one.currency && !one.usualCurrency && !names.includes(one.currency),
  );
  if (!amount || !directory.page.catalog.resources[kind.resource ?? ""]?.operations.create?.isCustom)
    return undefined;
  const fields = action.fields.filter(({ type }) => type === "reference");
  for (const { field, value, text } of await entriesOf({ ...task, fields, form })) {
    const target = directory.readable(field.target) as Kind;
    const own = target.fields.find(({ type }) => type === "currency");
    const record = own && (await directory.record(target, String(value ?? text)));
    if (own && record?.[nameOf(own)]) return record[nameOf(own)] as string;
  }
  return usualCurrency(directory, kind);
}

export async function showNew(directory: Directory, kind: Kind): Promise<View> {
  const { page } = directory;
  const task = await creating(directory, kind, page.refused?.form);
  const href = urlOf(page, backOf(page) ?? listPlace(kind));
  const isFromList = (backOf(page)?.path ?? kind.path) === kind.path;
  return {
    title: task.action.label,
    back: { label: isFromList ? capitalised(kind.labels.many) : "Back", href },
    body: await formOf(task, button("Save", { style: "primary" }), href),
  };
}

export async function create(directory: Directory, kind: Kind, form: Form): Promise<Redirect> {
  const { page } = directory;
  const record = (await submit(await creating(directory, kind, form), form))?.[kind.answer] as Row;
  const back = backOf(page);
  const notice = `The ${kind.labels.one} is saved.`;
  if (back && back.path !== kind.path) return { redirect: urlOf(page, back), notice };
  return { redirect: urlFrom(page, back, `${kind.path}/${record.id}`), notice };
}

async function acting(directory: Directory, kind: Kind): Promise<Task> {
  const { page } = directory;
  const all = [kind.update, kind.remove, ...kind.actions];
  const action = allowed(
    page,
    all.find((one) => one?.slug === page.params.action),
  );
  const record = await directory.read(kind, page.params.id as string);
  const isEdit = action === kind.update;
  // An action's amount or note is its own, though a field of the record may have that name.
  const isOwn = ({ type }: Field) => !isEdit && !["reference", "choice", "currency"].includes(type);
  const defaults = defaultsOf(page, action);
  const own = action.fields.filter(isOwn).map((field) => [nameOf(field), defaults[nameOf(field)]]);
  return {
    directory,
    kind,
    action,
    record,
    stored: { ...(!isEdit && defaults), ...record, ...Object.fromEntries(own) },
    isEdit,
  };
}

const recordPlace = (page: PageRequest, kind: Kind): Place => ({
  path: `${kind.path}/${page.params.id}`,
  query: {},
});

export async function showAction(directory: Directory, kind: Kind): Promise<View> {
  const { page } = directory;
  const task = await acting(directory, kind);
  const { action, record, isEdit } = task;
  // A form whose record is gone is still shown, so that what was typed can be copied.
  if (!record && !(page.refused && isEdit)) throw notFound(kind);
  const name = record ? shortened(titleOf(page, kind, record)) : capitalised(kind.labels.many);
  const href = urlOf(page, record ? (backOf(page) ?? recordPlace(page, kind)) : listPlace(kind));
  const heading = { title: `${action.label} ${name}`, back: { label: "Back", href } };
  if (isEdit) {
    const filled = record ? task : { ...task, isEdit: false };
    return { ...heading, body: await formOf(filled, button("Save", { style: "primary" }), href) };
  }
  const isProposal = page.catalog.tools.get(action.tool)?.effect === "propose";
  const isRemoval = action === kind.remove;
  const submitButton = button(isProposal ? "Ask for approval" : action.label, {
    style: isRemoval ? "danger" : "primary",
  });
  return {
    ...heading,
    lead: isRemoval
      ? removalInWords(directory, kind)
      : (action.lead ?? hintFrom(directory, kind.fields, action.description)),
    body: [await summaryOf(directory, kind, record as Row), await formOf(task, submitButton, href)],
  };
}

function removalInWords({ page }: Directory, { resource, labels, remove }: Kind): string {
  const along = Object.values(page.catalog.resources).filter(({ fields }) =>
    Object.values(fields).some(
      ({ reference }) => reference?.resource === resource && reference?.onDelete === "cascade",
    ),
  );
  const others = listOf(
    along.map((one) => one.labels.many),
    "and",
  );
  const isUndoable = page.catalog.tools.get(remove?.tool ?? "")?.undo === "full";
  return `This deletes the ${labels.one}${others && `, and its ${others} with it`}. ${isUndoable ? "That can be undone from Activity." : "Not all of that can be undone."}`;
}

export async function act(directory: Directory, kind: Kind, form: Form): Promise<Redirect> {
  const { page } = directory;
  const task = await acting(directory, kind);
  if (!task.record) throw notFound(kind);
  const answer = await submit(task, form);
  const back = backOf(page) ?? recordPlace(page, kind);
  if (answer && page.catalog.tools.get(task.action.tool)?.effect === "propose")
    return { redirect: page.url(`/approvals/${(answer.approval as { id: string }).id}`) };
  if (task.action === kind.remove)
    return {
      redirect: urlOf(page, backOf(back) ?? listPlace(kind)),
      notice: `The ${kind.labels.one} is deleted.`,
    };
  const saved = task.isEdit ? "Your changes are saved." : `${task.action.label}: done.`;
  return { redirect: urlOf(page, back), notice: answer ? saved : "You changed nothing." };
}

import { ToolError } from "../../../errors/tool-error.ts";
import { capitalised } from "../../../text/phrases.ts";
import { type Content, html } from "../html.ts";
import type { PageRequest, View } from "../page.ts";
import { linkButton, panel } from "../ui/display.ts";
import { revealed } from "../ui/revealed.ts";
import { time } from "../ui/time.ts";
import { backOf, INDEX_PATH, urlFrom, urlOf } from "./back.ts";
import { inPlainText, isEmpty, shortened, shown } from "./cells.ts";
import { type Directory, titleOf } from "./directory.ts";
import { ADDED, type Field, membersOf, nameOf, valueAt } from "./field.ts";
import { type Action, isOffered, type Kind, type RecordExports, type Row, rowsOf } from "./kind.ts";
import { recordTable } from "./table.ts";

const MOST_RELATED = 10;
const LONG_VALUE = 66;

export const notFound = ({ labels }: Kind) =>
  new ToolError("NOT_FOUND", `There is no such ${labels.one}. It may have been deleted.`);

export async function showRecord(
  directory: Directory,
  kind: Kind,
  panels: RecordExports["recordPanel"][],
): Promise<View> {
  const { page } = directory;
  const record = await directory.read(kind, page.params.id as string);
  if (!record) throw notFound(kind);
  const back = backOf(page) ?? { path: (kind.list && kind.path) || INDEX_PATH, query: {} };
  const body = [await fieldPanel(directory, kind, record)];
  for (const other of directory.kinds.values())
    for (const filter of other.list?.filters ?? [])
      if (kind.resource && filter.target === kind.resource && directory.kindOf(other.resource))
        body.push(await referrers(directory, other, filter, record));
  for (const more of panels) body.push(await more?.(page, record.id));
  const isChanged = record.updated_at !== record.created_at;
  return {
    title: revealed(shortened(titleOf(page, kind, record))),
    back: {
      label: back.path === kind.path ? capitalised(kind.labels.many) : "Back",
      href: urlOf(page, back),
    },
    lead: html`${capitalised(kind.labels.one)} · added ${time(record.created_at)}${isChanged && html` · changed ${time(record.updated_at)}`}`,
    buttons: [
      actionButtons(page, kind, record, [kind.remove, ...kind.actions]),
      actionButtons(page, kind, record, [kind.update], "primary"),
    ],
    body,
  };
}

function actionButtons(
  page: PageRequest,
  kind: Kind,
  record: Row,
  actions: (Action | undefined)[],
  style?: "primary" | "small",
) {
  return actions
    .filter((action) => isOffered(page, action, record))
    .map(({ label, slug }) => {
      const whose =
        style === "small" && html`<span class="unseen"> ${shortened(titleOf(page, kind, record))}</span>`;
      return linkButton([label, whose], urlFrom(page, page, `${kind.path}/${record.id}/${slug}`), style);
    });
}

async function valueList(directory: Directory, kind: Kind, record: Row, fields: Field[]): Promise<Content> {
  const items: Content[] = [];
  for (const field of fields) {
    const { length } = await inPlainText(directory, field, record);
    const width = length > LONG_VALUE ? "wide" : length > LONG_VALUE / 3 && "double";
    const content = (await shown(directory, kind, field, record, true)) ?? html`<span class="muted">—</span>`;
    items.push(
      html`<div${width && html` class="${width}"`}><dt>${revealed(field.label)}</dt><dd>${content}</dd></div>`,
    );
  }
  return items.length > 0 && html`<dl class="record-values">${items}</dl>`;
}

async function fieldPanel(directory: Directory, kind: Kind, record: Row): Promise<Content> {
  const hasValue = (field: Field) => !isEmpty(valueAt(record, field.path));
  const isInAmount = (field: Field) =>
    kind.fields.some((one) => one.currency === nameOf(field) && hasValue(one));
  const isHeading = (field: Field) =>
    field === kind.title && valueAt(record, field.path) === shortened(titleOf(directory.page, kind, record));
  const isWorthALine = (field: Field) =>
    (hasValue(field) || nameOf(field) !== "external_id") && !isInAmount(field) && !isHeading(field);
  const parts = [
    await valueList(
      directory,
      kind,
      record,
      kind.fields.filter((field) => field.type !== "object" && isWorthALine(field)),
    ),
  ];
  for (const group of kind.fields.filter(({ type }) => type === "object")) {
    const members = membersOf(group, record).filter(hasValue);
    if (members.length > 0)
      parts.push(
        html`<h2 class="group">${group.label}</h2>${await valueList(directory, kind, record, members)}`,
      );
  }
  return parts.some(Boolean) && panel(undefined, parts);
}

/** The record in brief, above a form that acts on it. */
export async function summaryOf(directory: Directory, kind: Kind, record: Row): Promise<Content> {
  return panel(undefined, await valueList(directory, kind, record, kind.columns));
}

/** The first records of another kind that refer to this one through `filter`. */
async function referrers(directory: Directory, kind: Kind, filter: Field, target: Row): Promise<Content> {
  const { page } = directory;
  const { create, list, labels, layout } = kind;
  const name = nameOf(filter);
  const link = { [name]: target.id };
  const { rows, cursor } = await rowsOf(page, kind, {
    ...link,
    order: list?.usualOrder,
    limit: MOST_RELATED,
  });
  const mayAdd =
    isOffered(page, create) &&
    create.fields.some((field) => nameOf(field) === name) &&
    (layout?.newFrom?.[name]?.when?.(target as never) ?? true);
  if (rows.length === 0 && !mayAdd) return undefined;

  const hasSeveralWays = list?.filters.some((other) => other !== filter && other.target === filter.target);
  const heading = `${capitalised(labels.many)}${hasSeveralWays ? ` (${filter.label})` : ""}`;
  const buttons = [
    cursor !== null && linkButton(`All ${labels.many}`, page.url(kind.path as string, link), "small"),
    mayAdd && linkButton(create.label, urlFrom(page, page, `${kind.path}/new`, link), "small"),
  ];
  const columns = kind.columns.filter((column) => nameOf(column) !== name);
  const listed =
    rows.length > 0 &&
    (await recordTable(directory, kind, rows, {
      columns: columns.length > 0 ? columns : [ADDED],
      buttons: (row) => actionButtons(page, kind, row, kind.actions, "small"),
    }));
  return html`<section class="related"><div class="row spread"><h2>${heading}${!listed && html` <span class="muted">None yet</span>`}</h2><div class="row">${buttons}</div></div>${listed}</section>`;
}

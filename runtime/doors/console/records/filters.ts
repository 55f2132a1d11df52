// A list's filters and its order. They are in the query string, so a filtered list can be bookmarked and gone back to.
import type { Tool } from "../../../contract/catalog.ts";
import { Form } from "../form.ts";
import { type Content, html } from "../html.ts";
import { button, select } from "../ui/fields.ts";
import { usualCurrency } from "./cells.ts";
import { controlOf } from "./controls.ts";
import type { Directory } from "./directory.ts";
import { type Entry, entriesOf } from "./entries.ts";
import { type Field, nameOf } from "./field.ts";
import { checkAgainst, inputOf } from "./input.ts";
import type { Kind, Listing, Values } from "./kind.ts";

const MOST_IN_SIGHT = 3;

export interface Filtering {
  entries: Entry[];
  /** Absent while a filter cannot be read. */
  input?: Values;
  order?: string;
  isNarrowed: boolean;
}

export async function filteringOf(directory: Directory, kind: Kind): Promise<Filtering> {
  const { page } = directory;
  const { tool, filters: fields, orders, usualOrder } = kind.list as Listing;
  const query = new URLSearchParams(page.query as Record<string, string>);
  // Amounts can be compared only within one currency.
  const { currency } = fields.find((field) => field.type === "money" && query.has(nameOf(field))) ?? {};
  if (currency && !query.has(currency)) query.set(currency, (await usualCurrency(directory, kind)) ?? "");

  // A link may filter by a record that this member cannot choose.
  const fixed = fields
    .filter((field) => field.target && !directory.kindOf(field.target) && query.has(nameOf(field)))
    .map(nameOf);
  const stored = Object.fromEntries(
    [currency ?? "", ...fixed].map((name) => [name, query.get(name) || null]),
  );
  const entries = await entriesOf({ directory, fields, stored, fixed, isEdit: false, form: new Form(query) });
  const input = inputOf(entries);
  checkAgainst(page.catalog.tools.get(tool) as Tool, { ...kind.fixedInput, ...input }, entries);
  const { order = "" } = page.query;
  return {
    entries,
    input: entries.some(({ problem }) => problem) ? undefined : input,
    order: orders.has(order.replace(/^-/, "")) ? order : usualOrder,
    isNarrowed: entries.some(({ text }) => text !== ""),
  };
}

function ordersInWords({ type, label, path }: Field): [ascending: string, descending: string] {
  if (path.join() === "created_at") return ["Oldest first", "Newest first"];
  if (type === "date" || type === "time") return [`${label}, earliest first`, `${label}, latest first`];
  if (type === "boolean") return [`${label}, No first`, `${label}, Yes first`];
  if (type === "choice") return [`${label}, in order`, `${label}, in reverse`];
  return type === "text"
    ? [`${label}, A to Z`, `${label}, Z to A`]
    : [`${label}, lowest first`, `${label}, highest first`];
}

export async function filterForm(directory: Directory, kind: Kind, filtering: Filtering): Promise<Content> {
  const { page } = directory;
  const { entries, order, isNarrowed } = filtering;
  const isCommon = ({ field }: Entry) =>
    nameOf(field) === "search" || field.type === "choice" || field.type === "reference";
  const inSight = entries.filter(isCommon).slice(0, MOST_IN_SIGHT);
  const others = entries.filter((entry) => !inSight.includes(entry));
  const controls = async (some: Entry[]) => {
    const all: Content[] = [];
    for (const entry of some) all.push(await controlOf(directory, entry, { none: "Any" }));
    return all;
  };
  const choices = [...(kind.list as Listing).orders].flatMap(([name, field]) => {
    const [ascending, descending] = ordersInWords(field);
    return [
      { value: `-${name}`, label: descending },
      { value: name, label: ascending },
    ];
  });
  const sorting =
    choices.length > 0 &&
    html`<div class="control">${select({ name: "order", label: "Sort", choices, value: order })}</div>`;
  const clear =
    isNarrowed &&
    html`<a class="button" href="${page.url(page.path, { order: page.query.order })}">Clear</a>`;
  const more =
    others.length > 0 &&
    html`<details class="stack"${others.some(({ text }) => text !== "") && html` open`}><summary>More filters</summary><div class="filters">${await controls(others)}${button("Apply")}</div></details>`;
  return html`<form class="record-filters" method="get" action="${page.url(page.path)}" role="search">
<div class="filters">${await controls(inSight)}${sorting}<div class="row">${button("Filter")}${clear}</div></div>${more}</form>`;
}

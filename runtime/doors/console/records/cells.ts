// Stored values as people read them.

import { groupedBy } from "../../../text/grouped-by.ts";
import { money } from "../../../text/money.ts";
import { abridged } from "../../../text/phrases.ts";
import { dayInWords, timeInWords } from "../../../text/time-zone.ts";
import { type Content, html } from "../html.ts";
import { badge } from "../ui/display.ts";
import { revealed } from "../ui/revealed.ts";
import { day, time } from "../ui/time.ts";
import { type Directory, titleOf } from "./directory.ts";
import { ADDED, type Field, nameOf, valueAt } from "./field.ts";
import { type Kind, type Row, rowsOf, type Values } from "./kind.ts";

const LONGEST_CELL = 80;

export const isEmpty = (value: unknown) =>
  value === undefined || value === null || value === "" || (Array.isArray(value) && value.length === 0);

export const currencyIn = (record: Values | undefined, { currency, usualCurrency }: Field) =>
  (valueAt(record, [currency ?? ""]) ?? usualCurrency ?? null) as string | null;

/** The currency of the newest record that has one. */
export async function usualCurrency(directory: Directory, kind: Kind): Promise<string | undefined> {
  const field = kind.fields.find(({ type }) => type === "money");
  if (!field || !kind.list || !directory.page.mayCall(kind.list.tool)) return undefined;
  const { rows } = await rowsOf(directory.page, kind, { order: kind.list.usualOrder, limit: 10 });
  return rows.map((row) => currencyIn(row, field)).find(Boolean) ?? undefined;
}

export const shortened = (text: string) => abridged(text, LONGEST_CELL);

/** A table breaks words only where one is too long for any column. */
export function cellText(whole: string): Content {
  const text = revealed(shortened(whole));
  return /\S{25}/.test(text) ? html`<span class="unbroken">${text}</span>` : text;
}

/** The value as plain text, which is empty if there is none. */
export async function inPlainText(directory: Directory, field: Field, record: Values): Promise<string> {
  const value = valueAt(record, field.path);
  if (isEmpty(value)) return "";
  if (field.type === "reference") {
    const kind = directory.readable(field.target);
    const target = kind && (await directory.record(kind, value as string));
    return kind && target ? titleOf(directory.page, kind, target) : "Not shown to you";
  }
  if (field.type === "money") return money(value as number, currencyIn(record, field));
  if (field.type === "date") return dayInWords(value as string);
  if (field.type === "time") return timeInWords(value as string, directory.page.workspace.timeZone);
  const inWords = (one: unknown): string => {
    if (Array.isArray(one) && one.every((item) => typeof item !== "object"))
      return one.map(inWords).join(", ");
    if (typeof one === "boolean") return one ? "Yes" : "No";
    return typeof one === "string" ? (field.choices?.get(one) ?? one) : JSON.stringify(one);
  };
  return inWords(value);
}

/** With `isWhole`, a long text is not shortened, and keeps its lines. */
export async function shown(
  directory: Directory,
  kind: Kind,
  field: Field,
  record: Row,
  isWhole = false,
): Promise<Content> {
  const { cells = {}, tones = {} } = kind.layout ?? {};
  const own = Object.hasOwn(cells, nameOf(field)) ? cells[nameOf(field)]?.(record) : undefined;
  const value = valueAt(record, field.path) as string;
  if (own !== undefined || isEmpty(value)) return own;
  if (field.type === "date" || (field === ADDED && !isWhole)) return day(value);
  if (field.type === "time") return time(value);
  const plain = await inPlainText(directory, field, record);
  if (field.type === "choice" && plain.length < 25 && !plain.includes("_"))
    return badge(plain, Object.hasOwn(tones, value) ? tones[value] : undefined);
  const text = isWhole ? html`<span class="lines-kept">${revealed(plain)}</span>` : cellText(plain);
  const { path } = directory.readable(field.target) ?? {};
  return path ? html`<a href="${directory.page.url(`${path}/${value}`)}">${text}</a>` : text;
}

/** The records' names. Namesakes get what tells them apart: the first column in which they differ. */
export async function distinctTitles(directory: Directory, kind: Kind, rows: Row[]) {
  const titles = new Map(rows.map((row) => [row.id, shortened(titleOf(directory.page, kind, row))]));
  const telling = [...kind.columns, ...kind.fields.filter(({ type }) => type !== "object"), ADDED];
  for (const namesakes of groupedBy(rows, ({ id }) => titles.get(id)?.toLowerCase()).values()) {
    let alike = namesakes;
    for (const field of telling.filter((one) => one !== kind.title)) {
      if (alike.length < 2) break;
      const texts: string[] = [];
      for (const row of alike) texts.push(shortened(await inPlainText(directory, field, row)));
      if (new Set(texts).size === 1) continue;
      for (const [at, { id }] of alike.entries())
        if (texts[at]) titles.set(id, `${titles.get(id)} · ${texts[at]}`);
      alike = alike.filter((_, at) => texts.indexOf(texts[at] ?? "") !== texts.lastIndexOf(texts[at] ?? ""));
    }
    const left = alike.toSorted((a, b) => a.id.localeCompare(b.id));
    if (left.length > 1)
      for (const [at, { id }] of left.entries())
        titles.set(id, `${titles.get(id)} · ${at + 1} of ${left.length}, oldest first`);
  }
  return titles;
}

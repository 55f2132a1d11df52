// What a form's controls hold: the stored values, with whatever the person has changed on top.
import { hash } from "node:crypto";
import { isBlank } from "../../../text/phrases.ts";
import type { Form } from "../form.ts";
import { currencyIn } from "./cells.ts";
import type { Directory } from "./directory.ts";
import { type Field, memberOf, membersOf, nameOf, takesAnyKey, valueAt } from "./field.ts";
import type { Values } from "./kind.ts";
import { pickName, readReference } from "./references.ts";
import { type Reading, readText, textOf } from "./text.ts";

/** The hidden control that remembers what each control started with. */
export const STARTED = "_started";

export interface Entry extends Reading {
  field: Field;
  /** The object among the form's fields that it is a key of. */
  group?: Field;
  text: string;
  /** The text that the stored value has now. */
  storedText: string;
  picked?: string;
  currency: string | null;
  /** The tool is to be given `value`, which is undefined if the control was emptied. */
  isGiven: boolean;
  /** Someone else has changed the value since the form was opened. */
  isOvertaken?: boolean;
  /** A reference that is shown, and cannot be changed here. */
  isFixed?: boolean;
  /** The row in which a new key of `group` was typed. */
  added?: { key: string };
}

export interface Filling {
  directory: Directory;
  fields: Field[];
  /** What the controls start with. */
  stored: Values;
  /** In an edit, only what differs from the start is given. */
  isEdit: boolean;
  /** For an amount whose currency is neither typed nor stored. */
  currency?: string | null;
  /** By name, the references that keep their value in `stored`. */
  fixed?: string[];
  form?: Form;
}

/** A digest tells whether a text has changed, without sending a long one twice. */
const digestOf = (text: string) => hash("sha256", text, "base64url").slice(0, 16);

export const startedWith = (entries: Entry[]) =>
  String(
    new URLSearchParams(
      entries
        .filter(({ added }) => !added)
        .map(({ field, storedText }): [string, string] => [nameOf(field), digestOf(storedText)]),
    ),
  );

/** A checkbox sends nothing while it is clear, and cannot stand for "no value". */
export const isCheckbox = ({ type, isNullable }: Field) => type === "boolean" && !isNullable;

export const addedNames = (group: Field) => ({
  key: `${nameOf(group)}~key`,
  value: `${nameOf(group)}~value`,
});

export async function entriesOf(filling: Filling): Promise<Entry[]> {
  const { directory, fields, stored, form } = filling;
  const started = new URLSearchParams(form?.text(STARTED));
  const usable = fields.filter(
    (field) =>
      field.type !== "reference" || directory.kindOf(field.target) || filling.fixed?.includes(nameOf(field)),
  );
  // An amount is read in the currency that was typed, so currencies are read first.
  const currencies = new Map<string, Entry>();
  for (const field of usable.filter((one) => usable.some(({ currency }) => currency === nameOf(one))))
    currencies.set(nameOf(field), await entryOf(filling, started, field));

  const entries: Entry[] = [];
  for (const field of usable) {
    if (field.type !== "object") {
      const currency = currencies.get(field.currency ?? "");
      entries.push(currencies.get(nameOf(field)) ?? (await entryOf(filling, started, field, currency)));
      continue;
    }
    const members = membersOf(field, stored, keysIn(started, field));
    const own: Entry[] = [];
    for (const member of members) own.push({ ...(await entryOf(filling, started, member)), group: field });
    entries.push(...own, ...(form && takesAnyKey(field) ? addedEntries(filling, form, field, own) : []));
  }
  return entries;
}

/** The keys that the form was opened with. One of them may have been removed since. */
function keysIn(started: URLSearchParams, group: Field): string[] {
  const prefix = `${nameOf(group)}.`;
  const names = [...started.keys()].filter((name) => name.startsWith(prefix));
  return names
    .map((name) => name.slice(prefix.length))
    .flatMap((key) => (key.includes(".") ? [] : (new URLSearchParams(`key=${key}`).get("key") as string)));
}

async function entryOf(filling: Filling, started: URLSearchParams, field: Field, ofCurrency?: Entry) {
  const { directory, stored, isEdit, form } = filling;
  const [name, zone] = [nameOf(field), directory.page.workspace.timeZone];
  const storedCurrency = currencyIn(stored, field) ?? filling.currency ?? null;
  const currency = ofCurrency?.isGiven ? ((ofCurrency.value as string | undefined) ?? null) : storedCurrency;
  const value = valueAt(stored, field.path) ?? (isCheckbox(field) ? false : undefined);
  const storedText = textOf(field, value, { zone, currency: storedCurrency });
  const untouched: Entry = { field, text: storedText, storedText, currency, isGiven: false };
  if (filling.fixed?.includes(name)) return { ...untouched, value, isFixed: true, isGiven: true };
  if (!form || (isEdit && !started.has(name))) return untouched;

  const typed = field.type === "choices" ? form.all(name).join("\n") : form.text(name);
  let text = isCheckbox(field) ? typed || "false" : typed;
  const picked = form.text(pickName(field));
  const read = async (): Promise<Reading> => {
    if (isBlank(text)) return {};
    if (field.type === "reference") return readReference(directory, field, form);
    return readText(field, text, picked, { zone, currency });
  };
  const isStart = (one: string) => isEdit && started.get(name) === digestOf(one);
  let reading = isStart(text) ? undefined : await read();
  if (field.type === "reference" && reading?.value) text = reading.value as string;
  const isOvertaken = isEdit && !isStart(storedText);
  if (!reading || isStart(text)) {
    // The same figure is another number of minor units in a currency with other decimals.
    if (field.type !== "money" || !ofCurrency?.isGiven || !storedText) return { ...untouched, isOvertaken };
    text = storedText;
    reading = readText(field, text, picked, { zone, currency });
  }
  return { ...untouched, ...reading, text, picked, isOvertaken, isGiven: true };
}

function addedEntries({ directory }: Filling, form: Form, group: Field, existing: Entry[]): Entry[] {
  const names = addedNames(group);
  const texts = form.all(names.value);
  const taken = new Set(
    existing.flatMap(({ field }) => [field.label.toLowerCase(), field.path[1] as string]),
  );
  return form.all(names.key).flatMap((typed, at) => {
    const [key, text] = [typed.trim(), texts[at] ?? ""];
    if (key === "" && isBlank(text)) return [];
    const field = memberOf(group, key);
    const isTaken = taken.has(key) || taken.has(field.label.toLowerCase());
    taken.add(field.label.toLowerCase());
    const problem =
      key === ""
        ? "Give this value a name."
        : isTaken
          ? "There is a field of this name already."
          : isBlank(text) && "Enter a value, or remove the name.";
    const setting = { zone: directory.page.workspace.timeZone, currency: null };
    const reading = problem ? { problem } : readText(field, text, "", setting);
    return { field, group, text, storedText: "", currency: null, isGiven: true, added: { key }, ...reading };
  });
}

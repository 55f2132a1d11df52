// What becomes of the columns and values that fill no field.

import { groupedBy, listOf, quoted } from "svc/internal/text";
import type { Shape } from "../kinds/shape.ts";
import { type Binding, nameOfColumn, objectNamedIn } from "./columns.ts";
import { isBlank, type Line } from "./source.ts";
import { spelledWordsOf } from "./words.ts";

const MOST_NAMED = 40;
/** A row's other names are kept under the first three. The others mean something to JavaScript. */
const RESERVED = ["company", "contact", "contact_name", "constructor", "prototype"];

/** Whoever reads a record reads its details, so these are kept only if the map says so. */
const SECRET =
  /(?:^|_)(?:password|passwd|passwort|pwd|user_pass|secret|(?:api|private)_key|(?:access|auth|api|refresh)_token|cvv|cvc)(?:_|$)/;

export interface Leftovers {
  /** The columns that fill no field, and that nobody asked to leave out. */
  unbound: number[];
  /** By column, where a value that fills no field is kept, such as `details.fax`. Empty if there is no such place. */
  paths: Map<number, string>;
}

/** Where a column is kept in `details`, unless another has that place. */
export const detailFor = (header: string, index: number) =>
  `details.${spelledWordsOf(header.replace(/^properties\.|__c$/g, "")).join("_") || `column_${index + 1}`}`;

export function leftoversOf(
  shape: Shape,
  headers: string[],
  bindings: Binding[],
  leftOut: Set<number>,
  hasDetails: boolean,
): Leftovers {
  // A link that finds no record would otherwise leave no trace of the id.
  const bound = bindings.filter(({ field, header }) => !field.isAlsoKept || header === field.name);
  const unbound = [...headers.keys()].filter(
    (index) => !leftOut.has(index) && !bound.some((binding) => binding.index === index),
  );
  const paths = new Map<number, string>();
  for (const index of unbound)
    if (objectNamedIn(shape, headers[index] as string)) paths.set(index, headers[index] as string);
  if (!hasDetails) return { unbound, paths };

  const fields = [...shape.fields, ...bindings.map(({ field }) => field)].map(({ name }) => name);
  const reserved = RESERVED.slice(fields.includes("company") ? 0 : 3).map((key) => `details.${key}`);
  const taken = new Set([...fields, ...reserved, ...paths.values()]);
  // A field's first column seldom loses, so it is the last to choose a key.
  const isFirst = (binding: Binding) => bound.find(({ field }) => field === binding.field) === binding;
  const losers = bound.toSorted((a, b) => Number(isFirst(a)) - Number(isFirst(b))).map(({ index }) => index);
  for (const index of [...unbound, ...losers]) {
    if (paths.has(index)) continue;
    const stem = detailFor(headers[index] as string, index);
    const key = stem.slice("details.".length);
    if (SECRET.test(key) || shape.hidden?.includes(key)) continue;
    let path = stem;
    for (let count = 2; taken.has(path); count++) path = `${stem}_${count}`;
    taken.add(path);
    paths.set(index, path);
  }
  return { unbound, paths };
}

/** `whole` is every line of the file, if it is short. A column that is empty in all of them needs no word. */
export function leftoverWarnings(
  headers: string[],
  bindings: Binding[],
  { unbound, paths }: Leftovers,
  whole: Line[] | undefined,
): string[] {
  function named(indexes: number[]): string {
    const names = indexes.slice(0, MOST_NAMED).map((index) => quoted(nameOfColumn(headers, index)));
    return listOf(
      indexes.length > MOST_NAMED ? [...names, `${indexes.length - MOST_NAMED} more`] : names,
      "and",
    );
  }
  const isFilled = (index: number) =>
    whole?.some(({ cells }) => !isBlank(cells[index])) ?? headers[index] !== "";
  const filled = unbound.filter(
    (index) => isFilled(index) && !bindings.some((other) => other.index === index),
  );
  const kept = filled.filter((index) => paths.has(index) && paths.get(index) !== headers[index]);
  const dropped = filled.filter((index) => !paths.has(index));
  const shared = [...groupedBy(bindings, ({ field }) => field.name)]
    .map(([name, own]) => ({ name, own: own.map(({ index }) => index).filter(isFilled) }))
    .filter(({ own }) => own.length > 1 && !own.every((index) => paths.has(index)));
  return [
    ...(kept.length > 0 ? [`Columns with no field, kept in details: ${named(kept)}.`] : []),
    ...(dropped.length > 0
      ? [`Columns with no field, left out: ${named(dropped)}. --map gives a column its field.`]
      : []),
    ...shared.map(
      ({ name, own }) => `Of ${named(own)}, only the first with a value in each row is kept, as ${name}.`,
    ),
  ];
}

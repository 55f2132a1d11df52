import { money } from "svc";
import { headOf, knownRecords, linkNameOf, type Tracked, trackedTables } from "svc/internal";
import type { ImportChange, ImportSample } from "../../../generated/types.ts";
import type { Batch } from "../batch.ts";
import type { Values } from "../kinds/shape.ts";
import { valueAt } from "./profile.ts";
import type { Subject } from "./subject.ts";

const MOST_FIELDS = 100;
const LONGEST_VALUE = 300;

export interface Update {
  line: number;
  name: string;
  given: Values;
  before: Values;
  after: Values;
  paths: string[];
}

/** By id, the names of the records that these updates refer to, as far as the caller may read them. */
async function namesOf({ caller, tally }: Batch, { definition }: Tracked, updates: Update[]) {
  const names = new Map<unknown, string | null | undefined>();
  for (const [field, { reference }] of Object.entries(definition?.fields ?? {})) {
    const target = trackedTables(caller.catalog).get(reference?.table ?? "");
    const ids = updates.flatMap(({ before, after, paths }) =>
      paths.includes(field) ? [before[field] ?? [], after[field] ?? []].flat() : [],
    );
    if (!target || ids.length === 0) continue;
    const known = await knownRecords(caller, target, ids as string[]);
    if (known.size > 0) tally.quotes(target.readers);
    for (const [id, { name }] of known) names.set(id, name);
  }
  return names;
}

/** Gives a function that puts a value of one of these updates as people read it. */
async function wordingFor(batch: Batch, tracked: Tracked, updates: Update[]) {
  const names = await namesOf(batch, tracked, updates);
  return (values: Values, path: string, given?: Values): string | null => {
    const value = valueAt(values, path) ?? null;
    const { fields = {} } = tracked.definition ?? {};
    const field = fields[path];
    if (value === null) return null;
    if (field?.kind === "money") return money(value as number, values[field.currency ?? ""] as string | null);
    // A record that the import has yet to make has only the row's name for it.
    const named = field?.reference && (names.get(value) ?? given?.[linkNameOf({ fields }, path)]);
    const text = named ?? value;
    return headOf(typeof text === "string" ? text : JSON.stringify(text), LONGEST_VALUE);
  };
}

/** The updates as people read them. */
export async function changesOf(batch: Batch, tracked: Tracked, updates: Update[]): Promise<ImportChange[]> {
  if (updates.length > 0) batch.tally.quotes(tracked.readers);
  const shown = await wordingFor(batch, tracked, updates);
  return updates.map(({ line, name, given, before, after, paths }) => ({
    line,
    id: before.id as string,
    name: headOf(name, LONGEST_VALUE) || null,
    fields: paths
      .slice(0, MOST_FIELDS)
      .map((field) => ({ field, before: shown(before, field), after: shown(after, field, given) })),
  }));
}

/** A record as a row leaves it. */
export type Result = Pick<Update, "line" | "given" | "after"> & Pick<ImportSample[number], "outcome">;

/** The records with all their values but the hidden ones, as people read them. */
export async function sampleOf(
  batch: Batch,
  { tracked, merged }: Subject,
  results: Result[],
): Promise<ImportSample> {
  const { fields } = tracked.definition ?? {};
  const names = fields ? Object.keys(fields).filter((name) => fields[name]?.access !== "hidden") : merged;
  const whole = results.map((result) => {
    // The database works a computed field out only when the record is written.
    const paths = names.flatMap((name) => {
      if (!merged.includes(name)) return fields?.[name]?.computed ? [] : name;
      return Object.keys(result.after[name] ?? {}).map((key) => `${name}.${key}`);
    });
    return { ...result, name: "", before: {}, paths: paths.slice(0, MOST_FIELDS) };
  });
  const shown = await wordingFor(batch, tracked, whole);
  return whole.map(({ line, outcome, given, after, paths }) => ({
    line,
    outcome,
    fields: paths.flatMap((field) => {
      const value = shown(after, field, given);
      return value ? { field, value } : [];
    }),
  }));
}

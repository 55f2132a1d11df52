import type { SQL } from "drizzle-orm";
import { firstProblem, isBlank } from "svc/internal";
import { v7 as newId } from "uuid";
import type { Batch } from "./batch.ts";
import type { Values } from "./kinds/shape.ts";
import { withEditsKept } from "./match/edits.ts";
import type { MarkedEntry } from "./match/entry.ts";
import type { Rules } from "./match/fit.ts";
import { LookUps } from "./match/look-ups.ts";
import { type Judge, Matcher } from "./match/matcher.ts";
import { Outcomes } from "./match/outcomes.ts";
import { addPasts } from "./match/past.ts";
import { Pool, type Sought } from "./match/pool.ts";
import { NO_PAST, type Past, Profile } from "./match/profile.ts";
import { subjectOf } from "./match/subject.ts";
import type { Importable, Stored } from "./matching.ts";
import { RowProblem } from "./tally.ts";
import { writeRows } from "./write.ts";

export interface Merging<Table extends Importable, Given> {
  table: Table;
  /** Narrows the table to the rows that may match. */
  where?: SQL;
  /** In place of those that follow from the resource's declaration. */
  rules?: Partial<Rules>;
  judge?: Judge;
  /** Records that may match, beyond those that the usual look-ups find. */
  candidates?: Stored<Table>[];
  /** Fields whose values must fit each other, beyond an amount and its currency. */
  together?: string[];
  /** Sees the rows that may match, before `decide` sees any. */
  prepare?(rows: Stored<Table>[]): Promise<void>;
  /** The columns that the row is to have, the same ones each time. It throws a `RowProblem` for a bad row. */
  decide(
    given: Given,
    before: Stored<Table> | undefined,
    past: Past,
  ): Partial<Stored<Table>> | Promise<Partial<Stored<Table>>>;
  /** Sees the rows that are new or changed, before they are written. */
  beforeWrite?(rows: Stored<Table>[]): Promise<void>;
}

/** Matches a batch with the table's rows, and writes what is new or changed. */
export async function merge<Table extends Importable, Given extends { source_id?: string }>(
  batch: Batch,
  entries: MarkedEntry<Given>[],
  merging: Merging<Table, NoInfer<Given>>,
): Promise<void> {
  const { table, where, candidates = [] } = merging;
  const subject = subjectOf(batch, table, merging);
  const { rules, tracked } = subject;
  const rows = entries.map(
    ({ values, line, ownId, fingerprint, rival }): Sought => ({
      line,
      ownId,
      fingerprint,
      rival,
      handles: undefined,
      sourceId: values.source_id,
      profile: new Profile(values, rules),
    }),
  );
  const pool = new Pool(table, rules);
  for (const stored of candidates) pool.add(stored);
  await new LookUps(batch, table, rules, pool, where).run(rows);
  const found = pool.all.map(({ profile }) => profile);
  // A record that has its row's name and was never edited has no past that matters.
  const names = new Set(rows.map(({ profile }) => profile.nameKey));
  await addPasts(
    batch,
    subject,
    found.filter(({ isEdited, nameKey }) => isEdited || (rules.isContact && !names.has(nameKey))),
  );
  await merging.prepare?.(found.map(({ values }) => values as Stored<Table>));

  let columns: string[] = [];
  async function applied(row: Sought, record: Profile | undefined): Promise<Profile> {
    const [given, before, past] = [row.profile.values, record?.values, record?.past ?? NO_PAST];
    const problem = tracked.definition && firstProblem(tracked.definition, given, before);
    if (problem) throw new RowProblem(problem.field, problem.message);
    let after: Values = await merging.decide(given as Given, before as Stored<Table>, past);
    // An export of this very workspace is the user's way to change, or to put back, what is here.
    if (record && !batch.overwrite && ![row.ownId, row.sourceId].includes(before?.id as string))
      after = withEditsKept(batch, subject, row, record, after);
    const marks = pool.marksFor(row, before, after);
    if (columns.length === 0) columns = [...Object.keys(after), ...Object.keys(marks)];
    // These ids rise with each row, so the records keep the file's order. The embedded database's clock is too coarse for that.
    const values = Object.assign(before ? { ...before } : { id: newId() }, after, marks);
    return new Profile(values, rules, past);
  }

  const matcher = new Matcher(batch, subject, pool, merging.judge);
  const outcomes = new Outcomes(batch, subject);
  const matches = matcher.claim(rows);
  // A row that repeats another is weighed against the record as that other row has left it.
  for (const row of [...rows.filter((one) => matches.has(one)), ...rows.filter((one) => !matches.has(one))]) {
    const match = matches.get(row) ?? matcher.repeated(row);
    try {
      matcher.checkKeys(row, match);
      const record = match?.candidate.profile;
      const profile = record && match.link === "presumed" ? record : await applied(row, record);
      if (!match) matcher.noteDoubt(row);
      const candidate = match?.candidate ?? { profile, stored: undefined, takenBy: row };
      outcomes.add(row, candidate, profile);
      pool.file(Object.assign(candidate, { profile }));
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      batch.tally.reject(row.line, [error]);
    }
  }
  await outcomes.settle(async (pending) => {
    await merging.beforeWrite?.(pending.map(({ row }) => row as Stored<Table>));
    return writeRows(batch, table, columns, pending);
  });
}

/** For the name of something that a row would make on the side. */
export function refuseBlank(field: string, name: string | null | undefined): void {
  if (name && isBlank(name)) throw new RowProblem(field, `${field} must hold more than spaces.`);
}

/** A row without a name goes by its email address, which replaces no name that is there. */
export function nameToKeep<Name extends string | undefined>(
  name: Name,
  email: string | null | undefined,
  before: string | undefined,
) {
  return name === undefined || name === email ? (before ?? name) : name;
}

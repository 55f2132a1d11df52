import { getTableName, type SQL } from "drizzle-orm";
import {
  firstProblem,
  isBlank,
  type ResourceDefinition,
  readableTables,
  type Tracked,
  trackedTables,
} from "svc/internal";
import { v7 as newId } from "uuid";
import type { Batch } from "./batch.ts";
import type { Values } from "./kinds/shape.ts";
import { changesOf, type Update } from "./match/changes.ts";
import { withEditsKept } from "./match/edits.ts";
import type { MarkedEntry } from "./match/entry.ts";
import type { Rules } from "./match/fit.ts";
import { FINGERPRINT } from "./match/ids.ts";
import { type Judge, type Match, Matcher } from "./match/matcher.ts";
import { changedPaths, pastsOf } from "./match/past.ts";
import { type Candidate, importedNameOf, Pool, type Sought } from "./match/pool.ts";
import { NO_PAST, type Past, Profile } from "./match/profile.ts";
import { rulesOf } from "./match/rules.ts";
import type { Importable, Stored } from "./matching.ts";
import { MOST_CHANGES, REPEATED, RowProblem } from "./tally.ts";
import { type Pending, writeRows } from "./write.ts";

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

type Outcome = "created" | "updated" | "unchanged";

/** Matches a batch with the table's rows, and writes what is new or changed. */
export async function merge<Table extends Importable, Given extends { source_id?: string }>(
  batch: Batch,
  entries: MarkedEntry<Given>[],
  merging: Merging<Table, NoInfer<Given>>,
): Promise<void> {
  const { table, where, candidates = [], together = [] } = merging;
  const { tally, caller } = batch;
  const tracked = trackedTables(caller.catalog).get(getTableName(table)) as Tracked;
  const resource = tracked.definition;
  const rules = { ...rulesOf(resource), ...merging.rules };
  const merged = tracked.merged.map((column) => tracked.columns.get(column)?.field as string);
  // A resource's own rule may hide some of its records from the caller.
  const mayQuote = readableTables(caller).includes(tracked) && !(resource && tracked.visible);

  const rows = entries.map(
    ({ values, ...marks }): Sought => ({
      ...marks,
      sourceId: values.source_id,
      profile: new Profile(values, rules),
    }),
  );
  const pool = new Pool(batch, table, rules, where);
  for (const stored of candidates) pool.add(stored);
  await pool.fill(rows);
  const found = pool.all.map(({ profile }) => profile);
  const edited = found.filter(({ values }) => values.updated_at !== values.created_at);
  const pasts = await pastsOf(
    batch,
    tracked,
    merged,
    edited.map(({ values }) => values.id as string),
  );
  for (const profile of edited) profile.past = pasts.get(profile.values.id as string) as Past;
  await merging.prepare?.(found.map(({ values }) => values as Stored<Table>));

  const matcher = new Matcher(batch, pool, rules, merging.judge, mayQuote);
  const groups = [together, ...amountsOf(resource)];
  let columns: string[] = [];

  /** What the record holds once the row is applied. */
  async function applied(row: Sought, match: Match | undefined): Promise<Values> {
    const before = match?.candidate.profile;
    const given = row.profile.values;
    const problem = resource && firstProblem(resource, given, before?.values);
    if (problem) throw new RowProblem(problem.field, problem.message);
    const past = before?.past ?? NO_PAST;
    let after: Values = await merging.decide(given as Given, before?.values as Stored<Table>, past);
    // An export of this very workspace is the user's way to change, or to put back, what is here.
    const isTrusted = batch.overwrite || [row.ownId, row.sourceId].includes(before?.values.id as string);
    if (before && !isTrusted) after = withEditsKept({ rules, merged, groups, tally }, row, before, after);
    const marks = marksOf(row, match?.candidate, after);
    if (columns.length === 0) columns = [...Object.keys(after), ...Object.keys(marks)];
    // These ids rise with each row, so the records keep the file's order. The embedded database's clock is too coarse for that.
    return { ...(before?.values ?? { id: newId() }), ...after, ...marks };
  }

  /** The hidden fields by which a later file finds the record. */
  function marksOf(row: Sought, known: Candidate | undefined, after: Values): Values {
    const before = known?.profile.values;
    const held = (before?._source_id ?? null) as string | null;
    const isFree = (held === null || held.startsWith(FINGERPRINT)) && row.sourceId !== (before?.id ?? null);
    const isChanged = !before || changedPaths([], before, after).length > 0;
    const wantsFingerprint = isChanged && (!rules.isContact || row.shares || pool.linksOf(row).length > 1);
    const takesId = isFree && (row.sourceId !== undefined || wantsFingerprint);
    const _source_id = (takesId && pool.sourceIdFor(row)) || held;
    if (!("_imported_name" in table) || !rules.name) return { _source_id };
    const name = after[rules.name];
    const isNamed = typeof name === "string" && name !== before?.[rules.name];
    return { _source_id, _imported_name: isNamed ? importedNameOf(name) : (before?._imported_name ?? null) };
  }

  const matches = matcher.claim(rows);
  const taken = new Map<Candidate, { row: Sought; rows: number }>();
  const { counts } = tally.findings;
  // A row that repeats another is weighed against the record as that other row has left it.
  for (const row of [...rows.filter((one) => matches.has(one)), ...rows.filter((one) => !matches.has(one))]) {
    try {
      const match = matches.get(row) ?? matcher.repeated(row);
      if (match?.link === "presumed") {
        counts.unchanged++;
        continue;
      }
      matcher.checkKeys(row, match);
      const profile = new Profile(await applied(row, match), rules);
      if (!match) matcher.noteDoubt(row);
      const candidate = match?.candidate ?? { profile, stored: undefined, takenBy: row };
      const first = taken.get(candidate);
      if (first && changedPaths(merged, candidate.profile.values, profile.values).length > 0)
        tally.note(REPEATED, `line ${row.line} over ${first.row.line}`);
      taken.set(candidate, { row: first?.row ?? row, rows: (first?.rows ?? 0) + 1 });
      profile.past = candidate.profile.past;
      pool.file(Object.assign(candidate, { profile }));
    } catch (error) {
      if (!(error instanceof RowProblem)) throw error;
      tally.reject(row.line, [error]);
    }
  }

  const results = [...taken].map(([{ profile, stored }, { row, rows: count }]) => {
    const paths = stored ? changedPaths(merged, stored, profile.values) : [];
    const shown = paths.filter((path) => !path.startsWith("_"));
    const outcome: Outcome = !stored ? "created" : shown.length > 0 ? "updated" : "unchanged";
    const pending = { row: profile.values, before: stored } as Pending;
    return { row, count, shown, outcome, pending, isWritten: !stored || paths.length > 0 };
  });
  const pending = results.filter(({ isWritten }) => isWritten).map((result) => result.pending);
  await merging.beforeWrite?.(pending.map(({ row }) => row as Stored<Table>));
  const refused = await writeRows(batch, table, columns, pending);

  const updates: Update[] = [];
  for (const { row, count, shown, outcome, pending } of results) {
    const problem = refused.get(pending);
    if (problem) {
      tally.reject(row.line, [problem], count);
      continue;
    }
    counts[outcome]++;
    counts.merged += count - 1;
    if (outcome !== "updated") continue;
    const before = pending.before as Values;
    const { name } = new Profile(before, { name: rules.name });
    updates.push({
      line: row.line,
      name,
      given: row.profile.values,
      before,
      after: pending.row,
      paths: shown,
    });
  }
  if (!batch.listsChanges || !mayQuote) return;
  const room = MOST_CHANGES - (tally.findings.changes?.length ?? 0);
  tally.list(await changesOf(batch, tracked, updates.slice(0, room)), tracked.readers);
}

const amountsOf = (resource: ResourceDefinition | undefined) =>
  Object.entries(resource?.fields ?? {}).flatMap(([name, { currency }]) =>
    currency ? [[name, currency]] : [],
  );

/** For the name of something that a row would make on the side. */
export function refuseBlank(field: string, name: string | null | undefined): void {
  if (name && isBlank(name)) throw new RowProblem(field, `${field} must hold more than spaces.`);
}

/** A row without a name goes by its email address, which replaces no name that is there. */
export const nameToKeep = (name: string, email: string | null | undefined, before: string | undefined) =>
  name === email ? (before ?? name) : name;

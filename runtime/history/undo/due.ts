// Which changes an undo has yet to take back, and which of them come next.
import { and, desc, eq, gt, inArray, isNull, lt, lte, notInArray, or, type SQL, sql } from "drizzle-orm";
import type { Catalog } from "../../contract/catalog.ts";
import type { ReadDb } from "../../storage/drizzle.ts";
import { currentWorkspace } from "../../storage/workspace-table.ts";
import { isMadeBy } from "../authors.ts";
import { type Action, changes, type Position, type Selection } from "../tables.ts";
import { type Tracked, trackedTables } from "../tracked.ts";
import { isWritable, pathsOfChange } from "./paths.ts";

const CHANGES_A_BATCH = 250;

/** A batch grows by at most this many, so that it ends with whole calls. A longer call spans batches. */
const LONGEST_WHOLE_CALL = 2000;

/** A change without its values, which may be large and so stay in the database. */
export interface Entry {
  id: number;
  call: number;
  tracked: Tracked;
  recordId: string;
  action: Action;
  /** Those that it changed, and of them those that have not gone back. */
  paths: string[];
  standing: string[];
  undoes: number | null;
  isRedo: boolean;
}

export interface Reading {
  db: ReadDb;
  catalog: Catalog;
}

export const isChangeAmong = (ids: number[]) => sql`${changes.id} = any(${sql.param(ids)}::bigint[])`;

/** The names of the tools whose changes no undo takes back. */
export const lastingTools = ({ tools, off }: Catalog) =>
  [...tools.values(), ...off.tools.values()].flatMap(({ name, undo }) => (undo === "none" ? name : []));

/** A condition on `changes`: it is not undone yet, and its tool lets it be. */
export const isUndoable = (catalog: Catalog) =>
  and(
    eq(changes.is_undone, false),
    or(isNull(changes.tool), notInArray(changes.tool, lastingTools(catalog))),
  );

export function isDue(catalog: Catalog, selection: Selection): SQL {
  const tracked = trackedTables(catalog);
  return and(
    isMadeBy(selection),
    lte(changes.call_id, selection.through),
    isUndoable(catalog),
    inArray(
      changes.table_name,
      selection.tables.filter((name) => tracked.has(name)),
    ),
  ) as SQL;
}

/** Newest first. */
export async function entriesWhere({ db, catalog }: Reading, where: SQL | undefined, limit: number) {
  const {
    id,
    call_id: call,
    table_name,
    record_id: recordId,
    action,
    undoes,
    is_redo,
    is_undone,
    undone_paths,
  } = changes;
  const paths = pathsOfChange(catalog);
  const rows = await db
    .select({ id, call, table_name, recordId, action, undoes, is_redo, is_undone, undone_paths, paths })
    .from(changes)
    .where(and(eq(changes.workspace_id, currentWorkspace), where))
    .orderBy(desc(id))
    .limit(limit);
  return rows.flatMap(({ table_name, is_redo, is_undone, undone_paths, ...row }): Entry[] => {
    const tracked = trackedTables(catalog).get(table_name);
    if (!tracked) return [];
    const paths = row.paths.filter((path) => isWritable(tracked, path));
    const undone = new Set(is_undone ? paths : undone_paths);
    const standing = paths.filter((path) => !undone.has(path));
    return [{ ...row, tracked, paths, standing, isRedo: is_redo === true }];
  });
}

/**
 * The next changes, newest first, and the position after them. Calls that overlapped in time are taken in the order of
 * their last changes. That is the order in which they wrote any record that they share.
 */
export async function nextEntries(reading: Reading, selection: Selection, from: Position | null) {
  const isLeft = and(isDue(reading.catalog, selection), isBeyond(from));
  const entries = await entriesWhere(reading, isLeft, CHANGES_A_BATCH);
  if (entries.length < CHANGES_A_BATCH) return { entries, next: undefined };

  const below = (entries.at(-1) as Entry).id;
  const calls = [...new Set(entries.map(({ call }) => call))];
  const isOfTheseCalls = and(
    lt(changes.id, below),
    gt(changes.id, Math.min(...calls)),
    sql`${changes.call_id} = any(${sql.param(calls)}::bigint[])`,
  );
  const isRest = and(isLeft, isOfTheseCalls);
  const tail = await reading.db
    .select({ table: changes.table_name })
    .from(changes)
    .where(isRest)
    .orderBy(desc(changes.id))
    .limit(LONGEST_WHOLE_CALL + 1);
  // The changes to a single table without a group go back one by one, so such calls can be cut anywhere.
  const tables = new Set([...entries.map(({ tracked }) => tracked.name), ...tail.map(({ table }) => table)]);
  const mayBeLinked = tables.size > 1 || entries[0]?.tracked.group !== undefined;
  const takesRest = mayBeLinked && tail.length <= LONGEST_WHOLE_CALL;
  const rest = takesRest ? await entriesWhere(reading, isRest, LONGEST_WHOLE_CALL) : [];
  const finished = [...(from?.calls ?? []), ...new Set(rest.map(({ call }) => call))];
  return { entries: [...entries, ...rest], next: { below, calls: finished.filter((call) => call < below) } };
}

export function isBeyond(position: Position | null): SQL | undefined {
  if (!position) return undefined;
  return and(
    lt(changes.id, position.below),
    sql`${changes.call_id} <> all(${sql.param(position.calls)}::bigint[])`,
  );
}

/**
 * A query for the newest change to each path of each record, among the changes that `where` picks and that still stand.
 * What an undo wrote never counts, because it only brings back an earlier value.
 */
export function newestStanding(catalog: Catalog, where: SQL | undefined): SQL {
  return sql`
    select table_name, record_id, path, max(id) as id
    from ${changes}, unnest(${pathsOfChange(catalog)}) as path
    where ${and(isStanding, where)} and path <> all(coalesce(undone_paths, '{}'))
    group by 1, 2, 3`;
}

export const isStanding = and(
  eq(changes.workspace_id, currentWorkspace),
  isNull(changes.undoes),
  eq(changes.is_undone, false),
) as SQL;

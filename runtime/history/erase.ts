import { and, eq, getTableColumns, type SQLWrapper, sql } from "drizzle-orm";
import type { AnyPgColumn } from "drizzle-orm/pg-core";
import type { Catalog } from "../contract/catalog.ts";
import type { JobTransaction } from "../jobs/enqueue.ts";
import { stillReferredTo } from "../resources/referrers.ts";
import { CALL_SETTING } from "../storage/author.ts";
import { inSavepoint } from "../storage/database.ts";
import { DatabaseError } from "../storage/driver.ts";
import { drizzleOver } from "../storage/drizzle.ts";
import { currentWorkspace } from "../storage/workspace-table.ts";
import { changes } from "./tables.ts";
import { type Tracked, trackedTables } from "./tracked.ts";
import { asFields } from "./values.ts";

/** The `tool` of the deletion that an erased record leaves in the history, so that a mirror deletes it too. */
export const ERASURE = "change_erase_record";

/** The key under which that deletion keeps what the table's `erase` gave. No column has such a name. */
const NOTE = "svc note";

/** What `erase` gave for the record with this id. It is null unless the record is erased. */
export const erasureNote = (id: SQLWrapper) => sql`(
  select erasure.before->${NOTE}::text from svc_changes as erasure
  where erasure.workspace_id = ${currentWorkspace} and erasure.record_id = ${id} and erasure.tool = ${ERASURE}
  order by erasure.id desc limit 1)`;

const inWorkspace = eq(changes.workspace_id, currentWorkspace);

/**
 * Deletes a record and its history, and the same for the records that its deletion takes along. Each leaves a deletion
 * that holds only ids. It gives the numbers of records and of changes that went.
 */
export async function eraseRecord(
  transaction: JobTransaction,
  catalog: Catalog,
  tracked: Tracked,
  id: string,
) {
  const { db, session } = transaction;
  session.credit?.({ tool: ERASURE });
  await tracked.lock?.(transaction);
  const [row] = await db.execute<{ stored: Record<string, unknown> }>(
    sql`select to_jsonb(${tracked.table}.*) as stored from ${tracked.table} where id = ${id} for update`,
  );
  const noted =
    row && (await (tracked.erase?.(id, transaction) ?? remove(transaction, catalog, tracked, id)));
  if (row)
    await tracked.check?.(
      { record: undefined, previous: asFields(tracked, row.stored), memo: new Map() },
      transaction,
    );

  const call = sql`nullif(current_setting(${CALL_SETTING}, true), '')::bigint`;
  const isThisCall = and(sql`${changes.id} > ${call}`, sql`${changes.call_id} = ${call}`);
  const isThisRecord = and(eq(changes.table_name, tracked.name), eq(changes.record_id, id));
  const deletions = await db
    .selectDistinctOn([changes.table_name, changes.record_id], {
      id: changes.id,
      table: changes.table_name,
      record: changes.record_id,
    })
    .from(changes)
    .where(and(inWorkspace, eq(changes.action, "deleted"), row ? isThisCall : isThisRecord))
    .orderBy(changes.table_name, changes.record_id, sql`${changes.id} desc`);

  let erased = 0;
  for (const deletion of deletions) {
    const isOfRecord = and(
      inWorkspace,
      eq(changes.table_name, deletion.table),
      eq(changes.record_id, deletion.record),
    );
    const older = await db
      .delete(changes)
      .where(and(isOfRecord, sql`${changes.id} <> ${deletion.id}`))
      .returning({ id: changes.id });
    erased += older.length;
    const kept = [...keptColumns(trackedTables(catalog).get(deletion.table)), NOTE];
    const last = deletion.record === id && row ? sql`${JSON.stringify(row.stored)}::jsonb` : changes.before;
    const before = sql`(select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(${last}) where key = any(${sql.param(kept)}))`;
    const note = JSON.stringify(deletion.record === id && noted ? { [NOTE]: noted } : {});
    await db
      .update(changes)
      .set({ before: sql`${before} || ${note}::jsonb`, tool: ERASURE })
      .where(isOfRecord);
  }
  return { records: deletions.length, changes: erased };
}

/** What it takes to tell who may learn of the deletion. */
function keptColumns(tracked: Tracked | undefined): string[] {
  const columns: Record<string, AnyPgColumn> = tracked?.visible ? getTableColumns(tracked.table) : {};
  return Object.entries(columns)
    .filter(([field, column]) => column.getSQLType() === "uuid" || tracked?.keptWhenErased?.includes(field))
    .map(([, { name }]) => name);
}

async function remove({ session }: JobTransaction, catalog: Catalog, tracked: Tracked, id: string) {
  const { table, name, labels } = tracked;
  await drizzleOver(inSavepoint(session))
    .delete(table)
    .where(eq(table.id, id))
    .catch(async (error) => {
      if (!(error instanceof DatabaseError) || error.code !== "23503") throw error;
      const context = { session, canWrite: true as const, catalog, mayCall: () => true };
      throw await stillReferredTo(context, { table: name, labels }, id, error.constraint ?? "");
    });
}

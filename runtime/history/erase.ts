import { and, eq, getTableColumns, sql } from "drizzle-orm";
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

/** The `tool` of the deletion that an erased record leaves in the history, so that a mirror deletes it too. */
export const ERASURE = "change_erase_record";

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
  if (row) await (tracked.erase ? tracked.erase(id, transaction) : remove(transaction, catalog, tracked, id));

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
    const kept = keptColumns(trackedTables(catalog).get(deletion.table));
    const last = deletion.record === id && row ? sql`${JSON.stringify(row.stored)}::jsonb` : changes.before;
    const before = sql`(select coalesce(jsonb_object_agg(key, value), '{}') from jsonb_each(${last}) where key = any(${sql.param(kept)}))`;
    await db.update(changes).set({ before, tool: ERASURE }).where(isOfRecord);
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

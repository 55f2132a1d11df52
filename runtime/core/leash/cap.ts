// A key's hourly cap. It is counted in the transaction that makes the changes, so it is exact on any number of nodes.

import { type SQL, type SQLWrapper, sql } from "drizzle-orm";
import type { Tool } from "../../contract/catalog.ts";
import type { Key } from "../../identity/caller.ts";
import { CALL_SETTING } from "../../storage/author.ts";
import { query } from "../../storage/driver.ts";
import type { Reader, Writer } from "../../storage/statement.ts";
import { BOUND_WORKSPACE } from "../../storage/workspace-table.ts";
import { keyUsage } from "../tables.ts";

export type CappedKey = Key & { hourlyCap: number };

export const isCapped = (key: Key | undefined): key is CappedKey => typeof key?.hourlyCap === "number";

/** Thrown to roll back a transaction whose changes would take its key past the cap. */
export class OverCap extends Error {
  override name = "OverCap";
}

const THIS_CALL = `(select nullif(current_setting('${CALL_SETTING}', true), '')::bigint)`;
const COUNT_CHANGED = `
  select count(distinct (table_name, record_id))::int from svc_changes
  where workspace_id = ${BOUND_WORKSPACE} and id > ${THIS_CALL} and call_id = ${THIS_CALL}`;

const LOCK = "select pg_advisory_xact_lock(hashtextextended('key leash ' || $1, 0))";

const USED = `
  select coalesce(sum(records), 0)::int from svc_key_usage
  where workspace_id = ${BOUND_WORKSPACE} and key_id = $1::uuid and expires_at > statement_timestamp()`;

/** Calls within one second share a row, so a check reads at most 3,601. Rounding up keeps every hour within the cap. */
const ADD_IF_ROOM = `
  insert into svc_key_usage as stored (workspace_id, key_id, expires_at, records)
  select ${BOUND_WORKSPACE}, $1::uuid, date_trunc('second', clock_timestamp()) + interval '3601 seconds', $2::int
  where (${USED}) + $2::int <= $3::int
  on conflict (workspace_id, key_id, expires_at) do update set records = stored.records + excluded.records
  returning 1`;

/** Makes the key's transactions take turns from here to their commit. Take it after every other lock, so that it joins no deadlock. */
export async function lockLeash({ session }: Pick<Writer, "session">, key: Key): Promise<void> {
  await session.run(query(LOCK, key.id));
}

/**
 * Counts the records that this transaction has changed, and at least `least`, against the key's cap. It throws `OverCap`
 * if they do not fit. Call it once, after the last change.
 */
export async function countAgainstCap(
  transaction: Pick<Writer, "session">,
  key: CappedKey,
  least = 0,
): Promise<void> {
  const { session } = transaction;
  const changed = (await session.run(query(COUNT_CHANGED))).rows[0]?.[0] as number;
  const records = Math.max(changed, least);
  if (records === 0) return;
  // The lock is a statement of its own, so that the next one sees what its last holder committed.
  await lockLeash(transaction, key);
  const added = await session.run(query(ADD_IF_ROOM, key.id, String(records), String(key.hourlyCap)));
  if (added.rows.length === 0) throw new OverCap();
}

/** A write may have effects that the history does not show, or leave them to a job. It then counts as one record. */
export function leastCountOf({ undo, shape, changesNoRecord }: Tool): number {
  return !changesNoRecord && (undo !== "full" || shape === "staged") ? 1 : 0;
}

/** The records that count against the key's cap at this moment. */
export async function usedOfCap({ session }: Reader, key: CappedKey): Promise<number> {
  return (await session.run(query(USED, key.id))).rows[0]?.[0] as number;
}

/** For a query over keys, the records that count against one's cap at this moment. */
export function usageOf(workspaceId: SQLWrapper, keyId: SQLWrapper): SQL<number> {
  return sql<number>`(select coalesce(sum(used.records), 0)::int from ${keyUsage} used
    where used.workspace_id = ${workspaceId} and used.key_id = ${keyId} and used.expires_at > now())`;
}

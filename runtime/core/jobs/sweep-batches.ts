import { NIL as BEFORE_ANY_ID } from "uuid";
import { type Query, query } from "../../storage/driver.ts";

/** Postgres stores a table in pages of 8 KiB, so one batch reads 2 MiB. */
const PAGES_A_BATCH = 256;
export const ROWS_A_BATCH = 2000;

/** Runs each batch as a transaction of its own, across workspaces. */
export type RunBatch = (batch: Query) => Promise<unknown[][]>;

/**
 * Walks the table by its pages on disk. An index on the time of expiry would be quicker here, but every call
 * would pay to keep it up. It gives the number of rows deleted.
 */
export async function sweepTable(run: RunBatch, table: string, isOver: string): Promise<number> {
  const size = query(
    "select pg_relation_size($1::text::regclass) / current_setting('block_size')::int",
    table,
  );
  const [[pages]] = (await run(size)) as [[number]];
  // Postgres keeps long values outside their row's page, so the number of pages alone does not bound a batch's work.
  const text = `
    with gone as (
      delete from ${table} where ctid = any(array(
        select ctid from ${table} where ctid >= $1::text::tid and ctid < $2::text::tid and ${isOver}
        limit ${ROWS_A_BATCH} for update skip locked))
      returning 1)
    select count(*) from gone`;
  let deleted = 0;
  for (let page = 0; page < pages; ) {
    const [[count]] = (await run(query(text, `(${page},0)`, `(${page + PAGES_A_BATCH},0)`))) as [[number]];
    deleted += count;
    if (count < ROWS_A_BATCH) page += PAGES_A_BATCH;
  }
  return deleted;
}

/** Ids begin with their time in milliseconds, so the primary key finds the old receipts and no others are read. */
const FIRST_ID_TO_KEEP = `
  select rpad(lpad(to_hex(greatest(extract(epoch from now() - $1::int * interval '1 day') * 1000, 0)::bigint), 12, '0'), 32, '0')`;

const NEXT_WORKSPACE = `
  select id from svc_workspaces workspace
  where id > $1 and (select id from svc_receipts where workspace_id = workspace.id order by id limit 1) < $2
  order by id limit 1`;

// A key's newest receipt stays, since its last use is read from that.
const DELETE_RECEIPTS = `
  with batch as materialized (
    select ctid, id, key_id from svc_receipts where workspace_id = $1 and id > $2 and id < $3
    order by id limit ${ROWS_A_BATCH} for update skip locked
  ), newest as materialized (
    select (select id from svc_receipts where workspace_id = $1 and key_id = used.key_id order by id desc limit 1)
    from (select distinct key_id from batch where key_id is not null) used
  ), gone as (
    delete from svc_receipts where ctid = any(array(select ctid from batch where id not in (select id from newest)))
    returning 1
  )
  select (select count(*) from gone), (select id from batch order by id offset ${ROWS_A_BATCH - 1})`;

/** It gives the number of receipts deleted. */
export async function sweepOldReceipts(run: RunBatch, days: number): Promise<number> {
  const [[firstToKeep]] = (await run(query(FIRST_ID_TO_KEEP, String(days)))) as [[string]];
  const workspaceAfter = async (id: string) =>
    (await run(query(NEXT_WORKSPACE, id, firstToKeep)))[0]?.[0] as string | undefined;
  let deleted = 0;
  for (let id = await workspaceAfter(BEFORE_ANY_ID); id; id = await workspaceAfter(id)) {
    for (let after: string | null = BEFORE_ANY_ID; after !== null; ) {
      const [[count, last]] = (await run(query(DELETE_RECEIPTS, id, after, firstToKeep))) as [
        [number, string | null],
      ];
      deleted += count;
      after = last;
    }
  }
  return deleted;
}

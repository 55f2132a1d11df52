import { ROWS_A_BATCH, type RunBatch } from "../core/jobs/sweep-batches.ts";
import { query } from "../storage/driver.ts";

const isOld = (column: string) => `${column} < now() - $1::int * interval '1 day'`;

const WITH_OLD_CHANGES = `
  select id from svc_workspaces workspace
  where ${isOld("(select at from svc_changes where workspace_id = workspace.id order by id limit 1)")}`;

// Only the oldest ids go. An undo relies on every later change of a record being there.
const DELETE_OLDEST = `
  with oldest as materialized (
    select id, bool_and(${isOld("at")}) over (order by id) as is_over
    from (select id, at from svc_changes where workspace_id = $2 order by id limit ${ROWS_A_BATCH}) as batch
  ), gone as (
    delete from svc_changes where workspace_id = $2 and id <= (select max(id) from oldest where is_over) returning id
  ), noted as (
    insert into svc_history_gaps as gaps (workspace_id, swept_through) select $2, max(id) from gone having count(*) > 0
    on conflict (workspace_id) do update set swept_through = greatest(gaps.swept_through, excluded.swept_through)
  ) select count(*) from gone`;

/** Deletes the changes that are older than `days`, and gives their number. */
export async function sweepOldChanges(run: RunBatch, days: number): Promise<number> {
  let deleted = 0;
  for (const [workspaceId] of await run(query(WITH_OLD_CHANGES, String(days)))) {
    for (let count = ROWS_A_BATCH; count >= ROWS_A_BATCH; deleted += count)
      [[count]] = (await run(query(DELETE_OLDEST, String(days), workspaceId as string))) as [[number]];
  }
  return deleted;
}

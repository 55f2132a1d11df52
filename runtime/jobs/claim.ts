// pg-boss fetches the oldest jobs of a queue, whoever queued them, and sorts the whole backlog to find them. These
// statements make the same change to a job's row, but choose among workspaces in turn, through an index.

import { FIND_SUSPENSION } from "../identity/suspension.ts";
import { type Query, query } from "../storage/driver.ts";
import { quotedName } from "../storage/quote.ts";

const WORKSPACE = "(data->>'workspaceId')::uuid";

export const INDEX_TURNS = `do $$ begin
  if to_regclass('svc_jobs.job_turns') is null then
    create index job_turns on svc_jobs.job ((${WORKSPACE}), created_on, id, start_after) where state < 'active';
  end if;
end $$`;

/** A queue goes from empty to long faster than its statistics do, so the plan must not depend on them. */
const PLAN_BY_INDEX = query(`select set_config('plan_cache_mode', 'force_generic_plan', true),
  set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
  set_config('enable_sort', 'off', true), set_config('jit', 'off', true)`);

export interface Claim {
  /** The queue's own partition, since the row-level security of the whole table would keep the index from being used. */
  partition: string;
  batchSize: number;
  /** The workspace whose turn was last. */
  after: string;
  /** The workspace of each attempt that this server is running. */
  running: string[];
  /** The most that one workspace may then be running. */
  share: number;
}

/**
 * Starts due jobs, and gives their attempts from the last query. The workspace that is running the fewest goes first,
 * and equals follow each other in a ring, by id. Within a workspace the oldest job goes first.
 */
export function claimQueries({ partition, batchSize, after, running, share }: Claim): Query[] {
  const table = `svc_jobs.${quotedName(partition)}`;
  const due = `${table} where state < 'active' and start_after < now()`;
  const following = (workspace: string) => `coalesce(
    (select ${WORKSPACE} from ${due} and ${WORKSPACE} > ${workspace} order by 1 limit 1),
    (select ${WORKSPACE} from ${due} order by 1 limit 1))`;
  const text = `
    with recursive ring (workspace_id) as (
      select ${following("$1::uuid")} where not exists (${FIND_SUSPENSION.text})
      union select ${following("ring.workspace_id")} from ring
    ), candidates as (
      select workspace_id, row_number() over () as place,
        cardinality(array_positions($2::text::uuid[], workspace_id)) as running
      from (select workspace_id from ring limit $3::int) nearest
    ), chosen (tids, ids) as materialized (select array_agg(ctid), array_agg(id) from (
      select ctid, id from candidates, lateral (
        select ctid, id, created_on from ${due} and ${WORKSPACE} = candidates.workspace_id
        order by created_on, id limit least($4::int, greatest($5::int - running, 0)) for update skip locked) oldest
      order by running + row_number() over (partition by place order by created_on, id), place limit $4::int) batch
    ), started as (
      update ${table} set state = 'active', started_on = now(), retry_count = retry_count + (started_on is not null)::int
      where ctid = any((select tids from chosen)::tid[]) returning *
    )
    select id, name, data->>'workspaceId' as "workspaceId", data->'data' as data, data->'author' as author,
      retry_count as "retryCount", retry_count >= retry_limit as "isLast", singleton_key as "singletonKey"
    from started order by array_position((select ids from chosen), id)`;
  // So many workspaces include enough idle ones for the whole batch, and the rest of the ring is never read.
  const candidates = batchSize + new Set(running).size;
  const counts = [candidates, batchSize, share].map(String);
  return [PLAN_BY_INDEX, query(text, after, `{${running}}`, ...counts)];
}

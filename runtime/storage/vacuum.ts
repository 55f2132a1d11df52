// The embedded database has no autovacuum, so the server does its two tasks, at the thresholds that autovacuum uses.

import { setTimeout as sleep } from "node:timers/promises";
import { type Driver, type Query, query } from "./driver.ts";

const VACUUM_BLOATED = query(`
  select format('vacuum %I.%I', schemaname, relname) from pg_stat_user_tables
  where n_dead_tup > 50 + n_live_tup / 5`);

// A sample of 3,000 rows takes a tenth of the usual time. Search terms are left out, since each would be read whole.
// A crash resets the counters, so a table of any size that has no recorded analysis is also due.
const ANALYSE_CHANGED = query(`
  select format('set local default_statistics_target = 10; %s analyze %s', (
    select string_agg(format('alter table %s alter %I set statistics 0;', relid::regclass, attname), ' ')
    from pg_attribute where attrelid = relid and atttypid = 'tsvector'::regtype), relid::regclass)
  from pg_stat_user_tables join pg_class on oid = relid
  where relkind = 'r' and (
    n_mod_since_analyze > 50 + reltuples / 10 or last_analyze is null and pg_relation_size(relid) > 10 * 8192)`);

/** Without this, the room of a deleted row would never be used again. */
export const vacuumEmbedded = (driver: Driver, stopping?: AbortSignal) =>
  runEach(driver, VACUUM_BLOATED, stopping);

/** Without this, a statement would keep the plan that it got while its tables were small. */
export const analyseEmbedded = (driver: Driver, stopping?: AbortSignal) =>
  runEach(driver, ANALYSE_CHANGED, stopping);

async function runEach(driver: Driver, scripts: Query, stopping?: AbortSignal): Promise<void> {
  const [due] = await driver.batch([scripts]);
  for (const [script] of due?.rows ?? []) {
    if (stopping?.aborted) return;
    const connection = await driver.connect();
    await connection.script(script as string).finally(connection.release);
    // Each blocks the server's thread, so requests get a turn between tables.
    await sleep(10);
  }
}

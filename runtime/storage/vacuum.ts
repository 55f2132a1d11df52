import { setTimeout as sleep } from "node:timers/promises";
import { type Driver, query } from "./driver.ts";

// This is the threshold that autovacuum uses.
const BLOATED_TABLES = query(`
  select format('%I.%I', schemaname, relname) from pg_stat_user_tables
  where n_dead_tup > 50 + n_live_tup / 5`);

/** The embedded database has no autovacuum, so without this the room of a deleted row would never be used again. */
export async function vacuumEmbedded(driver: Driver, stopping?: AbortSignal): Promise<void> {
  const [bloated] = await driver.batch([BLOATED_TABLES]);
  for (const [table] of bloated?.rows ?? []) {
    if (stopping?.aborted) return;
    const connection = await driver.connect();
    await connection.script(`vacuum ${table}`).finally(connection.release);
    // A vacuum blocks the server's thread, so requests get a turn between tables.
    await sleep(10);
  }
}

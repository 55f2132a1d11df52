// A backup copies the blobs after the rows that name them, so while one runs, no server removes any.
import { query, type Runner } from "../storage/driver.ts";

/** The hold is a lease. A running backup renews it, and that of a backup which was killed lapses by itself. */
export const BLOB_HOLD_SECONDS = 120;

const HOLD = query(`
  insert into svc_installation (name, value) values ('keep_blobs_until', (now() + interval '${BLOB_HOLD_SECONDS} seconds')::text)
  on conflict (name) do update set value = excluded.value`);
const IS_HELD = query(`
  select (select value from svc_installation where name = 'keep_blobs_until')::timestamptz > now()`);

export async function holdBlobs(database: Runner): Promise<void> {
  await database.batch([HOLD]);
}

export async function areBlobsHeld(database: Runner): Promise<boolean> {
  return (await database.batch([IS_HELD]))[0]?.rows[0]?.[0] === true;
}

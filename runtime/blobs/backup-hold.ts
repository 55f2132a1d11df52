// A backup copies the blobs after the rows that name them, so while one runs, no server removes any.

import { query, type Runner } from "../storage/driver.ts";
import { finds } from "../storage/select.ts";

/** The hold is a lease. A running backup renews it, and that of a backup which was killed lapses by itself. */
export const BLOB_HOLD_SECONDS = 120;

const HOLD = query(`
  insert into svc_installation (name, value) values ('keep_blobs_until', (now() + interval '${BLOB_HOLD_SECONDS} seconds')::text)
  on conflict (name) do update set value = excluded.value`);
const IS_HELD = `
  select 1 where (select value from svc_installation where name = 'keep_blobs_until')::timestamptz > now()`;

export async function holdBlobs(database: Runner): Promise<void> {
  await database.batch([HOLD]);
}

export const areBlobsHeld = (database: Runner) => finds(database, IS_HELD);

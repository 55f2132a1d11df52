// A backup copies the blobs after the rows that name them, so while one runs, no server removes any.
import { query, type Runner } from "../storage/driver.ts";

/** A backup renews it well within this time, and one that was killed leaves nothing to undo. */
export const REPRIEVE_SECONDS = 120;

const GRANT = query(`
  insert into svc_installation (name, value) values ('keep_blobs_until', (now() + interval '${REPRIEVE_SECONDS} seconds')::text)
  on conflict (name) do update set value = excluded.value`);
const HOLDS = query(`
  select (select value from svc_installation where name = 'keep_blobs_until')::timestamptz > now()`);

export async function grantReprieve(database: Runner): Promise<void> {
  await database.batch([GRANT]);
}

export async function hasReprieve(database: Runner): Promise<boolean> {
  return (await database.batch([HOLDS]))[0]?.rows[0]?.[0] === true;
}

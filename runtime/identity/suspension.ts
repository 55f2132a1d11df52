// A restore brings back credentials that may have been ended since the backup, so they wait for the operator. The
// look-up of each credential asks the database, so that this also holds on a node that was running before the restore.
import { eq, gt, sql } from "drizzle-orm";
import { ToolError } from "../errors/tool-error.ts";
import { query } from "../storage/driver.ts";
import { dbOf, type Store } from "./store.ts";
import { apiKeys, installation } from "./tables.ts";

const FACT = "suspended_at";
const SELECT_FACT = `select value from svc_installation where name = '${FACT}'`;

/** The time of the restore, or null if nothing is suspended. */
export const suspendedAt = sql<string | null>`(${sql.raw(SELECT_FACT)})`;

/** A key that was made after the restore works at once. */
export const isKeyUnsuspended = gt(
  apiKeys.created_at,
  sql`coalesce(${suspendedAt}::timestamptz, '-infinity')`,
);

/** Starts the suspension. Its time is later than every restored key's, even if the old installation's clock was ahead of this one's. */
export const SUSPEND = query(`
  insert into svc_installation (name, value)
  select '${FACT}', greatest(clock_timestamp(), max(created_at))::text from svc_api_keys
  on conflict (name) do update set value = excluded.value`);

export const FIND_SUSPENSION = query(SELECT_FACT);

export async function isSuspended(store: Store): Promise<boolean> {
  return (await store.acrossWorkspaces.run(FIND_SUSPENSION)).rows.length > 0;
}

export async function assertNotSuspended(store: Store): Promise<void> {
  if (await isSuspended(store))
    throw new ToolError(
      "FORBIDDEN",
      "This server was restored from a backup, and signing in is suspended until its operator runs `svc admin resume`.",
    );
}

export async function endSuspension(store: Store): Promise<void> {
  await dbOf(store).delete(installation).where(eq(installation.name, FACT));
}

import { lt, sql } from "drizzle-orm";
import { continuations, idempotencyKeys, outbox } from "../core/tables.ts";
import { sweepGrants } from "../identity/device-grants.ts";
import { sessions } from "../identity/tables.ts";
import type { Database } from "../storage/database.ts";
import { drizzleOver } from "../storage/drizzle.ts";

/** Deletes what has outlived its use, in every workspace. Readers ignore such rows already. */
export async function sweep(database: Database): Promise<void> {
  const db = drizzleOver(database.acrossWorkspaces);
  for (const table of [idempotencyKeys, continuations, sessions])
    await db.delete(table).where(lt(table.expires_at, sql`now()`));
  await sweepGrants(database);
  await db.delete(outbox).where(lt(outbox.dispatched_at, sql`now() - interval '1 day'`));
}

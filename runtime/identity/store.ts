import { type Database, inTransaction } from "../storage/database.ts";
import { query } from "../storage/driver.ts";
import { drizzleOver } from "../storage/drizzle.ts";
import { ALL_WORKSPACES_SETTING } from "../storage/workspace-table.ts";

/** The runtime's tables: the database itself, or a transaction from `withPerson`. */
export type Store = Pick<Database, "acrossWorkspaces">;

export const dbOf = (store: Store) => drizzleOver(store.acrossWorkspaces);

/** Changes to one person's sign-in take turns, so that no session slips in behind the change that should end it. */
export function withPerson<Value>(
  database: Database,
  email: string,
  work: (store: Store) => Promise<Value>,
): Promise<Value> {
  const person = `person ${email}`;
  const opening = [
    query("begin isolation level read committed"),
    query("select set_config($1, 'on', true)", ALL_WORKSPACES_SETTING),
    query(
      "select set_config('lock_timeout', '5s', true), set_config('idle_in_transaction_session_timeout', '30s', true)",
    ),
    query("select pg_advisory_xact_lock(hashtextextended($1, 0))", person),
  ];
  return inTransaction(database.pool.shareOf(person), opening, (acrossWorkspaces) =>
    work({ acrossWorkspaces }),
  );
}

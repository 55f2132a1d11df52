import { query } from "../storage/driver.ts";
import type { Writer } from "../storage/statement.ts";
import { BOUND_WORKSPACE } from "../storage/workspace-table.ts";

const LOCK = `select pg_advisory_xact_lock(hashtextextended('bulk writes ' || $1 || ' ' || ${BOUND_WORKSPACE}, 0))`;

/**
 * Makes the transactions that write many of a module's records in one workspace take turns. Two at once could both find
 * a record missing, or lock the same rows in different orders and deadlock. Call it before locking any row.
 */
export async function lockBulkWrites({ session }: Writer, module: string): Promise<void> {
  await session.run(query(LOCK, module));
}
